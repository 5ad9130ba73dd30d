// What the page asks its server for. The twin of the watch files in Go's netcode/replay.
import type { Vec3 } from "hindsight-client";
import type { Triangles } from "../game/level.js";
import type { Result, Scene, Summary } from "../inspector/scene.js";

export interface Match {
  file: string;
  name: string;
  map: string;
  started: string;
  referee: boolean;
  tickRate: number;
  /** The tick from which the match's time counts. */
  matchTick: number;
  first: number;
  last: number;
  /** The first tick with anyone to see. */
  opening: number;
  ending: "whole" | "cut off" | "damaged";
  /** They are numbered from 1. The number 0 stands for nobody. */
  players: { id: string; name: string }[];
  shots: number;
  kills: number;
  overview: Camera;
}

export interface Camera {
  eye: Vec3;
  yaw: number;
  pitch: number;
}

/** Where the moment of a picture comes from. */
export type Basis = "present" | "claimed" | "granted" | "timings" | "shots" | "unknown";

export interface Picture {
  tick: number;
  basis: Basis;
  /** How far the bodies trail the tick. */
  ageMs: number;
  /** The tick of the next frame, if the server stood still at this moment. */
  resumes?: number;
  player: number;
  /** It is missing for the free camera, and if the file lacks the player's place. */
  camera?: Camera;
  dead?: boolean;
  shot?: Shot;
  bodies?: Body[];
  /** A shot's target where it was judged, if that is not where it was drawn. */
  judged?: Body[];
  hitboxNames?: string[];
  tracers?: { from: Vec3; to: Vec3; ageMs: number }[];
  projectiles?: { pos: Vec3; radius: number; blastRadius: number }[];
  blasts?: { center: Vec3; radius: number; ageMs: number }[];
}

export interface Shot {
  summary: Summary;
  outcome: string;
  by: number;
  projectile: boolean;
  /** It was judged in another view than it claimed. */
  elsewhere: boolean;
  path: Vec3[];
}

export interface Body {
  id: number;
  name: string;
  role: "player" | "object" | "mover";
  kind: number;
  player: number;
  team: number;
  pos: Vec3;
  yaw: number;
  /** Where its name goes, unless it is out of sight. */
  tag?: Vec3;
  /** In base64. See hitboxes.ts. */
  hitboxes?: string;
  meshes?: { name: string; collider: string; center: Vec3; rot: [x: number, y: number, z: number, w: number] }[];
}

export type List = "shots" | "kills";

/** A shot or a kill. A kill has the tick and the number of its shot, or the number 0. */
export interface MatchEvent {
  tick: number;
  shot: number;
  by: number;
  target: number;
  result: Result;
}

/** A run of a list's events. */
export interface Events {
  total: number;
  /** How many of the list come before the run. */
  skipped: number;
  events: MatchEvent[];
}

/** A place in the recording. Within a tick, shots are in the order of their numbers, after the number 0. */
export interface Cursor {
  tick: number;
  shot: number;
}

export function compare(a: Cursor, b: Cursor): number {
  return a.tick - b.tick || a.shot - b.shot;
}

export interface PictureQuery extends Cursor {
  player: number;
  /** Takes the player from the shot. */
  shooter: boolean;
  present: boolean;
}

async function get(route: string, query: object = {}): Promise<Response> {
  const entries = Object.entries(query).map(([name, value]) => [name, String(typeof value === "boolean" ? Number(value) : value)]);
  const response = await fetch(`${route}?${new URLSearchParams(entries).toString()}`).catch(() => {
    throw new Error("The recording's server does not answer. Run the command again for a new link.");
  });
  if (!response.ok) throw new Error((await response.text()).trim());
  return response;
}

async function getJSON<T>(route: string, query?: object): Promise<T> {
  const response = await get(route, query);
  return (await response.json()) as T;
}

async function getTriangles(route: string, query?: object): Promise<Triangles> {
  const response = await get(route, query);
  const vertices = new Float32Array(await response.arrayBuffer());
  return { vertices, indices: Uint32Array.from({ length: vertices.length / 3 }, (_, i) => i) };
}

export const api = {
  match: (): Promise<Match> => getJSON("match"),
  level: (): Promise<Triangles> => getTriangles("level"),
  collider: (key: string): Promise<Triangles> => getTriangles("collider", { key }),
  picture: (query: PictureQuery): Promise<Picture> => getJSON("picture", query),
  scene: (shot: number): Promise<Scene> => getJSON("scene", { shot }),
  /** Returns up to `count` events on either side of a cursor. With a player, only those by or on them count. */
  events: (list: List, player: number, { tick, shot }: Cursor, count: number): Promise<Events> =>
    getJSON("events", { list, player, tick, shot, count }),
  /** Counts the events in each of some equal parts of the file. */
  density: (list: List, player: number, bins: number): Promise<number[]> => getJSON("density", { list, player, bins }),
};
