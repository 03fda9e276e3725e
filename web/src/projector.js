// On a wide screen, shows an event's lists a page at a time in type that a hall can read, and turns the pages by itself.
// The server builds this file in as it is. Without it, the lists are whole and the page scrolls.

const PAGE_MS = 8000;
const wideScreen = matchMedia("screen and (min-width: 900px) and (min-height: 500px) and (orientation: landscape)");

/**
 * A page of a section: which of its lists it is in, its first row, and how many rows it has.
 * @typedef {{ list: number, first: number, count: number }} Place
 */

/** By the id of a section, so that a place outlasts an update, and a new round begins at its first board. */
const places = /** @type {Map<string, Place>} */ (new Map());
let wantsPages = true;
let isPaused = false;
let timer = 0;

/** @type {() => boolean} */
const isPaging = () => wantsPages && wideScreen.matches;

/** @type {(section: Element) => HTMLElement[]} */
const listsOf = (section) => [...section.querySelectorAll("div")].filter((list) => list.matches(".list:has(table)"));

/** @type {(list: Element | undefined) => Element[]} */
const rowsOf = (list) => [...(list?.querySelectorAll("tbody > tr") ?? [])];

/**
 * Shows rows from the first on, until the section is full. Names may wrap, so rows differ in height.
 * @type {(section: Element, rows: Element[]) => number}
 */
function fill(section, rows) {
  let count = 0;
  for (const row of rows) {
    row.classList.add("showing");
    if (count > 0 && section.scrollHeight > section.clientHeight) break;
    count += 1;
  }
  // The rows that are left are shared evenly, so that the last page is not a lone one.
  const pagesLeft = Math.ceil(rows.length / count);
  const share = Math.ceil(rows.length / pagesLeft) || 0;
  for (const row of rows.slice(share, count + 1)) row.classList.remove("showing");
  return share;
}

/**
 * Shows the page that begins at a row. Past the end of a list comes the next, and after the last, the first again.
 * @type {(section: Element, list: number, first: number) => void}
 */
function showPage(section, list, first) {
  const lists = listsOf(section);
  const isPastEnd = first >= rowsOf(lists[list]).length;
  const place = isPastEnd ? { list: list + 1 < lists.length ? list + 1 : 0, first: 0 } : { list, first };
  for (const shown of section.querySelectorAll(".showing")) shown.classList.remove("showing");
  lists[place.list]?.classList.add("showing");
  const rows = rowsOf(lists[place.list]);
  const heading = lists[place.list]?.querySelector("h2");
  const count = fill(section, rows.slice(place.first));
  heading?.setAttribute(
    "data-range",
    count < rows.length ? `${place.first + 1}–${place.first + count} / ${rows.length}` : "",
  );
  places.set(section.id, { ...place, count });
}

function turnPages() {
  for (const section of document.querySelectorAll(".lists > section")) {
    const place = places.get(section.id);
    // A page stays while someone is on one of its links with the keyboard.
    if (place && !section.querySelector(":focus-visible")) showPage(section, place.list, place.first + place.count);
  }
}

function restartTimer() {
  clearInterval(timer);
  if (isPaging() && !isPaused) timer = setInterval(turnPages, PAGE_MS);
}

/** Lays the lists out where they had got to. Call it whenever the page's content has been replaced. */
export function project() {
  const sections = document.querySelectorAll(".lists > section");
  document.documentElement.classList.toggle("projecting", isPaging() && sections.length > 0);
  const offered = {
    pause: isPaging() && !isPaused,
    resume: isPaging() && isPaused,
    "next-page": isPaging(),
    "show-all": isPaging(),
    "show-pages": wideScreen.matches && !wantsPages,
  };
  for (const [id, isOffered] of Object.entries(offered))
    document.getElementById(id)?.toggleAttribute("hidden", !isOffered);
  if (!isPaging()) return;
  for (const section of sections) {
    const place = places.get(section.id);
    showPage(section, place?.list ?? 0, place?.first ?? 0);
  }
}

/** The button that takes the place of each that goes when it is pressed. */
const OPPOSITES = new Map([
  ["pause", "resume"],
  ["resume", "pause"],
  ["show-all", "show-pages"],
  ["show-pages", "show-all"],
]);

document.addEventListener("click", ({ target }) => {
  const id = target instanceof Element ? target.closest(".paging > button")?.id : undefined;
  if (!id) return;
  if (id === "next-page") turnPages();
  if (id === "pause" || id === "resume") isPaused = id === "pause";
  if (id === "show-all" || id === "show-pages") wantsPages = id === "show-pages";
  project();
  restartTimer();
  document.getElementById(OPPOSITES.get(id) ?? id)?.focus();
});

addEventListener("resize", project);
wideScreen.addEventListener("change", restartTimer);
restartTimer();
