// What the page says about damage to the player.
import type { Blow, Camera, Game, Vec3 } from "hindsight-client";

/** A blow, as its victim is told of it. */
export interface Attack {
  /** The yaw at which the victim would face its source, unless it came from no side. */
  readonly yaw: number | undefined;
  /** Such as "with the rifle, from behind". */
  readonly words: string;
}

const sides = ["the front", "your left", "behind", "your right"];
/** A direction whose vertical part is more than this comes from above or below. */
const steep = 0.85;

/** Says with what a blow was dealt, and from where, for a victim who looks through a camera. */
export function describeAttack({ weapon, dir }: Pick<Blow, "weapon" | "dir">, camera: Pick<Camera, "yaw">): Attack {
  const parts = weapon ? [`with the ${weapon}`] : [];
  let yaw: number | undefined;
  if (Math.abs(dir.y) > steep) {
    parts.push(dir.y < 0 ? "from above" : "from below");
  } else if (dir.x !== 0 || dir.z !== 0) {
    yaw = Math.atan2(dir.x, dir.z);
    const quarterTurns = Math.round((yaw - camera.yaw) / (Math.PI / 2));
    parts.push(`from ${sides.at(quarterTurns % sides.length) ?? ""}`);
  }
  return { yaw, words: parts.join(", ") };
}

/** How far a predicted player may be from the volume that killed them, in metres. */
const volumeMargin = 2;
const axes = ["x", "y", "z"] as const;

/** Says why a player who is their own attacker died at a place. It returns "" if it cannot tell. */
export function describeAccident(weapon: string, pos: Vec3, level: Pick<Game, "volumes" | "map">): string {
  if (weapon) return `by your own ${weapon}`;
  const isInDeadlyVolume = level.volumes.some(
    ({ kind, min, max }) =>
      kind === "kill" && axes.every((axis) => pos[axis] > min[axis] - volumeMargin && pos[axis] < max[axis] + volumeMargin),
  );
  if (isInDeadlyVolume) return "in lava, or another deadly area";
  const isBelowLevel = level.map.vertices.every((value, i) => i % 3 !== 1 || value > pos.y);
  return isBelowLevel ? "by falling out of the level" : "";
}
