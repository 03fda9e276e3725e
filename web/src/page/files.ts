// Records coming in by picker, drop and paste, and files going out as downloads.

import { importLimit } from "#core";
import { causeOf } from "../core/mail";
import { act, openRecord } from "./link";

const PICKER = "picker";
const TYPES: Record<string, string> = { txt: "text/plain", csv: "text/csv", html: "text/html", svg: "image/svg+xml" };

async function openFile(file: File | undefined): Promise<void> {
  if (!file) return;
  try {
    openRecord(file.name, new Uint8Array(await file.slice(0, importLimit()).arrayBuffer()));
  } catch (failure) {
    act({ Unreadable: { name: file.name, cause: causeOf(failure) } });
  }
}

export function openText(text: string): void {
  openRecord("", new TextEncoder().encode(text));
}

/** Safari may collect an input that is not in the page while its picker is open, and the choice is then lost. */
export function pickFile(): void {
  document.getElementById(PICKER)?.remove();
  const picker = Object.assign(document.createElement("input"), { type: "file", id: PICKER, hidden: true });
  picker.onchange = (): void => void openFile(picker.files?.[0]);
  document.body.appendChild(picker).click();
}

/** Browsers add `.txt` to the name of a file that has no type, or that is plain text under another name. */
export function downloadText(name: string, text: string): void {
  const type = TYPES[name.split(".").at(-1) ?? ""] ?? "application/octet-stream";
  download(name, new Blob([text], { type }));
}

export function download(name: string, contents: Blob): void {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Text that is dropped or pasted into a field is the field's. */
function take(event: Event, data: DataTransfer | null): void {
  const [file, text] = [data?.files[0], data?.getData("text/plain")];
  const isForField = event.target instanceof Element && event.target.matches("input[type=text], textarea");
  if (!file && (isForField || !text)) return;
  event.preventDefault();
  if (text && !file) openText(text);
  else void openFile(file);
}

export function listenForRecords(): void {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("paste", (event) => take(event, event.clipboardData));
}
