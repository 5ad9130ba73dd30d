import { basis, type Aim } from "../world/aim.js";
import { axis, Key } from "../world/input.js";
import { add, raised, scale, unit, type Vec3 } from "../world/vec.js";

/** In metres a second. */
const FLY_SPEED = 12;

/** Where a spectator is while they follow nobody. It flies through walls. */
export class FreeCamera {
  private movedAt: number | undefined;

  constructor(public eye: Vec3) {}

  /** Flies by the keys that are held, for the time since the last call. Jump and Crouch go up and down. */
  fly(now: number, aim: Aim, keys: number): void {
    const seconds = (now - (this.movedAt ?? now)) / 1000;
    this.movedAt = now;
    const { ahead, right } = basis(aim);
    const level = add(scale(ahead, axis(keys, Key.Forward, Key.Back)), scale(right, axis(keys, Key.Right, Key.Left)));
    const way = unit(raised(level, axis(keys, Key.Jump, Key.Crouch)));
    this.eye = add(this.eye, scale(way, FLY_SPEED * seconds));
  }
}
