// Finds what a player's step collides with in a picture. The server does the same with the same two frames.

import { findObject, type EntityState, type Frame } from "./frame.js";
import type { Neighbour } from "./neighbours.js";
import type { Entity, Picture } from "./picture.js";
import type { PlayerState } from "./player.js";
import type { PlayerCollision } from "./rules.js";
import type { Simulation } from "./simulation.js";
import type { Solid } from "./solid.js";
import { NOTHING_AROUND, type Surroundings } from "./surroundings.js";
import { length, sub, type Vec3 } from "./vec.js";

/** A search of a picture for what comes within reach of a centre. */
interface Search {
  readonly picture: Picture;
  readonly centre: Vec3;
  readonly reach: number;
}

/** Returns the surroundings of the next step of the player with an ID. */
export function surroundingsIn(picture: Picture, game: Simulation, id: number, player: PlayerState): Surroundings {
  if (player.health <= 0) return NOTHING_AROUND;
  const search = { picture, centre: player.pos, reach: game.reach(player) };
  return {
    solids: game.kinds.anySolid ? findSolids(search) : [],
    neighbours: findNeighbours(search, id, (team) => blocks(game.rules.playerCollision, player.team, team)),
  };
}

/** Reports whether two players of some teams block one another. In a game without teams, everyone is an enemy. */
function blocks(collision: PlayerCollision, team: number, otherTeam: number): boolean {
  return collision === "all" || (collision === "enemies" && (team === 0 || team !== otherTeam));
}

function findNeighbours(search: Search, self: number, teamBlocks: (team: number) => boolean): Neighbour[] {
  const found: Neighbour[] = [];
  for (const { id, team, vel } of search.picture.shown.players.values()) {
    if (id === self || !teamBlocks(team)) continue;
    const pose = poseIfNear(search, (frame) => livingPlayer(frame, id));
    if (pose) {
      found.push({ pos: pose.pos, vel, crouch: pose.crouch, lowerId: id < self });
    }
  }
  return found;
}

function livingPlayer(frame: Frame, id: number): EntityState | undefined {
  const player = frame.players.get(id);
  return player?.alive && !player.hidden ? player : undefined;
}

function findSolids(search: Search): Solid[] {
  const found: Solid[] = [];
  for (const { object } of search.picture.shown.objects) {
    if (!object?.collider) continue;
    const { id, collider, vel } = object;
    const pose = poseIfNear(search, (frame) => findObject(frame, id)?.object);
    if (pose) {
      found.push({ id, collider, pos: pose.pos, rot: pose.rot, vel });
    }
  }
  return found.sort((a, b) => a.id - b.id);
}

/**
 * Returns an entity's pose in the picture, if it is there and can be within reach. One that only the other frame hides
 * is not drawn, but still blocks.
 */
function poseIfNear(search: Search, stateIn: (frame: Frame) => EntityState | undefined): Entity | undefined {
  const { picture, centre, reach } = search;
  const shown = stateIn(picture.shown);
  if (!shown) return undefined;
  const earlier = stateIn(picture.from) ?? shown;
  const later = stateIn(picture.to) ?? shown;
  const within = reach + length(sub(later.pos, earlier.pos)) * picture.stretch + (shown.collider?.radius ?? 0);
  return length(sub(earlier.pos, centre)) > within ? undefined : picture.blended(shown, stateIn(picture.other));
}
