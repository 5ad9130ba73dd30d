import { bitLength, BitReader } from "../../src/wire/bits.js";
import { add, vec, ZERO, type Vec3 } from "../../src/world/vec.js";

/** The parts of a message of input that tests look at. `at` is an entry's tick, counted from `first`. */
export interface Input {
  readonly first: number;
  readonly count: number;
  readonly backlog: number;
  readonly subtick: number;
  readonly aims: readonly { at: number; yaw: number; pitch: number }[];
  readonly keys: readonly { at: number; key: number; down: boolean }[];
  /** The position of each move, in steps. */
  readonly moves: readonly Vec3[];
  readonly hasViews: boolean;
}

export function decodeInput(datagram: Uint8Array): Input {
  const bits = new BitReader(datagram);
  const small = (short: number, full: number): number => bits.bits(bits.flag() ? short : full);
  const signed = (width: number): number => (bits.bits(width) << (32 - width)) >> (32 - width);
  const skipSpanAndOffset = (): number => small(3, 16) + small(10, 16);
  bits.flag();
  const first = bits.bits(32);
  const count = small(4, 16);
  const backlog = small(0, 16);
  bits.bits(32); // the view
  skipSpanAndOffset();
  const subtick = bits.bits(8);
  small(4, 32); // the newest snapshot
  small(0, 8); // recoveries

  const list = <T>(read: (at: number) => T): T[] =>
    Array.from({ length: bits.number(0) }, () => read(bits.bits(bitLength(count - 1))));
  const aims = list((at) => ({ at, yaw: bits.bits(16), pitch: signed(16) }));
  const keys = list((at) => ({ at, key: bits.bits(5), down: bits.flag() }));
  list(() => bits.bits(64) + small(4, 32) + skipSpanAndOffset()); // shots
  let pos = ZERO;
  const moves = list(() => {
    const near = bits.flag();
    pos = near ? add(pos, vec(signed(10), signed(10), signed(10))) : vec(signed(32), signed(32), signed(32));
    bits.bits(near ? 0 : 15); // the stance and the era
    return pos;
  });
  return { first, count, backlog, subtick, aims, keys, moves, hasViews: bits.flag() };
}
