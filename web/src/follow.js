// Keeps an event's public page up to date, by fetching it again. The server builds this file in as it is.

import { project } from "./projector.js";

const EVERY_MS = 2000;
/** After this many failures in a row, the page says that it may be out of date. */
const PATIENCE = 3;

/** The ETag of what is showing. The server sends the page only if it has another by now. */
let shown = "";
let failures = 0;

/** A player who came here from the app is told when their game is waiting for them. */
function showCall() {
  const player = new URLSearchParams(location.hash.slice(1)).get("player");
  const call = document.querySelector("[data-called]");
  if (!player || !(call instanceof HTMLElement)) return;
  call.hidden = !call.dataset.called?.split(" ").includes(player);
}

/**
 * What tells a link or a button from the others, before and after an update.
 * @type {(control: Element | null) => string | undefined}
 */
function nameOf(control) {
  return control?.id || control?.getAttribute("href") || undefined;
}

/** @type {(main: HTMLElement) => void} */
function show(main) {
  const focused = nameOf(document.activeElement?.closest("main a, main button") ?? null);
  document.querySelector("main")?.replaceWith(main);
  showCall();
  project();
  const same = [...main.querySelectorAll("a, button")].find((control) => nameOf(control) === focused);
  if (focused && same instanceof HTMLElement) same.focus({ preventScroll: true });
}

async function refresh() {
  /** @type {Record<string, string>} */
  const headers = shown ? { "If-None-Match": shown } : {};
  const response = await fetch(location.href, { headers, signal: AbortSignal.timeout(10_000) });
  if (response.status === 304) return;
  // An event that has gone is shown as gone. Any other error will pass.
  if (!response.ok && response.status !== 404) throw new Error(`HTTP ${response.status}`);
  const main = new DOMParser().parseFromString(await response.text(), "text/html").querySelector("main");
  if (!main) return;
  shown = response.headers.get("ETag") ?? "";
  show(main);
}

async function follow() {
  try {
    if (!document.hidden) await refresh();
    failures = 0;
  } catch {
    // What is showing stays while the server cannot be reached.
    failures += 1;
  }
  const isStale = failures >= PATIENCE;
  if (isStale !== document.body.classList.contains("unreachable")) {
    document.body.classList.toggle("unreachable", isStale);
    project();
  }
  setTimeout(follow, EVERY_MS);
}

// The page's own links keep the player's number.
document.addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("main a") : null;
  if (!(link instanceof HTMLAnchorElement)) return;
  if (link.getAttribute("href")?.startsWith("#")) {
    event.preventDefault();
    document.querySelector(link.hash)?.scrollIntoView();
  } else if (location.hash) {
    link.hash = location.hash;
  }
});

showCall();
project();
setTimeout(follow, EVERY_MS);
