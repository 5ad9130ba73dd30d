import { ProtocolError } from "../errors.js";

/** Starts a patch, where a message would have its length. */
export const PATCH_MARK = 0;
const HEADER_SIZE = 2;
const UNIT = 4;
const MAX_PATCHED = 128;

/** Rebuilds the messages that travel as the bytes in which they differ from the last patched one of their size. */
export class Patches {
  private readonly bases = new Map<number, Uint8Array>();

  /** Returns the message for the patch at the start of a stream, and the patch's size, if that has come whole. */
  apply(stream: Uint8Array): { message: Uint8Array; size: number } | undefined {
    const length = stream[1];
    if (length === undefined) return undefined;
    if (length === 0 || length % UNIT !== 0 || length > MAX_PATCHED) {
      throw new ProtocolError(`a patch is for a message of ${length} bytes; want a multiple of ${UNIT} up to ${MAX_PATCHED}`);
    }
    const message = this.bases.get(length)?.slice() ?? new Uint8Array(length);
    let size = HEADER_SIZE + Math.ceil(length / 8);
    for (let i = 0; i < length; i++) {
      const changed = ((stream[HEADER_SIZE + (i >> 3)] ?? 0) >> (i & 7)) & 1;
      if (!changed) continue;
      message[i] = stream[size] ?? 0;
      size++;
    }
    if (size > stream.length) return undefined;
    this.bases.set(length, message.slice());
    return { message, size };
  }
}
