import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import type { Hitbox, Vec3 } from "hindsight-client";
import { binary, open, scratchFile, serve, small } from "./harness.js";
import { type SkinTrial, shootAtSkins } from "./marksman.js";
import { puppet } from "./puppet.js";
import { configured, fit, rigOf } from "./rigs.js";

const shots = Number(process.env.SHOTS ?? 200);
/** A real character takes twice as long without a graphics card, so it is used only when it is named. */
const model = process.env.MODEL ?? scratchFile("puppet.glb", puppet());

/** A floor of 24 m by 24 m, with a wall around it. */
const room = `v -12 0 -12\nv -12 0 12\nv 12 0 12\nv 12 0 -12\nv -12 4 -12\nv -12 4 12\nv 12 4 12\nv 12 4 -12
f 1 2 3 4\nf 1 5 6 2\nf 2 6 7 3\nf 3 7 8 4\nf 4 8 5 1\n`;

/** A weapon that goes where it is aimed, and kills nobody. */
const weapon = `[[weapons]]\nname = "marker"\ndamage = 1\ncooldown = "100ms"\nrange = 100\nmagazine = 250\n`;

const listOf = ({ x, y, z }: Vec3): number[] => [x, y, z];

function forJudge(hitbox: Hitbox): object {
  if (hitbox.shape === "capsule") return { ...hitbox, a: listOf(hitbox.a), b: listOf(hitbox.b) };
  assert.equal(hitbox.shape, "sphere");
  return { ...hitbox, center: listOf(hitbox.center) };
}

/** Returns the player that each shot strikes, or 0, by `hindsight judge`, if its picture has other hitboxes. */
function rejudge(trials: SkinTrial[], hitboxesOf: (entity: SkinTrial["picture"][number]) => Hitbox[]): number[] {
  const lines = trials.flatMap(({ picture, origin, dir, range }, i) => {
    const entities = picture.map((e) => ({ id: e.id, pos: listOf(e.pos), yaw: e.yaw, hitboxes: hitboxesOf(e).map(forJudge) }));
    return [
      { type: "frame", tick: i + 1, entities },
      { type: "shot", id: String(i), origin, dir, range },
    ];
  });
  const input = lines.map((line) => JSON.stringify(line)).join("\n");
  const answers = execFileSync(binary, ["judge"], { input, encoding: "utf8" }).trim().split("\n");
  return answers.map((answer) => (JSON.parse(answer) as { target?: number }).target ?? 0);
}

function judgedHitbox({ impacts }: SkinTrial): string {
  const impact = impacts?.[0];
  return impact?.target ? `${impact.target} ${impact.hitbox}` : "";
}

test("at 150 ms the server agrees with the drawn hitboxes, and with the skin more often than a rigid rig", async (t) => {
  const humanoid = await rigOf(t, await serve(t));
  const map = scratchFile("room.obj", room);
  const server = await serve(t, "--map", map, "--health", "10000", ...configured(fit(model) + weapon));
  const rig = await rigOf(t, server);
  server.addBots(3);
  const page = await open(t, `${server.web}?name=tester&lag=150&hitboxes`, small);
  const fired = await shootAtSkins(page, shots);
  // A stall of the machine earns a rightful clamp, and the shot is then judged in another picture.
  const unclamped = fired.filter(({ clamp }) => clamp === "none");
  const trials = unclamped.slice(0, shots);
  t.diagnostic(`${fired.length - unclamped.length} clamped shots are left out`);

  const clear = trials.filter(({ grazes }) => !grazes);
  const agreed = trials.filter((trial) => judgedHitbox(trial) === trial.hitbox);
  const onSkin = trials.filter(({ skin }) => skin !== 0);
  const struck = new Set(trials.flatMap(({ impacts }) => impacts?.[0]?.hitbox || []));
  t.diagnostic(`${trials.length} shots, of which ${onSkin.length} strike a skin; they hit ${struck.size} different hitboxes`);
  t.diagnostic(`drawn hitboxes: ${agreed.length} agree, and ${clear.length} are clear of edges`);

  const agreement = (name: string, targets: number[]): number => {
    const lost = trials.filter(({ skin }, i) => skin !== 0 && targets[i] !== skin).length;
    const gained = trials.filter(({ skin }, i) => skin === 0 && targets[i] !== 0).length;
    const share = 1 - (lost + gained) / trials.length;
    t.diagnostic(`${name}: ${(100 * share).toFixed(1)}% agree; ${lost} on a skin are not its hit, and ${gained} beside it hit`);
    return share;
  };
  const idle = rig.skeleton?.clips.findIndex(({ gait, speed }) => gait === "standing" && speed === 0) ?? -1;
  assert(idle >= 0);
  const still = { clip: idle, previous: idle, time: 0, previousTime: 0, weight: 1 };
  const judged = trials.map(({ impacts }) => impacts?.[0]?.target ?? 0);
  const frozen = rejudge(trials, (e) => rig.pose(e.pitch, e.crouch, e.lean, still));
  const rigid = rejudge(trials, (e) => humanoid.pose(e.pitch, e.crouch, e.lean));
  const animatedShare = agreement("the server", judged);
  const rigidShares = [agreement("the same hitboxes, held in the idle pose", frozen), agreement("the rigid humanoid", rigid)];

  assert.deepEqual(
    clear.filter((trial) => !agreed.includes(trial)),
    [],
  );
  const animated = rejudge(trials, (e) => rig.pose(e.pitch, e.crouch, e.lean, e.animation));
  assert.deepEqual(animated, judged, "judging the pictures again does not give the server's verdicts");
  assert(clear.length >= shots / 2 && onSkin.length >= shots / 5 && onSkin.length <= shots * 0.9 && struck.size >= 6);
  assert(animatedShare >= 0.85 && animatedShare > Math.max(...rigidShares));
});
