// Draws a frame.

import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { match } from "../core/match";
import type { Frame, Place, Screen } from "../core/types";
import { BoardLayout } from "./board";
import { Button } from "./controls";
import { HomeLayout } from "./home";
import { PageLayout } from "./page";
import { IsDark } from "./pictures";
import { Question } from "./sheets";

/** A new screen starts at its top and takes the focus. One that is gone back to is where it was left. */
function useArrival({ key, depth }: Place): void {
  const left = useRef({ key, depth, scrolls: new Map<string, number>() }).current;
  if (left.key !== key) left.scrolls.set(left.key, scrollY);
  useLayoutEffect(() => {
    scrollTo(0, depth < left.depth ? (left.scrolls.get(key) ?? 0) : 0);
    Object.assign(left, { key, depth });
    const start = document.querySelector<HTMLElement>("[data-takes-keys=true]") ?? document.querySelector("h1");
    start?.focus({ preventScroll: true });
  }, [key]);
}

export function App({ frame, isDark }: { frame: Frame; isDark: boolean }): VNode {
  const { place, notice, prompt, back } = frame;
  const [title, screen] = match<Screen, [string, VNode]>(frame.screen, {
    Home: ({ home }) => [home.title, <HomeLayout key={place.key} home={home} />],
    // So a hidden tab shows whose turn it is.
    Board: ({ board }) => [board.near.status.headline, <BoardLayout key={place.key} board={board} back={back} />],
    Rows: ({ page }) => [page.title, <PageLayout key={place.key} page={page} back={back} />],
  });
  useArrival(place);
  useLayoutEffect(() => void Object.assign(document, { title }), [title]);
  return (
    <IsDark.Provider value={isDark}>
      {screen}
      {notice && (
        <div class="notice" role={notice.is_busy ? "status" : "alert"}>
          <p>{notice.text}</p>
          <Button control={notice.dismiss} look="tool" />
        </div>
      )}
      {prompt && <Question key={prompt.id} prompt={prompt} />}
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
      <button type="button" class="main" onClick={() => location.reload()}>
        {way}
      </button>
    </main>
  );
}
