import { Budget } from "./budget.js";
import { Capsule, type Obstacles } from "./capsule.js";
import type { CollisionMap } from "./map.js";
import { CROUCH_STEPS, POSITION_STEPS } from "./player.js";
import type { Movement } from "./rules.js";
import { ticksIn } from "./ticks.js";
import type { Triangle } from "./triangle.js";
import { sincos } from "./trig.js";
import { around, clamp, lerp, type Bounds, type Vec3 } from "./vec.js";

/** The most surfaces that a body slides along in one tick. */
export const MAX_SLIDES = 5;
/** How far below the feet a floor counts as being stood on. */
export const PROBE_DEPTH = 0.02;
/** The most ticks that crouching takes. A snapshot has room for no more stances. */
const MAX_CROUCH_TICKS = 2 * CROUCH_STEPS - 1;

export const heightAt = (rules: Movement, crouch: number): number => lerp(rules.height, rules.crouchHeight, crouch);

/** A map and the rules of movement, with the constants that follow from them at a tick rate. */
export class Physics {
  /** The seconds in a tick. */
  readonly dt: number;
  /** The upward speed at the start of a jump. */
  readonly jumpSpeed: number;
  /** The least y in the normal of a surface that a player can stand on. */
  readonly minFloorY: number;
  /** The sine of the steepest floor. */
  readonly maxFloorSine: number;
  /** The sine of the steepest wide groove that supports a body: a little too steep to hover in by steering. */
  readonly maxGrooveSine: number;
  /** How far below a walking body support is looked for. */
  readonly stepDepth: number;
  /** How many ticks it takes to crouch. */
  readonly crouchTicks: number;
  /** The fastest that a player goes on foot, without haste. */
  readonly topSpeed: number;
  /** The most that a lean changes by in a tick. */
  readonly leanStep: number;
  readonly budget = new Budget();

  constructor(
    private readonly map: CollisionMap,
    readonly rules: Movement,
    readonly tickRate: number,
  ) {
    this.dt = 1 / tickRate;
    this.jumpSpeed = Math.sqrt(2 * rules.gravity * rules.jumpHeight);
    [this.maxFloorSine, this.minFloorY] = sincos(rules.maxSlope);
    const tangent = rules.airAcceleration / rules.gravity + 0.05;
    this.maxGrooveSine = Math.min(tangent / Math.sqrt(1 + tangent * tangent), this.maxFloorSine);
    this.stepDepth = rules.stepHeight + PROBE_DEPTH;
    this.crouchTicks = clamp(ticksIn(rules.crouchNanos, tickRate), 1, MAX_CROUCH_TICKS);
    this.topSpeed = Math.max(rules.runSpeed, rules.crouchSpeed, rules.sprintSpeed);
    const leanTicks = Math.max(ticksIn(rules.leanNanos, tickRate), 1);
    this.leanStep = Math.ceil((rules.leanDistance * POSITION_STEPS) / leanTicks) / POSITION_STEPS;
  }

  /** Returns a capsule with its obstacles, and with the map's triangles that it could touch by travelling a distance. */
  capsuleAt(feet: Vec3, travel: number, capsuleHeight: number, obstacles: Obstacles): Capsule {
    return new Capsule(this.mapFaces(this.reachOf(feet, travel)), this.rules.radius, capsuleHeight, obstacles);
  }

  /** Returns the box that holds a capsule while it travels a distance, stepping up or down as it goes. */
  reachOf(feet: Vec3, travel: number): Bounds {
    const { radius, height, stepHeight } = this.rules;
    const margin = 0.05;
    const climb = stepHeight + travel / this.minFloorY + margin;
    return around(feet, radius + travel + margin, -climb, height + radius + climb);
  }

  /** Returns the map's triangles that may overlap a box. */
  mapFaces(box: Bounds): Triangle[] {
    return this.budget.spend(this.map.near(box));
  }
}
