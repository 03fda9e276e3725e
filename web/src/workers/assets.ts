// The assets that the model's worker has, for the model and for its jobs.

import { type Assets, fileOf } from "../core/assets";
import type { Bytes } from "../core/bytes";
import type { FromModel } from "../core/mail";

/** The model does nothing else while it waits, and a server gives up a socket that has been silent for longer. */
const LONGEST_WAIT_MS = 8000;

export class AssetStore {
  /** What is to be done when each asset comes from the page. */
  private readonly waiting: Map<string, Array<(contents: Bytes) => void>> = new Map();

  constructor(
    readonly held: Assets,
    private readonly tell: (message: FromModel) => void,
  ) {}

  /** Takes an asset from the page. */
  add(asset: string, contents: Bytes): void {
    this.held.set(asset, contents);
    for (const resolve of this.waiting.get(asset) ?? []) resolve(contents);
    this.waiting.delete(asset);
  }

  /** For a job, which can wait for as long as the page has to keep trying. */
  get(asset: string): Promise<Bytes> {
    const held = this.held.get(asset);
    if (held) return Promise.resolve(held);
    this.tell({ Fetch: asset });
    return new Promise((resolve) => this.waiting.set(asset, [...(this.waiting.get(asset) ?? []), resolve]));
  }

  /**
   * For the model, which needs the answer in the middle of a call. Only this worker waits: the page says that it is
   * loading, and actions queue up. Gives `undefined` if the request fails.
   */
  getNow(asset: string): Bytes | undefined {
    const held = this.held.get(asset);
    if (held) return held;
    const { url, bytes } = fileOf(asset);
    const request = new XMLHttpRequest();
    request.open("GET", url, false);
    request.responseType = "arraybuffer";
    request.timeout = LONGEST_WAIT_MS;
    this.tell({ Awaits: asset });
    try {
      request.send();
    } catch {
      // The page tries again, and names the cause if it fails too.
      return undefined;
    }
    const contents = new Uint8Array(request.response as ArrayBuffer);
    if (request.status !== 200 || contents.length !== bytes) return undefined;
    this.add(asset, contents);
    this.tell({ Fetched: { asset, contents } });
    return contents;
  }
}
