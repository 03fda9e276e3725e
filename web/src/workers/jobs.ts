// What the two job workers have in common. Each does the jobs that it is sent, one after another.

import { type Assets, MissingAsset, supplyAssets } from "../core/assets";
import { type Bytes, MUCH_MEMORY, moving, Sink } from "../core/bytes";
import type { FromJob, ToJob } from "../core/mail";

/** A running WebAssembly module. */
export interface Runner {
  memory: WebAssembly.Memory;
  run(job: string, attachment: Bytes | null, sink: Sink): string | undefined;
}

function tell(message: FromJob, attachment: Bytes | null = null): void {
  self.postMessage(message, moving(attachment));
}

/** `start` is called once, when the first job comes. */
export function serveJobs(start: (module: WebAssembly.Module) => Runner): void {
  let assets: Assets = new Map();
  let runner: Runner | undefined;
  let memoryAtStart: number | undefined;
  supplyAssets((asset) => assets.get(asset));

  // A panic is thrown from here, and reaches whoever made this worker as an error event.
  self.onmessage = ({ data }: MessageEvent<ToJob>): void => {
    assets = data.assets ?? assets;
    try {
      runner ??= start(data.module);
      memoryAtStart ??= runner.memory.buffer.byteLength;
      const sink = new Sink();
      const finding = runner.run(data.job, data.attachment, sink) ?? null;
      const attachment = sink.take();
      const hasGrown = runner.memory.buffer.byteLength > memoryAtStart + MUCH_MEMORY;
      tell({ finding, attachment, hasGrown }, attachment);
    } catch (thrown) {
      // An attachment has been used up, so its job could not begin again.
      if (!(thrown instanceof MissingAsset) || data.attachment) throw thrown;
      tell({ missing: thrown.asset });
    }
  };
}
