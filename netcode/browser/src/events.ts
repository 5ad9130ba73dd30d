import type { Player } from "./types.js";
import type { Clamp, Denial, Pose, Result } from "./wire/verdict.js";
import type { Vec3 } from "./world/vec.js";

/** What became of one pellet. */
export interface Impact {
  readonly result: Result;
  readonly denial: Denial;
  /** The player or the object, and the hitbox that it struck, or 0 and "". */
  readonly target: number;
  readonly hitbox: string;
  readonly damage: number;
}

/** The server's judgment of one of the player's own shots. */
export interface Verdict {
  readonly type: "verdict";
  /** The number of the `Shot`. */
  readonly shot: number;
  readonly result: Result;
  readonly denial: Denial;
  readonly clamp: Clamp;
  /** How far into the past it was judged, in milliseconds. */
  readonly rewind: number;
  /** One for each pellet, unless the whole shot was denied. */
  readonly impacts: Impact[];
  /** The bodies that pellets passed through, and then those that a blast reached, the player's own too. */
  readonly others: Impact[];
  /** With `Options.poses`: up to four players that it struck, nearly struck or was aimed at. */
  readonly poses: Pose[];
}

/** What a `Hurt` and a `Kill` say about the damage. */
export interface Blow {
  /** A player, or an object whose kind `Game.kindOf` gives. */
  readonly attacker: number;
  /** The first hitbox struck, or "". */
  readonly hitbox: string;
  /** The name of the weapon, or "". */
  readonly weapon: string;
  /** The way that the damage travelled, as a unit vector. It is all zeros for damage that has none. */
  readonly dir: Vec3;
  /**
   * Where the shot was fired from, or the centre of a game type's explosion. Only the victim is told, and not while the
   * server withholds the attacker from them. It is undefined for other damage.
   */
  readonly origin?: Vec3;
}

/** The player was hurt. */
export interface Hurt extends Blow {
  readonly type: "hurt";
  /** That of all pellets. */
  readonly damage: number;
}

/** A player died. One who fell is their own attacker. */
export interface Kill extends Blow {
  readonly type: "kill";
  readonly victim: number;
}

/** The match has ended, and the next has begun. */
export interface MatchEnded {
  readonly type: "matchEnded";
  /** The final scores, best first. Only their `id`, `name`, `team`, `score`, `kills` and `deaths` are set. */
  readonly scores: Player[];
  /** From team 1 on. */
  readonly teamScores: number[];
  /** The team or the player that won. Both are 0 for a draw. */
  readonly winningTeam: number;
  readonly winner: number;
  /** Why it ended, in the game type's words. */
  readonly reason: string;
}

/** A projectile in the picture has ended its flight, or something else has burst. Draw any blast now, at `pos`. */
export interface Landed {
  readonly type: "landed";
  readonly id: number;
  readonly shooter: number;
  /** The name of the weapon. */
  readonly weapon: string;
  readonly pos: Vec3;
}

/** Where the first pellet of another player's shot has ended. A busy match sends only some. */
export interface Tracer {
  readonly type: "tracer";
  readonly shooter: number;
  /** The name of the weapon. */
  readonly weapon: string;
  readonly to: Vec3;
}

/** Something that has happened. Later versions may add other types. */
export type ClientEvent =
  | Verdict
  | Hurt
  | Kill
  | Landed
  | Tracer
  /** `Client.killcam` has a new one. It follows the "kill". */
  | { readonly type: "killcamReady" }
  /** The player has a new life. A game usually turns the view to `yaw`. */
  | { readonly type: "spawned"; readonly yaw: number }
  /** The player has gone through a teleporter, as predicted. A game usually turns the view to `yaw`. */
  | { readonly type: "teleported"; readonly yaw: number }
  /**
   * The server has refused a `move`, has brought down a player who stayed in the air, or has moved a client-moved
   * player for the game type. The game must put its player at `pos`.
   */
  | { readonly type: "pulledBack"; readonly pos: Vec3 }
  /** A blast or the game type has pushed a client-moved player. The game adds `vel` to their velocity. */
  | { readonly type: "pushed"; readonly vel: Vec3 }
  /** Someone is in the match. It comes for the player too, and for each player who joined earlier. */
  | { readonly type: "joined"; readonly id: number; readonly name: string }
  /** Someone has gone. Their ID may be given to a newcomer. */
  | { readonly type: "left"; readonly id: number }
  | MatchEnded
  /** The client is loading another map. It will have a new `game` and `id`, and be told of everyone afresh. */
  | { readonly type: "mapChanged" }
  /** The connection is lost, and the client is making another. Its unjudged shots will get no verdict. */
  | { readonly type: "reconnecting"; readonly reason: string }
  /**
   * The client is back, with a new `game`, and is told of everyone afresh. Unless `resumed` is set, the
   * server has restarted or had ended the session, and the player is a new one.
   */
  | { readonly type: "reconnected"; readonly resumed: boolean }
  /** A game's own data, from a player or, if `from` is 0, from the server. A player's may be anything. */
  | { readonly type: "signal"; readonly from: number; readonly data: Uint8Array }
  /** Text to show the player, from an admin or the server itself. */
  | { readonly type: "announcement"; readonly text: string };
