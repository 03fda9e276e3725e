// Rows and columns. The style sheet leaves out the columns for which there is no room.

import type { FunctionComponent, RefObject, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Alternative, DataColumn, DataRow, DataTable } from "../core/types";
import { press } from "../page/link";
import { sending } from "../page/taps";
import { CellContents } from "./cells";
import { memo } from "./memo";

type RowKey = KeyboardEvent & { currentTarget: HTMLElement };

function alternativesOf(row: DataRow): Alternative[] {
  return row.cells.flatMap((cell) => ("Choices" in cell ? cell.Choices.alternatives : []));
}

/** Gives the focus to the nearest row in that direction which has a button, and says whether there was one. */
function focusNeighbour(row: Element, way: "nextElementSibling" | "previousElementSibling"): boolean {
  const place = [...row.querySelectorAll("button")].findIndex((button) => button.matches(":focus"));
  for (let next = row[way]; next; next = next[way]) {
    const buttons = next.querySelectorAll("button");
    const button = buttons[place] ?? buttons[0];
    button?.focus();
    if (button) return true;
  }
  return false;
}

/** A choice's key picks it and moves on, so that a round's results can be typed one after another. */
function keyInRow(event: RowKey, row: DataRow): void {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const typed = alternativesOf(row).find(({ keys }) => [...keys].includes(event.key));
  if (typed) {
    event.preventDefault();
    press(typed.command);
    focusNeighbour(event.currentTarget, "nextElementSibling");
  } else if (event.key === "ArrowDown" || event.key === "ArrowUp") {
    const way = event.key === "ArrowDown" ? "nextElementSibling" : "previousElementSibling";
    if (focusNeighbour(event.currentTarget, way)) event.preventDefault();
  }
}

/** The cell in the column `naming` is the row's heading. It holds the button that keys and screen readers use. */
const TableRow: FunctionComponent<{ row: DataRow; columns: DataColumn[]; naming: number }> = memo(
  ({ row, columns, naming }) => {
    return (
      <tr
        data-id={row.id}
        data-leads={row.command !== null}
        aria-current={row.highlighted || undefined}
        onClick={sending(row.command)}
        onKeyDown={(event) => keyInRow(event, row)}
      >
        {row.cells.map((cell, index) => {
          const column = columns[index];
          const layout = {
            "data-kind": "Choices" in cell ? "Choices" : column?.kind,
            "data-priority": column?.priority,
          };
          const contents = <CellContents cell={cell} />;
          if (index !== naming || "Choices" in cell) {
            return (
              <td key={index} {...layout}>
                {contents}
              </td>
            );
          }
          return (
            <th key={index} scope="row" {...layout}>
              {row.command ? (
                <button type="button" class="row-name">
                  {contents}
                </button>
              ) : (
                contents
              )}
            </th>
          );
        })}
      </tr>
    );
  },
);

/** The first column that always shows and holds words. */
function namingColumn({ columns, rows }: DataTable): number {
  const holdsWords = (column: DataColumn, index: number): boolean => {
    const cell = rows[0]?.cells[index];
    return column.priority === "Always" && !!cell && ("Text" in cell || "Piece" in cell);
  };
  const filling = columns.findIndex((column, index) => column.kind === "Fill" && holdsWords(column, index));
  return filling >= 0 ? filling : Math.max(0, columns.findIndex(holdsWords));
}

/** Lets words break only if the table is too wide with all of them whole, which a style sheet cannot tell. */
function useWholeWords(): RefObject<HTMLDivElement | null> {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const holder = element.current;
    const table = holder?.querySelector("table");
    if (!holder || !table) return undefined;
    const observer = new ResizeObserver(() => {
      holder.removeAttribute("data-tight");
      holder.toggleAttribute("data-tight", table.offsetWidth > holder.offsetWidth);
    });
    observer.observe(holder);
    observer.observe(table);
    return () => observer.disconnect();
  }, []);
  return element;
}

export function Table({ table }: { table: DataTable }): VNode {
  const { label, columns, rows } = table;
  const naming = namingColumn(table);
  const choices = Math.max(0, ...rows.map((row) => alternativesOf(row).length));
  const names = columns.filter((column) => column.kind === "Fill" && column.priority === "Always").length;
  // A name needs half as much room again as a choice, and a phone has room for five choices.
  const isCrowded = choices > 0 && choices + 1.5 * names > 5;
  const hasChoices = (index: number): boolean => rows.some((row) => "Choices" in (row.cells[index] ?? {}));
  return (
    <div ref={useWholeWords()} class="table" data-crowded={isCrowded} data-paired={choices > 0 && names === 2}>
      <table aria-label={label}>
        {columns.some((column) => column.title) && (
          <thead>
            <tr>
              {columns.map(({ title, kind, priority }, index) => {
                const Heading = title ? "th" : "td";
                return (
                  <Heading key={index} data-kind={hasChoices(index) ? "Choices" : kind} data-priority={priority}>
                    {title}
                  </Heading>
                );
              })}
            </tr>
          </thead>
        )}
        <tbody>
          {rows.map((row) => (
            <TableRow key={row.id} row={row} columns={columns} naming={naming} />
          ))}
        </tbody>
      </table>
    </div>
  );
}
