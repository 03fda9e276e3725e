// Does the jobs that it is sent, one after another.

import { initSync, JobRunner } from "#core";
import { MUCH_MEMORY, moving, Sink, sourceOf } from "../core/bytes";
import type { FromJob, ToJob } from "../core/mail";

let runner: JobRunner | undefined;
let memoryAtStart: number | undefined;

// A panic is thrown from here, and reaches whoever made this worker as an error event.
self.onmessage = ({ data }: MessageEvent<ToJob>): void => {
  const { memory } = initSync({ module: data.core });
  memoryAtStart ??= memory.buffer.byteLength;
  runner ??= new JobRunner();
  const sink = new Sink();
  const finding = runner.run(data.job, sourceOf(data.attachment), sink) ?? null;
  const attachment = sink.take();
  const answer: FromJob = { finding, attachment, hasGrown: memory.buffer.byteLength > memoryAtStart + MUCH_MEMORY };
  self.postMessage(answer, moving(attachment));
};
