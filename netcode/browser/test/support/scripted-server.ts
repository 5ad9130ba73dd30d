import assert from "node:assert/strict";
import { x25519 } from "@noble/curves/ed25519.js";
import { hkdf } from "@noble/hashes/hkdf.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import { Builder, ByteBuffer } from "flatbuffers";
import { Body } from "../../src/fb/body.js";
import { Join } from "../../src/fb/join.js";
import { MapPart } from "../../src/fb/map-part.js";
import { Message } from "../../src/fb/message.js";
import { Settings } from "../../src/fb/settings.js";
import { Welcome } from "../../src/fb/welcome.js";
import { Client, type Arrival, type Options, type Transport } from "../../src/index.js";
import { encrypt } from "../../src/net/aead.js";
import { concat, Reader, u16, u32 } from "../../src/net/bytes.js";
import { Kind } from "../../src/net/packet.js";
import { Sealer } from "../../src/net/seal.js";
import { BitWriter } from "../../src/wire/bits.js";
import { decodeMessage, type Start } from "../../src/wire/messages.js";
import { FEATURE_SNAPSHOTS_2 } from "../../src/wire/snapshot.js";
import { REVISION } from "../../src/world/rules.js";
import { decodeInput, type Input } from "./input.js";
import { bytes, defined, levelBytes, message, NO_ENTITIES, vectors, welcomeBytes } from "./vectors.js";

const FRAME_MS = 1000 / 60;
const SEGMENT_SIZE = 1000;
/** The first byte of a frame. */
export const Frame = { Segment: 1, Datagram: 2, Fragment: 3, Close: 4 } as const;

export const start = decodeMessage(message("start")) as Start;
const firstOwn = bytes(vectors<{ own: string }>("steps-2")[0]?.own);

/** A client in virtual time, and a server that does the handshake and then sends only what a test tells it to. */
export class ScriptedServer implements Transport {
  readonly client: Client;
  now = 0;
  failure: string | undefined;
  answers = true;
  opens = 0;
  closes = 0;
  /** The kinds of reliable message that the client has sent on its latest connection. */
  requests: Body[] = [];
  // What the client has sent on any connection.
  readonly joins: Join[] = [];
  readonly inputs: Input[] = [];
  closeCode: number | undefined;

  private readonly waiting: Arrival[] = [];
  private sealer: Sealer | undefined;
  private segmentsSent = 0;
  private tick = start.tick;

  constructor(options: Options = {}) {
    this.client = new Client(() => this.open(), options);
  }

  /** Updates the client once a frame. */
  run(ms: number, eachFrame?: () => void): this {
    const end = this.now + ms;
    while (this.now < end) {
      eachFrame?.();
      this.client.update(this.now);
      this.now += FRAME_MS;
    }
    return this;
  }

  /** Runs with a snapshot in each frame, which takes no input and leaves the player as it began. */
  play(ms: number): this {
    return this.run(ms, () => this.frames(Uint8Array.of(Frame.Datagram), this.snapshot()));
  }

  connect(): this {
    return this.run(50);
  }

  admit(resumed = false): this {
    return this.connect().sendMessage(message("admitted", Number(resumed)));
  }

  load(): this {
    return this.admit().sendMessage(welcome()).sendMessage(mapPart(levelBytes()));
  }

  join(): this {
    return this.load().startPlay();
  }

  /** Takes back a client that is reconnecting, and has the map. */
  rejoin(resumed: boolean): this {
    return this.admit(resumed).sendMessage(welcome()).startPlay();
  }

  private startPlay(): this {
    this.sendMessage(message("settings")).sendMessage(message("start")).play(200);
    assert.equal(this.client.state, "playing", this.client.reason);
    return this;
  }

  /** Sends a reliable message, and lets the client take it. */
  sendMessage(body: Uint8Array): this {
    const length = Uint8Array.of(body.length | 0x80, (body.length >> 7) | 0x80, body.length >> 14); // LEB128
    const stream = concat([length, body]);
    for (let at = 0; at < stream.length; at += SEGMENT_SIZE) {
      this.segment(stream.subarray(at, at + SEGMENT_SIZE));
    }
    return this.run(1);
  }

  segment(data: Uint8Array): this {
    const number = this.segmentsSent;
    this.segmentsSent++;
    return this.frames(Uint8Array.of(Frame.Segment), u16(number), u16(data.length), data);
  }

  /** Sends a packet that acknowledges the client's segments. */
  frames(...frames: Uint8Array[]): this {
    return this.body(concat([u16(0), u16(0xffff), u16(this.requests.length), Uint8Array.of(0), ...frames]));
  }

  body(body: Uint8Array): this {
    return this.packet(defined(this.sealer).seal(body));
  }

  packet(packet: Uint8Array): this {
    this.waiting.push({ packet, at: this.now });
    return this;
  }

  /** Returns the next tick's snapshot. By default it has no entities, and leaves the player as they began. */
  snapshot(entities: Uint8Array = NO_ENTITIES, baselineAge = 0, own = firstOwn): Uint8Array {
    this.tick++;
    const header = new BitWriter();
    header.number(baselineAge, 3);
    for (const tick of [this.tick, start.firstInput]) {
      header.bits(tick, baselineAge === 0 ? 32 : 16);
    }
    // No input is queued, there is no hold, and nobody is followed.
    for (const order of [2, 9, 8, 0, 0]) {
      header.number(0, order);
    }
    header.bits(0, 3); // tracers
    header.number(own.length, 4);
    return concat([header.finish(), own, entities]);
  }

  private open(): this {
    this.opens++;
    this.requests = [];
    this.segmentsSent = 0;
    this.waiting.length = 0;
    if (this.answers) {
      this.failure = undefined;
    }
    return this;
  }

  receive(): Arrival | undefined {
    return this.waiting.shift();
  }

  close(): void {
    this.closes++;
  }

  send(packet: Uint8Array): void {
    if (!this.answers) return;
    const prologue = packet.subarray(1, 7);
    const key = packet.subarray(7, 39);
    const echo = key.subarray(0, 8);
    if (packet[0] === Kind.Hello) {
      this.packet(concat([Uint8Array.of(Kind.Cookie), echo, new Uint8Array(16)]));
    } else if (packet[0] === Kind.Init) {
      this.packet(concat([Uint8Array.of(Kind.Accept), echo, this.accept(prologue, key)]));
    } else {
      this.read(new Reader(defined(this.sealer?.open(packet)).body));
    }
  }

  private read(body: Reader): void {
    body.bytes(6); // the acknowledgement
    body.bytes(body.uint(1)); // and its bitmap
    const frame = body.left > 0 ? body.uint(1) : 0;
    if (frame === Frame.Segment) {
      this.readSegment(body);
    } else if (frame === Frame.Datagram) {
      this.inputs.push(decodeInput(body.bytes()));
    } else if (frame === Frame.Close) {
      this.closeCode = body.uint(1);
    }
  }

  private readSegment(body: Reader): void {
    const number = body.uint(2);
    if (number !== this.requests.length) return;
    body.bytes(2); // the length of the segment
    const firstLengthByte = body.uint(1); // the length of its message takes one byte or two
    if (firstLengthByte >= 0x80) {
      body.uint(1);
    }
    const request = Message.getRootAsMessage(new ByteBuffer(body.bytes()));
    this.requests.push(request.bodyType());
    if (request.bodyType() === Body.Join) {
      this.joins.push(request.body(new Join()) as Join);
    }
  }

  /** Returns Noise's second message. One key serves as both the ephemeral and the static. */
  private accept(prologue: Uint8Array, theirs: Uint8Array): Uint8Array {
    const secret = new Uint8Array(32).fill(7);
    const ours = x25519.getPublicKey(secret);
    let chain: Uint8Array = utf8ToBytes("Noise_NX_25519_AESGCM_SHA256\0\0\0\0");
    let hash = [prologue, theirs, new Uint8Array(), ours].reduce((h, data) => sha256(concat([h, data])), chain);
    const sealed = [ours, concat([u32(1), u32(0)])].map((plain) => {
      const keys = hkdf(sha256, x25519.getSharedSecret(secret, theirs), chain, undefined, 64);
      const text = encrypt(keys.slice(32), 0, hash, plain);
      chain = keys.slice(0, 32);
      hash = sha256(concat([hash, text]));
      return text;
    });
    const keys = hkdf(sha256, new Uint8Array(), chain, undefined, 64);
    this.sealer = new Sealer({ id: 1, first: 0, receiveKey: keys.slice(0, 32), sendKey: keys.slice(32) });
    return concat([ours, ...sealed]);
  }
}

export function mapPart(data: Uint8Array): Uint8Array {
  const b = new Builder();
  b.finish(Message.createMessage(b, Body.MapPart, MapPart.createMapPart(b, MapPart.createDataVector(b, data))));
  return b.asUint8Array();
}

/** Returns a `Settings` message with the given lines of NAME=VALUE. */
export function settingsWith(values: string): Uint8Array {
  const b = new Builder();
  const settings = Settings.createSettings(b, 0, 0n, 0n, 0n, b.createString(values));
  b.finish(Message.createMessage(b, Body.Settings, settings));
  return b.asUint8Array();
}

/** Returns a game's `Welcome` from a server with the client's revision of the rules. */
export const welcome = (game = 0): Uint8Array => welcomeWith(REVISION, [FEATURE_SNAPSHOTS_2], game);

/** Returns a game's `Welcome`, with another revision and features. */
export function welcomeWith(revision: number, features = [FEATURE_SNAPSHOTS_2], game = 0): Uint8Array {
  const original = welcomeBytes(game);
  const table = Message.getRootAsMessage(new ByteBuffer(original)).body(new Welcome()) as Welcome;
  const b = new Builder();
  // The rules are not built again: the new table points into a copy of the original buffer.
  // Offsets count back from the end, and a vector starts with 4 bytes of length.
  const copy = b.createByteVector(original) - 4;
  const rules = copy - defined(table.rules()).bb_pos;
  const mapHash = b.createByteVector(defined(table.mapHashArray()));
  const names = features.map((name) => b.createString(name));
  const featuresVector = Welcome.createFeaturesVector(b, names);
  Welcome.startWelcome(b);
  Welcome.addTickRate(b, table.tickRate());
  Welcome.addAimRate(b, table.aimRate());
  Welcome.addSnapshotRate(b, table.snapshotRate());
  Welcome.addRules(b, rules);
  Welcome.addMapHash(b, mapHash);
  Welcome.addMapSize(b, table.mapSize());
  Welcome.addGeneration(b, table.generation());
  Welcome.addFeatures(b, featuresVector);
  Welcome.addRevision(b, revision);
  b.finish(Message.createMessage(b, Body.Welcome, Welcome.endWelcome(b)));
  return b.asUint8Array();
}

/** Returns a message of a kind that a later version might add. */
export function unknownMessage(): Uint8Array {
  const b = new Builder();
  Message.startMessage(b);
  b.addFieldInt8(0, 200, 0);
  b.finish(Message.endMessage(b));
  return b.asUint8Array();
}
