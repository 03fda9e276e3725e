// The connection to IndexedDB, which has the app's files and the device key.

import { type DBSchema, type IDBPDatabase, type IDBPObjectStore, openDB } from "idb";
import type { Bytes } from "../core/bytes";

/** A long file is kept as its bytes, which spares a copy of it. */
export type Contents = string | Bytes;

interface Schema extends DBSchema {
  files: { key: string; value: Contents };
  device: { key: "owner" | "key"; value: string };
}

type Store<Name extends "files" | "device"> = IDBPObjectStore<Schema, ["files", "device"], Name, "readwrite">;

export type Files = Store<"files">;

export interface Stores {
  files: Files;
  device: Store<"device">;
}

export const NAME = "gomoku";
const VERSION = 1;

export class Database {
  private connection: Promise<IDBPDatabase<Schema>> | null = null;

  /** Gives the result of `work` once all of it is committed. If any of it fails, none is. */
  async transact<T>(mode: "readonly" | "readwrite", work: (stores: Stores) => Promise<T>): Promise<T> {
    const transaction = (await this.open()).transaction(["files", "device"], mode as "readwrite");
    const stores = { files: transaction.objectStore("files"), device: transaction.objectStore("device") };
    const result = work(stores);
    result.catch(() => transaction.abort()).catch(() => {});
    return (await Promise.all([result, transaction.done]))[0];
  }

  /** The next transaction opens a new connection. */
  disconnect(): void {
    this.connection?.then((database) => database.close()).catch(() => {});
    this.connection = null;
  }

  /** Browsers close a connection when the site's data is cleared, and some do when a tab has slept. */
  private open(): Promise<IDBPDatabase<Schema>> {
    this.connection ??= openDB<Schema>(NAME, VERSION, {
      upgrade(database) {
        database.createObjectStore("files");
        database.createObjectStore("device");
      },
      blocking: () => this.disconnect(),
      terminated: () => this.disconnect(),
    });
    return this.connection;
  }
}
