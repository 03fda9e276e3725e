// Draws a frame.

import type { FunctionComponent, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { match } from "../core/match";
import type { Frame, Place, Screen, TabItem } from "../core/types";
import { sending } from "../page/taps";
import { BoardLayout } from "./board";
import { Icon } from "./controls";
import { ShownFrame } from "./frame";
import { memo } from "./memo";
import { PageLayout } from "./page";
import { IsDark } from "./pictures";
import { MenuSheet, Question } from "./sheets";

/** The side from which a screen comes in. */
type Arrival = "deeper" | "back" | "across";

function useArrival({ key, depth }: Place, isTab: boolean): Arrival {
  const last = useRef({ key, depth, isTab, arrival: "across" as Arrival }).current;
  if (key !== last.key) {
    const isAcross = depth === last.depth || (isTab && last.isTab);
    last.arrival = isAcross ? "across" : depth > last.depth ? "deeper" : "back";
  }
  return Object.assign(last, { key, depth, isTab }).arrival;
}

/** A bar along the bottom, or a rail down the side of a wide window. */
const TabBar: FunctionComponent<{ tabs: TabItem[] }> = memo(({ tabs }) => {
  return (
    <nav class="tab-bar">
      {tabs.map(({ control, selected }) => (
        <button
          key={control.id}
          type="button"
          data-id={control.id}
          aria-current={selected ? "page" : undefined}
          onClick={sending(control.command)}
        >
          <Icon glyph={control.glyph} />
          <span>{control.label}</span>
        </button>
      ))}
    </nav>
  );
});

export function App({ frame, isDark }: { frame: Frame; isDark: boolean }): VNode {
  const { place, tabs, menu, prompt } = frame;
  const title = match<Screen, string>(frame.screen, {
    // So a hidden tab shows whose turn it is.
    Board: ({ board }) => board.near.status.headline || board.title,
    Rows: ({ page }) => page.title,
  });
  useLayoutEffect(() => {
    document.title = frame.games_waiting > 0 ? `(${frame.games_waiting}) ${title}` : title;
  }, [title, frame.games_waiting]);
  return (
    <IsDark.Provider value={isDark}>
      <ShownFrame.Provider value={frame}>
        <div class="screen" data-arrival={useArrival(place, tabs.length > 0)} data-has-tabs={tabs.length > 0}>
          {match<Screen, VNode>(frame.screen, {
            Board: ({ board }) => <BoardLayout key={place.key} board={board} />,
            Rows: ({ page }) => <PageLayout key={place.key} page={page} />,
          })}
        </div>
        {tabs.length > 0 && <TabBar tabs={tabs} />}
        {menu && <MenuSheet key={menu.title} menu={menu} />}
        {prompt && <Question key={prompt.id} prompt={prompt} />}
      </ShownFrame.Provider>
    </IsDark.Provider>
  );
}

/** What shows while there is no model. Its one button reloads the page. */
export function Stopped({ title, details, way }: { title: string; details: string[]; way: string }): VNode {
  return (
    <main class="splash">
      <h1>{title}</h1>
      {details.map((detail) => (
        <p key={detail}>{detail}</p>
      ))}
      <button type="button" class="button filled" onClick={() => location.reload()}>
        {way}
      </button>
    </main>
  );
}
