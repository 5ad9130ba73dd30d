import type { CollisionMap } from "./map.js";
import type { WeaponRules } from "./rules.js";
import { along } from "./sweep.js";
import { add, dot, length, lerp, raised, scale, sub, unit, ZERO, type Vec3 } from "./vec.js";

/** How far the straight pieces that meet the map may stray from an arc. */
const SAG = 0.001;
/** How far short of the map a projectile bounces, rests or bursts. */
const SKIN = 0.001;
const MAX_PIECES = 4096;

/** The way that a projectile takes through a map, if no entity stops it. It holds one arc at a time. */
export class Path {
  /** Of the arc, in seconds since the launch. */
  start = 0;
  end = 0;
  /** Where the arc ends. */
  stop = ZERO;
  /** Counts those before the arc. */
  bounces = 0;
  private from = ZERO;
  private vel = ZERO;
  private gravity = 0;
  /** Of the surface on which the arc ends, if any. */
  private normal: Vec3 | undefined;

  constructor(
    private readonly map: CollisionMap,
    private readonly rules: WeaponRules,
    origin: Vec3,
    dir: Vec3,
  ) {
    this.begin(origin, scale(dir, rules.weapon.speed), rules.weapon.gravity);
  }

  at(seconds: number): Vec3 {
    const t = seconds - this.start;
    return raised(add(this.from, scale(this.vel, t)), -(this.gravity * t * (t * 0.5)));
  }

  velocity(seconds: number): Vec3 {
    return raised(this.vel, -(this.gravity * (seconds - this.start)));
  }

  /** Goes on to the arc that holds a time, which is not before this arc. Returns false if the flight is over by then. */
  seek(seconds: number): boolean {
    while (seconds >= this.end) {
      if (!this.next()) return false;
    }
    return true;
  }

  /** Goes on to the arc after a bounce, or to the wait for the fuse. Returns false if there is neither. */
  next(): boolean {
    const { normal } = this;
    const { weapon, fuseNanos } = this.rules;
    const mayBounce = this.bounces < weapon.bounces;
    if (!normal || (!mayBounce && fuseNanos === 0)) return false;
    const vel = this.velocity(this.end);
    this.start = this.end;
    if (mayBounce) {
      this.bounces++;
      const reflected = sub(vel, scale(normal, 2 * Math.min(dot(vel, normal), 0)));
      this.begin(this.stop, scale(reflected, weapon.bounciness), this.gravity);
    } else {
      this.begin(this.stop, ZERO, 0);
    }
    return true;
  }

  private begin(from: Vec3, vel: Vec3, gravity: number): void {
    const { weapon, fuseNanos } = this.rules;
    this.from = from;
    this.vel = vel;
    this.gravity = gravity;
    this.normal = undefined;
    this.end = Math.min(weapon.range / weapon.speed, fuseNanos > 0 ? fuseNanos / 1e9 : Infinity);
    this.stop = this.at(this.end);
    this.meetMap();
  }

  /** Ends the arc at the first surface that it meets. */
  private meetMap(): void {
    const whole = this.end - this.start;
    const step = Math.max(Math.min(whole, Math.sqrt((8 * SAG) / this.gravity)), whole / MAX_PIECES);
    let origin = this.from;
    let early = this.start;
    for (let piece = 1; early < this.end; piece++) {
      const late = Math.min(this.start + step * piece, this.end);
      const to = this.at(late);
      const distance = length(sub(to, origin));
      const ray = { origin, dir: unit(sub(to, origin)) };
      const contact = distance > 0 ? this.map.sweep(ray, this.rules.weapon.radius, distance + 1e-7) : undefined;
      if (contact) {
        this.end = lerp(early, late, Math.min(contact.distance / distance, 1));
        this.stop = along(ray, Math.max(contact.distance - SKIN, 0));
        this.normal = contact.normal;
        return;
      }
      origin = to;
      early = late;
    }
  }
}
