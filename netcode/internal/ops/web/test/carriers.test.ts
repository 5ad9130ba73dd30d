// The game's page in two browsers, on WebTransport, on the WebSocket, and moving between them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "puppeteer-core";
import { type Trial, play } from "./autoplayer.js";
import { browsers } from "./browsers.js";
import { type Server, scratchFile, serve, small } from "./harness.js";
import { relayTo } from "./relay.js";

const patience = { polling: 200, timeout: 120_000 };

/** A bare room, so that no time goes on looking for a target. */
const room = scratchFile(
  "room.obj",
  [
    ...["-7 0 -7", "-7 0 7", "7 0 7", "7 0 -7", "-7 4 -7", "-7 4 7", "7 4 7", "7 4 -7"].map((corner) => `v ${corner}\n`),
    ...["1 2 3 4", "1 5 6 2", "2 6 7 3", "3 7 8 4", "4 8 5 1"].map((face) => `f ${face}\n`),
  ].join(""),
);

/** Players walk slowly, so that a browser which draws few frames still hits them. */
const rules = scratchFile("rules.toml", "[movement]\nrun_speed = 1.5\ncrouch_speed = 1\n");

/** Waits until the server has a player on a carrier. */
async function carriedBy(server: Server, name: string, carrier: string): Promise<void> {
  const deadline = Date.now() + patience.timeout;
  for (;;) {
    const players = (await server.api("GET", "players")) as unknown as { name: string; transport: string }[];
    const transport = players.find((player) => player.name === name)?.transport;
    if (transport === carrier) return;
    assert(Date.now() < deadline, `${name} is on ${transport}; want ${carrier}`);
    await sleep(patience.polling);
  }
}

async function join(page: Page, url: string): Promise<void> {
  // A client gives a handshake 5 s, which a browser that has just started on a busy machine can miss.
  const settled = `document.querySelector("#menu").checkVisibility() ? "joined" : /does not answer/.test(document.body.innerText)`;
  for (let tries = 1; ; tries++) {
    await page.goto(url, { timeout: patience.timeout });
    const outcome = await page.waitForFunction(settled, patience);
    if ((await outcome.jsonValue()) === "joined") break;
    assert(tries < 3, "the server does not answer");
  }
  await page.focus("#play");
  await page.keyboard.press("Enter");
  await page.waitForFunction(() => document.pointerLockElement !== null, patience);
  await page.evaluate(play);
  // Shots are checked against the scene's meshes. Without a graphics card, rasterising those takes most of a frame.
  await page.evaluate(() => window.scene.getObjectByProperty("type", "PerspectiveCamera")?.layers.disableAll());
}

/** Runs in the page. It returns, as JSON, the next shots that are judged as claimed, once they show movement and hits. */
function movedAndHit(after: number): string {
  const trials = [...window.trials.values()]
    .slice(after)
    .filter(({ grazes, verdict }) => !grazes && verdict?.impacts.length && verdict.clamp === "none");
  const hits = trials.filter(({ verdict }) => verdict?.result === "hit");
  const places = new Set(trials.map(({ from }) => from.map(Math.round).join()));
  return hits.length >= 3 && places.size >= 2 ? JSON.stringify(trials) : "";
}

/** Waits for the player to move and land hits, and checks each verdict against what the page drew. */
async function checkPlay(page: Page): Promise<void> {
  const before = await page.evaluate(() => window.trials.size);
  const found = await page.waitForFunction(movedAndHit, patience, before);
  const trials = JSON.parse(await found.jsonValue()) as Trial[];
  for (const { seen, verdict } of trials) {
    const impact = verdict?.impacts[0];
    const scenery = impact?.result === "blocked" ? "wall" : "nothing";
    const judged = impact?.target ? `${impact.target} ${impact.hitbox}` : scenery;
    assert(seen.includes(judged), `the page drew ${seen.join(" and ")}, and the server judged ${judged}`);
  }
}

for (const [name, start] of Object.entries(browsers)) {
  test(`${name} plays over WebTransport, and over the WebSocket while UDP is blocked`, async (t) => {
    const server = await serve(t, "--map", room, "--config", rules, "--health", "1000", "--respawn-delay", "500ms");
    server.addBots(2);
    const relay = await relayTo(t, server.web);
    const browser = await start();
    t.after(() => browser.close());
    const page = await browser.newPage();
    await page.setViewport(small);
    // three.js shows each scene to its developer tools, and tsx wraps the functions that tests send in __name.
    await page.evaluateOnNewDocument(`
      window.__name = (f) => f;
      window.__THREE_DEVTOOLS__ = new EventTarget();
      __THREE_DEVTOOLS__.addEventListener("observe", (e) => { if (e.detail.isScene) window.scene = e.detail; });`);

    await t.test("it joins and plays over WebTransport alone", async () => {
      relay.blocksWebSockets = true;
      await join(page, `${relay.url}?name=ada`);
      await carriedBy(server, "ada", "webtransport");
      await checkPlay(page);
    });
    await t.test("it moves to the WebSocket during play, and back", async () => {
      relay.blocksWebSockets = false;
      relay.blocksUDP = true;
      await carriedBy(server, "ada", "websocket");
      relay.blocksUDP = false;
      await carriedBy(server, "ada", "webtransport");
    });
    await t.test("it joins and plays with UDP blocked", async () => {
      relay.blocksUDP = true;
      await page.evaluate(() => sessionStorage.clear());
      await join(page, `${relay.url}?name=bo`);
      await carriedBy(server, "bo", "websocket");
      await checkPlay(page);
    });
  });
}
