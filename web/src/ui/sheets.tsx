// What lies over a screen: the core's questions, and the clipboard where the browser will not give it to the page.

import { type ComponentChildren, render, type VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Prompt } from "../core/types";
import { press } from "../page/link";
import { say } from "../page/words";
import { Button, stopAutocorrect } from "./controls";

function Sheet(sheet: { title: string; isFlipped?: boolean; cancel: () => void; children: ComponentChildren }): VNode {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    // Closing it gives the focus back.
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={element}
      class={sheet.isFlipped ? "flipped" : undefined}
      aria-label={sheet.title}
      onCancel={sheet.cancel}
    >
      <h2>{sheet.title}</h2>
      {sheet.children}
    </dialog>
  );
}

export function Question({ prompt }: { prompt: Prompt }): VNode {
  return (
    <Sheet title={prompt.title} isFlipped={prompt.flipped} cancel={() => press(prompt.decline.command)}>
      <p>{prompt.detail}</p>
      <div class="buttons">
        <Button control={prompt.decline} look="lesser" />
        <Button control={prompt.accept} look="main" />
      </div>
    </Sheet>
  );
}

interface TextSheet {
  title: string;
  /** What it shows. Without this, the player fills it in. */
  text?: string;
  label: string;
  use: (box: HTMLTextAreaElement) => void;
  close: () => void;
}

function TextSheet({ title, text, label, use, close }: TextSheet): VNode {
  const box = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => stopAutocorrect(box.current), []);
  return (
    <Sheet title={title} cancel={close}>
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
        <button type="button" class="lesser" onClick={close}>
          {say("shell-close")}
        </button>
        <button type="button" class="main" aria-live="polite" onClick={() => box.current && use(box.current)}>
          {label}
        </button>
      </div>
    </Sheet>
  );
}

function CopySheet({ title, text, close }: { title: string; text: string; close: () => void }): VNode {
  const [isCopied, setCopied] = useState(false);
  const copy = (box: HTMLTextAreaElement): void => {
    box.select();
    // Its successor, `navigator.clipboard`, is missing on plain HTTP.
    setCopied(document.execCommand("copy"));
  };
  return (
    <TextSheet
      title={title}
      text={text}
      label={say(isCopied ? "shell-copied" : "shell-copy")}
      use={copy}
      close={close}
    />
  );
}

function showSheet(sheet: (close: () => void) => VNode): void {
  const holder = document.body.appendChild(document.createElement("div"));
  const close = (): void => {
    render(null, holder);
    holder.remove();
  };
  render(sheet(close), holder);
}

export function showCopySheet(text: string, title: string = say("shell-copy")): void {
  showSheet((close) => <CopySheet title={title} text={text} close={close} />);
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
          <button type="button" class="lesser" onClick={decline}>
            {say("shell-stay-in-wechat")}
          </button>
        </div>
      </Sheet>
    );
  });
}
