// Keeps the app's files, whatever other tabs and the browser do.
//
// The tab that was opened last owns the files. Each transaction checks that, so an older tab that has not heard yet,
// having been frozen, can overwrite nothing. Web Locks would be simpler, but a page on plain HTTP has none.
//
// Full storage refuses any transaction that adds something, so reads and deletions add nothing.
//
// Safari can lose IndexedDB until the page is loaded again. Changes then go to the page, which keeps them for the next model.

import { type Bytes, release } from "../core/bytes";
import { causeOf, type Unsaved } from "../core/mail";
import type { FileOperation } from "../core/types";
import { type Contents, Database, NAME, type Stores } from "./database";
import { type Changes, contentsOf, DONE, isRead, loaded, type Outcome, perform } from "./files";

export interface StorageListener {
  displaced(): void;
  /** Gives whether the page has kept them. */
  keep(unsaved: Unsaved): Promise<boolean>;
  /** Something cannot be read until the page has been loaded again. */
  lost(): void;
}

/** How long a transaction may take before the connection is doubted. A long file has more. */
const PATIENCE_MS = 5000;
const BYTES_PER_MS = 1000;

function random(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(32)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function isFull(failure: unknown): boolean {
  return failure instanceof DOMException && failure.name === "QuotaExceededError";
}

function within<T>(milliseconds: number, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error("IndexedDB does not answer")), milliseconds);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

function failed(cause: string): Outcome {
  return [{ Failed: cause }, null];
}

export class Storage {
  private readonly owner: string = random();
  private readonly database: Database = new Database();
  private readonly tabs: BroadcastChannel = new BroadcastChannel(NAME);
  /** The page has a copy of these. */
  private unsaved: Changes = new Map();
  /** Why nothing can be saved in this visit. */
  private refusal: string | null = null;
  /** Why IndexedDB, which did work, can no longer be used. */
  private loss: string | null = null;
  /** Lasts only for this visit, if storage is refused. */
  key: string = random();

  constructor(private readonly listener: StorageListener) {}

  /** Whether IndexedDB works, as far as is known. */
  isSound(): boolean {
    return this.refusal === null && this.loss === null;
  }

  /** Takes the files over from any other tab, with the changes that an earlier model left with the page. */
  async claim(left: Unsaved | null): Promise<void> {
    this.unsaved = new Map(left?.files);
    const begin = (work: (stores: Stores) => Promise<void>): Promise<void> =>
      this.database.transact("readwrite", async (stores) => {
        this.key = (await stores.device.get("key")) ?? this.key;
        const owner = await stores.device.get("owner");
        if (owner !== undefined && owner !== left?.owner) this.unsaved.clear();
        await work(stores);
      });
    try {
      await begin((stores) => this.own(stores));
      this.unsaved.clear();
    } catch (refusal) {
      // With no room for the claim, the files are left with no owner. The first tab to save one then has them.
      this.database.disconnect();
      await begin(({ device }) => device.delete("owner")).catch(() => {
        this.refusal = causeOf(refusal);
      });
    }
    if (left && this.refusal === null) await this.keep(this.unsaved);
    // Two tabs may open at once, so it is the database that says which came last, if it can.
    this.tabs.onmessage = (): void => void this.checkOwner();
    if (this.refusal === null) this.tabs.postMessage(null);
  }

  /** `bytes` are those of a file to save. */
  async do(operation: FileOperation, bytes: Bytes | null): Promise<Outcome> {
    const contents = bytes ? contentsOf(bytes) : "";
    try {
      if (this.refusal !== null) return await this.whileRefused(operation, this.refusal);
      return await this.withSecondTry(operation, contents);
    } catch (failure) {
      return failed(causeOf(failure));
    } finally {
      release(bytes);
    }
  }

  private async withSecondTry(operation: FileOperation, contents: Contents): Promise<Outcome> {
    if (this.loss === null) {
      try {
        return await within(PATIENCE_MS + contents.length / BYTES_PER_MS, this.inDatabase(operation, contents));
      } catch (failure) {
        if (isFull(failure)) throw failure;
        await this.reconnect();
      }
    }
    if (this.loss !== null) return this.whileLost(operation, contents, this.loss);
    return this.inDatabase(operation, contents);
  }

  private async inDatabase(operation: FileOperation, contents: Contents): Promise<Outcome> {
    const isSave = operation !== "List" && "Save" in operation;
    const outcome = await this.asOwner(isRead(operation) ? "readonly" : "readwrite", async (stores, owner) => {
      if (isSave && (owner === undefined || this.unsaved.size > 0)) await this.own(stores);
      return perform(operation, contents, stores.files, this.unsaved);
    });
    if (!outcome) return failed("another tab has the files");
    if (this.unsaved.size > 0 && !isRead(operation)) {
      const [written] = Object.values(operation);
      await this.keep(new Map(isSave ? [] : [...this.unsaved].filter(([name]) => name !== written)));
    }
    return outcome;
  }

  /** Does nothing if another tab owns the files. They have no owner after the player has cleared the site's data. */
  private asOwner<T>(
    mode: "readonly" | "readwrite",
    work: (stores: Stores, owner: string | undefined) => Promise<T>,
  ): Promise<T | null> {
    return this.database.transact(mode, async (stores) => {
      const owner = await stores.device.get("owner");
      if (owner === undefined || owner === this.owner) return work(stores, owner);
      this.listener.displaced();
      return null;
    });
  }

  /** Makes this tab the owner, and saves whatever the page has been keeping. */
  private async own({ device, files }: Stores): Promise<void> {
    if ((await device.get("key")) === undefined) await device.put(this.key, "key");
    await device.put(this.owner, "owner");
    for (const [name, text] of this.unsaved) await (text === null ? files.delete(name) : files.put(text, name));
  }

  /** If a new connection cannot write either, IndexedDB is lost. */
  private async reconnect(): Promise<void> {
    this.database.disconnect();
    try {
      await within(
        PATIENCE_MS,
        this.asOwner("readwrite", (stores) => this.own(stores)),
      );
    } catch (failure) {
      if (!isFull(failure)) this.loss = causeOf(failure);
    }
  }

  private async checkOwner(): Promise<void> {
    if (this.refusal !== null) return;
    if (this.loss === null) await this.asOwner("readonly", async () => {}).catch(() => this.reconnect());
    if (this.loss !== null) this.listener.displaced();
  }

  private async keep(changes: Changes): Promise<boolean> {
    const isKept = await this.listener.keep({ owner: this.owner, files: [...changes] });
    if (isKept || changes.size < this.unsaved.size) this.unsaved = changes;
    return isKept;
  }

  private async whileLost(operation: FileOperation, contents: Contents, cause: string): Promise<Outcome> {
    const change = async (name: string, text: string | null): Promise<Outcome> =>
      (await this.keep(new Map(this.unsaved).set(name, text))) ? DONE : failed(cause);
    if (operation !== "List") {
      if ("Save" in operation && typeof contents === "string") return change(operation.Save, contents);
      if ("Delete" in operation) return change(operation.Delete, null);
      if ("Load" in operation && this.unsaved.has(operation.Load)) return loaded(this.unsaved.get(operation.Load));
    }
    if (isRead(operation)) this.listener.lost();
    return failed(cause);
  }

  /** What was saved before may still be readable. Where IndexedDB is forbidden altogether, there are no files. */
  private async whileRefused(operation: FileOperation, refusal: string): Promise<Outcome> {
    if (!isRead(operation)) return failed(refusal);
    const read = ({ files }: Stores): Promise<Outcome> => perform(operation, "", files, this.unsaved);
    return this.database.transact("readonly", read).catch(() => (operation === "List" ? [{ Names: [] }, null] : DONE));
  }
}
