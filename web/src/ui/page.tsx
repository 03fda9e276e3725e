// A screen without a board to play on.

import type { VNode } from "preact";
import type { Page } from "../core/types";
import { Buttons } from "./controls";
import { Header } from "./header";
import { Panes } from "./panes";
import { Sections } from "./sections";
import { widePage } from "./window";

/** How a wide window is used: by one readable column, by two columns, or by panes side by side. */
function shapeOf({ is_prose, sections, panes }: Page): "column" | "columns" | "panes" {
  if (panes.length > 1) return "panes";
  const hasSeveral = sections.length > 1 || sections.some((section) => section.is_wide);
  return hasSeveral && !is_prose && panes.length === 0 ? "columns" : "column";
}

export function PageLayout({ page }: { page: Page }): VNode {
  return (
    <main class="page" data-shape={shapeOf(page)} tabIndex={-1}>
      <Header title={page.title} subtitle={page.subtitle} tools={page.tools} player={page.player} />
      <Sections sections={page.sections} name={page.title} />
      {page.panes.length > 0 && <Panes panes={page.panes} showsAll={widePage.matches} />}
      {page.footer.length > 0 && (
        <footer>
          <Buttons controls={page.footer} />
        </footer>
      )}
    </main>
  );
}
