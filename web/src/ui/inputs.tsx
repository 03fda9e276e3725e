// The rows in which the player picks or types something.

import type { VNode } from "preact";
import { useId, useRef } from "preact/hooks";
import type { Alternative, Field, FieldKind } from "../core/types";
import { act, press } from "../page/link";
import { Slider, stopAutocorrect, Words } from "./controls";
import { Canvas } from "./pictures";

const CAPITALS: Record<FieldKind, "words" | "characters" | "sentences" | "none"> = {
  Words: "words",
  Code: "characters",
  Sentence: "sentences",
  Address: "none",
  Path: "none",
};

interface Alternatives {
  name: string;
  alternatives: Alternative[];
}

/** Buttons, and not radio inputs, so that passing through with the arrows changes nothing. */
export function Picker({ look, name, alternatives }: Alternatives & { look: "segments" | "choices" }): VNode {
  return (
    <fieldset class={look} aria-label={name}>
      {alternatives.map(({ label, detail, stones, selected, command }, place) => (
        <button type="button" key={place} aria-pressed={selected} onClick={() => press(command)}>
          <Words title={label} details={look === "choices" ? [detail] : []} />
          <span class="swatches">
            {stones.map((stone) => (
              <Canvas key={stone} kind="swatch" picture={{ Swatch: stone }} />
            ))}
          </span>
        </button>
      ))}
    </fieldset>
  );
}

export function Scale({ name, alternatives }: Alternatives): VNode {
  const position = alternatives.findIndex((each) => each.selected);
  const { label = "", detail = null } = alternatives[position] ?? {};
  const stops = alternatives.map((each) => each.command);
  return (
    <div class="scale">
      <Words title={label} details={[detail]} />
      <Slider name={name} timeline={{ label: `${label} ${detail ?? ""}`, position, stops }} />
    </div>
  );
}

export function FieldRow({ field: { label, value, kind, remark, is_wrong, submit } }: { field: Field }): VNode {
  // Not state, which would lag until the next drawing: Enter can come before that.
  const [typed, id] = [useRef(value), useId()];
  const send = (event: Event): void => {
    event.preventDefault();
    if (submit.command) act({ Submit: { command: submit.command, text: typed.current } });
  };
  const box = {
    id,
    value: typed.current,
    autocapitalize: CAPITALS[kind],
    autocomplete: "off",
    spellcheck: kind === "Sentence",
    ref: kind === "Sentence" ? null : stopAutocorrect,
    "aria-invalid": is_wrong,
    "aria-describedby": `${id}-remark`,
    onInput: (event: { currentTarget: { value: string } }): void => {
      typed.current = event.currentTarget.value;
    },
  };
  return (
    <form class="field" onSubmit={send}>
      <label for={id}>{label}</label>
      {kind === "Sentence" ? <textarea rows={3} {...box} /> : <input type="text" {...box} />}
      <button type="submit" class="lesser" disabled={!submit.command}>
        {submit.label}
      </button>
      <p id={`${id}-remark`} class={is_wrong ? "wrong" : undefined}>
        {remark}
      </p>
    </form>
  );
}
