// Finds what is wrong with the layout of the screen that is showing.

/**
 * Runs in the page, so it can use nothing from outside itself. Gives a line for each fault, which begins with its kind:
 * "cut off", "out of reach", "overlap" or "too small".
 * @returns {string[]}
 */
export function layoutFaults() {
  const SLACK = 1.5;
  const root = document.documentElement;
  const scope = document.querySelector("dialog[open]") ?? document.getElementById("app");
  const textScale = Number.parseFloat(getComputedStyle(root).fontSize) / 16;
  const leastTarget = matchMedia("(pointer: coarse)").matches ? 48 : 24;
  const faults = new Set();

  const nameOf = (element) => (element.ariaLabel || element.textContent || element.className).trim().slice(0, 40);
  const isShown = (element) => element.checkVisibility({ opacityProperty: true }) && !element.closest(".unseen");
  const shared = (one, other, from, to) => Math.min(one[to], other[to]) - Math.max(one[from], other[from]);
  const overlap = (one, other, least) =>
    shared(one, other, "left", "right") > least && shared(one, other, "top", "bottom") > least;
  const sticksOutAcross = (box, frame) => box.left < frame.left - SLACK || box.right > frame.right + SLACK;
  // A line's box is taller than its letters.
  const sticksOutDown = (box, frame) =>
    box.top < frame.top - box.height / 4 || box.bottom > frame.bottom + box.height / 4;

  /** The element and its ancestors within the scope, with their styles and boxes. */
  const chains = new Map();
  function chainOf(element) {
    if (!chains.has(element)) {
      const link = { element, style: getComputedStyle(element), box: element.getBoundingClientRect() };
      chains.set(element, element === scope ? [link] : [link, ...chainOf(element.parentElement)]);
    }
    return chains.get(element);
  }
  const scrolls = ({ style }) => ["auto", "scroll"].includes(style.overflowY);
  /** Things in different layers slide over each other as the page scrolls, so only those in one layer can collide. */
  const layerOf = (element) =>
    chainOf(element).find((link) => scrolls(link) || ["sticky", "fixed"].includes(link.style.position))?.element;

  /** Whether part of a box is hidden where no scrolling will show it, or has spilled out of its button. */
  function isClipped(box, element) {
    let isScrolled = false;
    for (const link of chainOf(element)) {
      const isButton = link.element.matches("button");
      if (link.style.overflowX !== "visible" || isButton) {
        if (sticksOutAcross(box, link.box)) return true;
      }
      const hides = ["hidden", "clip"].includes(link.style.overflowY) || isButton;
      if (hides && !isScrolled && sticksOutDown(box, link.box)) return true;
      isScrolled ||= scrolls(link);
    }
    return sticksOutAcross(box, { left: 0, right: innerWidth }) || (!isScrolled && box.bottom + scrollY < 0);
  }

  const controls = [...scope.querySelectorAll("button, input, textarea, .board")]
    .filter((element) => !element.matches(".board *") && isShown(element))
    .map((element) => (element.matches(".row-name") ? element.closest("tr") : element))
    .map((element) => ({ element, box: element.getBoundingClientRect(), layer: layerOf(element) }));

  /** Large text may break a long word, but never a short one. */
  function checkWords(text, range) {
    const longestWhole = textScale > 1 ? 6 : 14;
    for (const { 0: word, index } of text.data.matchAll(/(?<![\w/.:-])[A-Za-z]+(?![\w/:])/g)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const lines = new Set([...range.getClientRects()].filter((box) => box.width > 0).map((box) => box.top));
      if (word.length <= longestWhole && lines.size > 1) faults.add(`cut off: the word "${word}" is broken`);
    }
  }

  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  for (let text = walker.nextNode(); text; text = walker.nextNode()) {
    const parent = text.parentElement;
    if (!text.data.trim() || !isShown(parent) || parent.matches("textarea")) continue;
    const range = document.createRange();
    range.selectNodeContents(text);
    const lines = [...range.getClientRects()];
    const words = text.data.slice(0, 40);
    if (lines.some((line) => isClipped(line, parent))) faults.add(`cut off: "${words}"`);
    for (const { element, box, layer } of controls) {
      if (element.contains(parent) || layer !== layerOf(parent)) continue;
      if (lines.some((line) => overlap(line, box, line.height / 4))) {
        faults.add(`overlap: "${words}" runs into "${nameOf(element)}"`);
      }
    }
    if (lines.length > 1) checkWords(text, range);
  }

  for (const [index, { element, box, layer }] of controls.entries()) {
    const least = element.matches(".board") ? 200 : leastTarget;
    if (Math.min(box.width, box.height) < least - 0.6) {
      faults.add(`too small: "${nameOf(element)}" is ${Math.round(box.width)} by ${Math.round(box.height)}`);
    }
    if (isClipped(box, element.parentElement)) faults.add(`out of reach: "${nameOf(element)}"`);
    for (const other of controls.slice(index + 1)) {
      const isNested = element.contains(other.element);
      if (!isNested && layer === other.layer && overlap(box, other.box, SLACK)) {
        faults.add(`overlap: "${nameOf(element)}" and "${nameOf(other.element)}"`);
      }
    }
  }

  if (root.scrollWidth > root.clientWidth) faults.add("cut off: the page scrolls sideways");
  if (textScale === 1 && scope.querySelector(".board-screen") && root.scrollHeight > innerHeight + SLACK) {
    faults.add(`cut off: the board's screen is ${root.scrollHeight - innerHeight} px too tall`);
  }

  // This part scrolls, so it comes after all the measuring, and puts everything back.
  const scrollers = [root, scope, ...scope.querySelectorAll(".pane-body")].map((element) => [
    element,
    element.scrollTop,
  ]);
  const isOnTop = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  for (const { element } of controls) {
    const isReached = (block) => {
      element.scrollIntoView({ block });
      return isOnTop(element);
    };
    if (!isOnTop(element) && !["center", "start", "end"].some(isReached)) {
      faults.add(`out of reach: "${nameOf(element)}"`);
    }
  }
  for (const [element, top] of scrollers) element.scrollTop = top;
  return [...faults];
}
