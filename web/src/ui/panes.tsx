// The parts of a screen: one at a time under tabs, or all at once under their titles.

import type { FunctionComponent, VNode } from "preact";
import type { Pane } from "../core/types";
import { sending } from "../page/taps";
import { memo } from "./memo";
import { Sections } from "./sections";

function PaneTabs({ panes }: { panes: Pane[] }): VNode {
  return (
    <div class="pane-tabs" role="tablist">
      {panes.map(({ id, title, selected, command }) => (
        <button key={id} type="button" role="tab" data-id={id} aria-selected={selected} onClick={sending(command)}>
          {title}
        </button>
      ))}
    </div>
  );
}

export const Panes: FunctionComponent<{ panes: Pane[]; showsAll: boolean }> = memo(({ panes, showsAll }) => {
  const isSeveral = panes.length > 1;
  // Beside a board, three panes or more stand in two stacks.
  const half = panes.length > 2 ? Math.floor(panes.length / 2) : panes.length;
  const stacks = [panes.slice(0, half), panes.slice(half)].map((stack) =>
    stack.filter((pane) => showsAll || pane.selected || !isSeveral),
  );
  const draw = (pane: Pane): VNode => (
    <div
      key={pane.id}
      class="pane"
      style={{ "--weight": pane.weight }}
      {...(isSeveral && !showsAll ? { role: "tabpanel", "aria-label": pane.title } : {})}
    >
      {isSeveral && showsAll && <h2>{pane.title}</h2>}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: keys have to be able to scroll it */}
      <div class="pane-body" data-scrolls={pane.id} tabIndex={0}>
        <Sections sections={pane.sections} name={pane.title} />
      </div>
    </div>
  );
  return (
    <div class="panes" data-shows-all={showsAll && isSeveral}>
      {isSeveral && !showsAll && <PaneTabs panes={panes} />}
      {stacks.map((stack, place) => (
        <div key={place} class="stack">
          {stack.map(draw)}
        </div>
      ))}
    </div>
  );
});
