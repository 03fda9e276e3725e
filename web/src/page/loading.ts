// Getting the newest version of the app, its core, and all that it needs to work offline.

import init from "#core";
import { fetchTheRest } from "./downloads";

/** How long a version that is ready may take to come into use, before this one starts instead. */
const HANDOVER_MS = 3000;
/** Someone who has touched nothing for this long is reading or thinking, and is not waiting for a download. */
const LULL_MS = 4000;

/**
 * Has a newer version that was fetched on an earlier visit come into use. The page is then loaded again, however late,
 * because this version's files go with it.
 */
export async function takeUpdate(): Promise<void> {
  const waiting = (await navigator.serviceWorker?.getRegistration().catch(() => undefined))?.waiting;
  if (!waiting) return;
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  waiting.postMessage(null);
  await new Promise((resolve) => setTimeout(resolve, HANDOVER_MS));
}

/** Gives a promise that is kept once the player has left the page alone for a moment, or has left the page. */
function lull(): Promise<void> {
  return new Promise((resolve) => {
    let timer = setTimeout(resolve, LULL_MS);
    const postpone = (): void => {
      clearTimeout(timer);
      timer = setTimeout(resolve, LULL_MS);
    };
    for (const input of ["pointerdown", "keydown"]) addEventListener(input, postpone, true);
    void hidden().then(resolve);
  });
}

function hidden(): Promise<void> {
  return new Promise((resolve) => document.addEventListener("visibilitychange", () => document.hidden && resolve()));
}

/**
 * Fetches the rest of the app at the first lull, so that this page no longer needs its server. The service worker then
 * takes the same files from the browser's cache. A page on plain HTTP, or one whose storage is refused, goes without one.
 */
async function fetchAndInstall(): Promise<void> {
  if (!navigator.serviceWorker?.controller) await lull();
  // A page that is hidden may never come back, and a service worker goes on without it.
  await Promise.race([fetchTheRest(), document.hidden || hidden()]);
  await navigator.serviceWorker?.register("offline.js");
}

export function keepForOffline(): void {
  fetchAndInstall().catch(() => {});
  // Firefox asks the player about this, which only someone who has installed the app would welcome. The others do not ask.
  const wouldAsk = navigator.userAgent.includes("Firefox/");
  if (!wouldAsk || matchMedia("(display-mode: standalone)").matches) void navigator.storage?.persist();
}

/** The network or the host has failed, and not the browser. It has a message only if the host gave an answer. */
export class NotDownloaded extends Error {}

/** Compiles the core while it downloads, and makes the page's own instance, which draws. */
export async function loadCore(progress: (share: number) => void): Promise<WebAssembly.Module> {
  let isCut = false;
  const cut = (): never => {
    isCut = true;
    throw new NotDownloaded();
  };
  const response = await fetch(CORE.url).catch(cut);
  if (!response.ok || !response.body) throw new NotDownloaded(`${CORE.url}: HTTP ${response.status}`);
  const reader = response.body.getReader();
  let received = 0;
  const counted = new ReadableStream<Uint8Array>({
    async pull(onward) {
      const chunk = await reader.read().catch(cut);
      if (chunk.done) return onward.close();
      received += chunk.value.length;
      progress(received / CORE.bytes);
      onward.enqueue(chunk.value);
    },
  });
  const headers = { "Content-Type": "application/wasm" };
  // The compiler puts an error of its own in the place of the stream's.
  const core = await WebAssembly.compileStreaming(new Response(counted, { headers })).catch((failure: unknown) => {
    throw isCut ? new NotDownloaded() : failure;
  });
  await init({ module_or_path: core });
  return core;
}
