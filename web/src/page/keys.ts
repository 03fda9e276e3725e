// Arrows move between controls, and Escape goes back.

import { act } from "./link";

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };
/** The code of a key that an input method has used. In Safari it is the only sign of the key that ends a composition. */
const INPUT_METHOD = 229;
const CONTROLS = "button:not([tabindex='-1'], [aria-disabled=true]), .move, input:enabled, textarea, [tabindex='0']";

function moveFocus(event: KeyboardEvent, from: Element, step: number): void {
  const isSideways = event.key === "ArrowLeft" || event.key === "ArrowRight";
  if (from.matches(isSideways ? "input, textarea" : "textarea")) return;
  const controls = [...(from.closest("dialog") ?? document).querySelectorAll<HTMLElement>(CONTROLS)];
  const way = step > 0 ? Node.DOCUMENT_POSITION_FOLLOWING : Node.DOCUMENT_POSITION_PRECEDING;
  const next = controls.filter((control) => from.compareDocumentPosition(control) & way).at(step > 0 ? 0 : -1);
  if (!next) return;
  event.preventDefault();
  // A control that is far off is scrolled towards, so that the text between can be read.
  const { top, bottom } = next.getBoundingClientRect();
  if (top > innerHeight + 50 || bottom < -50) scrollBy(0, 120 * step);
  else next.focus();
}

export function listenForKeys(): void {
  addEventListener("keydown", (event) => {
    if (event.isComposing || event.keyCode === INPUT_METHOD) {
      // Or it would close the dialog that is being typed in.
      if (event.key === "Escape" && !event.isComposing) event.preventDefault();
      return;
    }
    if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    const step = STEPS[event.key];
    if (step) moveFocus(event, document.activeElement ?? document.body, step);
    if (event.key === "Escape" && !document.querySelector("dialog[open]")) {
      // Or it would also dismiss a question that going back asks.
      event.preventDefault();
      act("Back");
    }
  });
}
