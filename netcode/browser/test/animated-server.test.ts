// This test builds the real server, so it needs Go.

import assert from "node:assert/strict";
import { test } from "node:test";
import { hitboxesOf, Key, weaponKey, type Entity, type Vec3, type Verdict } from "../src/index.js";
import { rotate } from "../src/world/quat.js";
import { add, between, sub } from "../src/world/vec.js";
import { floor, RealServer, unlessStalled } from "./support/real-server.js";
import { defined } from "./support/vectors.js";

/** Returns the middle of an entity's lowest capsule, which is part of a leg, in the world. */
function legOf(entity: Entity): Vec3 {
  const middles = hitboxesOf(entity).flatMap((h) => (h.shape === "capsule" ? between(h.a, h.b, 0.5) : []));
  const lowest = defined(middles.sort((a, b) => a.y - b.y)[0]);
  return add(entity.pos, rotate({ x: 0, y: Math.sin(entity.yaw / 2), z: 0, w: Math.cos(entity.yaw / 2) }, lowest));
}

test("a running leg is hit where it was drawn, in one clip and in a fade", async (t) => {
  const server = await RealServer.startAnimated(t, floor);
  const { client, events } = await server.join({ poses: true, link: { rtt: 60, jitter: 0 } });
  const target = await server.join();
  const rigs = defined(client.game).rigs;
  assert.equal(client.rig(), rigs[0]);
  assert.equal(target.client.rig()?.skeleton?.name, "twin");
  const statueTime = (): number => defined(client.objects()[0]).animation.time;
  const timeAtFirst = statueTime();
  await server.until("the statue's clip plays on", () => statueTime() > timeAtFirst);

  client.press(weaponKey(2)); // the sniper rifle has no spread
  target.client.press(Key.Forward);
  for (const fading of [false, true]) {
    await unlessStalled(async () => {
      const { shot, drawn } = await server.until("a shot is fired", () => {
        const now = performance.now();
        target.client.look(now / 200, 0.2); // a tight circle
        target.client.release(Key.Crouch);
        target.client.press(fading && now % 1000 < 500 ? Key.Crouch : 0);
        const [drawn] = client.picture();
        if (!drawn || drawn.pitch === 0 || client.self()?.weapon !== 2) return undefined;
        const { weight } = drawn.animation;
        if (fading ? weight < 0.2 || weight > 0.8 : weight < 1) return undefined;
        const { x, y, z } = sub(legOf(drawn), client.camera().eye);
        client.look(Math.atan2(-x, -z), Math.atan2(y, Math.hypot(x, z)));
        const shot = client.fire();
        return shot && { shot, drawn };
      });
      const { result, clamp, poses, impacts } = await server.until("the verdict comes", () =>
        events.find((e): e is Verdict => e.type === "verdict" && e.shot === shot.number),
      );
      const { id, pos, yaw, pitch, crouch, lean, animation } = drawn;
      assert.deepEqual(
        { result, clamp, poses },
        { result: "hit", clamp: "none", poses: [{ id, pos, yaw, pitch, crouch, lean, animation, rig: rigs[1] }] },
      );
      const { hitbox } = defined(impacts[0]);
      assert.match(hitbox, /^twin_/);
      await server.until("the target is told", () => target.events.some((e) => e.type === "hurt" && e.hitbox === hitbox));
    });
  }
});
