// The page's end of the model's worker.

import { type Bytes, moving } from "../core/bytes";
import type { FromModel, ToModel } from "../core/mail";
import { match } from "../core/match";
import type { Action, Capability, Command, Device, Frame } from "../core/types";
import { reuseUnchanged } from "../core/unchanged";
import * as downloads from "./downloads";
import { keepUnsaved, keptUnsaved, reloadForStorage } from "./unsaved";

export interface Listener {
  frame(frame: Frame): void;
  /** A new model has started, and numbers its cues afresh. */
  restarted(): void;
  displaced(): void;
  failed(cause: string): void;
  /** The model's script could not be fetched. */
  notDownloaded(): void;
}

/** A second panic this soon is one that starting again does not cure. */
const RELAPSE_MS = 2000;

let worker: Worker | undefined;
/** How many actions the model has been given, the worker's one included. */
let sent = 0;
/** The latest link or address that the model has been given, and its number, until a frame takes account of it. */
let destination: { action: Action; number: number } | undefined;

export function device(): Device {
  return { locales: [...navigator.languages], utc_offset_seconds: -60 * new Date().getTimezoneOffset() };
}

/** The server that the page names as its own. */
export function homeServer(): string | null {
  const named = document.querySelector<HTMLMetaElement>("meta[name=gomoku-server]")?.content;
  return named ? new URL(named, location.href).origin : null;
}

function capabilities(): Capability[] {
  const all: Capability[] = ["Touch", "Sound", "Themes", "Clipboard", "PickFile", "Share"];
  if (matchMedia("(hover: hover) and (pointer: fine)").matches) return [...all, "Mouse"];
  return "vibrate" in navigator ? [...all, "UpsideDown", "Haptics"] : [...all, "UpsideDown"];
}

function post(message: ToModel, bytes: Bytes | null = null): void {
  worker?.postMessage(message, moving(bytes));
}

function stop(): void {
  if (worker) worker.onmessage = null;
  worker?.terminate();
  worker = undefined;
}

/** After a panic, for want of an asset, or to give memory back, the model is ended and another is started from the saved files. */
export function start(
  core: WebAssembly.Module,
  listener: Listener,
  crash: string | null = null,
  hadStorage: boolean = false,
): void {
  const started = performance.now();
  let latest: Frame | undefined;
  let sentAtStart = 0;
  queueMicrotask(() => {
    sentAtStart = sent;
  });

  /** If a tap needed the asset, the player can go on from the screen that they were on. Anything else has to wait for it. */
  async function restartAfterLacking(asset: string): Promise<void> {
    stop();
    const arrival = downloads.need(asset);
    if (!latest || destination || sent === sentAtStart) await arrival;
    const action = destination?.action ?? (latest && { Reopen: { route: latest.place.route } });
    start(core, listener);
    if (action) act(action);
    listener.restarted();
  }

  worker = new Worker(MODEL_WORKER);
  worker.onerror = (event): void => (event.message ? listener.failed(event.message) : listener.notDownloaded());
  worker.onmessage = ({ data }: MessageEvent<FromModel>): void =>
    match(data, {
      Frame: (json) => {
        latest = reuseUnchanged(latest, JSON.parse(json) as Frame);
        if (destination && latest.handled >= destination.number) destination = undefined;
        listener.frame(latest);
      },
      Fetch: (asset) => void downloads.need(asset),
      Awaits: downloads.announceWait,
      Fetched: ({ asset, contents }) => downloads.keep(asset, contents),
      Lacked: (asset) => void restartAfterLacking(asset),
      Keep: (unsaved) => post({ Kept: keepUnsaved(unsaved) }),
      StorageLost: () => void reloadForStorage(),
      Grown: () => {
        if (!latest || !isUpToDate(latest)) return;
        stop();
        start(core, listener, null, true);
        listener.restarted();
      },
      Displaced: () => {
        stop();
        listener.displaced();
      },
      Crashed: (cause) => {
        stop();
        if (crash !== null && performance.now() - started < RELAPSE_MS) return listener.failed(cause);
        start(core, listener, cause);
        listener.restarted();
      },
    });
  sent = 1;
  destination = undefined;
  downloads.onArrival((asset, contents) => post({ Asset: { asset, contents } }));
  const seed = Math.floor(Math.random() * 2 ** 32);
  const setup = { capabilities: capabilities(), device: device(), server: homeServer(), page: location.href, seed };
  post({ Start: { core, setup, assets: downloads.held, crash, hadStorage, unsaved: keptUnsaved() } });
}

export function act(action: Action): void {
  sent += 1;
  if (typeof action === "object" && ("Open" in action || "Reopen" in action)) destination = { action, number: sent };
  post({ Act: action });
}

export function press(command: Command | null | undefined): void {
  if (command) act({ Press: { command } });
}

export function openRecord(name: string, contents: Bytes): void {
  sent += 1;
  post({ Import: { name, contents } }, contents);
}

/** Whether a frame takes account of every action so far. */
export function isUpToDate(frame: Frame): boolean {
  return frame.handled >= sent;
}
