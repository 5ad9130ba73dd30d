import assert from "node:assert/strict";
import { test } from "node:test";
import { Body } from "../src/fb/body.js";
import { hitboxesOf, layers, type ClientEvent, type Entity, type Skeleton, type Vec3 } from "../src/index.js";
import { MatchEvents } from "../src/play/match-events.js";
import { decodeMessage } from "../src/wire/messages.js";
import type { VerdictMessage } from "../src/wire/verdict.js";
import { blendAnimations, NO_ANIMATION } from "../src/world/animation.js";
import {
  animatedGames,
  animatedSimulation,
  animatedWelcome,
  animationFields,
  downloadBytes,
  parseAnimation,
  rigsOf,
} from "./support/animated.js";
import { mapPart, ScriptedServer } from "./support/scripted-server.js";
import {
  bytes,
  decodeSnapshots,
  defined,
  digest,
  double,
  entityFields,
  geometry,
  sceneOf,
  vectors,
} from "./support/vectors.js";

const games = animatedGames.map((_, game) => animatedSimulation(game));
const mixedGame = defined(games[0]);

function describe({ name, joints, hitboxes, clips, fade, scale }: Skeleton): { words: string[]; numbers: string } {
  const names = [...joints, ...hitboxes].map((part) => part.name);
  const numbers = [
    ...[fade, scale],
    ...joints.flatMap((joint) => [joint.parent, joint.pitch, joint.lean]),
    ...hitboxes.flatMap((hitbox) => [...geometry(hitbox), hitbox.joint]),
    ...clips.flatMap((clip) => [
      ...[clip.duration, clip.rate, clip.speed, clip.heading, clip.loops, clip.travel],
      ...clip.tracks.flatMap(({ pos, rot }) => [...pos, ...rot.flatMap((q) => [q, q.w])]),
    ]),
  ];
  return { words: [name, ...names, ...clips.flatMap((clip) => [clip.name, clip.gait])], numbers: digest(numbers) };
}

test("rigs decode to Go's skeletons, for players and for kinds of object", () => {
  for (const [game, { rules }] of games.entries()) {
    const skeletons = rigsOf(rules).map((rig) => (rig?.skeleton ? describe(rig.skeleton) : null));
    assert.deepEqual(skeletons, animatedGames[game]?.skeletons);
  }
});

test("layers and poses match Go's, in one clip and in a fade, with a pitch and a lean", () => {
  type Vector = { game: number; rig: number; animation: string; pose: string; layers: string; hitboxes: string };
  for (const [line, v] of vectors<Vector>("poses-animated").entries()) {
    const rig = defined(rigsOf(defined(games[v.game]).rules)[v.rig]);
    const animation = parseAnimation(v.animation);
    const played = layers(rig, animation).flatMap(({ clip, time, weight }) => [clip, time, weight]);
    const hitboxes = hitboxesOf({ rig, animation, pitch: double(v.pose, 0), lean: double(v.pose, 1), crouch: 0.5 });
    assert.deepEqual([digest(played), digest(hitboxes.flatMap(geometry))], [v.layers, v.hitboxes], `line ${line + 1}`);
  }
});

test("a rigid rig has no layers", () => {
  assert.throws(() => layers(mixedGame.rules.rigs[0], NO_ANIMATION), /the rig is rigid/);
});

test("blends of animations match Go's", () => {
  for (const [line, v] of vectors<{ a: string; b: string; t: string; blend: string }>("animation-blends").entries()) {
    const blend = blendAnimations(parseAnimation(v.a), parseAnimation(v.b), double(v.t));
    assert.equal(digest(animationFields(blend)), v.blend, `line ${line + 1}`);
  }
});

for (const [index, game] of games.entries()) {
  test(`pictures of animated game ${index} have Go's rigs, animations and hitboxes`, () => {
    type Vector = { views: { back: number; offset: number; entities: string }[] };
    const file = `snapshots-animated-${index}`;
    const frames = decodeSnapshots(file, game).map(({ content }) => content.frame);
    const posedFields = (e: Entity): (number | Vec3)[] => [
      ...entityFields(e),
      game.rules.rigs.findIndex((rig) => rig === e.rig),
      ...animationFields(e.animation),
      ...hitboxesOf(e).flatMap(geometry),
    ];
    for (const [line, { views }] of vectors<Vector>(file).entries()) {
      for (const { back, offset, entities } of views) {
        const picture = sceneOf(game.tickRate, defined(frames[line - back]), defined(frames[line]), offset).picture();
        const drawn = [...picture.players(), ...picture.objects()];
        assert.equal(digest(drawn.flatMap(posedFields)), entities, `line ${line + 1}, offset ${offset}`);
      }
    }
  });
}

test("verdicts have Go's animations, the rigs of the newest snapshot, and the names of any rig's hitboxes", () => {
  const frames = decodeSnapshots("snapshots-animated-0", mixedGame).map(({ content }) => content.frame);
  const [rigid] = mixedGame.rules.rigs;
  const newest = defined(frames.find(({ players }) => players.get(1)?.rig !== rigid));
  for (const v of vectors<{ message: string; animations: string; hitboxes: string[] }>("verdicts-animated")) {
    const events: ClientEvent[] = [];
    const message = decodeMessage(bytes(v.message)) as VerdictMessage;
    new MatchEvents(mixedGame, (event) => events.push(event)).receive(message, newest);
    const { poses, impacts } = defined(events.find((event) => event.type === "verdict"));
    assert.equal(digest(poses.flatMap(({ animation }) => animationFields(animation))), v.animations);
    assert.ok(poses.every(({ id, rig }) => rig === (newest.players.get(id)?.rig ?? rigid)));
    assert.deepEqual(
      impacts.map(({ hitbox }) => hitbox),
      v.hitboxes,
    );
  }
});

test("a client keeps the rigs of a download that the next welcome names again", () => {
  const server = new ScriptedServer().admit().sendMessage(animatedWelcome(0)).sendMessage(mapPart(downloadBytes(0)));
  const first = defined(server.client.game);
  server.sendMessage(animatedWelcome(0)).run(50);
  const second = defined(server.client.game);
  assert.notEqual(second, first);
  assert.deepEqual(server.requests, [Body.Join, Body.MapRequest, Body.Ready, Body.Ready]);
  assert.deepEqual(
    second.rigs.map(({ skeleton }) => skeleton?.name),
    [undefined, "crab", "worm"],
  );

  const animation = { clip: 1, previous: 0, time: 0.1, previousTime: 2, weight: 0.5 };
  const worm = defined(second.rigs[2]);
  assert.deepEqual(second.pose(0.3, 0, 0.1, animation, worm), worm.pose(0.3, 0, 0.1, animation));
  assert.deepEqual(second.schema.objects[1]?.pose(0.3, 0, animation), worm.pose(0.3, 0, 0, animation));
});
