// A queue of jobs with a worker of its own.

import { type Bytes, moving } from "../core/bytes";
import type { FromJob, ToJob } from "../core/mail";

/** About how long an ended worker takes to give its memory back. The model is not given a large finding until then. */
const ENDING_MS = 300;

interface Job {
  ticket: number;
  job: string;
  attachment: Bytes | null;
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
  /** The first is being done. */
  private queue: Job[] = [];

  /** The engine's worker is kept however much memory it has, because its table is of use to the next search. */
  constructor(
    private readonly core: WebAssembly.Module,
    private readonly work: "engine" | "records",
    private readonly listener: LaneListener,
  ) {}

  start(ticket: number, job: string, attachment: Bytes | null, delayMs: number): void {
    if (this.queue.push({ ticket, job, attachment, earliest: performance.now() + delayMs }) === 1) this.next();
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

  private next(): void {
    const [first] = this.queue;
    if (!first) return;
    this.worker ??= new Worker(JOB_WORKER);
    this.worker.onmessage = ({ data }: MessageEvent<FromJob>): void => {
      if (typeof data === "number") {
        this.listener.advanced(first.ticket, data);
        return;
      }
      const { finding, attachment, hasGrown } = data;
      const isSpent = hasGrown && this.work === "records";
      if (isSpent) this.end();
      this.queue.shift();
      this.next();
      if (finding === null) return;
      const finish = (): void => this.listener.finished(first.ticket, finding, attachment);
      const wait = isSpent ? ENDING_MS : first.earliest - performance.now();
      if (wait > 0) setTimeout(finish, wait);
      else finish();
    };
    this.worker.onerror = (event): void => {
      event.preventDefault();
      this.queue = [];
      this.end();
      this.listener.crashed(event.message ?? `${JOB_WORKER} could not be loaded`);
    };
    const message: ToJob = { core: this.core, job: first.job, attachment: first.attachment };
    this.worker.postMessage(message, moving(first.attachment));
  }
}
