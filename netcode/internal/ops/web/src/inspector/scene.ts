// What the server sends for a shot. The twin of explain.Scene in Go.
import type { Point } from "../point.js";

export type Result = "hit" | "miss" | "blocked" | "denied";

export interface Summary {
  shot: number;
  time_s: number;
  shooter: number;
  player: string;
  weapon: string;
  result: Result;
  reason?: string;
  target?: number;
  target_name?: string;
  hitbox?: string;
  damage?: number;
  victims?: { target: number; name: string; damage: number; killed?: boolean }[];
  nearest?: { target: number; name: string; hitbox: string; by: number };
  /** It is also set for a blocked shot that would have struck nobody. */
  missed?: boolean;
  clamped: boolean;
  clamp?: string;
  rewind_ms: number;
  asked_ms: number;
  ping_ms: number;
  interpolation_ms: number;
  queue_ms: number;
  hold_ms: number;
  /** ISO 8601. */
  time?: string;
  recording?: string;
}

export interface Scene {
  summary: Summary;
  words: string[];
  mode: string;
  reach_ms: number;
  limit: string;
  /** How long the victim had been behind cover, if they had. */
  hidden?: { server_ms?: number; screen_ms?: number };
  /** The pellet that did best comes first. */
  rays: [Ray, ...Ray[]];
  /** The stretches of walls that pellets went into. One that got no further is "blocked". */
  passages: Ray[];
  blast?: Blast;
  figures: Figure[];
  solids: Solid[];
  walls: number[];
}

/** A solid object, with nine numbers for each triangle. A list is empty where that picture lacks the object. */
export interface Solid {
  id: number;
  name: string;
  judged: number[];
  /** It is also empty if the object has not moved. */
  present: number[];
}

export interface Ray {
  path: [Point, ...Point[]];
  result: Result;
}

export interface Blast {
  center: Point;
  radius: number;
  /** One to each target, or to what shielded it. */
  lines: Ray[];
}

export const moments = ["claimed", "judged", "present"] as const;
export type Moment = (typeof moments)[number];
export const titles: Record<Moment, string> = { claimed: "As claimed", judged: "As judged", present: "In the present" };

/** What the legend switches on and off: the players at each moment, and solid objects as judged and in the present. */
export type Layer = Moment | "solid" | "solid-present";

export type Figure = { id: number; name: string } & Record<Moment, Body | null>;

export interface Body {
  pos: Point;
  yaw: number;
  hitboxes: Hitbox[];
  /** The one or two that pose an animated rig. */
  clips?: Clip[];
}

export interface Clip {
  name: string;
  time_s: number;
  weight: number;
}

/** A capsule from a to b, or a box about a, in its body's own space. */
export interface Hitbox {
  name: string;
  a: Point;
  b: Point;
  radius: number;
  half?: Point;
  rot?: [x: number, y: number, z: number, w: number];
}
