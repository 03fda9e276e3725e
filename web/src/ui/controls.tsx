// Buttons, glyphs and words, which every kind of screen has.

import type { FunctionComponent, VNode } from "preact";
import { glyphOutline } from "#core";
import type { Control, Glyph, Timeline } from "../core/types";
import { press } from "../page/link";
import { sending } from "../page/taps";
import { memo } from "./memo";

/** A `tool` shows only its glyph, a `stacked` one has its glyph over its label, and a `line` is one of a menu's. */
type Look = "filled" | "tonal" | "stacked" | "tool" | "line";

const outlines: Map<Glyph, string> = new Map();

export function Icon({ glyph }: { glyph: Glyph }): VNode {
  if (!outlines.has(glyph)) outlines.set(glyph, glyphOutline(JSON.stringify(glyph)));
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={outlines.get(glyph)} />
    </svg>
  );
}

/** One that is disabled can still hold the focus, as Next does at the last move. */
export const Button: FunctionComponent<{ control: Control; look: Look }> = memo(({ control, look }) => {
  const isGlyphOnly = look === "tool" || (control.role === "Step" && look !== "line");
  return (
    <button
      type="button"
      class={`button ${look}`}
      data-id={control.id}
      data-role={control.role}
      aria-disabled={!control.command}
      aria-label={isGlyphOnly ? control.label : undefined}
      title={isGlyphOnly ? control.label : undefined}
      onClick={sending(control.command)}
    >
      <Icon glyph={control.glyph} />
      {!isGlyphOnly && <span>{control.label}</span>}
    </button>
  );
});

/** Controls side by side, each drawn as its role says. */
export function Buttons({ controls }: { controls: Control[] }): VNode {
  return (
    <div class="buttons">
      {controls.map((control) => (
        <Button key={control.id} control={control} look={control.role === "Primary" ? "filled" : "tonal"} />
      ))}
    </div>
  );
}

/** A title over lines of lesser text. The spaces keep them apart for a screen reader. */
export function Words({ title, details }: { title: string; details: Array<string | null> }): VNode {
  return (
    <span class="words">
      {title && <b>{title}</b>} {details.map((detail, line) => detail && <span key={line}>{detail} </span>)}
    </span>
  );
}

/** `name` is spoken in place of the timeline's own. */
export function Slider({ timeline: { label, position, stops }, name }: { timeline: Timeline; name?: string }): VNode {
  return (
    <input
      type="range"
      aria-label={name || label}
      aria-valuetext={label}
      max={Math.max(0, stops.length - 1)}
      value={position}
      onInput={(event) => press(stops[event.currentTarget.valueAsNumber])}
    />
  );
}
