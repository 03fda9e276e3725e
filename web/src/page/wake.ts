// Keeps the screen on while a clock runs, since a turn can outlast its timeout. Plain HTTP has no way to do that.
//
// WebKit grants a page its first wake lock only within a tap. The opponent may have the first turn, so the page asks at
// every tap until it has been granted one, whether or not it wants the lock yet.

let isWanted = false;
let hasBeenGranted = false;
let lock: WakeLockSentinel | undefined;

async function ask(): Promise<void> {
  if (lock?.released === false) return;
  const granted = await navigator.wakeLock?.request("screen").catch(() => undefined);
  if (!granted) return;
  hasBeenGranted = true;
  // One tap is several events, and each may have asked.
  letGo();
  lock = granted;
  if (!isWanted) letGo();
}

function letGo(): void {
  void lock?.release();
  lock = undefined;
}

export function keepScreenOn(isOn: boolean): void {
  isWanted = isOn;
  if (isOn) void ask();
  else letGo();
}

export function listenForWakeChances(): void {
  for (const gesture of ["pointerup", "touchend", "click", "keydown"]) {
    addEventListener(gesture, () => (isWanted || !hasBeenGranted) && ask(), true);
  }
  // The browser takes the lock away from a hidden page.
  document.addEventListener("visibilitychange", () => isWanted && !document.hidden && ask());
}
