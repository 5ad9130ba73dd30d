// These tests build the real server, so they need Go.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Key, type ClientEvent, type Verdict } from "../src/index.js";
import { Baselines } from "../src/play/baselines.js";
import { Clock } from "../src/play/clock.js";
import { MatchEvents } from "../src/play/match-events.js";
import { NO_INTERVENTIONS } from "../src/play/predictor.js";
import { Scene } from "../src/play/scene.js";
import { decodeSnapshot } from "../src/wire/snapshot.js";
import { SUBTICKS } from "../src/world/ticks.js";
import type { Input } from "./support/input.js";
import { floor, RealServer, unlessStalled, type TestClient } from "./support/real-server.js";
import { ScriptedServer, start } from "./support/scripted-server.js";
import { defined, ownPlayer, simulation, vectors } from "./support/vectors.js";

const TICK_RATE = 100;
const TICK_MS = 1000 / TICK_RATE;
const INTERPOLATION_MS = 40;

/** A clock that gets a snapshot and an update on each tick of a server, in virtual time. */
class ClockDriver {
  readonly clock = new Clock(0, TICK_RATE, 0, 0, INTERPOLATION_MS);
  /** The client's local time. */
  now = 0;
  /** The server's newest tick. */
  tick = 0;
  /** How much earlier the server says that input should come. */
  inputLate = 0;
  takesInput = true;
  private missingInput = 0;

  constructor() {
    this.run(5000);
  }

  get inputMs(): number {
    return (this.clock.tick + this.clock.subtick / SUBTICKS) * TICK_MS;
  }

  /** How far the view is ahead of where it should be. */
  get viewError(): number {
    return (this.clock.moment / SUBTICKS - this.tick) * TICK_MS + INTERPOLATION_MS;
  }

  run(ms: number): void {
    for (let passed = 0; passed < ms; passed += TICK_MS) {
      this.now += TICK_MS;
      this.snapshot();
      this.update();
    }
  }

  /** Delivers the snapshots of `ms` of the server's time, all at once. */
  burst(ms: number, afterEach?: () => void): void {
    for (let passed = 0; passed < ms; passed += TICK_MS) {
      this.snapshot();
      afterEach?.();
    }
  }

  update(): void {
    this.clock.advance(this.now, INTERPOLATION_MS);
  }

  /** Updates the clock after `ms` of local time without a snapshot. */
  wait(ms: number): void {
    this.now += ms;
    this.update();
  }

  private snapshot(): void {
    this.tick++;
    if (this.takesInput) {
      this.missingInput = this.clock.tick;
    }
    const { tick, missingInput, inputLate } = this;
    this.clock.observe({ tick, missingInput, queue: 0, queueTarget: inputLate }, this.now);
  }
}

function assertNear(got: number, want: number, tolerance = 1): void {
  assert.ok(Math.abs(got - want) <= tolerance, `got ${got}; want ${want}, give or take ${tolerance}`);
}

test("in a long frame, steering stops once it has closed the error", () => {
  for (const late of [30, -30]) {
    const driver = new ClockDriver();
    const before = driver.inputMs;
    driver.inputLate = late;
    driver.run(TICK_MS);
    driver.wait(9000);
    assertNear(driver.inputMs - before, TICK_MS + 9000 + late);
  }
});

test("a report that the server repeats while it gets no input is acted on once", () => {
  const driver = new ClockDriver();
  const before = driver.inputMs;
  driver.inputLate = 30;
  driver.run(TICK_MS);
  driver.takesInput = false;
  driver.run(9000);
  assertNear(driver.inputMs - before, TICK_MS + 9000 + 30);
});

test("time that the local clock has lost is made up at once, without a recovery", () => {
  for (const lost of [60, 150, 900, 9000]) {
    const driver = new ClockDriver();
    const before = driver.inputMs;
    driver.burst(lost);
    driver.update();
    assertNear(driver.inputMs - before, lost);
    assertNear(driver.viewError, 0);
    driver.run(2000);
    assertNear(driver.viewError, 0);
    assert.equal(driver.clock.recoveries, 0);
  }
});

test("lost time is made up in a game that updates after each packet", () => {
  const driver = new ClockDriver();
  const before = driver.inputMs;
  driver.takesInput = false;
  driver.burst(3000, () => driver.update());
  assertNear(driver.inputMs - before, 3000, 40);
  assertNear(driver.viewError, 0, 40);
});

test("lost time is not made up again when the server reports the input that it made late", () => {
  const driver = new ClockDriver();
  const before = driver.inputMs;
  driver.inputLate = 3000;
  driver.burst(9000);
  driver.update();
  driver.run(600);
  assertNear(driver.inputMs - before, 9600);
  assert.equal(driver.clock.recoveries, 0);
});

test("a faster route is not taken for lost time", () => {
  const driver = new ClockDriver();
  const before = driver.inputMs;
  // The server has all the input that it should: only the snapshots are early.
  driver.clock.observe({ tick: driver.tick + 6, missingInput: driver.clock.tick + 5, queue: 0, queueTarget: 0 }, 5000);
  driver.update();
  assertNear(driver.inputMs, before);
});

test("a large error in one time must last for 250 ms before the clock recovers", () => {
  const driver = new ClockDriver();
  driver.inputLate = 200;
  driver.run(220);
  driver.inputLate = 0;
  driver.run(1000);
  assert.equal(driver.clock.recoveries, 0);
  driver.inputLate = 200;
  driver.run(280);
  assert.equal(driver.clock.recoveries, 1);
});

test("after the server's clock has stopped, the view goes back, but only to where the picture stops", () => {
  const driver = new ClockDriver();
  const { clock } = driver;
  const snapshot = decodeSnapshot(new ScriptedServer().snapshot(), start.firstInput, start.tick);
  const { frame } = defined(new Baselines(simulation(0)).decode(snapshot));
  const scene = new Scene(TICK_RATE, { ...frame, tick: driver.tick });
  driver.wait(9000);
  let leastAhead = Infinity;
  for (let passed = 0; passed < 1000; passed += TICK_MS) {
    const previous = clock.moment;
    driver.run(TICK_MS);
    scene.add({ ...frame, tick: driver.tick });
    scene.show(clock.moment);
    if (clock.moment < previous) {
      const { offset, span } = scene.view;
      leastAhead = Math.min(leastAhead, (offset / SUBTICKS - span) * TICK_MS);
    }
  }
  assertNear(leastAhead, 100 + TICK_MS);
  assertNear(driver.viewError, 0);
  assert.equal(scene.view.from * SUBTICKS + scene.view.offset, clock.moment);
  assert.ok(scene.view.offset < scene.view.span * SUBTICKS, "the view is between two snapshots again");
});

/** Runs frames until the client sends input, and returns the messages of that frame. */
function nextBurst(server: ScriptedServer, frame: () => void): Input[] {
  const sent = server.inputs.length;
  while (server.inputs.length === sent) {
    frame();
  }
  return server.inputs.slice(sent);
}

/** Taps keys in every frame for `ms`, while the server is silent. */
function typeUnheard(server: ScriptedServer, ms: number): void {
  server.run(ms, () => {
    server.client.press(Key.Left | Key.Right);
    server.client.release(Key.Left | Key.Right);
  });
}

test("a long frame has one aim sample for a turn, and repeats it only for its last 100 ms", () => {
  const server = new ScriptedServer().join();
  const before = defined(server.inputs.at(-1));
  server.client.look(1, 0);
  server.now += 3000;
  const input = defined(nextBurst(server, () => server.run(1))[0]);
  const added = input.aims.slice(before.aims.length);
  const recent = input.count - defined(server.client.game).tickRate / 10;
  const old = added.filter((sample) => sample.at < recent);
  assert.equal(old.length, 1);
  assert.equal(added.length, 4);
  assert.ok(defined(old[0]).at <= before.count + 1, "the turn is sampled at the start of the frame");
  assert.notEqual(defined(old[0]).yaw, 0);
});

test("input that does not fit in one message is sent in a burst, once the server is heard again", () => {
  const server = new ScriptedServer().join();
  typeUnheard(server, 2000);
  assert.equal(nextBurst(server, () => server.run(1)).length, 1);

  const burst = nextBurst(server, () => server.play(1));
  assert.ok(burst.length > 1, `the burst has ${burst.length} messages`);
  let end = start.firstInput;
  for (const input of burst) {
    assert.equal(input.first, end >>> 0);
    end += input.count;
  }
  assert.equal(burst.at(-1)?.backlog, 0);

  server.run(150);
  assert.equal(nextBurst(server, () => server.run(1)).length, 1);
});

test("a burst has at most twelve messages", () => {
  const server = new ScriptedServer().join();
  typeUnheard(server, 9000);
  const burst = nextBurst(server, () => server.play(1));
  assert.equal(burst.length, 12);
  assert.notEqual(burst.at(-1)?.backlog, 0);
});

test("a player who comes back dead has no spawned event until the spawn", () => {
  const emitted: ClientEvent[] = [];
  const events = new MatchEvents(simulation(0), (event) => emitted.push(event));
  const player = ownPlayer(vectors<{ own: string }>("steps-2")[0]?.own);
  events.checkOwnPlayer({ ...player, life: 3, health: 0 }, NO_INTERVENTIONS);
  assert.equal(emitted.length, 0);
  events.checkOwnPlayer({ ...player, life: 4, health: 100 }, NO_INTERVENTIONS);
  assert.deepEqual(emitted, [{ type: "spawned", yaw: 0 }]);
});

/** Pauses a client, and returns the verdicts of the five shots that it fires from one second after the pause. */
async function shootAfterPause(
  server: RealServer,
  player: TestClient,
  ms: number,
  clockStops: boolean,
): Promise<Verdict[]> {
  const { client, events, pause } = player;
  client.look(0, 1);
  const settledAt = performance.now() + 1000;
  await server.until("the client has settled", () => performance.now() > settledAt);
  pause.resumeAt = performance.now() + ms;
  pause.lost += clockStops ? ms : 0;
  const shots: number[] = [];
  await server.until("five shots are fired", () => {
    const shot = performance.now() > pause.resumeAt + 1000 ? client.fire() : undefined;
    if (shot) {
      shots.push(shot.number);
    }
    return shots.length === 5;
  });
  return server.until("the verdicts come", () => {
    const verdicts = events.filter((e): e is Verdict => e.type === "verdict" && shots.includes(e.shot));
    return verdicts.length === shots.length && verdicts;
  });
}

for (const clockStops of [false, true]) {
  const clockIs = clockStops ? "stopped" : "running";
  test(`shots are exact from a second after a pause with the clock ${clockIs}`, async (t) => {
    const server = await RealServer.start(t, "--map", floor);
    await unlessStalled(async () => {
      const player = await server.join({ link: { rtt: 80, jitter: 10 } });
      for (const { denial, clamp } of await shootAfterPause(server, player, 3000, clockStops)) {
        assert.deepEqual([denial, clamp], ["none", "none"]);
      }
    });
  });
}
