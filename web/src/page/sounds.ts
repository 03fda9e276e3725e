// Sounds and vibrations. The core has already applied the player's settings.

import type { Occasion } from "../core/types";

const VIBRATIONS: Record<Occasion, number[]> = { Aim: [4], Stone: [12], Win: [30, 60, 30], End: [60], Alert: [60] };
/** A sound that takes longer than this to come is not played. */
const LATEST_MS = 1500;

let audio: AudioContext | undefined;
const buffers: Map<Occasion, Promise<AudioBuffer>> = new Map();

/** Each sound is fetched when it is first wanted, since a game has only one of the endings. */
function load(context: AudioContext, occasion: Occasion, url: string): Promise<AudioBuffer> {
  const decode = async (): Promise<AudioBuffer> => context.decodeAudioData(await (await fetch(url)).arrayBuffer());
  const buffer = buffers.get(occasion) ?? decode();
  buffers.set(occasion, buffer);
  buffer.catch(() => buffers.delete(occasion));
  return buffer;
}

/** A browser allows sound only once the player has touched the page, so call this when they do. */
export function wakeSound(): void {
  if (audio) return void audio.resume();
  audio = new AudioContext();
  if (SOUNDS.Stone) void load(audio, "Stone", SOUNDS.Stone);
}

export function playSound(occasion: Occasion): void {
  const context = audio;
  const url = SOUNDS[occasion];
  if (!context || !url) return;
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
  if (audio) navigator.vibrate(VIBRATIONS[occasion]);
}
