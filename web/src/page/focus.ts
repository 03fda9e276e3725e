// Keeps the player's place from frame to frame: the focus, how far each screen is scrolled, and news in view.

import type { Frame } from "../core/types";
import { noteShift, scrollUnasked } from "./shifts";

/** What a screen looked like when it was last showing. */
interface Memory {
  depth: number;
  /** The `data-id` of what had the focus. */
  focus?: string;
  /** By the id of the pane, or of the pane that was selected while the whole page scrolled. */
  scrolls: Map<string, number>;
}

const FOCUSABLE = "button, input, textarea, [tabindex]";

/** By `Place.key`. */
const memories: Map<string, Memory> = new Map();
let shown: Frame | undefined;
/** The `data-news` of each banner and complaint that is showing. */
let knownNews: Array<string | undefined> = [];
/** Whether the page is scrolled at all. Asking the browser would make it lay the page out early. */
let isScrolled = false;

function all(selector: string): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>(selector)];
}

function selectedPane({ screen }: Frame): string {
  const { panes } = "Board" in screen ? screen.Board.board : screen.Rows.page;
  return panes.find((pane) => pane.selected)?.id ?? "";
}

function focusableWithId(id: string | undefined): HTMLElement | null {
  const element = id ? document.querySelector<HTMLElement>(`#app [data-id="${CSS.escape(id)}"]`) : null;
  return element?.matches(FOCUSABLE) ? element : (element?.querySelector<HTMLElement>(FOCUSABLE) ?? null);
}

/** If whatever had the focus has gone, gives it to the same control, or else to the one that the frame names. */
export function recoverFocus(): void {
  if (!shown || document.activeElement !== document.body) return;
  const heir =
    focusableWithId(memories.get(shown.place.key)?.focus) ??
    focusableWithId(shown.focus) ??
    document.querySelector<HTMLElement>("[role=grid]") ??
    document.querySelector("h1");
  heir?.focus({ preventScroll: true });
}

/** Scrolls a banner or a complaint into view when it first appears. */
function revealNews(isWanted: boolean): void {
  const news = all("[data-news]");
  const fresh = news.find((element) => !knownNews.includes(element.dataset.news));
  knownNews = news.map((element) => element.dataset.news);
  if (isWanted && fresh) scrollUnasked(fresh, () => fresh.scrollIntoView({ block: "nearest" }));
}

function scrollPageTo(top: number): void {
  scrollUnasked(document.documentElement, () => scrollTo(0, top));
}

function restoreScrolls(memory: Memory, frame: Frame, isSameScreen: boolean): void {
  for (const pane of all("[data-scrolls]")) {
    const top = memory.scrolls.get(`pane ${pane.dataset.scrolls}`);
    if (top !== undefined) scrollUnasked(pane, () => pane.scrollTo(0, top));
  }
  const top = memory.scrolls.get(selectedPane(frame));
  if (!isSameScreen) {
    if (top || isScrolled) scrollPageTo(top ?? 0);
    return;
  }
  // The tabs stay under the finger, so a pane's own position matters only once they have reached the top.
  const panes = document.querySelector(".page .panes");
  const header = document.querySelector("header");
  if (!panes || !header) return;
  const start = scrollY + panes.getBoundingClientRect().top - header.offsetHeight;
  if (scrollY >= start) scrollPageTo(Math.max(start, top ?? 0));
}

/** Call this when a frame has been drawn. */
export function keepPlace(frame: Frame): void {
  const { key, depth } = frame.place;
  const isSameScreen = key === shown?.place.key;
  const isSamePane = shown !== undefined && selectedPane(shown) === selectedPane(frame);
  // A notice takes room at the top, and so moves everything below it.
  const screen = document.querySelector(".screen");
  if (screen && isSameScreen && !frame.notice !== !shown?.notice) noteShift(screen);
  const isReturn = !isSameScreen && memories.has(key);
  // A screen that has been closed starts afresh. The tabs never close, so they are remembered with a depth of 0.
  for (const [other, memory] of memories) {
    if (other !== key && memory.depth > 0 && memory.depth >= depth) memories.delete(other);
  }
  const memory = memories.get(key) ?? { depth: frame.tabs.length > 0 ? 0 : depth, scrolls: new Map() };
  memories.set(key, memory);
  shown = frame;
  if (!isSameScreen || !isSamePane) restoreScrolls(memory, frame, isSameScreen);
  revealNews(!isReturn);
  // Moving the focus lays the page out. Only a player at a keyboard needs that before the next paint does it anyway.
  if (document.documentElement.hasAttribute("data-keys")) recoverFocus();
  else requestAnimationFrame(recoverFocus);
}

function noteScroll({ target }: Event): void {
  if (target === document) isScrolled = scrollY > 0;
  const scrolls = shown && memories.get(shown.place.key)?.scrolls;
  if (!shown || !scrolls) return;
  if (target === document) scrolls.set(selectedPane(shown), scrollY);
  if (target instanceof HTMLElement && target.dataset.scrolls) {
    scrolls.set(`pane ${target.dataset.scrolls}`, target.scrollTop);
  }
}

function noteFocus({ target }: Event): void {
  const memory = shown && memories.get(shown.place.key);
  if (!memory || !(target instanceof Element) || !target.closest("main")) return;
  memory.focus = target.closest<HTMLElement>("[data-id]")?.dataset.id;
}

export function listenForPlace(): void {
  addEventListener("scroll", noteScroll, true);
  addEventListener("focusin", noteFocus);
  // The focus is moved for everybody, but its ring is only for those who use keys.
  const page = document.documentElement;
  for (const kind of ["keydown", "keyup"]) addEventListener(kind, () => page.toggleAttribute("data-keys", true), true);
  addEventListener("pointerdown", () => page.toggleAttribute("data-keys", false), true);
}
