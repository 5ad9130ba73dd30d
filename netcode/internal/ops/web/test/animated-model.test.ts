import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { type TestContext, test } from "node:test";
import { Quaternion, Vector3 } from "three";
import { type Animation, type Hitbox, type Rig, type Skeleton, layers } from "../../../../browser/src/index.js";
import { AnimatedModel, type Model, findJoint } from "../src/model/animated-model.js";
import { parseModel } from "../src/model/parse.js";
import { scratchFile, serve } from "./harness.js";
import { puppet } from "./puppet.js";
import { configured, fit, human, rigOf, withoutHuman } from "./rigs.js";

interface Subject {
  rig: Rig;
  skeleton: Skeleton;
  model: Model;
}

/** Fits a model, and returns it as three.js reads it, with the rig that a client gets from a server. */
async function load(t: TestContext, file: string, ...flags: string[]): Promise<Subject> {
  const server = await serve(t, ...configured(fit(file, ...flags)));
  const rig = await rigOf(t, server);
  await server.stop();
  assert(rig.skeleton);
  return { rig, skeleton: rig.skeleton, model: await parseModel(new Uint8Array(readFileSync(file)).buffer) };
}

function endsOf(hitbox: Hitbox): Vector3[] {
  const ends = hitbox.shape === "capsule" ? [hitbox.a, hitbox.b] : [hitbox.center];
  return ends.map((end) => new Vector3().copy(end));
}

/** Returns numbers from 0 to 1, the same in every run. */
function newRandom(): () => number {
  let state = 1;
  return () => {
    state = (state * 48271) % 0x7fffffff;
    return state / 0x7fffffff;
  };
}

/** Returns the furthest that the client has an end of a hitbox from where its joint in three.js puts it. */
function worstError({ rig, skeleton, model }: Subject, animations: Animation[], bent: boolean): { metres: number; where: string } {
  const random = newRandom();
  const drawn = new AnimatedModel(model, skeleton);
  drawn.position.set(3, 1, -7);
  drawn.rotation.y = 2;
  const joints = skeleton.joints.map(({ name }) => findJoint(drawn, name));
  let worst = { metres: 0, where: "" };
  for (const animation of animations) {
    const pitch = bent ? (random() - 0.5) * Math.PI : 0;
    const lean = bent ? random() - 0.5 : 0;
    const playing = layers(rig, animation);
    drawn.pose(playing, pitch, lean);
    drawn.updateMatrixWorld();
    const judged = rig.pose(pitch, 0, lean, animation).map(endsOf);
    for (const [i, hitbox] of skeleton.hitboxes.entries()) {
      const position = new Vector3();
      const rotation = new Quaternion();
      joints[hitbox.joint]?.matrixWorld.decompose(position, rotation, new Vector3());
      for (const [k, end] of endsOf(hitbox).entries()) {
        const onJoint = drawn.worldToLocal(end.applyQuaternion(rotation).add(position));
        const metres = onJoint.distanceTo(judged[i]?.[k] ?? assert.fail("a hitbox is missing"));
        assert(Number.isFinite(metres));
        if (metres > worst.metres) {
          const clips = playing.filter(({ weight }) => weight > 0).map(({ clip }) => skeleton.clips[clip]?.name);
          worst = { metres, where: `${hitbox.name} in ${clips.join(" and ")}` };
        }
      }
    }
  }
  return worst;
}

/** Tries every clip, and every pair of clips, at random times. Some of those are past a clip's end. */
function compare(t: TestContext, subject: Subject): void {
  const { clips } = subject.skeleton;
  const random = newRandom();
  const timeIn = (clip: number): number => (1.2 * random() * (clips[clip]?.duration ?? 0)) / (clips[clip]?.rate ?? 1);
  const play = (clip: number, previous: number, weight: number): Animation => {
    return { clip, previous, weight, time: timeIn(clip), previousTime: timeIn(previous) };
  };
  const count = clips.length;
  const poses = 4000;
  const singles = Array.from({ length: poses }, (_, i) => play(Math.floor((i * count) / poses), 0, 1));
  const blends = Array.from({ length: poses }, (_, i) => play(Math.floor(i / count) % count, i % count, random()));
  const cases = [
    { name: "one clip", animations: singles, bent: false, limit: 0.01 },
    { name: "one clip, with pitch and lean", animations: singles, bent: true, limit: 0.01 },
    { name: "two clips", animations: blends, bent: false, limit: 0.03 },
    { name: "two clips, with pitch and lean", animations: blends, bent: true, limit: 0.03 },
  ];
  const failures = cases.flatMap(({ name, animations, bent, limit }) => {
    const { metres, where } = worstError(subject, animations, bent);
    const report = `${name}: at worst ${(1000 * metres).toFixed(1)} mm, for ${where}`;
    t.diagnostic(report);
    return metres <= limit ? [] : report;
  });
  assert.deepEqual(failures, []);
  assert(subject.skeleton.joints.some(({ pitch }) => pitch !== 0));
  assert(subject.skeleton.joints.some(({ lean }) => lean !== 0));
}

test("AnimationMixer puts a real character's joints where the client has its hitboxes", { skip: withoutHuman }, async (t) => {
  compare(t, await load(t, human));
});

test("it does so with a scale, a scaled armature and root motion", async (t) => {
  const subject = await load(t, scratchFile("puppet.glb", puppet()), "--scale", "1.25");
  assert.equal(subject.skeleton.scale, 1.25);
  assert.equal(subject.skeleton.clips.find(({ name }) => name === "Run")?.travel.z.toFixed(3), "-5.000");
  compare(t, subject);
});

test("a model that lacks a clip or a bending joint is refused by name", async () => {
  const model = await parseModel(new Uint8Array(puppet()).buffer);
  const clips = [{ name: "Fly", duration: 1, travel: new Vector3() }];
  const joints = [{ name: "tail", pitch: 1, lean: 0 }];
  assert.throws(() => new AnimatedModel(model, { scale: 1, clips, joints: [] }), /no clip "Fly"/);
  assert.throws(() => new AnimatedModel(model, { scale: 1, clips: [], joints }), /no joint "tail"/);
});
