// What lies over a screen: a sheet from the bottom of a phone, or a box in the middle of a wide window.

import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Menu, Prompt } from "../core/types";
import { press } from "../page/link";
import { sending } from "../page/taps";
import { Button } from "./controls";

interface SheetParts {
  title: string;
  /** It is for the player across the table. */
  isFlipped?: boolean;
  /** Called for Escape and for the browser's Back. */
  cancel: () => void;
  tapOutside?: (click: MouseEvent) => void;
  children: ComponentChildren;
}

export function Sheet({ title, isFlipped, cancel, tapOutside, children }: SheetParts): VNode {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    // Closing it gives the focus back.
    return () => dialog?.close();
  }, []);
  // The body fills the dialog, so a click on the dialog itself is one on its backdrop.
  const clicked = (click: MouseEvent): void => {
    if (click.target === element.current) tapOutside?.(click);
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape does the same
    <dialog ref={element} data-flipped={isFlipped} aria-label={title} onCancel={cancel} onClick={clicked}>
      <div class="sheet">
        <h2>{title}</h2>
        {children}
      </div>
    </dialog>
  );
}

export function Question({ prompt }: { prompt: Prompt }): VNode {
  return (
    <Sheet title={prompt.title} isFlipped={prompt.flipped} cancel={() => press(prompt.dismiss.command)}>
      {prompt.detail && <p>{prompt.detail}</p>}
      <div class="buttons">
        <Button control={prompt.decline} look="tonal" />
        <Button control={prompt.accept} look="filled" />
      </div>
    </Sheet>
  );
}

export function MenuSheet({ menu }: { menu: Menu }): VNode {
  const { command } = menu.dismiss;
  return (
    <Sheet title={menu.title} isFlipped={menu.flipped} cancel={() => press(command)} tapOutside={sending(command)}>
      <div class="menu">
        {menu.controls.map((control) => (
          <Button key={control.id} control={control} look="line" />
        ))}
      </div>
      <Button control={menu.dismiss} look="tool" />
    </Sheet>
  );
}
