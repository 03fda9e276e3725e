// Tells the player about a download that they are waiting for. It is not part of a frame, because the model may be the one
// that waits.

import { say } from "./words";

export interface Wait {
  /** How much has come, from 0 to 1, if that is known. */
  share?: number;
  hasFailed?: boolean;
  /** Why the last try failed, unless the connection was lost. */
  cause?: string;
  /** The host has another version of the app now. */
  isGone?: boolean;
}

/** A download that is quicker than this is not mentioned. */
const PATIENCE_MS = 400;

const banner: HTMLElement = Object.assign(document.createElement("aside"), { className: "download" });
const message: HTMLElement = banner.appendChild(document.createElement("p"));
const button: HTMLButtonElement = banner.appendChild(document.createElement("button"));
const cause: HTMLElement = banner.appendChild(document.createElement("small"));
const bar: HTMLProgressElement = banner.appendChild(document.createElement("progress"));
let timer: number | undefined;

/** Shows the wait that has gone worst, or nothing if there is none. `retry` is what its button does. */
export function showWaits(waits: Map<string, Wait>, retry: () => void): void {
  const all = [...waits.values()];
  const wait = all.find((wait) => wait.hasFailed) ?? all[0];
  if (!wait) {
    clearTimeout(timer);
    timer = undefined;
    banner.remove();
    return;
  }
  const text = say(wait.isGone ? "shell-outdated" : wait.hasFailed ? "shell-not-loaded" : "shell-loading");
  // A screen reader says the message each time that it is set.
  if (message.textContent !== text) message.textContent = text;
  message.setAttribute("role", wait.hasFailed ? "alert" : "status");
  cause.textContent = wait.cause ?? "";
  button.textContent = say(wait.isGone ? "shell-reload" : "shell-try-now");
  button.onclick = wait.isGone ? (): void => location.reload() : retry;
  button.hidden = !wait.hasFailed;
  cause.hidden = !wait.cause;
  bar.hidden = !!wait.hasFailed;
  bar.setAttribute("aria-label", say("shell-loading"));
  if (wait.share === undefined) bar.removeAttribute("value");
  else bar.value = wait.share;
  timer ??= setTimeout(() => {
    document.body.append(banner);
    placeWaits();
  }, PATIENCE_MS);
}

/** Keeps the banner below the top bar, and below the players of a game. Call this when a frame has been drawn. */
export function placeWaits(): void {
  if (!banner.isConnected) return;
  const bottoms = [...document.querySelectorAll("header, .game .seats")].map(
    (part) => part.getBoundingClientRect().bottom,
  );
  banner.style.setProperty("--below", `${Math.max(0, ...bottoms)}px`);
}
