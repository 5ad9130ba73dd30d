import type { Blow, ClientEvent, Impact } from "../events.js";
import type { MatchMessage } from "../wire/messages.js";
import type { Relocations } from "../wire/move.js";
import type { BlowMessage } from "../wire/outcome.js";
import type { Snapshot } from "../wire/snapshot.js";
import type { ImpactMessage, Pose, PoseMessage } from "../wire/verdict.js";
import { radians } from "../world/aim.js";
import type { Frame } from "../world/frame.js";
import type { PlayerState } from "../world/player.js";
import type { Simulation } from "../world/simulation.js";
import { equal, ZERO } from "../world/vec.js";
import type { Interventions } from "./predictor.js";

/** Turns a match's messages, and changes in the player's own state, into events for the game. */
export class MatchEvents {
  /** The life and the warp that the game was last told of. There are none before the player's first spawn. */
  reported: Relocations | undefined;
  private readonly names = new Map<number, string>();
  /** The shots that have no verdict yet. */
  private readonly awaiting = new Set<number>();
  /** The names of the hitboxes of all of the players' rigs, without repeats. Messages have indices in this list. */
  private readonly playerHitboxes: readonly string[];

  constructor(
    private readonly game: Simulation,
    private readonly emit: (event: ClientEvent) => void,
  ) {
    this.playerHitboxes = [...new Set(game.rules.rigs.flatMap((rig) => rig.hitboxNames))];
  }

  nameOf(id: number): string {
    return this.names.get(id) ?? "";
  }

  awaitVerdict(shot: number): void {
    this.awaiting.add(shot);
  }

  /** @param newest The newest snapshot's frame, if one has come. */
  receive(message: MatchMessage, newest: Frame | undefined): void {
    switch (message.type) {
      case "verdict": {
        this.awaiting.delete(message.shot);
        const named = (impact: ImpactMessage): Impact => ({
          ...impact,
          hitbox: impact.target === 0 ? "" : this.hitboxName(impact.target, impact.hitbox),
        });
        const poses = message.poses.map((pose) => this.withRig(pose, newest));
        this.emit({ ...message, impacts: message.impacts.map(named), others: message.others.map(named), poses });
        break;
      }
      case "hurt":
      case "kill":
        this.emit({ ...message, ...this.blow(message) });
        break;
      case "signal":
        this.emit(message);
        break;
      case "joined":
        this.names.set(message.id, message.name);
        this.emit(message);
        break;
      case "left":
        this.names.delete(message.id);
        this.emit(message);
        break;
      case "matchEnd": {
        const scores = message.scores.map((score) => ({
          ...score,
          name: this.nameOf(score.id),
          alive: false,
          hidden: false,
          grounded: false,
          vel: ZERO,
          weapon: 0,
          shots: 0,
        }));
        this.emit({ ...message, type: "matchEnded", scores });
        break;
      }
    }
  }

  showTracers({ tracers }: Snapshot): void {
    for (const { shooter, weapon, to } of tracers) {
      this.emit({ type: "tracer", shooter, weapon: this.game.rules.weapons[weapon]?.weapon.name ?? "", to });
    }
  }

  /** Emits events if the player has spawned, been pulled back, teleported or been pushed since the last call. */
  checkOwnPlayer({ life, warp, spawnYaw, health, pos }: PlayerState, { pulledBack, push }: Interventions): void {
    if (!this.reported && health <= 0) return; // the player came back dead, and has yet to spawn
    if (life !== this.reported?.life) {
      this.emit({ type: "spawned", yaw: radians(spawnYaw) });
    } else if (pulledBack) {
      this.emit({ type: "pulledBack", pos });
    } else if (warp !== this.reported.warp) {
      this.emit({ type: "teleported", yaw: radians(spawnYaw) });
    }
    if (!equal(push, ZERO)) {
      this.emit({ type: "pushed", vel: push });
    }
    this.reported = { life, warp };
  }

  /** Emits "mapChanged", after a denial of each unjudged shot, which the server will never judge. */
  changeMap(): void {
    for (const shot of this.awaiting) {
      this.emit({
        type: "verdict",
        shot,
        result: "denied",
        denial: "shooter_dead",
        clamp: "none",
        rewind: 0,
        impacts: [],
        others: [],
        poses: [],
      });
    }
    this.emit({ type: "mapChanged" });
  }

  private withRig(pose: PoseMessage, newest: Frame | undefined): Pose {
    return { ...pose, rig: newest?.players.get(pose.id)?.rig ?? this.game.rules.rigs[0] };
  }

  private blow({ attacker, hitbox, weapon, dir }: BlowMessage): Blow {
    const { weapons } = this.game.rules;
    return { attacker, hitbox: this.playerHitboxes[hitbox] ?? "", weapon: weapons[weapon]?.weapon.name ?? "", dir };
  }

  /** Returns the name of a hitbox of a player or an object. A solid object's only hitbox has the name of its kind. */
  private hitboxName(target: number, index: number): string {
    const kind = this.game.kinds.of(target);
    if (kind?.collider) return index === 0 ? kind.name : "";
    const names = kind ? kind.rig?.hitboxNames : this.playerHitboxes;
    return names?.[index] ?? "";
  }
}
