import { ByteBuffer, type Encoding } from "flatbuffers";
import { ProtocolError } from "../errors.js";
import { isObjectId } from "../world/schema.js";
import { vec, type Vec3 } from "../world/vec.js";

// FlatBuffers has no verifier in TypeScript, so this folder is the edge: it reads each
// buffer once, checks it, and hands on plain objects. No generated type leaves it.

/** A buffer that throws where its parent would read zeros from beyond the end. */
export class CheckedBuffer extends ByteBuffer {
  override readUint8(at: number): number {
    return super.readUint8(this.check(at, 1));
  }

  override readUint16(at: number): number {
    return super.readUint16(this.check(at, 2));
  }

  override readInt32(at: number): number {
    return super.readInt32(this.check(at, 4));
  }

  /** It counts a byte for each element. Wider ones are checked as they are read. */
  override __vector_len(at: number): number {
    const count = super.__vector_len(at);
    this.check(this.__vector(at), count);
    return count;
  }

  override __string(at: number, encoding?: Encoding): string | Uint8Array {
    this.__vector_len(at);
    return super.__string(at, encoding);
  }

  private check(at: number, size: number): number {
    if (at < 0 || size < 0 || at + size > this.capacity()) throw new ProtocolError("a buffer is cut short or damaged");
    return at;
  }
}

export function present<T>(what: string, field: T | null | undefined): T {
  if (field === null || field === undefined) throw new ProtocolError(`${what} is missing`);
  return field;
}

export function within(what: string, value: number, low: number, high: number): number {
  if (value >= low && value <= high) return value;
  throw new ProtocolError(`${what} is ${value}; want ${low} to ${high}`);
}

export const finite = (what: string, value: number): number => within(what, value, -Number.MAX_VALUE, Number.MAX_VALUE);

/** Returns the name of an enumerated value. */
export function named<T>(what: string, value: number, names: readonly T[]): T {
  return present(what, names[within(what, value, 0, names.length - 1)]);
}

/** Reads a vector of at most `most` elements. */
export function list<T>(what: string, count: number, most: number, element: (index: number) => T | null): T[] {
  const length = within(`the number of ${what}`, count, 0, most);
  return Array.from({ length }, (_, i) => present(what, element(i)));
}

/** Returns 0 for none. */
export function readObjectId(field: bigint): number {
  const id = Number(field);
  if (id !== 0 && !isObjectId(id)) throw new ProtocolError(`${id} is not the ID of an object`);
  return id;
}

export function readVec(what: string, field: { x(): number; y(): number; z(): number } | null): Vec3 {
  const v = present(what, field);
  return vec(finite(what, v.x()), finite(what, v.y()), finite(what, v.z()));
}
