// Lets the page tell at a glance which parts of a frame are as they were.

type Parts = Record<string, unknown>;

/** Gives `next`, with every part that equals the same part of `earlier` replaced by that very object. Both are JSON. */
export function reuseUnchanged<T>(earlier: unknown, next: T): T {
  if (typeof earlier !== "object" || typeof next !== "object" || earlier === null || next === null) return next;
  const before = earlier as Parts;
  const after = next as Parts;
  const keys = Object.keys(after);
  let isSame = Array.isArray(before) === Array.isArray(after) && keys.length === Object.keys(before).length;
  for (const key of keys) {
    if (after[key] === before[key]) continue;
    after[key] = reuseUnchanged(before[key], after[key]);
    isSame &&= after[key] === before[key];
  }
  return isSame ? (earlier as T) : next;
}
