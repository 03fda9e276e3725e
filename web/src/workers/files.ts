// What each of the model's operations does to the files.

import type { Bytes } from "../core/bytes";
import { match } from "../core/match";
import type { Answer, FileOperation } from "../core/types";
import type { Contents, Files } from "./database";

/** An answer, with the contents of a file that was loaded. */
export type Outcome = [Answer, Bytes | null];

/** Changes that are not in IndexedDB yet, by the file's name. `null` stands for a deletion. */
export type Changes = Map<string, string | null>;

export const DONE: Outcome = ["Nothing", null];
const LONGEST_TEXT: number = 1 << 20;

export function contentsOf(bytes: Bytes): Contents {
  return bytes.length > LONGEST_TEXT ? bytes : new TextDecoder().decode(bytes);
}

export function loaded(contents: Contents | null | undefined): Outcome {
  if (contents === null || contents === undefined) return DONE;
  return ["Contents", typeof contents === "string" ? new TextEncoder().encode(contents) : contents];
}

export function isRead(operation: FileOperation): boolean {
  return operation === "List" || "Load" in operation || "LoadMany" in operation;
}

/** One request for the whole range is many times quicker than one for each file. */
async function loadMany(names: string[], files: Files, changes: Changes): Promise<Outcome> {
  const sorted = names.toSorted();
  const range = IDBKeyRange.bound(sorted[0], sorted.at(-1));
  const [keys, values] = await Promise.all([files.getAllKeys(range), files.getAll(range)]);
  const found = new Map<string, Contents | null | undefined>(keys.map((key, place) => [key, values[place]]));
  for (const [name, text] of changes) found.set(name, text);
  const texts = names.map((name) => found.get(name)).map((text) => (typeof text === "string" ? text : ""));
  return [{ Texts: texts }, null];
}

async function list(files: Files, changes: Changes): Promise<Outcome> {
  const names = [...(await files.getAllKeys()), ...changes.keys()];
  return [{ Names: names.filter((name) => changes.get(name) !== null) }, null];
}

async function setAside(name: string, files: Files): Promise<Outcome> {
  const contents = await files.get(name);
  if (contents !== undefined) await files.put(contents, `damaged/${name}.${Date.now()}`);
  await files.delete(name);
  return DONE;
}

/** `contents` are those of a file to save. Reads see the files as `changes` leave them. */
export function perform(
  operation: FileOperation,
  contents: Contents,
  files: Files,
  changes: Changes,
): Promise<Outcome> {
  return match<FileOperation, Promise<Outcome>>(operation, {
    Load: async (name) => loaded(changes.has(name) ? changes.get(name) : await files.get(name)),
    LoadMany: (names) => loadMany(names, files, changes),
    List: () => list(files, changes),
    Save: (name) => files.put(contents, name).then(() => DONE),
    Delete: (name) => files.delete(name).then(() => DONE),
    SetAside: (name) => setAside(name, files),
  });
}
