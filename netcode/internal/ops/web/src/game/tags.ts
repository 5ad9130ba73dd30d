// Chooses the labels that float over players, objectives, pads and teleporters.
import type { Entity, Game, GameObject, Vec3 } from "hindsight-client";
import { Vector3 } from "three";
import { distanceToCover } from "./cover.js";
import { flagName } from "./objectives.js";
import type { Viewpoint } from "./world-view.js";

export interface Tag {
  readonly text: string;
  readonly team: number;
  readonly pos: Vec3;
}

/** In metres. */
const headroom = 0.25;
const objectTagHeight = 2.6;
const volumeRange = 15;

const volumeNames = { push: "Jump pad", toss: "Jump pad", teleport: "Teleporter" };

/**
 * Returns the tags for a viewpoint, objectives and nearer players first. An enemy has one only while their head is in plain
 * sight, and so does a flag that they carry. `ownId` is 0 for a spectator.
 */
export function chooseTags(
  viewpoint: Viewpoint & { field(id: number, name: string): number },
  game: Pick<Game, "map" | "movement" | "volumes" | "schema">,
  ownId: number,
  nameOf: (id: number) => string,
): Tag[] {
  const { eye } = viewpoint.camera();
  const objects = viewpoint.objects();
  const ownTeam = ownId === 0 ? 0 : (viewpoint.self()?.team ?? 0);
  const isInSight = (point: Vec3, range = Infinity): boolean => {
    const way = new Vector3().copy(point).sub(eye);
    const distance = way.length();
    return distance < range && distanceToCover(game.map, objects, eye, way.normalize(), distance) >= distance;
  };
  const eyeOf = ({ pos, yaw, crouch, lean }: Entity): Vector3 => {
    const { height, crouchHeight, eyeDrop } = game.movement;
    const above = height + (crouchHeight - height) * crouch - eyeDrop;
    return new Vector3(lean * Math.cos(yaw), above, -lean * Math.sin(yaw)).add(pos);
  };

  const players = viewpoint.picture().filter((p) => (ownTeam !== 0 && p.team === ownTeam) || isInSight(eyeOf(p)));
  players.sort((a, b) => eyeOf(a).distanceTo(eye) - eyeOf(b).distanceTo(eye));
  const playerTags = players.map((p) => ({ text: nameOf(p.id), team: p.team, pos: raised(eyeOf(p), headroom) }));

  const isObjective = ({ id, kind }: GameObject): boolean => {
    const carrier = viewpoint.field(id, "carrier");
    return kind.alwaysSent && kind.touchable && (carrier === 0 || players.some((p) => p.id === carrier));
  };
  const objectTags = objects.filter(isObjective).map(({ kind, team, pos }) => ({
    text: game.schema.name === "ctf" ? `⚑ ${flagName(team, ownTeam)}` : kind.name,
    team,
    pos: raised(pos, objectTagHeight),
  }));

  const volumeTags = game.volumes.flatMap(({ kind, min, max }) => {
    const pos = { x: (min.x + max.x) / 2, y: Math.min(max.y, min.y + 1) + headroom, z: (min.z + max.z) / 2 };
    return kind !== "kill" && isInSight(pos, volumeRange) ? [{ text: volumeNames[kind], team: 0, pos }] : [];
  });
  return [...objectTags, ...playerTags, ...volumeTags];
}

function raised({ x, y, z }: Vec3, metres: number): Vec3 {
  return { x, y: y + metres, z };
}
