import { ProtocolError } from "../errors.js";

const NARROW_RANGES = 2;

const unzigzag = (zigzag: number): number => (zigzag >>> 1) ^ -(zigzag & 1);

/** Reads a stream of bits, from the lowest of each byte. */
export class BitReader {
  private at = 0;

  constructor(private readonly data: Uint8Array) {}

  flag(): boolean {
    const byte = this.data[this.at >> 3];
    if (byte === undefined) throw new ProtocolError("a stream of bits is cut short");
    const mask = 1 << (this.at & 7);
    this.at++;
    return (byte & mask) !== 0;
  }

  bits(count: number): number {
    let value = 0;
    let weight = 1;
    for (let i = 0; i < count; i++) {
      value += weight * Number(this.flag());
      weight *= 2;
    }
    return value;
  }

  /** Reads an Exp-Golomb code. */
  number(order: number): number {
    let width = order;
    for (;;) {
      const prefixEnded = this.flag();
      if (prefixEnded) break;
      width++;
      if (width > 32) throw new ProtocolError("a number in a stream of bits is over 32 bits wide");
    }
    return 2 ** width + this.bits(width) - 2 ** order;
  }

  /** Reads a number in which 0, -1, 1 and -2 travel as 0, 1, 2 and 3. */
  signed(order: number): number {
    return unzigzag(this.number(order));
  }

  /** Reads a signed number whose first two ranges have 2^order values each. Those past them follow as a number. */
  narrow(order: number): number {
    for (let range = 0; range < NARROW_RANGES; range++) {
      const inRange = this.flag();
      if (inRange) return unzigzag(range * 2 ** order + this.bits(order));
    }
    return unzigzag(NARROW_RANGES * 2 ** order + this.number(order));
  }

  /** Returns the bytes that this reader has not begun. */
  rest(): Uint8Array {
    return this.data.subarray((this.at + 7) >> 3);
  }

  /** Passes over the rest of a byte. */
  align(): void {
    this.at = (this.at + 7) & ~7;
  }
}

/** The inverse of `BitReader`. */
export class BitWriter {
  private readonly bytes: number[] = [];
  private at = 0;

  flag(set: boolean): void {
    const index = this.at >> 3;
    this.bytes[index] = (this.bytes[index] ?? 0) | (Number(set) << (this.at & 7));
    this.at++;
  }

  /** Writes up to 32 low bits of a whole number. */
  bits(value: number, count: number): void {
    for (let i = 0; i < count; i++) {
      this.flag(((value >>> i) & 1) === 1);
    }
  }

  /** Writes a number below 2^31 in an Exp-Golomb code. */
  number(value: number, order: number): void {
    const biased = value + 2 ** order;
    const width = bitLength(biased) - 1;
    this.bits(0, width - order);
    this.flag(true);
    this.bits(biased, width);
  }

  /** Returns the bytes, of which the last is padded with zeros. */
  finish(): Uint8Array {
    return Uint8Array.from(this.bytes);
  }
}

/** Returns how many bits a number from 0 to 2^32 - 1 takes. */
export const bitLength = (n: number): number => 32 - Math.clz32(n);
