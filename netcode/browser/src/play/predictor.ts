import { MAX_SHOTS_PER_TICK } from "../wire/input.js";
import { isCurrent, type Move } from "../wire/move.js";
import type { Sync } from "../wire/requests.js";
import type { Input } from "../world/input.js";
import { surroundingsIn } from "../world/nearby.js";
import type { Picture } from "../world/picture.js";
import type { PlayerState, Ride } from "../world/player.js";
import { sameQuat } from "../world/quat.js";
import type { Simulation } from "../world/simulation.js";
import { add, clamp, equal, length, scale, sub, ZERO, type Vec3 } from "../world/vec.js";

// A correction of up to MAX_EASED metres fades from the camera over EASE_MS. A larger one snaps.
const MAX_EASED = 1;
const EASE_MS = 100;

/** The most triangles that the steps of one update may meet. */
const MAX_WORK = 1_000_000;

interface Fired {
  readonly subtick: number;
  readonly life: number;
}

/** An input tick, and the player that was predicted to come out of it. */
interface Step {
  readonly shots: readonly Fired[];
  readonly input: Input;
  readonly move: Move | undefined;
  /** The picture at the tick's end, in which the step collides, unless steps meet only the map. */
  readonly picture: Picture | undefined;
  after: PlayerState;
}

/** What the server has done to a client-moved player, which the game's controller must follow. */
export interface Interventions {
  readonly pulledBack: boolean;
  /** The sum of the pushes. */
  readonly push: Vec3;
}

export const NO_INTERVENTIONS: Interventions = { pulledBack: false, push: ZERO };

/** Runs the player's own input ahead of the server. */
export class Predictor {
  /** The player after every closed tick, and after the shots of the open one. */
  player: PlayerState;
  /** Counts wrong predictions, other than of deaths and spawns. */
  corrections = 0;
  private interventions = NO_INTERVENTIONS;
  private readonly steps: Step[] = [];
  private openShots: Fired[] = [];
  /** The camera is drawn off the eye by this much, which fades to nothing at `easedAt`. */
  private offset = ZERO;
  private easedAt = 0;
  private now = 0;

  /**
   * @param id The player's.
   * @param confirmed The server's state of the player before the input tick `first`.
   */
  constructor(
    private readonly simulation: Simulation,
    private readonly id: number,
    public confirmed: PlayerState,
    public first: number,
    private readonly sync: Sync,
  ) {
    this.player = { ...confirmed };
  }

  /** Starts an update. The offset ends at exactly zero, where shots are exact again. */
  begin(now: number): void {
    if (now < this.easedAt) {
      this.offset = scale(this.offset, (this.easedAt - now) / (this.easedAt - this.now));
    } else {
      this.offset = ZERO;
    }
    this.now = now;
    this.simulation.budget.left = MAX_WORK;
  }

  camera(subtick: number): Vec3 {
    const eye = this.simulation.eye(this.player, subtick);
    return this.offset === ZERO ? eye : add(eye, this.offset);
  }

  /** Reports whether the gun fired. */
  fire(subtick: number): boolean {
    if (this.openShots.length === MAX_SHOTS_PER_TICK) return false;
    const fired = this.simulation.fire(this.player, subtick);
    if (fired) {
      this.openShots.push({ subtick, life: this.player.life });
    }
    return fired;
  }

  /** Reports whether the server would take a move in the open tick, and it would not leave the player where they are. */
  isMovedBy(move: Move): boolean {
    const { player } = this;
    const stays = equal(move.pos, player.pos) && move.crouch === player.crouch;
    return isAlive(player) && isCurrent(move, player) && !stays;
  }

  step(input: Input, picture: Picture | undefined, move?: Move): void {
    this.steps.push({ shots: this.openShots, input, move, picture, after: this.run(input, picture, move) });
    this.openShots = [];
  }

  /** Hands over the interventions since the last call. */
  takeInterventions(): Interventions {
    const taken = this.interventions;
    this.interventions = NO_INTERVENTIONS;
    return taken;
  }

  /** Takes in the server's state before the input tick `next`. After a wrong prediction, it replays later input. */
  reconcile(confirmed: PlayerState, next: number): void {
    // The server may even be ahead, if it has spent ticks.
    const ran = this.steps.splice(0, clamp(next - this.first, 0, this.steps.length));
    const predicted = ran.at(-1)?.after ?? this.confirmed;
    this.first += ran.length;
    this.confirmed = { ...confirmed, aimYaw: predicted.aimYaw };
    if (agree(predicted, confirmed)) return;

    const was = this.player;
    this.player = { ...this.confirmed };
    for (const step of this.steps) {
      this.refire(step.shots);
      step.after = this.run(step.input, step.picture, step.move);
    }
    this.refire(this.openShots);

    const sameLife = was.life === this.player.life && isAlive(was) && isAlive(this.player);
    const offset = add(this.offset, sub(was.pos, this.player.pos));
    const isPushed = confirmed.pushIn > 0 && !equal(confirmed.push, predicted.push);
    const followsGame = sameLife && this.sync === "client-moved";
    if (followsGame && isPushed) {
      const push = add(this.interventions.push, sub(confirmed.push, predicted.push));
      this.interventions = { ...this.interventions, push };
    }
    // The server times a push to lie ahead of the prediction, which is then right as far as it goes.
    if (isPushed && agree({ ...was, push: this.player.push, pushIn: this.player.pushIn }, this.player)) return;
    if (sameLife) {
      this.corrections++;
    }
    const pulledBack = followsGame && confirmed.warp !== predicted.warp;
    if (pulledBack) {
      this.interventions = { ...this.interventions, pulledBack };
    }
    this.offset = sameLife && !pulledBack && length(offset) <= MAX_EASED ? offset : ZERO;
    this.easedAt = this.now + EASE_MS;
  }

  private run(input: Input, picture: Picture | undefined, move: Move | undefined): PlayerState {
    const { simulation, id, player } = this;
    const around = picture && surroundingsIn(picture, simulation, id, player);
    if (this.sync === "client-moved") {
      const to = move && isCurrent(move, player) ? move : { pos: player.pos, crouch: player.crouch };
      simulation.place(player, input, to, around);
    } else {
      simulation.step(player, input, around);
    }
    return { ...player };
  }

  /** Does to the gun what the server will. A shot that the gun now refuses, the server refuses too. */
  private refire(shots: readonly Fired[]): void {
    for (const { subtick, life } of shots) {
      if (life === this.player.life) {
        this.simulation.fire(this.player, subtick);
      }
    }
  }
}

const PREDICTED = [
  "crouch",
  "grounded",
  "weapon",
  "cooldown",
  "reloading",
  "shots",
  "life",
  "warp",
  "spawnYaw",
  "missing",
  "limited",
  "frozen",
  "paused",
  "haste",
  "streak",
  "recovering",
  "sights",
  "pushIn",
  "lean",
] as const;

const isAlive = (player: PlayerState): boolean => player.health > 0;

/** Reports whether two states agree in all that the next step depends on. */
function agree(a: PlayerState, b: PlayerState): boolean {
  return (
    equal(a.pos, b.pos) &&
    equal(a.vel, b.vel) &&
    equal(a.push, b.push) &&
    sameRide(a.ride, b.ride) &&
    isAlive(a) === isAlive(b) &&
    PREDICTED.every((field) => a[field] === b[field]) &&
    a.ammo.every((rounds, i) => rounds === b.ammo[i]) &&
    a.reserve.every((rounds, i) => rounds === b.reserve[i])
  );
}

function sameRide(a: Ride | undefined, b: Ride | undefined): boolean {
  if (!a || !b) return a === b;
  return a.platform === b.platform && equal(a.pos, b.pos) && sameQuat(a.rot, b.rot);
}
