// An asset is a file that is fetched when it is first needed: a language, the problems, the engine's network and book, the
// module for records, or a job worker's script. build.js lists them by name.

import type { Bytes } from "./bytes";

export type Assets = Map<string, Bytes>;

export interface AssetFile {
  url: string;
  /** Its length once it is unpacked. A host's or a network's error page, sent in its place, has another. */
  bytes: number;
}

/** Ends a call into the core, whose instance is of no use afterwards. */
export class MissingAsset extends Error {
  constructor(readonly asset: string) {
    super(`${asset} has not been fetched`);
  }
}

export function fileOf(asset: string): AssetFile {
  const file = ASSETS[asset];
  if (!file) throw new Error(`there is no asset ${asset}`);
  return file;
}

/** Has the core in this worker get its assets from `read`, which gives `undefined` for one that is not to be had. */
export function supplyAssets(read: (asset: string) => Bytes | undefined): void {
  const readAsset = (asset: string): Bytes => {
    const contents = read(asset);
    if (!contents) throw new MissingAsset(asset);
    return contents;
  };
  Object.assign(globalThis, { readAsset });
}
