import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { Key, weaponKey, type Verdict } from "../src/index.js";
import { coneChecksum } from "../src/wire/input.js";
import { decodeMessage, type Welcome } from "../src/wire/messages.js";
import { decodeProjectiles } from "../src/wire/projectiles.js";
import { Path } from "../src/world/path.js";
import { Simulation } from "../src/world/simulation.js";
import { length, sub } from "../src/world/vec.js";
import { floor, RealServer, unlessStalled } from "./support/real-server.js";
import { bytes, defined, digest, ownPlayer, playerFields, point, simulation, vectors } from "./support/vectors.js";

type Leg = [
  held: number,
  pressed: number,
  heading: number,
  yaw: number,
  pitch: number,
  fires: boolean,
  ticks: number,
  digest: string,
];

const [first, ...runs] = vectors<{ welcome: string; own: string; legs: Leg[] }>("handling");
const armed = new Simulation(simulation(0).map, (decodeMessage(bytes(first?.welcome)) as Welcome).rules, 60);

test("spread, recoil, sights and pushes match Go's at every tick", () => {
  for (const [index, { own, legs }] of runs.entries()) {
    const p = ownPlayer(own);
    for (const [held, pressed, heading, yaw, pitch, fires, ticks, want] of legs) {
      const seen = [];
      for (let tick = 0; tick < ticks; tick++) {
        const cone = armed.cone(p, { yaw, pitch });
        const checksum = coneChecksum(cone, { yaw, pitch }, armed.inHand(p).weapon.spread);
        seen.push(cone.spread, cone.aim.yaw, cone.aim.pitch, checksum, fires && armed.fire(p, 100));
        armed.step(p, { held, pressed: tick === 0 ? pressed : 0, aim: { yaw: heading, pitch: 0 } });
        seen.push(...playerFields(p), p.push, p.pushIn, p.streak, p.recovering, p.sights);
      }
      assert.equal(digest(seen), want, `line ${index + 2}`);
    }
  }
});

test("the paths of projectiles match Go's through every bounce", () => {
  for (const [line, v] of vectors<{ weapon: number; origin: string; dir: string; arcs: string }>("paths").entries()) {
    const path = new Path(armed.map, defined(armed.rules.weapons[v.weapon]), point(v.origin), point(v.dir));
    const arcs = [];
    for (let more = true; more; more = path.next()) {
      const middle = (path.start + path.end) / 2;
      arcs.push(path.end, path.stop, path.at(middle), path.velocity(middle));
    }
    assert.equal(digest(arcs), v.arcs, `line ${line + 1}`);
  }
});

test("news of projectiles decodes as in Go, and is refused if it is cut short", () => {
  const phases = { launched: 1, launchedExactly: 3, landed: 5, cancelled: 7 };
  for (const { message, near, says } of vectors<{ message: string; near: number; says: string }>("projectiles")) {
    const all = decodeProjectiles(bytes(message), near);
    const fields = all.flatMap((p) => [phases[p.phase], p.shooter, p.byLogic, p.number, p.weapon, p.moment, p.pos, p.dir]);
    assert.equal(digest(fields), says);
    assert.throws(() => decodeProjectiles(bytes(message).slice(0, -1), near), /cut short/);
  }
});

test("a rocket is predicted, seen by another and bursts, and its knockback needs no correction", async (t) => {
  const config = `${floor}.toml`;
  writeFileSync(config, ["rocket", "rail"].map((name) => `[[weapons]]\nname = "${name}"\n`).join(""));
  const server = await RealServer.start(t, "--map", floor, "--health", "10000", "--config", config);
  const watcher = await server.join();
  await unlessStalled(async () => {
    const { client, events } = await server.join({ link: { rtt: 80, jitter: 0 } });
    const settled = performance.now() + 1500;
    await server.until("the clocks settle", () => performance.now() > settled);
    const verdictOf = (shot: number): Promise<Verdict> =>
      server.until("a verdict", () => events.find((e): e is Verdict => e.type === "verdict" && e.shot === shot));
    client.look(0, -1.5);
    const shot = await server.until("a rocket is fired", () => client.fire());
    const rocket = defined(client.projectiles()[0]);
    assert.deepEqual(rocket.pos, shot.origin);
    assert.ok((await verdictOf(shot.number)).others.some(({ target, damage }) => target === client.id && damage > 0));
    const landed = await server.until("it bursts", () =>
      watcher.events.find((e) => e.type === "landed" && e.id === rocket.id),
    );
    assert.ok(landed.type === "landed" && Math.abs(landed.pos.y) < 0.01 && length(sub(landed.pos, shot.origin)) < 2);
    await server.until("the shooter is thrown up", () => defined(client.self()).pos.y > 1);

    client.press(weaponKey(1) | Key.Sights);
    await server.until("the sights are up", () => client.self()?.sights === 1);
    const rail = await server.until("the rail gun fires", () => client.fire());
    assert.equal((await verdictOf(rail.number)).clamp, "none");
    await server.until("a tracer", () => watcher.events.some((e) => e.type === "tracer" && e.shooter === client.id));
    assert.equal(client.stats().corrections, 0);
  });
});
