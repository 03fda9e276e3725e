// The one-off things that a frame asks for.

import { match } from "../core/match";
import type { Cue, Diagram, NumberedCue } from "../core/types";
import { showCopySheet, showPasteSheet, showShareSheet, showWeChatSheet } from "../ui/shell-sheets";
import { layersOf, paint } from "../ui/steps";
import { download, downloadText, openText, pickFile } from "./files";
import { act } from "./link";
import { playSound, vibrate } from "./sounds";
import { IS_WECHAT } from "./wechat";
import { say } from "./words";

const PICTURE_SIDE = 1200;

let performed = 0;

function announce(text: string): void {
  const announcer = document.getElementById("announcer");
  // A new element is spoken even if its words are the same as the last one's.
  announcer?.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (announcer && announcer.childElementCount > 3) announcer.firstElementChild?.remove();
}

async function share(text: string): Promise<void> {
  try {
    await navigator.share({ text });
  } catch (failure) {
    const wasCancelled = failure instanceof DOMException && failure.name === "AbortError";
    if (!wasCancelled) showShareSheet(text);
  }
}

async function paste(): Promise<void> {
  try {
    openText(await navigator.clipboard.readText());
  } catch {
    showPasteSheet(openText);
  }
}

/** A page that is not served securely has no `navigator.storage`. */
async function keepStorage(): Promise<void> {
  const isLasting = await navigator.storage?.persist?.().catch(() => false);
  act({ StorageKept: { is_lasting: isLasting === true } });
}

function downloadPicture(name: string, diagram: Diagram): void {
  const canvas = Object.assign(document.createElement("canvas"), { width: PICTURE_SIDE, height: PICTURE_SIDE });
  const [pen, surface] = [canvas.getContext("2d"), { side: PICTURE_SIDE, dp: 3, pixel: 1, is_dark: false }];
  if (!pen) return;
  paint(pen, layersOf({ Backdrop: diagram }, surface));
  paint(pen, layersOf({ Diagram: { diagram, crosshair: null } }, surface));
  canvas.toBlob((picture) => picture && download(name, picture));
}

function perform(cue: Cue): void {
  match<Cue, unknown>(cue, {
    Sound: ({ occasion }) => playSound(occasion),
    Haptic: ({ occasion }) => vibrate(occasion),
    Announce: ({ text }) => announce(text),
    Share: ({ text }) => share(text),
    ShareFile: ({ name, contents }) =>
      IS_WECHAT ? showCopySheet(contents, say("shell-copy-instead")) : downloadText(name, contents),
    SharePicture: ({ name, diagram }) =>
      IS_WECHAT ? showWeChatSheet(say("shell-wechat-saves-no-files")) : downloadPicture(name, diagram),
    PickFile: pickFile,
    Paste: paste,
    Copy: ({ text }) => showCopySheet(text),
    Browse: ({ url }) => open(url, "_blank", "noopener"),
    // It is only for a shell that has said that it cannot read its key.
    ReplaceKey: () => {},
    // It is only for a shell that shows notifications.
    CheckTurns: () => {},
    KeepStorage: keepStorage,
  });
}

export function performNew(cues: NumberedCue[]): void {
  for (const { number, cue } of cues.filter(({ number }) => number > performed)) {
    performed = number;
    perform(cue);
  }
}

export function forgetCues(): void {
  performed = 0;
}
