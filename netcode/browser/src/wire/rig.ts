import { printable } from "../errors.js";
import type { Hitbox } from "../fb/hitbox.js";
import type { Stance } from "../fb/stance.js";
import { MAX_HITBOXES, type Rig } from "../world/rig.js";
import { rigidRig, type Part, type Placement } from "../world/stances.js";
import { ZERO, type Vec3 } from "../world/vec.js";
import { finite, list, named, present, readVec } from "./buffer.js";

export function readRig(standing: Stance, crouched: Stance): Rig {
  const hitboxes = (t: Stance): Hitbox[] => list("hitboxes", t.hitboxesLength(), MAX_HITBOXES, (i) => t.hitboxes(i));
  const lowered = hitboxes(crouched);
  return rigidRig({
    parts: hitboxes(standing).map((t, i) => ({
      name: printable(t.name() ?? ""),
      shape: readShape(t),
      lean: finite("a hitbox's lean", t.lean()),
      standing: readPlacement(t),
      crouched: readPlacement(present("a crouched hitbox", lowered[i])),
    })),
    standingPivot: readVec("a pivot", standing.pivot()),
    crouchedPivot: readVec("a pivot", crouched.pivot()),
  });
}

export const readShape = (t: Hitbox): Part["shape"] =>
  named("a hitbox's shape", t.shape(), ["sphere", "capsule", "box"] as const);

/** The fields that a shape does not use are left out, and count as zeros. */
export function readPlacement(t: Hitbox): Placement {
  const what = "a hitbox's geometry";
  const point = (field: Parameters<typeof readVec>[1]): Vec3 => (field ? readVec(what, field) : ZERO);
  const rot = t.rot();
  return {
    center: point(t.center()),
    a: point(t.a()),
    b: point(t.b()),
    radius: finite(what, t.radius()),
    half: point(t.half()),
    rot: { ...point(rot), w: finite(what, rot?.w() ?? 0) },
  };
}
