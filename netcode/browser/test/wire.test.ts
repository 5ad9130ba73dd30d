import assert from "node:assert/strict";
import { test } from "node:test";
import { ByteBuffer } from "flatbuffers";
import { Body } from "../src/fb/body.js";
import { Follow } from "../src/fb/follow.js";
import { Join } from "../src/fb/join.js";
import { Message } from "../src/fb/message.js";
import { Ready } from "../src/fb/ready.js";
import { Signal } from "../src/fb/signal.js";
import { decodeMap } from "../src/index.js";
import { MAX_DATAGRAM } from "../src/net/connection.js";
import type { Claim, InputTick } from "../src/wire/input.js";
import { decodeLevel } from "../src/wire/level.js";
import { decodeMessage, type Welcome } from "../src/wire/messages.js";
import { unpackOwn } from "../src/wire/own.js";
import { encodeInput } from "../src/wire/packed-input.js";
import { encodeFollow, encodeJoin, encodeMapRequest, encodeReady, encodeSignal } from "../src/wire/requests.js";
import { NO_ANIMATION } from "../src/world/animation.js";
import { ticksLeft, type Frame } from "../src/world/frame.js";
import type { Field } from "../src/world/schema.js";
import { decodeInput } from "./support/input.js";
import { welcomeWith } from "./support/scripted-server.js";
import {
  bytes,
  decodeSnapshots,
  defined,
  digest,
  editedFields,
  entityFields,
  games,
  levelBytes,
  message,
  messages,
  playerFields,
  requestTypes,
  sceneOf,
  simulation,
  typedSimulation,
  vectors,
  welcomeBytes,
} from "./support/vectors.js";

const snapshots = vectors<{ datagram: string; tick: number }>("snapshots-2");
const typed = typedSimulation();
const { rules } = typed;
const decoded = decodeSnapshots("snapshots-2", typed);

const allValues = (fields: readonly Field[], values: readonly number[] = []): number[] =>
  fields.map((_, i) => values[i] ?? 0);

/** Digests each part of a frame. */
function digests(frame: Frame): Record<string, string> {
  const { playerFields, teamFields, matchFields } = rules.schema;
  const players = [...frame.players.values()].flatMap((p) => [
    ...entityFields(p),
    ...[p.vel, p.grounded, p.alive, p.hidden, p.warp, p.shots, p.kills, p.deaths, p.score, p.weapon],
    ...allValues(playerFields, frame.playerValues[p.id - 1]),
  ]);
  const objects = frame.objects.flatMap(({ object: o, values }) =>
    o ? [...entityFields(o), o.vel, o.warp, o.health, ...allValues(o.kind.fields, values)] : [],
  );
  const teams = [1, 2, 3].map((team) => frame.scores[team]);
  const scores = [
    ticksLeft(frame),
    ...allValues(matchFields, frame.scores[0]?.values),
    ...teams.flatMap((row) => [row?.score ?? 0, ...allValues(teamFields, row?.values)]),
  ];
  return { players: digest(players), objects: digest(objects), scores: digest(scores) };
}

test("snapshots decode to Go's players, objects and fields, whether reckoned, hidden or cut short", () => {
  for (const [line, { snapshot: s, content }] of decoded.entries()) {
    const want = defined(snapshots[line]);
    const own = unpackOwn(content.own);
    assert.deepEqual(want, {
      datagram: want.datagram,
      tick: s.tick,
      inputs: [s.nextInput, s.missingInput],
      times: [s.queue, s.queueTarget, s.hold].map((ms) => Math.round(ms * 10)),
      following: [s.following, s.viewAge],
      tracers: digest(s.tracers.flatMap(({ shooter, weapon, to }) => [shooter, weapon, to])),
      cut: content.frame.partial,
      ...digests(content.frame),
      own: digest([...playerFields(own), ...editedFields(own)]),
      match: content.own.match,
    });
  }
});

test("pictures of players and objects match Go's", () => {
  type Vector = { rate: number; from: number; to: number; offset: number; entities: string; objects: string };
  for (const [line, v] of vectors<Vector>("pictures-2").entries()) {
    const from = defined(decoded[v.from]).content.frame;
    const to = defined(decoded[v.to]).content.frame;
    const picture = sceneOf(v.rate, from, to, v.offset).picture();
    const drawn = [picture.players(), picture.objects()].map((entities) => digest(entities.flatMap(entityFields)));
    assert.deepEqual(drawn, [v.entities, v.objects], `line ${line + 1}`);
  }
});

test("a welcome has the game type's kinds and fields, and an object's ID tells its kind", () => {
  const { schema } = rules;
  const kinds = schema.objects.map((k) => [k.name, k.shootable, k.usable, k.alwaysSent, k.health, k.pose(0, 0).length]);
  assert.deepEqual(kinds, [
    ["barrel", true, false, false, 50, 1],
    ["monster", true, true, false, 0, 5],
    ["beacon", false, false, true, 0, 0],
  ]);
  assert.deepEqual(schema.objects[1]?.pose(0.3, 0.5), simulation(1).rules.rigs[0].pose(0.3, 0.5));
  assert.deepEqual(schema.playerFields, [
    { name: "armour", bits: 8, sentTo: "everyone" },
    { name: "role", bits: 31, sentTo: "team" },
    { name: "money", bits: 0, sentTo: "owner" },
  ]);
  for (const { object } of decoded.flatMap(({ content }) => content.frame.objects)) {
    assert.equal(typed.kinds.of(object?.id ?? 128), object?.kind);
  }
  assert.equal(simulation(0).rules.schema.name, "deathmatch");
});

type InputVector = { first: number; ticks: Omit<InputTick, "claim">[]; claim: Claim; datagram: string };
const inputs = vectors<InputVector>("inputs-2");
const inputsWithViews = vectors<InputVector>("inputs-views");

test("input encodes to Go's bytes, with views and without", () => {
  for (const { first, ticks, claim, datagram } of [...inputs, ...inputsWithViews]) {
    const pending = ticks.map((tick) => ({ ...tick, claim }));
    assert.deepEqual(encodeInput(first, pending, MAX_DATAGRAM), bytes(datagram));
  }
});

test("input that does not fit is cut at a whole tick, and the rest is counted", () => {
  for (const lines of [inputs, inputsWithViews]) {
    const once = lines.flatMap(({ ticks, claim }) => ticks.map((tick) => ({ ...tick, claim })));
    const pending = [...once, ...once, ...once, ...once];
    for (let room = 300; room <= MAX_DATAGRAM; room++) {
      const datagram = encodeInput(7, pending, room);
      const input = decodeInput(datagram);
      assert.ok(datagram.length <= room && input.backlog > 0);
      assert.equal(input.count + input.backlog, pending.length);
      assert.equal(input.subtick, pending[input.count - 1]?.claim.subtick);
    }
  }
});

test("the client's messages say what Go's do", () => {
  const read = (buffer: Uint8Array): unknown[] => {
    const m = Message.getRootAsMessage(new ByteBuffer(buffer));
    if (m.bodyType() === Body.Signal) {
      const signal = m.body(new Signal()) as Signal;
      return [signal.player(), signal.team(), signal.within(), signal.server(), signal.dataArray()];
    }
    if (m.bodyType() === Body.Follow) return [m.bodyType(), (m.body(new Follow()) as Follow).player()];
    if (m.bodyType() !== Body.Join) return [m.bodyType(), (m.body(new Ready()) as Ready).generation()];
    const join = m.body(new Join()) as Join;
    const player = [join.name(), join.ticketArray(), join.token(), join.password(), join.team(), join.spectate()];
    return [...player, join.poses(), join.match(), join.sync()];
  };
  const ours = [
    encodeJoin({
      name: "Zoë",
      poses: true,
      ticket: Uint8Array.of(1, ...new Uint8Array(14), 255),
      instance: 1,
      sync: "snapshots",
      match: "eu-1",
      token: "abc",
      password: "sésame",
      team: 2,
      spectate: true,
    }),
    encodeMapRequest(3),
    encodeReady(4),
    encodeSignal(Uint8Array.of(0, 255), { player: 9, team: true, within: 2.5 }),
    encodeSignal(Uint8Array.of(7), { server: true }),
    encodeFollow(5),
  ];
  assert.deepEqual(
    ours.map(read),
    requestTypes.map((type) => read(message(type))),
  );
});

test("the server's messages decode to what Go meant", () => {
  for (const v of messages.filter(({ says }) => !requestTypes.includes(says.type))) {
    const want: Record<string, unknown> = { ...v.says };
    if (typeof want.data === "string") {
      want.data = bytes(want.data);
    }
    // The vectors' settings have no values.
    if (want.type === "settings") {
      want.values = {};
    }
    // Nor have their poses an animation.
    if (Array.isArray(want.poses)) {
      want.poses = want.poses.map((pose: object) => ({ ...pose, animation: NO_ANIMATION }));
    }
    assert.deepEqual(decodeMessage(bytes(v.message)), want);
  }
});

test("a welcome has a revision and features, which are 1 and none from the first release", () => {
  const first = decodeMessage(welcomeBytes(0)) as Welcome;
  assert.deepEqual([first.revision, first.features], [1, []]);
  const later = decodeMessage(welcomeWith(3, ["movers", "objects"])) as Welcome;
  assert.deepEqual([later.revision, later.features], [3, ["movers", "objects"]]);
});

test("a level decodes to Go's triangles, and its mesh leaves out the clips", () => {
  const want = defined(games[0]);
  const { name, vertices, indices, solid } = decodeLevel(levelBytes());
  const corners = [...indices].flatMap((i) => [...vertices.subarray(i * 3, i * 3 + 3)]);
  assert.deepEqual([name, solid, digest(corners)], [want.name, want.solid, want.corners]);
  assert.ok(solid * 3 < indices.length);
  assert.deepEqual(decodeMap(levelBytes()).indices, indices.subarray(0, solid * 3));
});
