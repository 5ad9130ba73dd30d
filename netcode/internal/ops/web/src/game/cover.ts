import type { Game, GameObject, Vec3 } from "hindsight-client";

/** Returns how far a ray goes, up to a range, before it meets the map or a solid object. */
export function distanceToCover(map: Game["map"], objects: readonly GameObject[], origin: Vec3, dir: Vec3, range: number): number {
  const toMap = map.trace(origin, dir, range) ?? range;
  return objects.reduce((nearest, object) => object.collider?.trace(object, origin, dir, nearest) ?? nearest, toMap);
}
