import { bytesToHex } from "@noble/hashes/utils.js";
import { Ended, ProtocolError } from "./errors.js";
import type { ClientEvent } from "./events.js";
import { CloseCode } from "./net/connection.js";
import { Lines } from "./net/lines.js";
import { checkLink, type Link } from "./net/link.js";
import type { Transport } from "./net/transport.js";
import { WebSocketTransport } from "./net/websocket.js";
import { webTransportFor } from "./net/webtransport.js";
import { checkOptions, type Options } from "./options.js";
import { cameraAt, type Play } from "./play/play.js";
import { Session } from "./play/session.js";
import type { Dispatcher } from "./play/dispatcher.js";
import type { Audience, Camera, Game, Killcam, Player, Projectile, Self, Shot, State, Stats } from "./types.js";
import { newMove } from "./wire/move.js";
import { encodeFollow, encodePlayClip, encodeSignal } from "./wire/requests.js";
import { aimAt } from "./world/aim.js";
import { ticksLeft, type Frame } from "./world/frame.js";
import type { Entity, GameObject } from "./world/picture.js";
import { clipIndex, type Rig } from "./world/rig.js";
import { DEATHMATCH, fieldValue } from "./world/schema.js";
import { ZERO, type Vec3 } from "./world/vec.js";

/** How often to look for packets while no tick is running. */
const POLL_MS = 10;

/**
 * Returns a client that connects from its first `update` on: by WebTransport while that works, and otherwise by
 * WebSocket. The URL is `ws://HOST:PORT/play` or `wss://…`, and `update` must be given `performance.now()`.
 *
 * @throws RangeError if an option is out of range.
 */
export function connect(url: string, options: Options = {}): Client {
  return new Client(() => new WebSocketTransport(url, options.onPacket), options, webTransportFor(url, options.onPacket));
}

/**
 * One player's client. It reconnects by itself if its connection is lost.
 *
 * A game calls `update` once a frame. Then it passes on its input, with `look`, `press`,
 * `release` and `fire`, and draws `picture` from `camera`. A shot is judged against
 * exactly that picture, from exactly that camera.
 *
 * A client reads no clock and sets no timer: it does its work inside those calls, at
 * the time that `update` was last given.
 */
export class Client {
  readonly #line: Lines;
  readonly #session: Session;
  #now = 0;
  #aim = aimAt(0, 0);
  #keys = 0;
  #ended: Ended | undefined;

  /**
   * Makes a client that starts to connect at its first `update`. Most games call `connect` instead.
   *
   * @param open Returns a new transport, without waiting for it. It is called for each connection.
   * @param openDatagrams Likewise for a transport that the client prefers, and uses whenever it works.
   * @throws RangeError if an option is out of range.
   */
  constructor(open: () => Transport, options: Options = {}, openDatagrams?: () => Transport) {
    this.#line = new Lines(open, openDatagrams, checkLink(options.link ?? { rtt: 0, jitter: 0 }));
    this.#session = new Session(this.#line, checkOptions(options));
  }

  /**
   * Brings the client up to now, in milliseconds: it takes in what the server has sent, runs and
   * sends the input ticks that have ended, and fixes the picture. Trouble with the network or the
   * server shows in `state` and `reason`, and is never thrown.
   */
  update(now: number): void {
    if (!Number.isFinite(now)) throw new RangeError(`the time is ${now}; want milliseconds, as from performance.now()`);
    if (this.#ended) return;
    this.#now = Math.max(now, this.#now);
    try {
      this.#session.update(this.#now, this.#aim, this.#keys);
    } catch (error) {
      if (error instanceof Ended) {
        this.#end(error, CloseCode.Left);
      } else if (error instanceof ProtocolError) {
        this.#end(new Ended("disconnected", `the server broke the protocol: ${error.message}`), CloseCode.Broken);
      } else {
        throw error;
      }
    }
  }

  /**
   * The client's state. It is "loading" from the server's welcome until play starts, which also
   * happens after a change of map and after "reconnecting".
   */
  get state(): State {
    if (this.#ended) return this.#ended.state;
    if (this.#dispatcher.loader) return this.#play ? "playing" : "loading";
    return this.#session.outage ? "reconnecting" : "connecting";
  }

  /** Whether the state is a final one. */
  get ended(): boolean {
    return this.#ended !== undefined;
  }

  /** Why the client has ended or lost its connection, for people. It is "" otherwise, and once the player is back. */
  get reason(): string {
    return this.#ended?.message ?? this.#session.outage?.reason ?? "";
  }

  /** The name of the player's match, or "" until the server has said. */
  get match(): string {
    return this.#dispatcher.admitted?.match ?? "";
  }

  /**
   * The match's live settings as text, by the names that a config file gives them, such as "window"
   * and "cover_grace". It is empty until the server has sent them, and if the server sends none.
   */
  get settings(): Readonly<Record<string, string>> {
    return this.#dispatcher.settings?.values ?? {};
  }

  /** How much of the map has been downloaded, from 0 to 1. */
  get progress(): number {
    return this.#dispatcher.loader?.progress ?? 0;
  }

  /**
   * When to update next. A game that draws at the tick rate or faster can ignore it. Updating
   * just then gives the server's queue, and a simulated link, the least jitter.
   */
  get wake(): number {
    const poll = this.#now + POLL_MS;
    if (this.#ended) return poll;
    const due = Math.min(this.#play?.clock.tickEnd ?? poll, this.#session.wake);
    return Math.max(due, this.#now);
  }

  /** The map and the rules, once they are loaded. */
  get game(): Game | undefined {
    return this.#dispatcher.loader?.loaded?.game;
  }

  /** The player's own ID, or 0 outside a match and for a spectator. */
  get id(): number {
    return this.#dispatcher.match?.start.player ?? 0;
  }

  /** The secret by which the server knows this player. Give it to a later client, as `Options.ticket`, to resume. */
  get ticket(): string {
    return bytesToHex(this.#session.options.ticket);
  }

  /** Sets the aim, in radians. The camera and shots follow at once, and movement at the next sample. */
  look(yaw: number, pitch: number): void {
    this.#aim = aimAt(yaw, pitch);
  }

  /** Puts keys down. They stay so until they are released, through deaths, changes of map and reconnections. */
  press(keys: number): void {
    this.#keys |= keys;
    this.#play?.hold(this.#keys);
  }

  /** Lets keys up. However short a press was, it acts for one tick. */
  release(keys: number): void {
    this.#keys &= ~keys;
    this.#play?.hold(this.#keys);
  }

  /**
   * Says where the game's own controller has the player's feet, and how far crouched they are, from 0 to 1. It takes the
   * place of the keys for movement, and does nothing while the client is not playing, or the player is dead.
   *
   * The server checks speed, walls and falls. Read `events` first: after "spawned", "teleported" or "pulledBack", the
   * controller must go on from `self().pos`.
   *
   * @throws Error unless `Options.sync` is "client-moved".
   * @throws RangeError if a number is not finite.
   */
  move(feet: Vec3, crouch = 0): void {
    this.#checkClientMoved("move");
    if (![feet.x, feet.y, feet.z, crouch].every(Number.isFinite)) {
      throw new RangeError(`the move is to ${feet.x}, ${feet.y}, ${feet.z} with crouch ${crouch}; want finite numbers`);
    }
    const play = this.#play;
    // The move belongs to the era that the game has been told of, so the server ignores it if it has moved the player since.
    const reported = this.#dispatcher.match?.events.reported;
    if (play && reported) {
      play.move = newMove(feet, crouch, reported);
    }
  }

  /**
   * Has a client-moved player play a clip of their rig from its start, in place of those that their movement chooses. It
   * plays until it ends or, if it loops, until the next call. The name "" stops it, and so does a new life.
   *
   * @returns False if it sent nothing: the client is not playing or only watches, or the server has yet to take earlier
   * messages.
   * @throws Error unless `Options.sync` is "client-moved".
   * @throws RangeError if the player's rig is not animated, or has no such clip.
   */
  play(clip: string): boolean {
    this.#checkClientMoved("play");
    const rig = this.rig();
    const life = this.#play?.own.player.life;
    if (!rig || life === undefined) return false;
    return this.#offer(encodePlayClip(clipIndex(rig, clip), life));
  }

  /**
   * Shoots from the camera at the picture, unless the gun cannot fire. For automatic fire,
   * call it in each frame while the trigger is held.
   */
  fire(): Shot | undefined {
    const shot = this.#play?.fire(this.#aim);
    if (shot) {
      this.#dispatcher.match?.events.awaitVerdict(shot.number);
    }
    return shot;
  }

  /**
   * Sends up to 256 bytes of the game's own to other players or to the server, in order. The server takes
   * five a second, in bursts of up to ten, and drops any more.
   *
   * @returns False if it sent nothing: the client is not playing or only watches, the server has yet to take
   * earlier ones, or it is for the server in a deathmatch, which has no logic to take it.
   * @throws RangeError if the data is too long, or the audience is out of range.
   */
  signal(data: Uint8Array, to: Audience = {}): boolean {
    const message = encodeSignal(data, to);
    const hasNoTaker = to.server && this.game?.schema === DEATHMATCH;
    return !hasNoTaker && !this.#play?.spectator && this.#offer(message);
  }

  /**
   * Asks to watch through a player's eyes or, with the ID 0, to stop. After a round trip, `following` says whom the
   * server has allowed.
   *
   * A spectator may follow anyone. A player may follow only while dead, and in a team game only a living teammate; the
   * server picks the next such player if the one asked for is not. A player whom a game type keeps dead is given one
   * without asking.
   *
   * @returns False if it sent nothing: the client is not playing, or the server has yet to take earlier messages.
   * @throws RangeError unless the ID is from 0 to 128.
   */
  follow(player: number): boolean {
    return this.#offer(encodeFollow(player));
  }

  /**
   * Returns the player whom the client watches, or 0. The camera is then that player's, and everything else is drawn
   * as far behind as they drew it.
   */
  following(): number {
    return this.#play?.scene.following ?? 0;
  }

  /**
   * Returns the latest killcam, if one has come on this map and this connection. It needs `Options.killcam`. A respawn
   * does not end it.
   */
  killcam(): Killcam | undefined {
    return this.#dispatcher.match?.killcam;
  }

  /** Hands over what has happened since the last call, oldest first. The client keeps the latest 4,096 events. */
  events(): ClientEvent[] {
    return this.#session.events.splice(0);
  }

  /**
   * Returns where to draw from. The angles are those of `look`, rounded as a shot's are, unless the client follows a
   * player. A spectator who follows nobody flies through walls by the keys of movement, with Jump and Crouch for up
   * and down.
   */
  camera(): Camera {
    return this.#play?.camera(this.#aim) ?? cameraAt(ZERO, this.#aim);
  }

  /**
   * Returns the other living players as they are to be drawn, in the order of their IDs. It leaves out those who are
   * hidden, and one whom the client follows.
   */
  picture(): Entity[] {
    const players = this.#play?.scene.picture().players() ?? [];
    return players.filter(({ id }) => id !== this.id && id !== this.following());
  }

  /**
   * Returns the objects that are not hidden, as they are to be drawn, in the order of their IDs. They are the level's
   * movers and the game type's objects.
   */
  objects(): GameObject[] {
    return this.#play?.scene.picture().objects() ?? [];
  }

  /**
   * Returns the projectiles as they are to be drawn: where the server has them at the picture's moment. The player's
   * own are there from the call of `fire` on. Another's appears some way along its path, since it set out in its
   * shooter's past.
   */
  projectiles(): Projectile[] {
    return this.#play?.projectiles() ?? [];
  }

  /**
   * Returns the player's own state, while playing. The score is in `players`. A spectator gets the latest state of
   * the player whom they follow, if any.
   */
  self(): Self | undefined {
    return this.#play?.self();
  }

  /** Returns the player's own rig, from the newest snapshot. There is none for a spectator, or outside a match. */
  rig(): Rig | undefined {
    return this.#newest?.players.get(this.id)?.rig;
  }

  /** Returns everyone in the newest snapshot, in the order of their IDs. */
  players(): Player[] {
    const scene = this.#play?.scene;
    if (!scene) return [];
    const picture = scene.picture();
    const players = scene.newest.players.values();
    return Array.from(players, ({ id, team, alive, score, kills, deaths, hidden, weapon, shots }) => {
      const name = this.#dispatcher.match?.events.nameOf(id) ?? "";
      return { id, name, team, alive, score, kills, deaths, hidden, weapon, shots, ...picture.motionOf(id) };
    });
  }

  /**
   * Returns a field of a player, from the newest snapshot, or of an object, at the picture's moment. It is 0 if there
   * is no such field, player or object, or if this client is not sent the value. `Game.schema` lists the fields.
   */
  field(id: number, name: string): number {
    const { game } = this;
    const frame = this.#newest;
    if (!game || !frame) return 0;
    const kind = game.kindOf(id);
    if (kind) return fieldValue(kind.fields, this.#play?.scene.picture().valuesOf(id), name);
    return frame.players.has(id) ? fieldValue(game.schema.playerFields, frame.playerValues[id - 1], name) : 0;
  }

  /** Returns a field of a team from the newest snapshot, or 0 as `field` does. Teams count from 1. */
  teamField(team: number, name: string): number {
    return team < 1 ? 0 : fieldValue(this.game?.schema.teamFields ?? [], this.#newest?.scores[team]?.values, name);
  }

  /** Returns a field of the match from the newest snapshot, or 0 as `field` does. */
  matchField(name: string): number {
    return fieldValue(this.game?.schema.matchFields ?? [], this.#newest?.scores[0]?.values, name);
  }

  /** Returns a team's score, from the newest snapshot. Teams count from 1. */
  teamScore(team: number): number {
    return team < 1 ? 0 : (this.#newest?.scores[team]?.score ?? 0);
  }

  /** Returns the milliseconds left on the match's clock, as of the newest snapshot. A game type may set it. */
  clock(): number {
    const { game } = this;
    const frame = this.#newest;
    return game && frame ? (ticksLeft(frame) * 1000) / game.tickRate : 0;
  }

  /** Returns the current measurements. A measurement that is not known yet is 0. */
  stats(): Stats {
    const ping = this.#session.attempt.connection?.ping;
    const { settings, match } = this.#dispatcher;
    const latest = match?.play?.latest;
    return {
      ping: ping?.smoothed ?? 0,
      latestPing: ping?.latest ?? 0,
      hold: latest?.snapshot.hold ?? 0,
      interpolation: latest?.interpolation ?? 0,
      queue: latest?.snapshot.queue ?? 0,
      window: settings?.window ?? 0,
      mode: settings?.mode ?? "rewind",
      bytesSent: this.#line.bytesSent,
      bytesReceived: this.#line.bytesReceived,
      corrections: match?.play?.own.corrections ?? 0,
    };
  }

  /**
   * Changes the simulated link.
   *
   * @throws RangeError unless its times are from 0 to 10,000.
   */
  setLink(link: Link): void {
    this.#line.link = checkLink(link);
  }

  /** Tells the server that the player has left, and closes the transport. */
  close(): void {
    if (!this.#ended) {
      this.#end(new Ended("disconnected", "the client was closed"), CloseCode.Left);
    }
  }

  /** The newest snapshot's frame, while playing. */
  get #newest(): Frame | undefined {
    return this.#play?.scene.newest;
  }

  get #dispatcher(): Dispatcher {
    return this.#session.dispatcher;
  }

  /** Undefined unless the state is "playing". */
  get #play(): Play | undefined {
    const play = this.#dispatcher.match?.play;
    return !this.#ended && play?.clock.started ? play : undefined;
  }

  #checkClientMoved(method: string): void {
    const { sync } = this.#session.options;
    if (sync !== "client-moved") {
      throw new Error(`${method}() needs a match and a client with the sync "client-moved"; this client's is "${sync}"`);
    }
  }

  /** Sends a reliable message while playing, unless too many wait already. */
  #offer(message: Uint8Array): boolean {
    const { connection } = this.#session.attempt;
    if (!this.#play || !connection) return false;
    return connection.offerMessage(message);
  }

  #end(why: Ended, code: number): void {
    this.#ended = why;
    this.#session.attempt.close(code, why.message);
  }
}
