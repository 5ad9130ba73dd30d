// These tests build the real server, so they need Go.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Key, weaponKey, type ClientEvent, type Vec3, type Verdict } from "../src/index.js";
import { equal, sub, vec, ZERO } from "../src/world/vec.js";
import { Controller } from "./support/controller.js";
import { RealServer, unlessStalled, type TestClient } from "./support/real-server.js";
import { defined } from "./support/vectors.js";

const sync = "client-moved";

const eventsOf = ({ events }: TestClient, type: ClientEvent["type"]): ClientEvent[] => events.filter((e) => e.type === type);

function verdictOf({ events }: TestClient, shot: number): Verdict | undefined {
  return events.find((e): e is Verdict => e.type === "verdict" && e.shot === shot);
}

/** Runs a check with a new player on a slow link, whose clocks have settled and who leaves afterwards. */
function withPlayer(server: RealServer, check: (player: TestClient) => Promise<void>): Promise<void> {
  return unlessStalled(async () => {
    const player = await server.join({ sync, poses: true, link: { rtt: 80, jitter: 0 } });
    const settledAt = performance.now() + 1000;
    await server.until("the clocks have settled", () => performance.now() > settledAt);
    await check(player).finally(() => player.client.close());
  });
}

/** Fires a last shot, whose verdict shows that the server has run all earlier moves, and checks that none was wrong. */
async function assertAgreed(server: RealServer, player: TestClient, shots: number[] = []): Promise<void> {
  const last = await server.until("the gun fires", () => player.client.fire());
  for (const shot of [...shots, last.number]) {
    const { denial, clamp } = await server.until("the verdict comes", () => verdictOf(player, shot));
    assert.deepEqual([denial, clamp], ["none", "none"]);
  }
  assert.deepEqual([eventsOf(player, "pulledBack"), player.client.stats().corrections], [[], 0]);
}

test("an honest controller leans, crouches and takes a pad, a teleporter and a push, and its shots agree", async (t) => {
  const server = await RealServer.startClientMoved(t);
  await withPlayer(server, async (player) => {
    const { client } = player;
    const controller = new Controller(player);
    const shots: number[] = [];
    const walkUntil = (what: string, to: Vec3, done: (arrived: boolean) => boolean): Promise<true> =>
      server.until(what, () => {
        const arrived = controller.walk(to);
        const shot = client.fire();
        if (shot) {
          shots.push(shot.number);
        }
        return done(arrived);
      });
    client.press(Key.LeanRight);
    controller.crouch = 0.7;
    await walkUntil("the pad has thrown the player", vec(9, 0, 0), () => controller.pos.y > 2);
    assert.equal(client.self()?.lean, 0.5);
    controller.crouch = 0;
    await walkUntil("the player has landed", vec(9, 0, 5), (arrived) => arrived);
    await walkUntil("the player is past the pad", vec(0, 0, 5), (arrived) => arrived);
    await walkUntil("the player is teleported", vec(-6, 0, 0), () => eventsOf(player, "teleported").length > 0);
    assert.ok(controller.pos.z > 19, "the controller goes on from the teleporter's exit");

    client.signal(new Uint8Array(), { server: true });
    await walkUntil("the push has thrown the player", vec(0, 0, 20), () => controller.pos.y > 0.5);
    await walkUntil("the player has landed again", vec(0, 0, 20), (arrived) => arrived);
    await assertAgreed(server, player, shots);
    assert.deepEqual(eventsOf(player, "pushed"), [{ type: "pushed", vel: vec(0, 9, 2) }]);
    assert.equal(eventsOf(player, "teleported").length, 1);
    assert.ok(shots.length >= 5, `only ${shots.length} shots were fired`);
  });
});

test("an honest controller rides a lift", async (t) => {
  const server = await RealServer.start(t, "--sync", sync, "--movers");
  await withPlayer(server, async (player) => {
    const { client } = player;
    const lift = defined(client.game?.movers[1]);
    const controller = new Controller(player, ({ x, z }) => {
      const top = defined(client.objects().find(({ id }) => id === lift.id)).pos.y + 2;
      return Math.abs(x) < 1.4 && Math.abs(z - 14) < 1.4 ? top : 0;
    });
    // This way from any spawn point is clear of walls. The controller crosses the trench at its end, where it is level.
    const { x, z } = defined(client.self()).pos;
    const side = 20 * Math.sign(x);
    for (const to of [vec(side, 0, z), vec(side, 0, 5), vec(0, 0, 5), vec(0, 0, 14)]) {
      await server.until(`the player is at ${to.x}, ${to.z}`, () => controller.walk(to));
    }
    await server.until("the lift is at the top", () => controller.walk(vec(0, 0, 14)) && defined(client.self()).pos.y > 3.99);
    assert.equal(client.self()?.ride?.platform, lift.id);
    await assertAgreed(server, player);
  });
});

test("a player who walks through a wall is pulled back, and plays on from there", async (t) => {
  const server = await RealServer.startClientMoved(t);
  const { client: watcher } = await server.join({ spectate: true });
  await withPlayer(server, async (player) => {
    const controller = new Controller(player);
    const pull = await server.until("the player is pulled back", () => {
      const pulled = player.events.find((e) => e.type === "pulledBack");
      // One more stride could take the player through the wall a second time.
      if (!pulled) {
        controller.walk(vec(0, 0, -20));
      }
      return pulled;
    });
    assert.ok(pull.pos.z > -4 && pull.pos.z < -2, `the wall is at z = -4, and the player at ${pull.pos.z}`);
    assert.deepEqual(player.client.self()?.pos, pull.pos);

    const back = vec(0, 0, 1);
    const { warp } = await server.until("the player is seen to have walked back", () => {
      controller.walk(back);
      return watcher.picture().find(({ pos }) => equal(pos, back));
    });
    assert.deepEqual([warp, eventsOf(player, "pulledBack").length, eventsOf(player, "teleported")], [1, 1, []]);
  });
});

test("a player who hovers is brought down", async (t) => {
  const server = await RealServer.startClientMoved(t);
  const { client: watcher } = await server.join({ spectate: true });
  await withPlayer(server, async ({ client, events }) => {
    const topOfJump = vec(0, 1, 0);
    client.move(topOfJump);
    await server.until("the player is seen in the air", () => watcher.picture().some(({ pos }) => equal(pos, topOfJump)));
    const pull = await server.until("the player is pulled back", () => events.find((e) => e.type === "pulledBack"));
    assert.ok(Math.abs(pull.pos.y) < 0.05, `the player is ${pull.pos.y} m above the floor`);
  });
});

test("a player who plays a clip is drawn in it, and is hit where they were drawn", async (t) => {
  const server = await RealServer.startClientMoved(t);
  const target = await server.join({ sync });
  const controller = new Controller(target);
  controller.crouch = 1; // the server plays no low clip for a player who stands
  await server.until("the target has left the spawn point", () => controller.walk(vec(0, 0, 4)));
  const { clips } = defined(target.client.rig()?.skeleton);
  const named = clips.findIndex(({ name }) => name === "crouch_left");
  assert.throws(() => target.client.play("moonwalk"), { name: "RangeError", message: /has no clip "moonwalk"; it has \["/ });

  await withPlayer(server, async (player) => {
    const { client } = player;
    const clipDrawn = (): number | undefined => client.picture().find(({ id }) => id === target.client.id)?.animation.clip;
    client.press(weaponKey(2)); // the sniper rifle has no spread
    assert.equal(target.client.play(defined(clips[named]).name), true);
    await server.until("the clip is drawn", () => clipDrawn() === named && client.self()?.weapon === 2);
    const { shot, drawn } = await server.until("a shot is fired", () => {
      const drawn = defined(client.picture().find(({ id }) => id === target.client.id));
      const { x, y, z } = sub(drawn.pos, client.camera().eye);
      client.look(Math.atan2(-x, -z), Math.atan2(y + 0.6, Math.hypot(x, z)));
      const shot = client.fire();
      return shot && { shot, drawn };
    });
    const { result, clamp, poses } = await server.until("the verdict comes", () => verdictOf(player, shot.number));
    assert.deepEqual([result, clamp, poses[0]?.pos, poses[0]?.animation], ["hit", "none", drawn.pos, drawn.animation]);
    assert.equal(target.client.play(""), true);
    await server.until("the clip has stopped", () => clipDrawn() !== named);
  });
});

test("a client with the wrong sync is refused, and a rigid rig has no clips to play", async (t) => {
  const server = await RealServer.start(t, "--sync", sync);
  const { client: wrong } = server.connect();
  await server.until("the client ends", () => wrong.ended);
  assert.deepEqual([wrong.state, wrong.reason], ["refused", "the match's sync is client-moved, and the client's is snapshots"]);
  const { client } = await server.join({ sync });
  assert.throws(() => client.play("run"), /rig is not animated/);
  const { client: spectator } = await server.join({ sync, spectate: true });
  spectator.move(ZERO);
  assert.equal(spectator.play("run"), false);
});
