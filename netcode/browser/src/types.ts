import type { Mesh } from "./wire/level.js";
import type { Mode } from "./wire/messages.js";
import type { Clamp } from "./wire/verdict.js";
import type { Animation } from "./world/animation.js";
import type { Mover } from "./world/mover.js";
import type { Entity, GameObject } from "./world/picture.js";
import type { Ride } from "./world/player.js";
import type { Hitbox, Rig } from "./world/rig.js";
import type { Movement, PlayerCollision, Weapon } from "./world/rules.js";
import type { ObjectKind, Schema } from "./world/schema.js";
import type { Vec3 } from "./world/vec.js";
import type { Volume } from "./world/volume.js";

/**
 * A client's state. Three are final: "unreachable" (the server never answered), "refused" (it
 * would not let the player in) and "disconnected" (the connection has ended for good).
 */
export type State = "connecting" | "reconnecting" | "loading" | "playing" | "unreachable" | "refused" | "disconnected";

/** The server's map and rules. It never changes: another map brings another `Game`. */
export interface Game {
  /** Steps of the world per second. */
  readonly tickRate: number;
  readonly map: Mesh & {
    /** Three indices in `vertices` for each triangle that stops players, but is not drawn and stops no shot. */
    readonly clips: Uint32Array;
    /** Returns the distance along a unit vector to the first surface nearer than limit, as a shot finds it. */
    trace(origin: Vec3, dir: Vec3, limit: number): number | undefined;
  };
  /** The level's doors, lifts and platforms. They are not in `map`: `Client.objects` says where they are. */
  readonly movers: readonly Mover[];
  /** The level's jump pads, teleporters and deadly regions. */
  readonly volumes: readonly Volume[];
  /** The server holds the moves of a client-moved player to these rules. */
  readonly movement: Movement;
  readonly weapons: readonly Weapon[];
  /** What a player spawns with. */
  readonly health: number;
  /** The number of teams, or 0 for none. */
  readonly teams: number;
  /** Without it, shots pass through teammates. */
  readonly friendlyFire: boolean;
  readonly playerCollision: PlayerCollision;
  /** The metres a second of a player who holds `Key.Sprint` and `Key.Forward`, or 0 if there is no sprinting. */
  readonly sprintSpeed: number;
  /** How many metres `Key.LeanLeft` and `Key.LeanRight` move the eye, or 0 if there is no leaning. */
  readonly leanDistance: number;
  /** The game type's name, kinds of object and fields. */
  readonly schema: Schema;
  /** Returns the kind of the object with an ID, even if it has gone. For a player's ID it returns undefined. */
  kindOf(id: number): ObjectKind | undefined;
  /** The rigs that players can have. Only the first may be rigid. */
  readonly rigs: readonly [Rig, ...Rig[]];
  /**
   * Returns the hitboxes that the server tests for a player, always in the same order for one rig. The rig is the first
   * by default. `hitboxesOf` takes all of these from an entity.
   */
  pose(pitch: number, crouch: number, lean?: number, animation?: Animation, rig?: Rig): Hitbox[];
}

/** Where to draw from. At a yaw of 0 the view is along -Z, and it turns left as yaw grows. Pitch is positive upward. */
export interface Camera {
  readonly eye: Vec3;
  readonly yaw: number;
  readonly pitch: number;
}

/**
 * The last seconds before one of the player's deaths, as the killer saw them. It never changes, and the game plays it by
 * its own clock. Times are in milliseconds.
 */
export interface Killcam {
  /** The name is kept because the killer may leave, and their ID go to another. Escape it wherever it is shown. */
  readonly killer: number;
  readonly killerName: string;
  /** The name of the weapon. */
  readonly weapon: string;
  /** The killer's. `rewind` and `clamp` are as in their verdict. */
  readonly ping: number;
  readonly rewind: number;
  readonly clamp: Clamp;
  /** Whether the scene at `shotTime` is the one that the killer drew, to the bit. */
  readonly exact: boolean;
  /** How long a projectile flew. */
  readonly flight: number;
  /** Where the shot struck the player, or else where it burst. */
  readonly impact: Vec3;
  /** Where the server had the player's feet when it judged the hit. */
  readonly victimPos: Vec3;
  /** How long the part that was hit had been behind cover by then, or 0. */
  readonly hiddenOnServer: number;
  /** An estimate of the same on the player's own screen, which runs ahead of the server. */
  readonly hiddenOnScreen: number;
  readonly duration: number;
  /** The time in it of the fatal shot. */
  readonly shotTime: number;
  /** Returns the scene at a time from 0 to `duration`. Any other time gives the nearer end. */
  at(time: number): KillcamScene;
}

/** What the `Client` methods of these names gave the killer. So the picture has the player, and lacks the killer. */
export interface KillcamScene {
  readonly camera: Camera;
  readonly picture: Entity[];
  readonly objects: GameObject[];
}

/** The player's own state. Health and team come from the newest snapshot. The other fields are predicted. */
export interface Self {
  /** Where the feet are at the end of the latest tick. */
  readonly pos: Vec3;
  /**
   * A client-moved player has the velocity of their latest tick, and counts as grounded even in the air. Only in a tick
   * in which a jump pad, a teleporter or a push throws them are they not grounded, with the velocity of the throw.
   */
  readonly vel: Vec3;
  readonly grounded: boolean;
  readonly crouch: number;
  /** How far the eye is to the right of the feet, in metres. It is negative to the left. The camera has it already. */
  readonly lean: number;
  /** The solid object that carries the player, if any. */
  readonly ride: Ride | undefined;
  /** It is 0 while the player is dead. */
  readonly health: number;
  /** The index in `Game.weapons` of the weapon in hand, and the shots left in it. */
  readonly weapon: number;
  readonly ammo: number;
  /** The rounds that the weapon in hand can be reloaded from: `Infinity`, unless the game type limits them. */
  readonly reserve: number;
  readonly reloading: boolean;
  /** Has the bit `1 << index` for each weapon that the player does not carry. */
  readonly missing: number;
  readonly team: number;
  /** A frozen player cannot walk, jump or fire. */
  readonly frozen: boolean;
  /**
   * While an admin has paused the match, the player stands still, even in the air. This is the time until play resumes, in
   * milliseconds, or 0 if it is not paused. It is Infinity until the countdown begins.
   */
  readonly paused: number;
  /** The percentage that is added to the player's speed, from -100 to 300. */
  readonly haste: number;
  /** How far the weapon is raised to its sights, from 0 to 1. */
  readonly sights: number;
  /** For the crosshair, in radians: the spread of the next shot, and how far recoil throws it off the aim. */
  readonly spread: number;
  readonly kickRight: number;
  readonly kickUp: number;
}

/** One that is in the air, anyone's. */
export interface Projectile {
  /** It is the same for as long as it flies, and in its "landed" event. */
  readonly id: number;
  readonly shooter: number;
  readonly weapon: Weapon;
  readonly pos: Vec3;
  readonly vel: Vec3;
}

/** A line of the scoreboard. */
export interface Player {
  readonly id: number;
  /** The player's own text. Escape it wherever it is shown. */
  readonly name: string;
  /** Counts from 1, and is 0 in a game without teams. */
  readonly team: number;
  readonly alive: boolean;
  /** What the game type has given them. In the deathmatch it is their kills. */
  readonly score: number;
  readonly kills: number;
  readonly deaths: number;
  /** The server withholds this enemy, who is too far or out of sight. The fields below are then zero. */
  readonly hidden: boolean;
  /** `vel`, to a quarter of a metre a second, and `grounded` are for animation. They are of the picture's moment. */
  readonly vel: Vec3;
  readonly grounded: boolean;
  /** The index in `Game.weapons` of the weapon in hand. */
  readonly weapon: number;
  /** Goes up as the player fires, modulo 256. */
  readonly shots: number;
}

/** The other players who meet each of the conditions that are given. */
export interface Audience {
  /** Picks the player with this ID. */
  readonly player?: number | undefined;
  /** Picks the sender's teammates. In a game without teams, that is nobody. */
  readonly team?: boolean | undefined;
  /** Picks the players within this distance of the sender, in metres. */
  readonly within?: number | undefined;
  /** Sends to the game's logic on the server, and to no player. The other conditions are then ignored. */
  readonly server?: boolean | undefined;
}

/** A shot that the client has fired. Exactly one verdict with its number follows, unless the connection is lost. */
export interface Shot {
  readonly number: number;
  /** The camera. */
  readonly origin: Vec3;
  /** The direction of each pellet, with the spread and the recoil that the server will give it. */
  readonly dirs: Vec3[];
  readonly weapon: Weapon;
}

/** Measurements of a connection. Times are in milliseconds. */
export interface Stats {
  /** The smoothed round trip, and the latest sample. Neither includes any delay that the server adds. */
  readonly ping: number;
  readonly latestPing: number;
  /** The delay that the server adds to the round trip in mode "fixed-t". */
  readonly hold: number;
  /** How far the picture trails the snapshots. */
  readonly interpolation: number;
  /** How long input waits on the server, its part of the hold included. */
  readonly queue: number;
  /** The furthest that the server rewinds a shot. */
  readonly window: number;
  readonly mode: Mode;
  /** The bytes of all packets so far, without the transport's own framing. */
  readonly bytesSent: number;
  readonly bytesReceived: number;
  /** Wrong predictions on this map and this connection, other than of deaths and spawns. */
  readonly corrections: number;
}
