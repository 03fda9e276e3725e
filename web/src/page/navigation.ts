// Keeps the URL at `#` and the screen's route, and the browser's history in step with the app's screens.
//
// Opening a screen over another adds an entry, and closing it goes back over that entry. So the browser's Back is the
// app's own, which may ask a question first. Any other move through the history reopens the entry's route.

import type { Frame, Place } from "../core/types";
import { act, homeServer, isUpToDate } from "./link";

interface Entry {
  /** How many of the app's entries come before it. */
  index: number;
  depth: number;
  /** How many of the entries just before it are screens that lie under it. */
  ancestors: number;
}

/** Browsers refuse a page that rewrites its URL over ten times a second, as stepping through a study would. */
const REWRITE_MS = 150;

let entry: Entry = history.state?.index === undefined ? { index: 0, depth: 0, ancestors: 0 } : history.state;
let latest: Frame | undefined;
/** The frame that the history last caught up with. */
let followed: Frame | undefined;
let hasBegun = false;
/** The core has been asked for this entry's screen, and whatever it shows next belongs to this entry. */
let isArriving = false;
/** Where the player pressed Back. The page returns there if the screen stays. */
let departure: { index: number; place: Place } | undefined;
/** The index of the entry that the page is itself moving to. */
let destination: number | undefined;
let rewrittenAt = -Infinity;
let rewriting: number | undefined;

/** Asks the core for what the URL names: an invitation, a friend, an account to join, homework or a screen. */
function openAddress(): void {
  const fields = new URLSearchParams(location.hash.slice(1));
  const kind = ["join", "friend", "device"].find((name) => fields.has(name));
  if (kind) act({ Open: { link: `${homeServer()}/${kind}/${fields.get(kind)}` } });
  else if (fields.has("homework")) act({ Open: { link: location.href } });
  else act({ Reopen: { route: location.hash.slice(1) || "/" } });
  isArriving = true;
}

function moved(): void {
  clearTimeout(rewriting);
  const left = entry;
  // The entry of a URL that was typed or pasted has no state yet.
  entry = history.state ?? { index: left.index + 1, depth: 0, ancestors: 0 };
  const isOwnMove = entry.index === destination;
  destination = undefined;
  if (!isOwnMove) {
    const dialog = document.querySelector("dialog[open]");
    // An address cannot take a player out of an online game, even one that a pasted link led to, so the core is asked.
    const isAppsOwn = dialog !== null || left.ancestors > 0 || (latest?.is_in_online_game === true && left.depth > 0);
    const isClosing = entry.index === left.index - 1 && isAppsOwn;
    if (isClosing && latest) departure ??= { index: left.index, place: latest.place };
    dialog?.dispatchEvent(new Event("cancel"));
    if (!isClosing) openAddress();
    else if (!dialog) act("Back");
  }
  if (latest) follow(latest);
}

/** Goes to where the URL leads, and listens for Back, Forward and changes to the URL. */
export function begin(): void {
  history.scrollRestoration = "manual";
  hasBegun = true;
  openAddress();
  addEventListener("popstate", moved);
}

function travelTo(index: number): void {
  destination = index;
  history.go(index - entry.index);
}

function push(depth: number, ancestors: number, route: string): void {
  entry = { index: entry.index + 1, depth, ancestors };
  history.pushState(entry, "", `#${route}`);
}

function replace(route: string): void {
  const isSameEntry = JSON.stringify(history.state) === JSON.stringify(entry);
  if (isSameEntry && location.hash === `#${route}`) return;
  const wait = rewrittenAt + REWRITE_MS - performance.now();
  if (isSameEntry && wait > 0) {
    rewriting = setTimeout(() => replace(route), wait);
    return;
  }
  rewrittenAt = performance.now();
  history.replaceState(entry, "", `#${route}`);
}

/** Makes this entry the screen's, though the screen may not be where it was when the entry was made. */
function arrive(depth: number, route: string): void {
  if (entry.index === 0 && depth > 0) {
    // Back must not leave the site from an inner screen, so there has to be an entry for each screen under it.
    entry = { index: 0, depth: 0, ancestors: 0 };
    history.replaceState(entry, "", "#/");
    descend(depth, route);
  }
  entry = { index: entry.index, depth, ancestors: depth === entry.depth ? entry.ancestors : 0 };
  replace(route);
}

function descend(depth: number, route: string): void {
  while (entry.depth < depth) push(entry.depth + 1, entry.ancestors + 1, route);
}

/** Brings the URL and the history up to date with a frame that has been drawn. */
export function follow(frame: Frame): void {
  latest = frame;
  if (!hasBegun || destination !== undefined || !isUpToDate(frame)) return;
  clearTimeout(rewriting);
  const { key, route } = frame.place;
  // A dialog at home needs an entry, for Back to close it.
  const depth = Math.max(frame.place.depth, document.querySelector("dialog[open]") ? 1 : 0);
  const hasStayed = key === departure?.place.key && route === departure.place.route && depth > 0;
  const isNewTab = frame.tabs.length > 0 && !!followed?.tabs.length && route !== followed.place.route;
  if (departure && hasStayed && frame.place.depth === departure.place.depth) {
    // A new entry would do as well, but browsers skip entries that were made without a tap.
    travelTo(departure.index);
  } else if (isArriving) {
    arrive(depth, route);
  } else if (isNewTab && !departure) {
    push(depth, 0, route);
  } else if (depth > entry.depth) {
    descend(depth, route);
  } else if (depth < entry.depth && entry.ancestors > 0) {
    travelTo(entry.index - Math.min(entry.ancestors, entry.depth - depth));
  } else {
    arrive(depth, route);
  }
  followed = frame;
  departure = undefined;
  isArriving = false;
}
