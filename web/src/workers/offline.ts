// The service worker. It keeps one whole version of the app, so that it opens with no network and is never a mixture.

declare const self: ServiceWorkerGlobalScope;

const PREFIX = `gomoku ${self.registration.scope} `;
const CACHE = PREFIX + OFFLINE.version;

/** A name with a hash in it always has the same contents, so any copy will do: an older version's, or the page's. */
async function obtain(name: string): Promise<Response> {
  const isHashed = name.includes("-");
  const kept = isHashed ? await caches.match(name, { ignoreVary: true }) : undefined;
  const response = kept ?? (await fetch(name, { cache: isHashed ? "force-cache" : "reload", priority: "low" }));
  if (!response.ok) throw new Error(`${name}: HTTP ${response.status}`);
  return response;
}

/** If one file cannot be had, this version does not come into use, and the browser tries again at the next opening. */
async function keepFiles(): Promise<void> {
  const cache = await caches.open(CACHE);
  for (const file of OFFLINE.files) {
    const name = file === "index.html" ? "./" : file;
    await cache.put(name, await obtain(name));
  }
}

async function dropOldVersions(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
}

async function answer(request: Request): Promise<Response> {
  const kept = await caches.match(request.url.replace(/index\.html$/, ""), {
    cacheName: CACHE,
    ignoreSearch: true,
    ignoreVary: true,
  });
  return kept ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(keepFiles()));
self.addEventListener("activate", (event) => event.waitUntil(dropOldVersions().then(() => self.clients.claim())));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
// A page asks for this as it opens, before there is a game to disturb.
self.addEventListener("message", () => void self.skipWaiting());

export {};
