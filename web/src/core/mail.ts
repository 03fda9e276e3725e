// The messages between the page, the model's worker and the jobs' workers.

import type { Assets } from "./assets";
import type { Bytes } from "./bytes";
import type { Action, Setup } from "./types";

/** Changes that IndexedDB could not take. The page keeps them for the next model. */
export interface Unsaved {
  /** Who owned the files then. The changes are void if another tab has owned them since. */
  owner: string;
  /** Each file's name and text, which is `null` if it has been deleted. */
  files: Array<[string, string | null]>;
}

export interface Start {
  core: WebAssembly.Module;
  setup: Setup;
  /** Those that the page has so far. */
  assets: Assets;
  /** The cause that ended the worker before this one. */
  crash: string | null;
  /** The worker before this one was ended only for its memory, and could use IndexedDB. */
  hadStorage: boolean;
  unsaved: Unsaved | null;
}

export type ToModel =
  | { Start: Start }
  | { Act: Action }
  | { Import: { name: string; contents: Bytes } }
  | { Asset: { asset: string; contents: Bytes } }
  /** The answer to `Keep`. */
  | { Kept: boolean };

export type FromModel =
  /** As JSON, which the page parses faster than it would copy an object. */
  | { Frame: string }
  | { Crashed: string }
  /** A job needs this asset, which the page is to fetch and send. */
  | { Fetch: string }
  /** The model itself is fetching this asset, and does nothing else meanwhile. */
  | { Awaits: string }
  | { Fetched: { asset: string; contents: Bytes } }
  /** The model could not get this asset, and has ended. All that it had saved is safe. */
  | { Lacked: string }
  /** These take the place of any that the page is keeping. */
  | { Keep: Unsaved }
  /** Files have to be read, and only a reload of the page brings IndexedDB back. */
  | "StorageLost"
  /** The model holds much memory that it no longer uses, and as of its latest frame it could be replaced unnoticed. */
  | "Grown"
  /** Another tab has opened the app, and has its files now. */
  | "Displaced";

export interface ToJob {
  module: WebAssembly.Module;
  /** They come with a worker's first job. */
  assets: Assets | null;
  job: string;
  attachment: Bytes | null;
}

export interface JobResult {
  finding: string | null;
  attachment: Bytes | null;
  hasGrown: boolean;
}

/** A number is the percentage that an import has read. A worker that is `missing` an asset is of no more use. */
export type FromJob = number | { missing: string } | JobResult;

/** The words of whatever was thrown. */
export function causeOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message || thrown.name : String(thrown);
}
