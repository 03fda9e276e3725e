// Keeps an event's public page up to date, by fetching it again. The server builds this file in as it is.

const EVERY_MS = 2000;

/** The ETag of what is showing. The server sends the page only if it has another by now. */
let shown = "";

/** A player who came here from the app is told when their game is waiting for them. */
function showCall() {
  const player = new URLSearchParams(location.hash.slice(1)).get("player");
  const call = document.querySelector("[data-called]");
  if (!player || !(call instanceof HTMLElement)) return;
  call.hidden = !call.dataset.called?.split(" ").includes(player);
}

async function refresh() {
  /** @type {Record<string, string>} */
  const headers = shown ? { "If-None-Match": shown } : {};
  const response = await fetch(location.href, { headers, signal: AbortSignal.timeout(10_000) });
  if (response.status === 304) return;
  const main = new DOMParser().parseFromString(await response.text(), "text/html").querySelector("main");
  if (!main) return;
  shown = response.headers.get("ETag") ?? "";
  const focused = document.activeElement?.closest("main a")?.getAttribute("href");
  document.querySelector("main")?.replaceWith(main);
  [...main.querySelectorAll("a")].find((link) => link.getAttribute("href") === focused)?.focus({ preventScroll: true });
  showCall();
}

async function follow() {
  // What is showing stays while the server cannot be reached.
  if (!document.hidden) await refresh().catch(() => {});
  setTimeout(follow, EVERY_MS);
}

// The page's own links keep the player's number.
document.addEventListener("click", ({ target }) => {
  const link = target instanceof Element ? target.closest("main a") : null;
  if (link instanceof HTMLAnchorElement) link.hash = location.hash;
});

showCall();
setTimeout(follow, EVERY_MS);
