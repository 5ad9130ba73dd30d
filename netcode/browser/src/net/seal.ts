import { decrypt, encrypt, TAG_SIZE } from "./aead.js";
import { concat, Reader, u32, widen } from "./bytes.js";
import { Kind, MAX_PACKET, MIN_PACKET } from "./packet.js";

/** What a handshake agrees on. */
export interface ConnectionKeys {
  readonly id: number;
  /** The number at which packets and segments start, in both directions. */
  readonly first: number;
  readonly sendKey: Uint8Array;
  readonly receiveKey: Uint8Array;
}

const HEADER_SIZE = 9;
/** A short packet has no ID, and only 16 bits of its number. */
const SHORT_HEADER_SIZE = 3;
const REPLAY_WINDOW = 1024;

/** The largest body that this client sends. */
export const MAX_BODY = MIN_PACKET - HEADER_SIZE - TAG_SIZE;

/** Numbers and seals the packets that leave, and opens each one that arrives at most once. */
export class Sealer {
  /** The number of the next packet to leave. */
  next: number;
  /** The highest number that has arrived. */
  highest: number;
  /** Each number that has arrived, at its place in the window. */
  private readonly seen = new Float64Array(REPLAY_WINDOW).fill(-1);

  constructor(private readonly keys: ConnectionKeys) {
    this.next = keys.first;
    this.highest = keys.first - 1;
  }

  seal(body: Uint8Array, kind: number = Kind.Sealed): Uint8Array {
    const header = concat([Uint8Array.of(kind), u32(this.keys.id), u32(this.next)]);
    const sealed = encrypt(this.keys.sendKey, this.next, header, body);
    this.next++;
    return concat([header, sealed]);
  }

  /** Returns undefined for a packet that is not this connection's, or is forged or replayed. */
  open(packet: Uint8Array): { sequence: number; body: Uint8Array } | undefined {
    const isShort = packet[0] === Kind.Short;
    const headerSize = isShort ? SHORT_HEADER_SIZE : HEADER_SIZE;
    if (packet.length < headerSize + TAG_SIZE || packet.length > MAX_PACKET) return undefined;
    const reader = new Reader(packet);
    const kind = reader.uint(1);
    const isLong = kind === Kind.Sealed || kind === Kind.Probe;
    if (!isShort && (!isLong || reader.uint(4) !== this.keys.id)) return undefined;
    const expected = this.highest + 1;
    const sequence = isShort ? widen(reader.uint(2), 16, expected) : widen(reader.uint(4), 32, expected);
    const slot = sequence % REPLAY_WINDOW;
    const tooOld = sequence < this.keys.first || sequence <= this.highest - REPLAY_WINDOW;
    if (tooOld || this.seen[slot] === sequence) return undefined;
    const body = decrypt(this.keys.receiveKey, sequence, packet.subarray(0, headerSize), reader.bytes());
    if (!body) return undefined;
    this.seen[slot] = sequence;
    this.highest = Math.max(this.highest, sequence);
    return { sequence, body };
  }
}
