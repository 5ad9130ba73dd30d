import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { type Trial, takeOver, trials } from "./autoplayer.js";
import { open, serve, small } from "./harness.js";

function agrees({ verdict, seen }: Trial): boolean {
  const impact = verdict?.impacts[0];
  if (impact?.target) return seen.includes(`${impact.target} ${impact.hitbox}`);
  return seen.includes(impact?.result === "blocked" ? "wall" : "nothing");
}

/** Plays at 150 ms against moving bots, and returns the shots that were traced. */
async function playAtLag(t: test.TestContext, shots: number, ...flags: string[]): Promise<Trial[]> {
  const server = await serve(t, "--health", "400", ...flags);
  server.addBots(5);
  const page = await open(t, `${server.web}?name=tester&lag=150`, small);
  await takeOver(page);
  return (await trials(page, shots)).filter((trial) => trial.verdict?.impacts.length);
}

test("at 150 ms the server agrees with three.js's raycaster, and prediction is never corrected", async (t) => {
  const all = await playAtLag(t, 200);
  const clear = all.filter((trial) => !trial.grazes);
  const hits = clear.filter((trial) => trial.verdict?.result === "hit").length;
  const agreed = all.filter(agrees).length;
  t.diagnostic(
    `${all.length} shots, of which ${clear.length} are clear of edges and ${hits} of those hit; ${agreed} agree`,
  );
  assert.deepEqual(
    clear.filter((trial) => !agrees(trial)),
    [],
  );
  assert(clear.length >= 100 && hits >= 20 && clear.length - hits >= 10);
  assert.deepEqual(
    all.filter((trial) => trial.offCamera > 0 || trial.corrections > 0),
    [],
  );
  assert(all.every((trial) => (trial.verdict?.rewind ?? 0) > 150));
  assert(new Set(all.map((trial) => trial.from.map(Math.round).join())).size > 10, "the player did not move");
});

test("without rewinding, that check fails", async (t) => {
  const all = await playAtLag(t, 60, "--mode", "off");
  assert(all.some((trial) => !trial.grazes && !agrees(trial)));
});

test("the page says why a player is not playing", async (t) => {
  const server = await serve(t, "--max-players", "2");
  const page = await open(t, `${server.web}?name=${"x".repeat(65)}`, small);
  await page.getByText("The name has 65 bytes").waitFor();
  await page.getByLabel("Your name").fill("first");
  await page.keyboard.press("Enter");
  await page.locator("#hud").waitFor();

  const second = await open(t, `${server.web}?name=second`, small);
  await second.locator("#menu").waitFor();
  const third = await open(t, `${server.web}?name=third`, small);
  await third.getByText("The server is full").waitFor();

  const noWebGL = await open(t, server.web, small, ["--disable-3d-apis"]);
  await noWebGL.getByText("This browser has no WebGL 2").waitFor();

  await server.stop();
  await page.getByText("The server is shutting down").waitFor();
  await page.getByRole("button", { name: "Join again" }).click();
  await page.getByText("The server does not answer").waitFor();
});

/** Breaks each WebSocket and WebTransport that the page sends on, until the function that it returns is called. */
async function cutOff(page: Page): Promise<() => Promise<void>> {
  const restore = await page.evaluateHandle(() => {
    const original = Object.getOwnPropertyDescriptors(WebSocket.prototype);
    WebSocket.prototype.send = function () {
      this.close();
    };
    const writer = Object.getOwnPropertyDescriptors(WritableStreamDefaultWriter.prototype);
    WritableStreamDefaultWriter.prototype.write = () => Promise.reject(new Error("cut off"));
    return () => {
      Object.defineProperties(WebSocket.prototype, original);
      Object.defineProperties(WritableStreamDefaultWriter.prototype, writer);
    };
  });
  await page.getByRole("status").getByText("Reconnecting…").waitFor();
  await page.getByText("The connection to the server was lost").waitFor();
  return () => restore.evaluate((f) => f());
}

test("the page reconnects, and hears of a kick that came while it was cut off", async (t) => {
  const server = await serve(t);
  const page = await open(t, `${server.web}?name=ada`, small);
  await page.locator("#menu").waitFor();

  let restore = await cutOff(page);
  await restore();
  await page.locator("#menu").waitFor();
  assert(await page.getByText("joined afresh").isHidden());
  assert.equal((await server.api("GET", "status")).players, 1);

  restore = await cutOff(page);
  await server.api("POST", "kick", { player: "ada" });
  await restore();
  await page.getByText(/kicked/i).waitFor();
  assert.equal((await server.api("GET", "status")).players, 0);
});

test("the page says so if the player's session ended while it was cut off", async (t) => {
  const server = await serve(t, "--reconnect", "0s", "--timeout", "3s");
  const page = await open(t, `${server.web}?name=ada`, small);
  await page.locator("#menu").waitFor();

  const restore = await cutOff(page);
  while ((await server.api("GET", "status")).players !== 0) {
    await page.waitForTimeout(100);
  }
  await restore();
  await page.getByText("joined afresh").waitFor();
});

test("a link names a match", async (t) => {
  const server = await serve(t, "--max-matches", "2");
  await server.api("POST", "matches", { match: "final" });
  const page = await open(t, `${server.web}?name=ada&match=final`, small);
  await page.locator("#menu").waitFor();
  assert.equal((await server.api("GET", "status?match=final")).players, 1);
});

test("a game type's scores, fields and objects are shown, to a spectator too", async (t) => {
  const server = await serve(t, "--game-type", "ctf");
  const player = await open(t, `${server.web}?name=ada&team=2`, small);
  await player.locator("#team-scores .mine").getByText("Team 2").waitFor();
  await player.locator("#player-fields").getByText("armour").waitFor();
  await player.locator("#objectives").getByText("Your flag: at base").waitFor({ state: "attached" });
  assert(await player.evaluate(() => window.scene.getObjectByName("flag") !== undefined));
  assert(await player.getByText("Lean left, right").isHidden());

  const spectator = await open(t, `${server.web}?name=bo&spectate`, small);
  await spectator.locator("#menu").waitFor();
  await spectator.keyboard.press("Enter");
  await spectator.keyboard.press("f");
  await spectator.getByText("Following ada").waitFor();
  assert(await spectator.locator("#player-fields").isHidden());
});

test("movers are drawn, and the keys to sprint and lean are listed and work", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "hindsight-rules-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const config = join(folder, "game.toml");
  writeFileSync(config, "[movement]\nsprint_speed = 9\nlean_distance = 0.5\n");
  const server = await serve(t, "--movers", "--config", config);
  const page = await open(t, `${server.web}?name=ada`, small);
  await page.getByText("Sprint").waitFor();
  await page.getByText("Lean left, right").waitFor();
  const places = await page.evaluate(() => window.scene.getObjectByName("solids")?.children.map((mesh) => mesh.position.z));
  assert.deepEqual(places, [-8, 14]);

  // Every spawn point faces along z, so a lean is along x.
  await page.getByRole("button", { name: "Play" }).press("Enter");
  const camera = await page.evaluateHandle(() => window.scene.getObjectByProperty("type", "PerspectiveCamera"));
  const upright = await camera.evaluate((c) => c?.position.x ?? 0);
  await page.keyboard.down("t");
  await page.waitForFunction(({ c, x }) => Math.abs((c?.position.x ?? x) - x) > 0.49, { c: camera, x: upright });
});
