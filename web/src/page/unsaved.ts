// What the page does for a model that has lost IndexedDB: it keeps the changes in `localStorage`, and loads itself again.

import type { Unsaved } from "../core/mail";

const KEY = "gomoku unsaved";
/** A loss this soon after a reload is one that reloading does not cure. */
const RELAPSE_MS = 10_000;

/** Gives whether the browser has taken them. */
export function keepUnsaved(unsaved: Unsaved): boolean {
  try {
    if (unsaved.files.length > 0) localStorage.setItem(KEY, JSON.stringify(unsaved));
    else localStorage.removeItem(KEY);
    return true;
  } catch {
    return false;
  }
}

export function keptUnsaved(): Unsaved | null {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "null");
  } catch {
    return null;
  }
}

/** The app stays as it is if the page could not be fetched again. */
export async function reloadForStorage(): Promise<void> {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (arrival?.type === "reload" && performance.now() < RELAPSE_MS) return;
  const page = await fetch(location.href).catch(() => null);
  if (page?.ok) location.reload();
}
