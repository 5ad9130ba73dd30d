// This test builds the real server, so it needs Go.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Key, weaponKey, type Hurt, type Kill, type KillcamScene, type Verdict } from "../src/index.js";
import { length, sub } from "../src/world/vec.js";
import { floor, RealServer, unlessStalled } from "./support/real-server.js";
import { defined } from "./support/vectors.js";

test("the killcam's scene at the fatal shot is the killer's, to the bit", async (t) => {
  const server = await RealServer.start(t, "--map", floor);
  const killer = await server.join({ name: "Åda", link: { rtt: 80, jitter: 10 } });
  const victim = await server.join({ killcam: true });
  assert.equal(victim.client.killcam(), undefined);
  const { client } = killer;
  client.press(weaponKey(2) | Key.Crouch); // the sniper rifle has no spread
  victim.client.press(Key.Forward);

  await unlessStalled(async () => {
    const drawn = new Map<number, KillcamScene>();
    killer.events.length = 0;
    victim.events.length = 0;
    await server.until("the killcam comes", () => {
      victim.client.look(performance.now() / 200, 0.2); // a tight circle
      const [target] = client.picture();
      if (target && target.pitch !== 0 && client.self()?.weapon === 2) {
        const { x, y, z } = sub({ ...target.pos, y: target.pos.y + 1.2 }, client.camera().eye);
        client.look(Math.atan2(-x, -z), Math.atan2(y, Math.hypot(x, z)));
        const shot = client.fire();
        if (shot) {
          drawn.set(shot.number, { camera: client.camera(), picture: client.picture(), objects: client.objects() });
        }
      }
      return victim.events.some(({ type }) => type === "killcamReady");
    });
    const seen = await server.until("the killer is told", () => killer.events.find((e): e is Kill => e.type === "kill"));
    const isHit = (e: { type: string }): e is Verdict => e.type === "verdict" && (e as Verdict).result === "hit";
    const fatal = await server.until("the verdict comes", () => killer.events.slice(killer.events.indexOf(seen)).find(isHit));

    const killcam = defined(victim.client.killcam());
    const { killer: id, killerName, weapon, clamp, exact } = killcam;
    assert.deepEqual([id, killerName, weapon, clamp, exact], [client.id, "Åda", "sniper", "none", true]);
    assert.ok(killcam.ping > 60 && Math.abs(killcam.rewind - fatal.rewind) < 0.1);
    const scene = killcam.at(killcam.shotTime);
    assert.deepEqual(plain(scene), plain(defined(drawn.get(fatal.shot))));

    const before = killcam.at(killcam.shotTime - 1);
    const moved = length(sub(defined(before.picture[0]).pos, defined(scene.picture[0]).pos));
    assert.ok(moved > 0 && moved < 0.02, `the victim moved ${moved} m in the last millisecond`);
    assert.deepEqual(killcam.at(-1), killcam.at(0));
    assert.deepEqual(killcam.at(Infinity), killcam.at(killcam.duration));

    const hurt = defined(victim.events.findLast((e): e is Hurt => e.type === "hurt"));
    const kill = defined(victim.events.find((e): e is Kill => e.type === "kill"));
    assert.ok(length(sub(defined(hurt.origin), scene.camera.eye)) < 0.001);
    assert.deepEqual([kill.origin, seen.origin, client.killcam()], [hurt.origin, undefined, undefined]);
  });
});

/** Leaves out rigs and kinds, which each client has its own copies of. */
function plain({ camera, picture, objects }: KillcamScene): object {
  return { camera, entities: [...picture, ...objects].map((entity) => ({ ...entity, rig: undefined, kind: undefined })) };
}
