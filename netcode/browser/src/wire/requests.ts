import { Builder, type Offset } from "flatbuffers";
import { Body } from "../fb/body.js";
import { Follow } from "../fb/follow.js";
import { Join } from "../fb/join.js";
import { MapRequest } from "../fb/map-request.js";
import { Message } from "../fb/message.js";
import { PlayClip } from "../fb/play-clip.js";
import { Ready } from "../fb/ready.js";
import { Signal } from "../fb/signal.js";
import { FEATURE_PACKET_SIZE } from "../net/connection.js";
import type { Audience } from "../types.js";
import { MAX_PLAYERS, REVISION } from "../world/rules.js";
import { FEATURE_SNAPSHOTS_2 } from "./snapshot.js";

// The client's reliable messages.

const MAX_SIGNAL = 256;
/** The ways of staying in sync that this client has, in the order of their numbers in a `Join`. */
export const SYNCS = ["snapshots", "client-moved"] as const;
/** This client draws others only by interpolation. */
const FORECAST = false;
/** Objects, fields, and the state of a player that game logic sets. */
const FEATURE_GAME_TYPES = "game-types";
/** The feature of weapons with blasts, bounces, piercing, recoil or sights. */
const FEATURE_ATTACKS = "attacks";
/** Movers, solid objects, player collision, and a view with each input tick. */
const FEATURE_SOLIDS = "solids";
const FEATURE_SPRINT_LEAN = "sprint-lean";
/** Animated rigs, and several rigs for players. */
const FEATURE_ANIMATION = "animation";
/** A client lists this one only if it wants killcams. */
const FEATURE_KILLCAM = "killcam";
/** The names of the optional features that this client has. */
const FEATURES: readonly string[] = [
  FEATURE_PACKET_SIZE,
  FEATURE_SNAPSHOTS_2,
  FEATURE_GAME_TYPES,
  FEATURE_ATTACKS,
  FEATURE_SOLIDS,
  FEATURE_SPRINT_LEAN,
  FEATURE_ANIMATION,
];

/** Who moves a player: the server by their keys, or the game by `Client.move`. */
export type Sync = (typeof SYNCS)[number];

/** What a player's `Join` says about them. */
export interface JoinRequest {
  readonly name: string;
  readonly poses: boolean;
  readonly ticket: Uint8Array;
  /** Tells a client that reconnects by itself from a new one with the same ticket. It is not 0. */
  readonly instance: number;
  readonly sync: Sync;
  readonly match: string;
  readonly token: string;
  readonly password: string;
  readonly team: number;
  readonly spectate: boolean;
  readonly killcam?: boolean;
}

export function encodeJoin(request: JoinRequest): Uint8Array {
  return encode(Body.Join, (b) => {
    const name = b.createString(request.name);
    const ticket = Join.createTicketVector(b, request.ticket);
    const match = b.createString(request.match);
    const token = b.createString(request.token);
    const password = request.password ? b.createString(request.password) : 0;
    const wanted = request.killcam ? [...FEATURES, FEATURE_KILLCAM] : FEATURES;
    const featureNames = wanted.map((feature) => b.createString(feature));
    const features = Join.createFeaturesVector(b, featureNames);
    return Join.createJoin(
      b,
      name,
      request.poses,
      ticket,
      match,
      token,
      SYNCS.indexOf(request.sync),
      FORECAST,
      features,
      REVISION,
      request.instance,
      request.team,
      request.spectate,
      password,
    );
  });
}

/** @throws RangeError for a signal that the server would take for a breach of the protocol. */
export function encodeSignal(data: Uint8Array, to: Audience): Uint8Array {
  const { player = 0, team = false, within = 0, server = false } = to;
  if (data.length > MAX_SIGNAL) throw new RangeError(`the signal has ${data.length} bytes; the limit is ${MAX_SIGNAL}`);
  if (!isPlayerOrZero(player)) {
    throw new RangeError(`the signal's player is ${player}; want 1 to ${MAX_PLAYERS}, or 0 for any`);
  }
  if (!(within >= 0)) throw new RangeError(`the signal's distance is ${within}; want 0 m or more`);
  return encode(Body.Signal, (b) => {
    const vector = Signal.createDataVector(b, data);
    return Signal.createSignal(b, player, vector, team, within, server);
  });
}

/** @throws RangeError unless the ID is a player's, or 0. */
export function encodeFollow(player: number): Uint8Array {
  if (!isPlayerOrZero(player)) {
    throw new RangeError(`the player to follow is ${player}; want 1 to ${MAX_PLAYERS}, or 0 for nobody`);
  }
  return encode(Body.Follow, (b) => Follow.createFollow(b, player));
}

const isPlayerOrZero = (id: number): boolean => Number.isInteger(id) && id >= 0 && id <= MAX_PLAYERS;

/** @param clip An index in the player's rig, or -1 for none. */
export function encodePlayClip(clip: number, life: number): Uint8Array {
  return encode(Body.PlayClip, (b) => PlayClip.createPlayClip(b, clip, life));
}

export function encodeMapRequest(generation: number): Uint8Array {
  return encode(Body.MapRequest, (b) => MapRequest.createMapRequest(b, generation));
}

export function encodeReady(generation: number): Uint8Array {
  return encode(Body.Ready, (b) => Ready.createReady(b, generation));
}

function encode(kind: Body, body: (b: Builder) => Offset): Uint8Array {
  const b = new Builder(256);
  b.finish(Message.createMessage(b, kind, body(b)));
  return b.asUint8Array();
}
