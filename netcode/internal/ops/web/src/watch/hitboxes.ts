import type { Hitbox, Vec3 } from "hindsight-client";

/** A hitbox is twelve little-endian float32: the index of its name, its shape, and the numbers of that shape. */
const hitboxSize = 48;
const sphere = 0;
const capsule = 1;

/** Reads the hitboxes of a body from base64. */
export function decodeHitboxes(encoded: string, names: readonly string[]): Hitbox[] {
  const text = atob(encoded);
  const data = new DataView(new ArrayBuffer(text.length));
  for (let i = 0; i < text.length; i++) {
    data.setUint8(i, text.charCodeAt(i));
  }
  return Array.from({ length: text.length / hitboxSize }, (_, index): Hitbox => {
    const number = (i: number): number => data.getFloat32(index * hitboxSize + 4 * i, true);
    const vec = (i: number): Vec3 => ({ x: number(i), y: number(i + 1), z: number(i + 2) });
    const name = names[number(0)] ?? "";
    switch (number(1)) {
      case sphere:
        return { name, shape: "sphere", center: vec(2), radius: number(5) };
      case capsule:
        return { name, shape: "capsule", a: vec(2), b: vec(5), radius: number(8) };
      default:
        return { name, shape: "box", center: vec(2), half: vec(5), rot: { ...vec(8), w: number(11) } };
    }
  });
}
