// What the rig page is given. The twin of web.character in Go.
import type { Hitbox, Vec3 } from "hindsight-client";
import { Vector3 } from "three";

export interface Character {
  name: string;
  scale: number;
  joints: { name: string; pitch: number; lean: number }[];
  hitboxes: { name: string; joint: string; radius: number; multiplier: number }[];
  clips: [Clip, ...Clip[]];
  /** The .glb file, in base64. */
  model: string;
}

export interface Clip {
  name: string;
  duration: number;
  gait: string;
  travel: Vec3;
  /** Only a clip with a gait is measured. */
  fit?: { covered: number; missed: number; air: number };
  /** Evenly spaced poses, in base64. Each has both ends of every hitbox, in float32. */
  keys: string;
}

export function decode(base64: string): ArrayBuffer {
  const text = atob(base64);
  return new Uint8Array(text.length).map((_, i) => text.charCodeAt(i)).buffer;
}

/** Returns a function that gives the hitboxes at a time of a clip. It blends two keys, as the server does. */
export function hitboxPlayer({ hitboxes }: Character, clip: Clip): (time: number) => Hitbox[] {
  const keys = new Float32Array(decode(clip.keys));
  const keySize = 6 * hitboxes.length;
  const intervals = keys.length / keySize - 1;
  return (time) => {
    const at = clip.duration > 0 ? (time / clip.duration) * intervals : 0;
    const before = Math.min(Math.floor(at), intervals - 1);
    const point = (offset: number): Vector3 => {
      const from = new Vector3().fromArray(keys, before * keySize + offset);
      const to = new Vector3().fromArray(keys, (before + 1) * keySize + offset);
      return from.lerp(to, at - before);
    };
    return hitboxes.map(({ name, radius }, i) => {
      const a = point(6 * i);
      const b = point(6 * i + 3);
      return a.equals(b) ? { name, shape: "sphere", center: a, radius } : { name, shape: "capsule", a, b, radius };
    });
  };
}
