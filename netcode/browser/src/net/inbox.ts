import { ProtocolError } from "../errors.js";
import { concat, u16, widen } from "./bytes.js";
import { PATCH_MARK, Patches } from "./patches.js";

/** How many segments the server may have in flight. */
export const WINDOW = 1024;
const MAX_MESSAGE = 64 << 10;

/** The receiving half of the reliable channel: segments in, messages out. */
export class Inbox {
  /** Segments that came before their turn. */
  private readonly early = new Map<number, Uint8Array>();
  /** The bytes that have come in order, and are not yet a whole message. */
  private stream: Uint8Array = new Uint8Array();
  private readonly patches = new Patches();

  /** @param missing The number of the first segment that has not come. */
  constructor(private missing: number) {}

  /** Takes a segment, and returns the messages that it completes. */
  receive(low: number, data: Uint8Array): Uint8Array[] {
    const number = widen(low, 16, this.missing);
    if (number < this.missing || number >= this.missing + WINDOW) return [];
    this.early.set(number, data);
    const parts = [this.stream];
    let next = this.early.get(this.missing);
    while (next) {
      parts.push(next);
      this.early.delete(this.missing);
      this.missing++;
      next = this.early.get(this.missing);
    }
    if (parts.length === 1) return [];
    this.stream = concat(parts);
    const messages = [];
    for (;;) {
      const message = this.takeMessage();
      if (!message) return messages;
      messages.push(message);
    }
  }

  /** Encodes which segments have come. Its bitmap is cut to `maxBitmap` bytes. */
  acknowledgement(maxBitmap: number): Uint8Array {
    const all = Array.from(this.early.keys(), (number) => number - this.missing - 1);
    const bits = all.filter((i) => i < 8 * maxBitmap);
    const bitmap = new Uint8Array((Math.max(-1, ...bits) + 8) >> 3);
    for (const i of bits) {
      bitmap[i >> 3] = (bitmap[i >> 3] ?? 0) | (1 << (i & 7));
    }
    return concat([u16(this.missing), Uint8Array.of(bitmap.length), bitmap]);
  }

  /** Removes the first message from the stream, if it is whole. It is a patch, or starts with its length in LEB128. */
  private takeMessage(): Uint8Array | undefined {
    if (this.stream[0] === PATCH_MARK) {
      const applied = this.patches.apply(this.stream);
      this.stream = this.stream.subarray(applied?.size);
      return applied?.message;
    }
    let size = 0;
    for (const [i, byte] of this.stream.entries()) {
      size += (byte & 0x7f) << (7 * i);
      if (size > MAX_MESSAGE || i > 2) throw new ProtocolError(`a message is longer than ${MAX_MESSAGE} bytes`);
      if (byte & 0x80) continue;
      const end = i + 1 + size;
      if (end > this.stream.length) break;
      const message = this.stream.slice(i + 1, end);
      this.stream = this.stream.subarray(end);
      return message;
    }
    return undefined;
  }
}
