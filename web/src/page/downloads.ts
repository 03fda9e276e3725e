// Fetches assets: at once those that the player is waiting for, and the rest in the background.

import { type Assets, fileOf } from "../core/assets";
import type { Bytes } from "../core/bytes";
import { causeOf } from "../core/mail";
import { showWaits, type Wait } from "./waiting";

/** The pause after a first failure. It doubles after each, up to the longest. */
const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 15_000;
/** A download that brings nothing for this long is begun again. */
const STALL_MS = 20_000;

/** The page outlives its workers, so it keeps every asset that has come. */
export const held: Assets = new Map();
/** The assets that the player is waiting for. */
const waits: Map<string, Wait> = new Map();
const downloads: Map<string, Download> = new Map();
let arrived: (asset: string, contents: Bytes) => void = () => {};
/** Lets the background go on, when the player waits for nothing. */
let resumeBackground: () => void = () => {};

export function onArrival(listener: typeof arrived): void {
  arrived = listener;
}

/** Fetches one asset, and tries until it has come. */
class Download {
  readonly done: Promise<void>;
  private request: AbortController = new AbortController();
  private isCancelled = false;
  private endPause: () => void = () => {};

  constructor(private readonly asset: string) {
    this.done = this.run().finally(() => downloads.get(asset) === this && downloads.delete(asset));
  }

  cancel(): void {
    this.isCancelled = true;
    downloads.delete(this.asset);
    this.request.abort();
    this.endPause();
  }

  /** Tries again now, if it is between two tries. */
  hurry(): void {
    this.endPause();
  }

  private async run(): Promise<void> {
    for (let failures = 0; !this.isCancelled; failures++) {
      try {
        // What failed may be in the browser's cache.
        return keep(this.asset, await this.fetch(failures === 0 ? "default" : "reload"));
      } catch (failure) {
        if (this.isCancelled) return;
        // A lost connection is a TypeError, whose words would tell the player nothing more.
        const cause = failure instanceof TypeError ? undefined : causeOf(failure);
        this.report({ hasFailed: true, cause, isGone: failure instanceof Gone });
      }
      await new Promise<void>((resolve) => {
        this.endPause = resolve;
        setTimeout(resolve, Math.min(FIRST_PAUSE_MS * 2 ** failures, LONGEST_PAUSE_MS));
      });
    }
  }

  private async fetch(cache: RequestCache): Promise<Bytes> {
    const { url, bytes } = fileOf(this.asset);
    const request = new AbortController();
    this.request = request;
    const watch = (): number => setTimeout(() => request.abort(new Error(`${url}: no answer`)), STALL_MS);
    let watchdog = watch();
    try {
      const priority = waits.has(this.asset) ? "high" : "low";
      const response = await fetch(url, { cache, priority, signal: request.signal });
      if (response.status === 404) throw new Gone(`${url}: HTTP 404`);
      if (!response.ok || !response.body) throw new Error(`${url}: HTTP ${response.status}`);
      const contents = new Uint8Array(bytes);
      const reader = response.body.getReader();
      let received = 0;
      for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
        if (received + chunk.value.length <= bytes) contents.set(chunk.value, received);
        received += chunk.value.length;
        this.report({ share: received / bytes });
        clearTimeout(watchdog);
        watchdog = watch();
      }
      if (received !== bytes) throw new Error(`${url}: ${received} bytes, not ${bytes}`);
      return contents;
    } finally {
      clearTimeout(watchdog);
    }
  }

  /** Nothing is said about a download that nobody is waiting for. */
  private report(wait: Wait): void {
    if (waits.has(this.asset)) showWaits(waits.set(this.asset, wait), hurry);
  }
}

/** The host no longer has this version of the app. */
class Gone extends Error {}

function hurry(): void {
  for (const download of downloads.values()) download.hurry();
}

function download(asset: string): Download {
  const download = downloads.get(asset) ?? new Download(asset);
  downloads.set(asset, download);
  return download;
}

/** Says that the player is waiting for an asset, and gets the background out of its way. */
export function announceWait(asset: string): void {
  if (held.has(asset) || waits.has(asset)) return;
  showWaits(waits.set(asset, {}), hurry);
  for (const [other, download] of downloads) {
    if (!waits.has(other)) download.cancel();
  }
}

/** Fetches an asset that the player is waiting for. */
export async function need(asset: string): Promise<void> {
  if (held.has(asset)) return;
  announceWait(asset);
  download(asset).hurry();
  await download(asset).done;
}

/** Takes an asset that has come, to this page or to the model's worker. */
export function keep(asset: string, contents: Bytes): void {
  held.set(asset, contents);
  downloads.get(asset)?.cancel();
  waits.delete(asset);
  showWaits(waits, hurry);
  arrived(asset, contents);
  if (waits.size === 0) resumeBackground();
}

/** Fetches every asset that has not come, one at a time, and only while the player is waiting for none. */
export async function fetchTheRest(): Promise<void> {
  for (const asset of Object.keys(ASSETS)) {
    while (!held.has(asset)) {
      if (waits.size === 0) {
        await download(asset).done;
      } else {
        await new Promise<void>((resolve) => {
          resumeBackground = resolve;
        });
      }
    }
  }
}

addEventListener("online", hurry);
