import { printable } from "../errors.js";
import type { Movement as MovementTable } from "../fb/movement.js";
import type { Rules as RulesTable } from "../fb/rules.js";
import type { Weapon } from "../fb/weapon.js";
import { MAX_FLIGHT_SECONDS, MAX_TEAMS, MAX_WEAPONS, type Movement, type Rules, type WeaponRules } from "../world/rules.js";
import { DEATHMATCH } from "../world/schema.js";
import { list, named, present, within } from "./buffer.js";
import { readRig } from "./rig.js";
import { readSchema } from "./schema.js";

const SECOND = 1e9;

export const milliseconds = (nanoseconds: number | bigint): number => Number(nanoseconds) / 1e6;

export function readRules(t: RulesTable): Rules {
  const [first, ...others] = list("weapons", t.weaponsLength(), MAX_WEAPONS, (i) => t.weapons(i)).map(readWeapon);
  const schema = t.schema();
  return {
    movement: readMovement(present("movement", t.movement())),
    rigs: [readRig(present("the standing stance", t.standing()), present("the crouched stance", t.crouched()))],
    weapons: [present("a weapon", first), ...others],
    health: within("health", t.health(), 1, 10_000),
    teams: within("teams", t.teams(), 0, MAX_TEAMS),
    friendlyFire: t.friendlyFire(),
    playerCollision: named("the player collision", t.playerCollision(), ["off", "enemies", "all"] as const),
    schema: schema ? readSchema(schema) : DEATHMATCH,
  };
}

function readMovement(t: MovementTable): Movement {
  return {
    radius: within("radius", t.radius(), 0.05, 2),
    height: within("height", t.height(), 2 * t.radius(), 10),
    crouchHeight: within("crouch_height", t.crouchHeight(), 2 * t.radius(), t.height()),
    eyeDrop: within("eye_drop", t.eyeDrop(), 0.01, t.crouchHeight()),
    runSpeed: within("run_speed", t.runSpeed(), 0, 50),
    crouchSpeed: within("crouch_speed", t.crouchSpeed(), 0, 50),
    acceleration: within("acceleration", t.acceleration(), 1, 1000),
    airAcceleration: within("air_acceleration", t.airAcceleration(), 0, 1000),
    gravity: within("gravity", t.gravity(), 1, 100),
    jumpHeight: within("jump_height", t.jumpHeight(), 0, 10),
    stepHeight: within("step_height", t.stepHeight(), 0, 2),
    maxSlope: within("max_slope", t.maxSlope(), 0.1, 1.4),
    crouchNanos: within("crouch_time", Number(t.crouchTime()), 0, SECOND),
    sprintSpeed: within("sprint_speed", t.sprintSpeed(), 0, 50),
    leanDistance: within("lean_distance", t.leanDistance(), 0, 1),
    leanNanos: within("lean_time", Number(t.leanTime()), 0, SECOND),
  };
}

function readWeapon(t: Weapon): WeaponRules {
  const cooldownNanos = within("a weapon's cooldown", Number(t.cooldown()), SECOND / 50, 60 * SECOND);
  const reloadNanos = within("a weapon's reload_time", Number(t.reloadTime()), 0, 60 * SECOND);
  const fuseNanos = within("a weapon's fuse", Number(t.fuse()), 0, MAX_FLIGHT_SECONDS * SECOND);
  const sightsNanos = within("a weapon's sights_time", Number(t.sightsTime()), 0, 5 * SECOND);
  const recoveryNanos = within("a weapon's recoil_recovery", Number(t.recoilRecovery()), 0, 60 * SECOND);
  const recoil = list("steps of recoil", t.recoilLength(), 64, (i) => t.recoil(i)).map((kick) => ({
    right: within("a weapon's recoil", kick.right(), -1, 1),
    up: within("a weapon's recoil", kick.up(), -1, 1),
  }));
  const weapon = {
    name: printable(t.name() ?? ""),
    damage: within("a weapon's damage", t.damage(), 0, 10_000),
    range: within("a weapon's range", t.range(), 0.1, 65_536),
    pellets: Math.max(within("a weapon's pellets", t.pellets(), 0, 32), 1),
    spread: within("a weapon's spread", t.spread(), 0, 1),
    speed: within("a weapon's speed", t.speed(), 0, 10_000),
    gravity: within("a weapon's gravity", t.gravity(), 0, 100),
    magazine: within("a weapon's magazine", t.magazine(), 1, 10_000),
    cooldown: milliseconds(cooldownNanos),
    reloadTime: milliseconds(reloadNanos),
    radius: within("a weapon's radius", t.radius(), 0, 5),
    pierce: within("a weapon's pierce", t.pierce(), 0, 16),
    penetration: within("a weapon's penetration", t.penetration(), 0, 100),
    bounces: within("a weapon's bounces", t.bounces(), 0, 32),
    bounciness: within("a weapon's bounciness", t.bounciness(), 0, 1),
    fuse: milliseconds(fuseNanos),
    blastRadius: within("a weapon's blast_radius", t.blastRadius(), 0, 100),
    movingSpread: within("a weapon's moving_spread", t.movingSpread(), 0, 1),
    airSpread: within("a weapon's air_spread", t.airSpread(), 0, 1),
    sightsTime: milliseconds(sightsNanos),
    sightsSpread: within("a weapon's sights_spread", t.sightsSpread(), 0, 1),
    sightsSlowdown: within("a weapon's sights_slowdown", t.sightsSlowdown(), 0, 1),
  };
  if (weapon.speed > 0) {
    within("a weapon's speed", weapon.speed, weapon.range / MAX_FLIGHT_SECONDS, Infinity);
  }
  return { weapon, cooldownNanos, reloadNanos, fuseNanos, sightsNanos, recoil, recoveryNanos };
}
