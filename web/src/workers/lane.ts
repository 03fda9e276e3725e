// A queue of jobs with a worker of its own.

import { fileOf } from "../core/assets";
import { type Bytes, moving } from "../core/bytes";
import { causeOf, type FromJob, type JobResult, type ToJob } from "../core/mail";
import type { AssetStore } from "./assets";

/** About how long an ended worker takes to give its memory back. The model is not given a large finding until then. */
const ENDING_MS = 300;

interface Job {
  ticket: number;
  job: string;
  attachment: Bytes | null;
  /** Its worker is kept however much memory it has, because what it leaves there is of use to the next job. */
  keepsWorker: boolean;
  /** The answer waits until then, by `performance.now()`. */
  earliest: number;
}

export interface LaneListener {
  advanced(ticket: number, percent: number): void;
  finished(ticket: number, finding: string, attachment: Bytes | null): void;
  crashed(cause: string): void;
}

export class Lane {
  private worker: Worker | null = null;
  /** The first is being done, or waits for an asset. */
  private queue: Job[] = [];
  /** What the worker runs, once a job has needed it. */
  private module: WebAssembly.Module | undefined;

  constructor(
    private readonly work: "engine" | "records",
    private readonly compile: () => Promise<WebAssembly.Module>,
    private readonly assets: AssetStore,
    private readonly listener: LaneListener,
  ) {}

  start(job: Job): void {
    if (this.queue.push(job) === 1) this.next();
  }

  /** Without shared memory, the only way to stop a search is to end its worker. */
  stop(ticket: number): void {
    const isRunning = this.queue[0]?.ticket === ticket;
    this.queue = this.queue.filter((job) => job.ticket !== ticket);
    if (isRunning) {
      this.end();
      this.next();
    }
  }

  private end(): void {
    if (this.worker) this.worker.onmessage = this.worker.onerror = null;
    this.worker?.terminate();
    this.worker = null;
  }

  private crash(cause: string): void {
    this.queue = [];
    this.end();
    this.listener.crashed(cause);
  }

  private async load(): Promise<void> {
    // The page says when a download is slow, and tries again. A worker whose script cannot be fetched only fails.
    const [module] = await Promise.all([this.compile(), this.assets.get(`job-${this.work}.js`)]);
    this.module = module;
  }

  /** Begins a job again once it has what it lacked, unless it has been stopped by then. */
  private retryAfter(job: Job, arrival: Promise<unknown>): void {
    arrival.then(
      () => this.queue[0] === job && this.next(),
      (cause: unknown) => this.crash(causeOf(cause)),
    );
  }

  private next(): void {
    const [first] = this.queue;
    if (!first) return;
    if (!this.module) {
      this.retryAfter(first, this.load());
      return;
    }
    const { url } = fileOf(`job-${this.work}.js`);
    const assets = this.worker ? null : this.assets.held;
    this.worker ??= new Worker(url);
    this.worker.onmessage = ({ data }: MessageEvent<FromJob>): void => {
      if (typeof data === "number") {
        this.listener.advanced(first.ticket, data);
      } else if ("missing" in data) {
        this.end();
        this.retryAfter(first, this.assets.get(data.missing));
      } else {
        this.finish(first, data);
      }
    };
    this.worker.onerror = (event): void => {
      event.preventDefault();
      this.crash(event.message ?? `${url} could not be loaded`);
    };
    const message: ToJob = { module: this.module, assets, job: first.job, attachment: first.attachment };
    this.worker.postMessage(message, moving(first.attachment));
  }

  private finish(job: Job, { finding, attachment, hasGrown }: JobResult): void {
    const isSpent = hasGrown && !job.keepsWorker;
    if (isSpent) this.end();
    this.queue.shift();
    this.next();
    if (finding === null) return;
    const finish = (): void => this.listener.finished(job.ticket, finding, attachment);
    const wait = isSpent ? ENDING_MS : job.earliest - performance.now();
    if (wait > 0) setTimeout(finish, wait);
    else finish();
  }
}
