// The worker that searches.

import { initSync, Searcher } from "#core";
import { serveJobs } from "./jobs";

serveJobs((module) => {
  const { memory } = initSync({ module });
  const searcher = new Searcher();
  return { memory, run: (job, _attachment, sink) => searcher.run(job, sink) };
});
