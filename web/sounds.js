// The phones' sounds, in the form in which a browser is sent them.

import { readFileSync } from "node:fs";
import { createMp3Encoder } from "wasm-media-encoders";
import wavefile from "wavefile";

/** @type {(name: string) => Buffer} */
const wav = (name) => readFileSync(`../android/app/src/main/res/raw/${name}.wav`);

/** @type {(name: string) => Promise<Buffer>} */
async function mp3(name) {
  const wave = new wavefile.WaveFile(wav(name));
  wave.toBitDepth("32f");
  const encoder = await createMp3Encoder();
  encoder.configure({ channels: 1, sampleRate: wave.fmt.sampleRate, vbrQuality: 4 });
  // The encoder writes its next answer over this one.
  const frames = Buffer.from(encoder.encode([wave.getSamples(false, Float32Array)]));
  return Buffer.concat([frames, encoder.finalize()]);
}

/**
 * Each occasion's file, with its contents. An MP3 begins with a moment of silence, which would make a stone's click late.
 * @type {Record<string, [string, Buffer]>}
 */
export const SOUNDS = {
  Stone: ["stone.wav", wav("stone")],
  Win: ["win.mp3", await mp3("win")],
  End: ["end.mp3", await mp3("end")],
  Alert: ["alert.mp3", await mp3("alert")],
};
