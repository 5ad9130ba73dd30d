import { printable } from "../errors.js";
import type { Keyframe as KeyframeStruct } from "../fb/keyframe.js";
import type { Mover as MoverTable } from "../fb/mover.js";
import type { Keyframe, Mover } from "../world/mover.js";
import { objectId } from "../world/schema.js";
import { finite, list, named, present, readVec } from "./buffer.js";
import { milliseconds } from "./rules.js";
import { readCollider, type Unclaimed } from "./surface.js";

export const MAX_MOVERS = 1024;
const MAX_KEYFRAMES = 4096;
const KEYFRAME_SIZE = 64;
/** The most regions, and the most targets, that a mover has. */
const MAX_TRIGGERS = 64;
const MAX_NAME = 256;

/** Reads the mover with an index in its level. */
export function readMover(t: MoverTable, index: number, unclaimed: Unclaimed): Mover {
  const keyframes = unclaimed.claim("keyframes", t.pathLength(), KEYFRAME_SIZE);
  return {
    id: objectId(index, 0, 0),
    className: printable((t.className() ?? "").slice(0, MAX_NAME)),
    name: printable((t.name() ?? "").slice(0, MAX_NAME)),
    collider: readCollider(present("a mover's collider", t.collider()), unclaimed),
    path: list("keyframes", keyframes, MAX_KEYFRAMES, (i) => t.path(i)).map(readKeyframe),
    cycle: named("a mover's cycle", t.cycle(), ["return", "once", "toggle", "loop"] as const),
    delay: milliseconds(t.delay()),
    wait: milliseconds(t.wait()),
    regions: list("regions", t.regionsLength(), MAX_TRIGGERS, (i) => t.regions(i)).map((region) => ({
      min: readVec("a region's corner", region.min()),
      max: readVec("a region's corner", region.max()),
    })),
    onTouch: t.onTouch(),
    onShot: t.onShot(),
    targets: list("targets", t.targetsLength(), MAX_TRIGGERS, (i) => t.targets(i)),
    group: t.group(),
    pushes: t.pushes(),
  };
}

function readKeyframe(t: KeyframeStruct): Keyframe {
  const what = "a keyframe's pose";
  const rot = present(what, t.rot());
  return {
    time: milliseconds(t.time()),
    pos: readVec(what, t.pos()),
    rot: { ...readVec(what, rot), w: finite(what, rot.w()) },
  };
}
