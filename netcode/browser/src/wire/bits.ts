import { ProtocolError } from "../errors.js";

/** Reads a stream of bits, from the lowest of each byte. */
export class BitReader {
  private at = 0;

  constructor(private readonly data: Uint8Array) {}

  flag(): boolean {
    const byte = this.data[this.at >> 3];
    if (byte === undefined) throw new ProtocolError("a delta is cut short");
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
      if (width > 32) throw new ProtocolError("a number in a delta is over 32 bits wide");
    }
    return 2 ** width + this.bits(width) - 2 ** order;
  }

  /** Reads a number in which 0, -1, 1 and -2 travel as 0, 1, 2 and 3. */
  signed(order: number): number {
    const zigzag = this.number(order);
    return (zigzag >>> 1) ^ -(zigzag & 1);
  }

  /** Passes over the rest of a byte. */
  align(): void {
    this.at = (this.at + 7) & ~7;
  }
}
