// The shell's own sheets: the clipboard where the browser will not give it to the page, and the way out of WeChat.

import { render, type VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { recoverFocus } from "../page/focus";
import { noteShift } from "../page/shifts";
import { isByPointer } from "../page/taps";
import { say } from "../page/words";
import { stopAutocorrect } from "./forms";
import { Sheet } from "./sheets";

interface TextSheet {
  title: string;
  detail?: string;
  /** What it shows. Without this, the player fills it in. */
  text?: string;
  label: string;
  use: (box: HTMLTextAreaElement) => void;
  close: () => void;
}

function TextSheet({ title, detail, text, label, use, close }: TextSheet): VNode {
  const box = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => stopAutocorrect(box.current), []);
  return (
    <Sheet title={title} cancel={close}>
      {detail && <p>{detail}</p>}
      <textarea
        ref={box}
        aria-label={title}
        rows={4}
        autocapitalize="none"
        spellcheck={false}
        readOnly={text !== undefined}
        defaultValue={text}
      />
      <div class="buttons">
        <button type="button" class="button tonal" onClick={close}>
          {say("shell-close")}
        </button>
        <button type="button" class="button filled" aria-live="polite" onClick={() => box.current && use(box.current)}>
          {label}
        </button>
      </div>
    </Sheet>
  );
}

function CopySheet(parts: Omit<TextSheet, "label" | "use">): VNode {
  const [isCopied, setCopied] = useState(false);
  const copy = (box: HTMLTextAreaElement): void => {
    box.select();
    // Its successor, `navigator.clipboard`, is missing on plain HTTP.
    setCopied(document.execCommand("copy"));
  };
  return <TextSheet {...parts} label={say(isCopied ? "shell-copied" : "shell-copy")} use={copy} />;
}

function showSheet(sheet: (close: () => void) => VNode): void {
  const holder = document.body.appendChild(document.createElement("div"));
  const close = (): void => {
    render(null, holder);
    holder.remove();
    recoverFocus();
  };
  // The second half of a double tap must reach neither a sheet that has just opened nor what a closed one has uncovered.
  holder.addEventListener("click", (click) => {
    if (!holder.isConnected && isByPointer(click)) noteShift(document.documentElement);
  });
  render(sheet(close), holder);
  noteShift(holder);
}

export function showCopySheet(text: string, title: string = say("shell-copy")): void {
  showSheet((close) => <CopySheet title={title} text={text} close={close} />);
}

/** Stands in for the browser's own way to share. */
export function showShareSheet(text: string): void {
  showSheet((close) => (
    <CopySheet title={say("shell-copy")} detail={say("shell-copy-and-send")} text={text} close={close} />
  ));
}

export function showPasteSheet(take: (text: string) => void): void {
  showSheet((close) => {
    const use = (box: HTMLTextAreaElement): void => {
      take(box.value);
      close();
    };
    return <TextSheet title={say("shell-paste")} label={say("shell-open")} use={use} close={close} />;
  });
}

/** Tells a player in WeChat how to leave it. `stay` is called if they would rather not. */
export function showWeChatSheet(detail: string, stay: () => void = () => {}): void {
  showSheet((close) => {
    const decline = (): void => {
      close();
      stay();
    };
    return (
      <Sheet title={say("shell-open-in-browser")} cancel={decline}>
        <p>{detail}</p>
        <div class="buttons">
          <button type="button" class="button tonal" onClick={decline}>
            {say("shell-stay-in-wechat")}
          </button>
        </div>
      </Sheet>
    );
  });
}
