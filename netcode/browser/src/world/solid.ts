import { Capsule } from "./capsule.js";
import type { Collider } from "./collider.js";
import { heightAt, MAX_SLIDES, type Physics } from "./physics.js";
import type { Placed } from "./placement.js";
import { POSITION_STEPS, type Body } from "./player.js";
import { clip } from "./support.js";
import type { Triangle } from "./triangle.js";
import { add, around, length, raised, scale, snapped, sub, type Bounds, type Vec3 } from "./vec.js";

/** A solid object in one pose. */
export interface Solid extends Placed {
  readonly id: number;
  readonly collider: Collider;
  /** Is handed on to a player who jumps or falls off. */
  readonly vel: Vec3;
}

/** Returns the faces of some solids, placed in the world, that may overlap a box. */
export function facesOf(physics: Physics, solids: readonly Solid[], box: Bounds): Triangle[] {
  return solids.flatMap((solid) => physics.budget.spend(solid.collider.near(solid, box)));
}

/** Reports whether a body's capsule overlaps a solid's surface, or is wholly inside it. */
export function isInside(physics: Physics, body: Body, solid: Solid): boolean {
  const { radius } = physics.rules;
  const height = heightAt(physics.rules, body.crouch);
  if (length(sub(solid.pos, body.pos)) > solid.collider.radius + height + radius) return false;
  const faces = facesOf(physics, [solid], around(body.pos, radius, 0, height));
  const overlaps = new Capsule(faces, radius, height).overlaps(body.pos);
  return overlaps || solid.collider.encloses(solid, raised(body.pos, height * 0.5));
}

/** Returns the body's capsule, with the faces of the map and of some solids that it could touch within a distance. */
export function capsuleAmong(physics: Physics, body: Body, travel: number, solids: readonly Solid[]): Capsule {
  const faces = facesOf(physics, solids, physics.reachOf(body.pos, travel));
  return physics.capsuleAt(body.pos, travel, heightAt(physics.rules, body.crouch), { faces, players: [] });
}

/** Moves a body as far along a way as the map and some solids let it, sliding along them. */
export function shove(physics: Physics, body: Body, way: Vec3, solids: readonly Solid[]): void {
  const capsule = capsuleAmong(physics, body, length(way), solids);
  body.pos = snapped(slide(capsule, body.pos, way), POSITION_STEPS);
}

/** Returns where a move ends if it slides along whatever it meets. */
function slide(capsule: Capsule, feet: Vec3, move: Vec3): Vec3 {
  const normals: Vec3[] = [];
  for (let i = 0; i < MAX_SLIDES; i++) {
    const contact = capsule.sweep(feet, move);
    feet = add(feet, scale(move, contact?.stop ?? 1));
    if (!contact) break;
    move = clip(scale(move, 1 - contact.stop), contact.normal, normals).clipped;
    normals.push(contact.normal);
  }
  return feet;
}
