// The contents of files, which are moved between workers and into the core. A copy that is left behind stays in memory
// until the next collection of garbage, and one file may have 64 MiB.

export type Bytes = Uint8Array<ArrayBuffer>;

/** A core whose memory has grown by more than this is worth ending, since WebAssembly gives none back. */
export const MUCH_MEMORY: number = 24 << 20;
const WORTH_RELEASING: number = 1 << 20;

/** Frees the bytes at once, by sending them to a closed port. After `transfer(0)` Chromium holds on to any that came in a message. */
export function release(bytes: Bytes | null): void {
  if (!bytes || bytes.length < WORTH_RELEASING) return;
  const { port1, port2 } = new MessageChannel();
  port2.close();
  port1.postMessage(null, moving(bytes));
  port1.close();
}

/** What the core takes bytes from. They are gone afterwards. */
export function sourceOf(bytes: Bytes | null): { size: number; moveTo(target: Uint8Array): void } | null {
  if (!bytes) return null;
  return {
    size: bytes.length,
    moveTo(target) {
      target.set(bytes);
      release(bytes);
    },
  };
}

/** What the core gives bytes to. They are taken in the order in which they came. */
export class Sink {
  private readonly waiting: Bytes[] = [];

  copy(bytes: Uint8Array): void {
    this.waiting.push(bytes.slice());
  }

  take(): Bytes | null {
    return this.waiting.shift() ?? null;
  }
}

/** The option that makes `postMessage` move the bytes, and not copy them. */
export function moving(bytes: Bytes | null): StructuredSerializeOptions {
  return { transfer: bytes ? [bytes.buffer] : [] };
}
