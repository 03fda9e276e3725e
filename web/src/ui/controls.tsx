// Buttons and cards, which every kind of screen has.

import type { VNode } from "preact";
import { glyphOutline } from "#core";
import type { Card, Control, Glyph, Timeline } from "../core/types";
import { press } from "../page/link";
import { Canvas, DiagramPicture } from "./pictures";

export function Icon({ glyph }: { glyph: Glyph }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={glyphOutline(JSON.stringify(glyph))} />
    </svg>
  );
}

/** A `tool` shows only its glyph, and a `stacked` one has its glyph over its label. */
export function Button({ control, look }: { control: Control; look: "main" | "lesser" | "stacked" | "tool" }): VNode {
  const name = look === "tool" ? control.label : undefined;
  const isWayOut = look === "main" && control.glyph === "Close";
  return (
    <button
      type="button"
      class={isWayOut ? "lesser" : look}
      disabled={!control.command}
      aria-label={name}
      title={name}
      onClick={() => press(control.command)}
    >
      <Icon glyph={control.glyph} />
      {!name && <span>{control.label}</span>}
    </button>
  );
}

export function TopBar(bar: { back: Control | null; title: string; subtitle?: string; tools?: Control[] }): VNode {
  return (
    <header class="bar">
      {bar.back && <Button control={bar.back} look="tool" />}
      <h1 tabIndex={-1}>
        <span class="bar-title">{bar.title}</span> {bar.subtitle && <small>{bar.subtitle}</small>}
      </h1>
      {bar.tools?.map((tool) => (
        <Button key={tool.glyph} control={tool} look="tool" />
      ))}
    </header>
  );
}

export function Words({ title, details }: { title: string; details: Array<string | null> }): VNode {
  return (
    <span class="words">
      <b>{title}</b> {details.map((detail) => detail && <span key={detail}>{detail} </span>)}
    </span>
  );
}

export function Tick(): VNode {
  return (
    <span class="tick" role="img" aria-label="✓">
      <Icon glyph="Confirm" />
    </span>
  );
}

/** The best picture that a card has, with a tick if it is done. */
export function CardPicture({ card: { thumbnail, portrait, glyph, state } }: { card: Card }): VNode {
  return (
    <span class={`picture ${thumbnail ? "thumbnail" : portrait ? "portrait" : "emblem"}`}>
      {thumbnail ? (
        <DiagramPicture diagram={thumbnail} />
      ) : portrait ? (
        <Canvas picture={{ Portrait: portrait }} />
      ) : (
        <Icon glyph={glyph} />
      )}
      {state === "Done" && <Tick />}
    </span>
  );
}

export function CardButton({
  card,
  look = "row",
  heading,
}: {
  card: Card;
  look?: "row" | "hero" | "tile";
  heading?: string;
}): VNode {
  const isCurrent = card.state === "Current";
  return (
    <button type="button" class={`card ${look}`} aria-current={isCurrent} onClick={() => press(card.command)}>
      <CardPicture card={card} />
      <span class="grow">
        {heading && <small>{heading} </small>}
        <Words title={card.title} details={card.details} />
      </span>
      <Icon glyph={isCurrent || look === "hero" ? "Play" : "Next"} />
    </button>
  );
}

/** `name` is spoken in place of the timeline's own. */
export function Slider({ timeline: { label, position, stops }, name }: { timeline: Timeline; name?: string }): VNode {
  return (
    <input
      type="range"
      aria-label={name ?? label}
      aria-valuetext={label}
      max={stops.length - 1}
      value={position}
      disabled={stops.length < 2}
      onInput={(event) => press(stops[event.currentTarget.valueAsNumber])}
    />
  );
}

/** The `ref` of a field for names, codes, addresses or moves. As a property, which is a boolean, "off" would mean on. */
export function stopAutocorrect(field: HTMLElement | null): void {
  field?.setAttribute("autocorrect", "off");
}
