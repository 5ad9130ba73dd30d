import { animationOf, NO_ANIMATION, type Animation } from "../world/animation.js";
import type { EntityState, PlayerInFrame } from "../world/frame.js";
import { CROUCH_STEPS } from "../world/player.js";
import { unpackQuat } from "../world/quat.js";
import type { Rig } from "../world/rig.js";
import { LIFE_BITS } from "../world/schema.js";
import { TURN } from "../world/trig.js";
import { vec, type Vec3 } from "../world/vec.js";
import { zeroRow, type Layout } from "./layout.js";

export const POSITION_STEPS = 256;
export const SPEED_STEPS = 4;
export const ANGLE_BITS = 11;
const ANGLE_STEP = TURN / 2 ** ANGLE_BITS;
const SINCE_BITS = 12;

const POSE = ["x", "y", "z", "vx", "vy", "vz", "yaw", "pitch", "crouch", "grounded", "lean"] as const;
/** Only a solid object has a rotation. */
const ROTATION = ["rotX", "rotY", "rotZ", "rotW"] as const;
/** Under dead reckoning, the position is that of the tick `since`, and moves on by the drift and the fall. */
const RECKONING = ["since", "driftX", "driftY", "driftZ", "fall"] as const;
/** `kind` is 0 in an empty slot, 1 for a player, and for an object the index of its kind plus 1. */
const IDENTITY = ["kind", "life", "warp", "team", "hidden"] as const;
const STANDING = ["alive", "health", "weapon", "shots", "kills", "deaths", "score"] as const;
/** The index of a player's rig, and two clips, each with the low 32 bits of the tick on which it began. */
const CLIPS = ["rig", "clipA", "startA", "clipB", "startB"] as const;

export const NO_STATE = /* @__PURE__ */ zeroRow([...POSE, ...ROTATION, ...RECKONING, ...IDENTITY, ...STANDING, ...CLIPS]);

/** What every client learns of a player or an object, as it travels: whole numbers. */
export type PackedState = typeof NO_STATE;

export type StateLayout = Layout<keyof PackedState>;

const HORIZONTAL = { vx: [32, 3], vz: [32, 3], x: [32, 3], z: [32, 3] } as const;
const VERTICAL = { vy: [32, 3], y: [32, 3], crouch: [7, 0], grounded: [1, 0] } as const;
const FACING = { yaw: [ANGLE_BITS, 4], pitch: [32, 1] } as const;
const UPPER_BODY = { shots: [8, 2], lean: [32, 0] } as const;
const SELDOM = {
  kind: [1, 0],
  alive: [1, 0],
  life: [8, 0],
  warp: [8, 0],
  weapon: [3, 0],
  kills: [32, 0],
  deaths: [32, 0],
  score: [32, 0],
  team: [4, 0],
  hidden: [1, 0],
} as const;

/** For players under dead reckoning. Their positions are not predicted from their velocities. */
export const RECKONED_LAYOUT: StateLayout = [
  { vx: [32, 3], vz: [32, 3], x: [32, 7], z: [32, 7], since: [SINCE_BITS, 3], driftX: [32, 5], driftZ: [32, 5] },
  { driftY: [32, 0], fall: [32, 0], ...VERTICAL },
  FACING,
  UPPER_BODY,
  SELDOM,
];

export const OBJECT_LAYOUT: StateLayout = [
  HORIZONTAL,
  VERTICAL,
  FACING,
  { rotX: [32, 0], rotY: [32, 6], rotZ: [32, 0], rotW: [32, 6] },
  { kind: [7, 0], life: [LIFE_BITS, 0], warp: [8, 0], health: [32, 0], team: [4, 0], hidden: [1, 0] },
];

export const CLIP_GROUPS: StateLayout = [
  { clipA: [7, 1], startA: [32, 6] },
  { clipB: [7, 1], startB: [32, 6] },
];

/** Returns a layout that has the rig too. That changes seldom, so it joins the last group. */
export const withRig = (layout: StateLayout): StateLayout => [...layout.slice(0, -1), { ...layout.at(-1), rig: [4, 0] }];

/** Returns a layout for a game with an animated rig. */
export const withClips = (layout: StateLayout): StateLayout => [...withRig(layout), ...CLIP_GROUPS];

/** Returns how far an object goes in some ticks at the mean of two velocities, rounded towards zero. */
export function travel(from: number, to: number, ticks: number, tickRate: number): number {
  return Math.trunc(((from + to) * ticks * (POSITION_STEPS / SPEED_STEPS / 2)) / tickRate);
}

/** Returns where a state is at a tick. The arithmetic is in whole numbers, which doubles hold exactly. */
function reckon(state: PackedState, tick: number): Vec3 {
  const t = (tick - state.since) & (2 ** SINCE_BITS - 1);
  const along = (at: number, drift: number, fall: number): number => {
    const moved = Math.floor((32 * drift * t - fall * t * t + 64) / 128);
    return (at + moved) / POSITION_STEPS;
  };
  return vec(along(state.x, state.driftX, 0), along(state.y, state.driftY, state.fall), along(state.z, state.driftZ, 0));
}

/** Returns what a state's clips show at a tick. */
export function unpackAnimation(state: PackedState, rig: Rig | undefined, tick: number, tickRate: number): Animation {
  if (!rig?.skeleton) return NO_ANIMATION;
  const a = { clip: state.clipA, age: (tick - state.startA) | 0 };
  const b = { clip: state.clipB, age: (tick - state.startB) | 0 };
  return animationOf(rig.skeleton, a, b, tickRate);
}

export function unpackEntity(
  id: number,
  state: PackedState,
  rig: Rig | undefined,
  tick: number,
  tickRate: number,
): EntityState {
  return {
    id,
    life: state.life,
    warp: state.warp,
    team: state.team,
    pos: reckon(state, tick),
    vel: vec(state.vx / SPEED_STEPS, state.vy / SPEED_STEPS, state.vz / SPEED_STEPS),
    yaw: state.yaw * ANGLE_STEP,
    pitch: state.pitch * ANGLE_STEP,
    crouch: state.crouch / CROUCH_STEPS,
    lean: state.lean / POSITION_STEPS,
    rig,
    animation: unpackAnimation(state, rig, tick, tickRate),
    collider: undefined,
    rot: unpackQuat({ x: state.rotX, y: state.rotY, z: state.rotZ, w: state.rotW }),
  };
}

export function unpackPlayer(id: number, state: PackedState, rig: Rig, tick: number, tickRate: number): PlayerInFrame {
  const { shots, kills, deaths, score, weapon } = state;
  return {
    ...unpackEntity(id, state, rig, tick, tickRate),
    rig,
    shots,
    kills,
    deaths,
    score,
    weapon,
    grounded: state.grounded === 1,
    alive: state.alive === 1,
    hidden: state.hidden === 1,
  };
}
