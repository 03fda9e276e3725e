// Runs the model and carries out its orders. It is a worker so that the page never waits for it, and because a hidden
// tab's own timers are slowed too much to keep a connection alive.

import { App, importHead, initSync } from "#core";
import { MissingAsset, supplyAssets } from "../core/assets";
import { type Bytes, MUCH_MEMORY, Sink, sourceOf } from "../core/bytes";
import { causeOf, type FromModel, type Start, type ToModel, type Unsaved } from "../core/mail";
import { match } from "../core/match";
import type { Input, Order } from "../core/types";
import { AssetStore } from "./assets";
import { Lane, type LaneListener } from "./lane";
import { Socket } from "./socket";
import { Storage } from "./storage";

function tell(message: FromModel): void {
  self.postMessage(message);
}

class Runtime {
  /** `null` once it has panicked, lacked an asset or been displaced. */
  private app: App | null;
  private readonly memory: WebAssembly.Memory;
  /** The size of that memory at the first frame. */
  private memoryNeeded: number | undefined;
  private readonly sink: Sink = new Sink();
  /** The long files of which the model has been shown only the head, until it starts their jobs. */
  private longImports: Bytes[] = [];
  private readonly storage: Storage = new Storage({
    displaced: () => void this.end("Displaced"),
    keep: (unsaved) => this.handToPage(unsaved),
    lost: () => tell("StorageLost"),
  });
  private readonly claimed: Promise<void>;
  /** Takes the page's answer to `Keep`. */
  kept: (isKept: boolean) => void = () => {};
  private readonly socket: Socket = new Socket((news) => this.handle({ Socket: news }));
  readonly assets: AssetStore;
  private readonly engine: Lane;
  private readonly records: Lane;
  private readonly alarms: Map<string, number> = new Map();
  /** The latest operation on files. A write has no other beside it. */
  private operation: Promise<unknown> = Promise.resolve();
  private lastFrame: string | undefined;

  constructor({ core, setup, assets, unsaved }: Start) {
    this.assets = new AssetStore(assets, tell);
    supplyAssets((asset) => this.assets.getNow(asset));
    this.claimed = this.storage.claim(unsaved);
    this.memory = initSync({ module: core }).memory;
    this.app = new App(JSON.stringify(setup), this.sink);
    const listener: LaneListener = {
      advanced: (ticket, percent) => this.handle({ Advanced: { ticket, percent } }),
      finished: (ticket, finding, attachment) => this.handle({ Finished: { ticket, finding } }, attachment),
      crashed: (cause) => this.handle({ Crashed: cause }),
    };
    const compileRecords = async (): Promise<WebAssembly.Module> =>
      WebAssembly.compile(await this.assets.get("records.wasm"));
    this.engine = new Lane("engine", async () => core, this.assets, listener);
    this.records = new Lane("records", compileRecords, this.assets, listener);
  }

  /** This is the one action that does not come from the page. */
  async unlock(hadStorage: boolean): Promise<void> {
    await this.claimed;
    if (hadStorage && !this.storage.isSound()) tell("StorageLost");
    this.handle({ Action: { Unlock: { key: this.storage.key } } });
  }

  handle(input: Input, attachment: Bytes | null = null): void {
    this.update((app) => app.handle(JSON.stringify(input), sourceOf(attachment), Date.now(), performance.now()));
  }

  import(name: string, contents: Bytes): void {
    if (contents.length >= importHead()) this.longImports.push(contents);
    this.update((app) => app.import(name, contents.subarray(0, importHead()), Date.now(), performance.now()));
  }

  private handToPage(unsaved: Unsaved): Promise<boolean> {
    tell({ Keep: unsaved });
    return new Promise((resolve) => {
      this.kept = resolve;
    });
  }

  private update(step: (app: App) => string): void {
    if (!this.app) return;
    try {
      for (const order of JSON.parse(step(this.app)) as Order[]) this.apply(order);
      const frame = this.app.frame();
      if (frame === undefined) return;
      if (frame !== this.lastFrame) tell({ Frame: frame });
      this.lastFrame = frame;
      // A model that has a frame has taken every action, so it has refused any import that is left.
      this.longImports = [];
      this.memoryNeeded ??= this.memory.buffer.byteLength;
      const hasGrown = this.memory.buffer.byteLength > this.memoryNeeded + MUCH_MEMORY;
      if (hasGrown && this.app.isAtRest() && this.storage.isSound()) tell("Grown");
    } catch (thrown) {
      void this.end(thrown instanceof MissingAsset ? { Lacked: thrown.asset } : { Crashed: causeOf(thrown) });
    }
  }

  /** The page ends this worker when it hears, so a save that is under way is finished first. */
  private async end(why: FromModel): Promise<void> {
    this.app = null;
    this.socket.hangUp();
    await this.operation;
    tell(why);
  }

  private wake(name: string, afterMs: number, input: Input): void {
    clearTimeout(this.alarms.get(name));
    this.alarms.set(
      name,
      setTimeout(() => this.handle(input), afterMs),
    );
  }

  private apply(order: Order): void {
    match(order, {
      Store: ({ ticket, operation }) => {
        const bytes = operation !== "List" && "Save" in operation ? this.sink.take() : null;
        this.operation = this.claimed
          .then(() => this.storage.do(operation, bytes))
          .then(([answer, contents]) => this.handle({ Stored: { ticket, answer } }, contents));
      },
      Start: ({ ticket, job, needs_engine, leaves_state, delay_ms, has_attachment }) => {
        const given = has_attachment ? this.sink.take() : null;
        const whole = given?.length === importHead() ? this.longImports.shift() : undefined;
        const lane = needs_engine ? this.engine : this.records;
        const earliest = performance.now() + delay_ms;
        lane.start({ ticket, job, attachment: whole ?? given, keepsWorker: leaves_state, earliest });
      },
      Stop: (ticket) => {
        this.engine.stop(ticket);
        this.records.stop(ticket);
      },
      Wake: (afterMs) => this.wake("model", afterMs, "Woke"),
      WakeSocket: (afterMs) => this.wake("socket", afterMs, { Socket: "Due" }),
      Dial: (url) => this.socket.dial(url),
      Send: (text) => this.socket.send(text),
      HangUp: () => this.socket.hangUp(),
    });
  }
}

let runtime: Runtime | undefined;

self.onmessage = ({ data }: MessageEvent<ToModel>): void =>
  match(data, {
    Start: (start) => {
      runtime = new Runtime(start);
      runtime.handle(start.crash === null ? "Woke" : { Crashed: start.crash });
      void runtime.unlock(start.hadStorage);
    },
    Asset: ({ asset, contents }) => runtime?.assets.add(asset, contents),
    Kept: (isKept) => runtime?.kept(isKept),
    Act: (action) => runtime?.handle({ Action: action }),
    Import: ({ name, contents }) => runtime?.import(name, contents),
  });
