// The worker that reads and writes records. It has a module of its own.

import { initSync, run } from "#records";
import { sourceOf } from "../core/bytes";
import { serveJobs } from "./jobs";

serveJobs((module) => {
  const { memory } = initSync({ module });
  return { memory, run: (job, attachment, sink) => run(job, sourceOf(attachment), sink) };
});
