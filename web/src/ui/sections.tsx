// Rows that belong together, under a heading.

import type { VNode } from "preact";
import type { PageRow, PageSection } from "../core/types";
import { Row } from "./rows";

function ownId(row: PageRow): string | undefined {
  if ("Link" in row) return row.Link.card.id;
  if ("Field" in row) return row.Field.field.id;
  if ("Picker" in row) return row.Picker.picker.id;
  if ("Toggle" in row) return row.Toggle.toggle.id;
  return undefined;
}

/** A row without an id is known by its kind and its place among that kind, so that others can come and go. */
function keysOf(rows: PageRow[]): string[] {
  const counts: Map<string, number> = new Map();
  return rows.map((row) => {
    const name = `${Object.keys(row)[0]} ${ownId(row) ?? ""}`;
    counts.set(name, (counts.get(name) ?? 0) + 1);
    return `${name} ${counts.get(name)}`;
  });
}

function standsAlone(row: PageRow): boolean {
  return "Tiles" in row || "Buttons" in row || "Banner" in row;
}

/** `name` names a picker that has neither a label nor a heading. */
export function Sections({ sections, name }: { sections: PageSection[]; name: string }): VNode {
  // A section with no neighbour to stand beside would leave half of a wide page empty.
  const spans = (index: number): boolean => sections[index]?.is_wide ?? true;
  return (
    <div class="sections">
      {sections.map(({ id, title, rows }, index) => {
        const keys = keysOf(rows);
        return (
          <section key={id} data-wide={spans(index) || (spans(index - 1) && spans(index + 1))}>
            {title && <h2>{title}</h2>}
            {rows.map((row, place) => (
              <div key={keys[place]} class={standsAlone(row) ? "alone" : "carded"}>
                <Row row={row} group={title ?? name} />
              </div>
            ))}
          </section>
        );
      })}
    </div>
  );
}
