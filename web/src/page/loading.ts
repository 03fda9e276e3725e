// Getting the newest version of the app, and its core.

import init from "#core";

/** How long a version that is ready may take to come into use, before this one starts instead. */
const HANDOVER_MS = 3000;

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

/** A page on plain HTTP, or one whose storage is refused, goes without. */
export function keepForOffline(): void {
  navigator.serviceWorker?.register("offline.js").catch(() => {});
  // Firefox asks the player about this, which only someone who has installed the app would welcome. The others do not ask.
  const wouldAsk = navigator.userAgent.includes("Firefox/");
  if (!wouldAsk || matchMedia("(display-mode: standalone)").matches) void navigator.storage?.persist();
}

/** Compiles the core while it downloads, and makes the page's own instance, which draws. */
export async function loadCore(progress: (share: number) => void): Promise<WebAssembly.Module> {
  const response = await fetch(CORE.url);
  if (!response.ok || !response.body) throw new Error(`${CORE.url}: HTTP ${response.status}`);
  let received = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, onward) {
      received += chunk.length;
      progress(received / CORE.bytes);
      onward.enqueue(chunk);
    },
  });
  const headers = { "Content-Type": "application/wasm" };
  const core = await WebAssembly.compileStreaming(new Response(response.body.pipeThrough(counter), { headers }));
  await init({ module_or_path: core });
  return core;
}
