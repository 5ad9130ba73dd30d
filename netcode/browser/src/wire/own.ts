import { CROUCH_STEPS, MAX_HASTE, POSITION_STEPS, VELOCITY_STEPS, type PlayerState } from "../world/player.js";
import { clamp, vec } from "../world/vec.js";
import { BitReader } from "./bits.js";
import { readRow, zeroRow, type Layout } from "./layout.js";

const AMMO = ["ammo0", "ammo1", "ammo2", "ammo3", "ammo4", "ammo5", "ammo6", "ammo7"] as const;
const RESERVE = ["reserve0", "reserve1", "reserve2", "reserve3", "reserve4", "reserve5", "reserve6", "reserve7"] as const;
const BODY = ["x", "y", "z", "vx", "vy", "vz", "crouch", "grounded", "frozen", "haste"] as const;
const GUN = ["weapon", "cooldown", "reloading", "shots", "missing", "limited"] as const;
const HANDLING = ["streak", "recovering", "sights", "pushIn", "pushX", "pushY", "pushZ"] as const;
const STANDING = ["warp", "spawnYaw", "life", "health", "team", "match"] as const;

const NO_OWN = /* @__PURE__ */ zeroRow([...BODY, ...GUN, ...AMMO, ...RESERVE, ...HANDLING, ...STANDING]);

/** What a client learns of its own player, as it travels: all that prediction starts from, without loss. */
export type Own = typeof NO_OWN;

const eachWeapon = (names: readonly string[], width: number): Record<string, [number, number]> =>
  Object.fromEntries(names.map((name) => [name, [width, 0]]));

const LAYOUT: Layout<keyof Own> = [
  { x: [32, 9], z: [32, 9], vx: [32, 8], vz: [32, 8] },
  { y: [32, 8], vy: [32, 9], crouch: [7, 0], grounded: [1, 0] },
  { cooldown: [32, 10] },
  { reloading: [32, 3] },
  { ...eachWeapon(AMMO, 32), shots: [8, 0] },
  { weapon: [3, 0], warp: [8, 0], spawnYaw: [16, 0], life: [8, 0], health: [32, 0], team: [4, 0], match: [32, 0] },
  { ...eachWeapon(RESERVE, 15), missing: [8, 0], limited: [8, 0], frozen: [31, 0], haste: [32, 0] },
  {
    streak: [7, 0],
    recovering: [15, 2],
    sights: [15, 0],
    pushIn: [8, 0],
    pushX: [32, 0],
    pushY: [32, 0],
    pushZ: [32, 0],
  },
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
    haste: clamp(own.haste, -100, MAX_HASTE),
    ammo: AMMO.map((name) => own[name]),
    reserve: RESERVE.map((name) => own[name]),
    lastEye: undefined,
  };
}

/** The codes above CROUCH_STEPS are for the half steps that a very slow crouch passes through. */
function unpackCrouch(code: number): number {
  const steps = code > CROUCH_STEPS ? code - (CROUCH_STEPS + 0.5) : code;
  return steps / CROUCH_STEPS;
}
