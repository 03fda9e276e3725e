// What a player fills in: fields, pickers and switches.

import type { VNode } from "preact";
import { useContext, useId, useLayoutEffect, useRef } from "preact/hooks";
import type { Field, FieldKind, Picker, Toggle } from "../core/types";
import { act, isUpToDate, press } from "../page/link";
import { sending } from "../page/taps";
import { Button, Words } from "./controls";
import { ShownFrame } from "./frame";
import { StonePicture } from "./pictures";

type TextBox = HTMLInputElement | HTMLTextAreaElement;

const CAPITALS: Record<FieldKind, "words" | "characters" | "sentences" | "none"> = {
  Words: "words",
  Code: "characters",
  Secret: "characters",
  Prose: "sentences",
  Address: "none",
  Path: "none",
};

/** For a box of names, codes, addresses or moves. As a property, which is a boolean, "off" would mean on. */
export function stopAutocorrect(box: HTMLElement | null): void {
  box?.setAttribute("autocorrect", "off");
}

/**
 * The box owns its text while the player types. It takes the core's only from a frame that has seen all the typing, and
 * never in the middle of an input method's composition.
 */
export function FieldRow({ field }: { field: Field }): VNode {
  const frame = useContext(ShownFrame);
  const id = useId();
  const form = useRef<HTMLFormElement>(null);
  const editing = useRef({ isNew: true, isComposing: false, wantsSubmit: false }).current;
  const isProse = field.kind === "Prose";

  // What Enter does may depend on the text, so it waits for the frame that has the text.
  const submitWhenReady = (): void => {
    if (!editing.wantsSubmit || !frame || !isUpToDate(frame)) return;
    editing.wantsSubmit = false;
    if (field.submit) press(field.submit);
    else form.current?.focus({ preventScroll: true });
  };
  useLayoutEffect(() => {
    const box = form.current?.querySelector<TextBox>("input, textarea");
    if (!box || !frame) return;
    if (editing.isNew && !isProse) stopAutocorrect(box);
    const mayReplace = editing.isNew || (isUpToDate(frame) && !editing.isComposing);
    if (mayReplace && box.value !== field.value) box.value = field.value;
    editing.isNew = false;
    submitWhenReady();
  });
  const submit = (event: Event): void => {
    event.preventDefault();
    editing.wantsSubmit = true;
    submitWhenReady();
  };
  const box = {
    id,
    "data-id": field.id,
    autocapitalize: CAPITALS[field.kind],
    autocomplete: "off",
    spellcheck: isProse,
    "aria-invalid": field.is_wrong,
    "aria-describedby": field.remark ? `${id}-remark` : undefined,
    onInput: (event: { currentTarget: TextBox }) => act({ Type: { field: field.id, text: event.currentTarget.value } }),
    onCompositionStart: () => Object.assign(editing, { isComposing: true }),
    onCompositionEnd: () => Object.assign(editing, { isComposing: false }),
  };
  return (
    <form ref={form} class="field" tabIndex={-1} onSubmit={submit}>
      <label for={id}>{field.label}</label>
      {isProse ? (
        <textarea rows={3} {...box} />
      ) : (
        <input type="text" enterkeyhint={field.submit ? "go" : "done"} {...box} />
      )}
      {field.button && <Button control={field.button} look={field.button.role === "Primary" ? "filled" : "tonal"} />}
      <p
        id={`${id}-remark`}
        class={field.is_wrong ? "wrong" : undefined}
        aria-live="polite"
        data-news={field.is_wrong ? `${field.id} ${field.remark}` : undefined}
      >
        {field.remark}
      </p>
    </form>
  );
}

/** Buttons, and not radio inputs, so that passing through with the arrows changes nothing. */
export function PickerRow({ picker, group }: { picker: Picker; group: string }): VNode {
  const isList = picker.style === "List";
  const chosen = picker.alternatives.find((alternative) => alternative.selected);
  return (
    <fieldset class="picker" data-id={picker.id} aria-label={picker.label || group}>
      {picker.label && <p class="label">{picker.label}</p>}
      <div class={isList ? "options" : "chips"}>
        {picker.alternatives.map(({ label, detail, stones, selected, command }, place) => (
          <button
            key={place}
            type="button"
            data-id={`${picker.id} ${place}`}
            aria-pressed={selected}
            onClick={sending(command)}
          >
            {stones.length > 0 && (
              <span class="stones">
                {stones.map((stone, order) => (
                  <StonePicture key={order} stone={stone} />
                ))}
              </span>
            )}
            <Words title={label} details={isList ? [detail] : []} />
          </button>
        ))}
      </div>
      {!isList && chosen?.detail && <p>{chosen.detail}</p>}
    </fieldset>
  );
}

export function ToggleRow({ toggle: { id, label, detail, on, command } }: { toggle: Toggle }): VNode {
  return (
    <button type="button" class="card" role="switch" data-id={id} aria-checked={on} onClick={sending(command)}>
      <span class="grow">
        <Words title={label} details={[detail]} />
      </span>
      <span class="switch" />
    </button>
  );
}
