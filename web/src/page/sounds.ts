// Sounds and vibrations. The core has already applied the player's settings.

import type { Occasion } from "../core/types";

const VIBRATIONS: Record<Occasion, number[]> = { Aim: [4], Stone: [12], Win: [30, 60, 30], End: [60], Alert: [60] };
/** A sound that takes longer than this to come is not played. */
const LATEST_MS = 1500;

let audio: AudioContext | undefined;
let hasBeenTouched = false;
const buffers: Map<Occasion, Promise<AudioBuffer>> = new Map();

/** Each sound is fetched when it is first wanted, since a game has only one of the endings. */
function load(context: AudioContext, occasion: Occasion, url: string): Promise<AudioBuffer> {
  const decode = async (): Promise<AudioBuffer> => context.decodeAudioData(await (await fetch(url)).arrayBuffer());
  const buffer = buffers.get(occasion) ?? decode();
  buffers.set(occasion, buffer);
  buffer.catch(() => buffers.delete(occasion));
  return buffer;
}

/** Opening the device takes tens of milliseconds, so call this when the page is idle, and not in the player's first tap. */
export function prepareSound(): AudioContext {
  audio ??= new AudioContext();
  return audio;
}

/** A browser allows sound only once the player has touched the page, so call this when they do. */
export function wakeSound(): void {
  const context = prepareSound();
  if (context.state !== "running") void context.resume();
  if (SOUNDS.Stone) void load(context, "Stone", SOUNDS.Stone);
  hasBeenTouched = true;
}

export function playSound(occasion: Occasion): void {
  const context = audio;
  const url = SOUNDS[occasion];
  if (!context || !hasBeenTouched || !url) return;
  const deadline = performance.now() + LATEST_MS;
  const play = (buffer: AudioBuffer): void => {
    if (performance.now() > deadline) return;
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start();
  };
  // The game goes on without a sound that cannot be fetched.
  load(context, occasion, url).then(play, () => {});
}

export function vibrate(occasion: Occasion): void {
  if (hasBeenTouched) navigator.vibrate(VIBRATIONS[occasion]);
}
