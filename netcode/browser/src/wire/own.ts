import { CROUCH_STEPS, MAX_HASTE, POSITION_STEPS, VELOCITY_STEPS, type PlayerState, type Ride } from "../world/player.js";
import { unpackQuat } from "../world/quat.js";
import { clamp, vec } from "../world/vec.js";
import { BitReader } from "./bits.js";
import { readRow, zeroRow, type Layout } from "./layout.js";

const AMMO = ["ammo0", "ammo1", "ammo2", "ammo3", "ammo4", "ammo5", "ammo6", "ammo7"] as const;
const RESERVE = ["reserve0", "reserve1", "reserve2", "reserve3", "reserve4", "reserve5", "reserve6", "reserve7"] as const;
const BODY = ["x", "y", "z", "vx", "vy", "vz", "crouch", "grounded", "frozen", "haste", "paused", "lean"] as const;
const RIDE = ["platformLow", "platformHigh", "rideX", "rideY", "rideZ", "rotX", "rotY", "rotZ", "rotW"] as const;
const GUN = ["weapon", "cooldown", "reloading", "shots", "missing", "limited"] as const;
const HANDLING = ["streak", "recovering", "sights", "pushIn", "pushX", "pushY", "pushZ"] as const;
const STANDING = ["warp", "spawnYaw", "life", "health", "team", "match"] as const;

/** A platform's ID travels in two parts, of which the first has this many bits. */
const PLATFORM_LOW_BITS = 24;

const NO_OWN = /* @__PURE__ */ zeroRow([...BODY, ...RIDE, ...GUN, ...AMMO, ...RESERVE, ...HANDLING, ...STANDING]);

/** What a client learns of its own player, as it travels: all that prediction starts from, without loss. */
export type Own = typeof NO_OWN;

const columns = (names: readonly string[], width: number): Record<string, [number, number]> =>
  Object.fromEntries(names.map((name) => [name, [width, 0]]));

const LAYOUT: Layout<keyof Own> = [
  { x: [32, 9], z: [32, 9], vx: [32, 8], vz: [32, 8] },
  { y: [32, 8], vy: [32, 9], crouch: [7, 0], grounded: [1, 0] },
  { cooldown: [32, 10] },
  { reloading: [32, 3] },
  { ...columns(AMMO, 32), shots: [8, 0] },
  { weapon: [3, 0], warp: [8, 0], spawnYaw: [16, 0], life: [8, 0], health: [32, 0], team: [4, 0], match: [32, 0] },
  { ...columns(RESERVE, 15), missing: [8, 0], limited: [8, 0], frozen: [31, 0], haste: [32, 0], paused: [32, 0] },
  {
    streak: [7, 0],
    recovering: [15, 2],
    sights: [15, 0],
    pushIn: [8, 0],
    pushX: [32, 0],
    pushY: [32, 0],
    pushZ: [32, 0],
  },
  { lean: [32, 0], ...columns(RIDE, 32) },
];

/** Applies a delta to its baseline, or to all zeros. */
export function decodeOwn(delta: Uint8Array, baseline = NO_OWN): Own {
  return readRow(new BitReader(delta), LAYOUT, baseline);
}

export function unpackOwn(own: Own): PlayerState {
  const { weapon, cooldown, reloading, missing, limited, health, team, life, warp, shots, spawnYaw } = own;
  return {
    weapon,
    cooldown,
    reloading,
    missing,
    limited,
    health,
    team,
    life,
    warp,
    shots,
    spawnYaw,
    pos: vec(own.x / POSITION_STEPS, own.y / POSITION_STEPS, own.z / POSITION_STEPS),
    vel: vec(own.vx / VELOCITY_STEPS, own.vy / VELOCITY_STEPS, own.vz / VELOCITY_STEPS),
    crouch: unpackCrouch(own.crouch),
    grounded: own.grounded === 1,
    streak: own.streak,
    recovering: own.recovering,
    sights: own.sights,
    push: vec(own.pushX / VELOCITY_STEPS, own.pushY / VELOCITY_STEPS, own.pushZ / VELOCITY_STEPS),
    pushIn: own.pushIn,
    frozen: own.frozen,
    paused: own.paused,
    haste: clamp(own.haste, -100, MAX_HASTE),
    ammo: AMMO.map((name) => own[name]),
    reserve: RESERVE.map((name) => own[name]),
    lean: own.lean / POSITION_STEPS,
    ride: unpackRide(own),
    aimYaw: 0,
    lastEye: undefined,
  };
}

function unpackRide(own: Own): Ride | undefined {
  const platform = own.platformHigh * 2 ** PLATFORM_LOW_BITS + own.platformLow;
  if (platform === 0) return undefined;
  return {
    platform,
    pos: vec(own.rideX / POSITION_STEPS, own.rideY / POSITION_STEPS, own.rideZ / POSITION_STEPS),
    rot: unpackQuat({ x: own.rotX, y: own.rotY, z: own.rotZ, w: own.rotW }),
  };
}

/** The codes above CROUCH_STEPS are for the half steps that a very slow crouch passes through. */
function unpackCrouch(code: number): number {
  const steps = code > CROUCH_STEPS ? code - (CROUCH_STEPS + 0.5) : code;
  return steps / CROUCH_STEPS;
}
