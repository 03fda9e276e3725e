import type { Component, FunctionComponent, VNode } from "preact";

type Props = Record<string, unknown>;

function hasNewProps(this: Component<Props>, next: Props): boolean {
  return Object.keys(next).some((name) => next[name] !== this.props[name]);
}

/** Makes a component that is drawn again only when a prop is another object. A frame's unchanged parts are not. */
export function memo<P>(draw: (props: P) => VNode): FunctionComponent<P> {
  return function Memoised(this: Component<Props>, props: P): VNode {
    this.shouldComponentUpdate = hasNewProps;
    return draw(props);
  };
}
