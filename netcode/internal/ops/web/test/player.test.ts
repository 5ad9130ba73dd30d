// Whether a player can tell what happened. game-logic.test.ts has the cases that need no browser.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import { capture, takeOver } from "./autoplayer.js";
import { binary, open, scratchFile, serve, serveWith, small } from "./harness.js";
import { hazards } from "./hazards.js";

/** Returns the player's score, kills and deaths from the table, once the menu shows it. */
async function ownScore(page: Page): Promise<number[]> {
  await page.locator("#menu").waitFor();
  const row = page.locator("#scores .mine");
  await row.waitFor({ state: "attached" });
  return (await row.locator("td").allTextContents()).slice(1).map(Number);
}

/** Waits until an element has had some text, however briefly, from this call on. */
async function sawText(page: Page, selector: string, pattern: RegExp): Promise<void> {
  const hasText = (wanted: { selector: string; pattern: RegExp }): boolean =>
    wanted.pattern.test(document.querySelector(wanted.selector)?.textContent ?? "");
  await page.waitForFunction(hasText, { selector, pattern }, { timeout: 90_000 });
}

test("a new player's first visit", async (t) => {
  const server = await serve(t, "--health", "10", "--max-players", "5", "--respawn-delay", "2s");
  const page = await open(t, `${server.web}?match=wrong&lag=100`, small);

  await t.test("the opening menu lists the keys, and is not in play", async () => {
    await page.getByText("Jump, crouch").waitFor();
    await page.getByLabel("Your name").fill("ada");
    await page.getByLabel("Add loss").fill("2");
    assert.equal(await page.locator("body").getAttribute("data-state"), "idle");
    assert.equal((await server.api("GET", "status")).players, 0);
  });

  await t.test("a wrong match is named, with a way on", async () => {
    await page.getByLabel("Your name").press("Enter");
    await page.getByText('The server has no match "wrong"').waitFor();
    await page.getByRole("button", { name: "Join any match" }).press("Enter");
    await page.locator("#hud").waitFor();
    await page.locator("#menu").waitFor({ state: "hidden" });
    assert.equal(page.url(), `${server.web}?lag=100`);
    await page.keyboard.press("Escape");
  });

  await t.test("the page is under 400 kB gzipped, all from its own server", async () => {
    const loaded = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
    assert(loaded.some((url) => url.endsWith("/vendor.js")));
    let size = 0;
    for (const url of [server.web, ...loaded]) {
      assert(url.startsWith(server.web), url);
      size += gzipSync(await (await fetch(url)).arrayBuffer()).length;
    }
    t.diagnostic(`the page has ${size} bytes gzipped`);
    assert(size < 400_000);
  });

  await t.test("a frozen server and a slow page are each named", async () => {
    server.signal("SIGSTOP");
    await page.getByText("Nothing from the server").waitFor();
    assert.equal(await page.locator("#net-ping").textContent(), "no answer");
    server.signal("SIGCONT");
    const stopStalling = await page.evaluateHandle(() => {
      let request = 0;
      const stall = (): void => {
        const until = performance.now() + 330;
        while (performance.now() < until) {
          // Each frame takes a third of a second.
        }
        request = requestAnimationFrame(stall);
      };
      request = requestAnimationFrame(stall);
      return () => cancelAnimationFrame(request);
    });
    await sawText(page, "#net", /Raw pingunknown.*This page is slow, at [1-3] fps/s);
    await stopStalling.evaluate((stop) => stop());
  });

  await t.test("a death says who, with what and from where", async () => {
    server.addBots(4);
    await sawText(page, "#death", /Killed by .+with the \w+, from \w+/);
  });

  await t.test("a killcam shows what the killer saw, with their ping", async () => {
    await sawText(page, "#killcam:not([hidden])", /Killcam: what bot \d sawTheir ping is \d+ ms/);
    await sawText(page, "#tags", /^You$/);
  });

  await t.test("a kill with the trigger held is shown as a kill", async () => {
    await takeOver(page);
    await sawText(page, "#last-shot", /^killYou killed .+ with the rifle$/);
    await page.keyboard.press("Escape");
  });

  await t.test("a reload keeps the player, the score and the settings, on a full server", async () => {
    await page.reload();
    const [score = 0, kills = 0, deaths = 0] = await ownScore(page);
    assert(score > 0 && kills > 0 && deaths > 0, `the score is ${score}, with ${kills} kills and ${deaths} deaths`);
    assert.equal(await page.locator("#scores .mine .name").textContent(), "ada");
    assert.equal(await page.locator("#score-rows tr").count(), 5);
    assert.equal(await page.getByLabel("Add loss").inputValue(), "2");
    assert.equal(await page.getByLabel("Add lag").inputValue(), "100");
  });

  await t.test("leaving frees the place, and a reload then stays out", async () => {
    await page.getByLabel("Add loss").fill("0");
    await page.getByRole("button", { name: "Leave" }).press("Enter");
    await page.reload();
    await page.getByText("Join the match").waitFor();
    assert.equal((await server.api("GET", "status")).players, 4);
  });
});

test("a player with a token", async (t) => {
  const env = { HINDSIGHT_TOKEN_KEY: "07".repeat(32) };
  const server = await serveWith(t, env, "--map", scratchFile("hazards.map", hazards));
  const key = String((await server.api("GET", "status")).public_key);
  const args = ["token", "--player", "ada", "--expires", "10m", "--public-key", key];
  const connectToken = execFileSync(binary, args, { env, encoding: "utf8" }).trim();
  const page = await open(t, `${server.web}?token=${connectToken}&lag=20`, small);

  await t.test("is let in at once, and the token leaves the address bar", async () => {
    await page.locator("#menu").waitFor();
    assert.equal(page.url(), `${server.web}?lag=20`);
  });

  await t.test("sees lava, a pad and a teleporter, and is told of a death in lava", async () => {
    const drawn = await page.evaluate(() => window.scene.getObjectByName("volumes")?.children.map(({ name }) => name));
    assert.deepEqual(drawn, ["kill", "push", "teleport"]);
    await capture(page);
    await page.locator("#tags").getByText("Jump pad").waitFor();
    await page.locator("#tags").getByText("Teleporter").waitFor();
    await page.keyboard.down("w");
    await sawText(page, "#death", /You died.*lava/);
    await page.keyboard.up("w");
  });

  await t.test("is the same player after a reload", async () => {
    await page.reload();
    const [, , deaths = 0] = await ownScore(page);
    assert(deaths > 0);
    assert.equal((await server.api("GET", "status")).players, 1);
  });
});

test("a team match of 26 players, at 1024×600", async (t) => {
  const server = await serve(t, "--teams", "2", "--bots", "26", "--score-limit", "5", "--health", "20", "--intermission", "4s");
  const page = await open(t, `${server.web}?name=${"W".repeat(64)}&team=2`, small);
  await page.locator("#menu").waitFor();
  // Only the layout is tested, and a large picture is slow to draw.
  await page.locator("#world").evaluate((canvas: HTMLElement) => {
    canvas.style.maxWidth = "64px";
    canvas.style.maxHeight = "64px";
  });
  await page.setViewportSize({ width: 1024, height: 600 });

  await t.test("shows a clock and the player's team, and ends with a winner, totals and a break", async () => {
    await sawText(page, "#clock", /^\d+:\d\d$/);
    await sawText(page, "#team-scores .mine", /Team \d · you/);
    await sawText(page, "#scores", /Final scores\s*Team \d.* wins\d+ : \d+/);
    assert.equal(await page.locator("#scores .total").count(), 2);
    await sawText(page, "#notice", /^Play starts in [1-4]$/);
  });

  await t.test("fits, with the menu beside the scores, and every player can be scrolled to", async () => {
    await page.waitForFunction(() => document.querySelectorAll("#score-rows tr:not(.total)").length >= 26);
    const faults = await page.evaluate(() => {
      const box = (selector: string): DOMRect => document.querySelector(selector)?.getBoundingClientRect() ?? new DOMRect();
      const overlap = (a: DOMRect, b: DOMRect): boolean => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      const within = (a: DOMRect, b: DOMRect): boolean =>
        a.width > 0 && a.left >= b.left && a.right <= b.right && a.top >= b.top && a.bottom <= b.bottom;
      const panels = ["#card", "#scores", "#match", "#net"];
      const cutOff = panels.filter((panel) => !within(box(panel), new DOMRect(0, 0, innerWidth, innerHeight)));
      const covered = panels.filter((a) => panels.some((b) => a !== b && overlap(box(a), box(b))));
      document.querySelector("#scores")?.scrollTo(0, 10_000);
      const outOfReach = ["#score-rows tr:last-child", "#scores .mine"].filter((row) => !within(box(row), box("#scores")));
      return { cutOff, covered, outOfReach };
    });
    assert.deepEqual(faults, { cutOff: [], covered: [], outOfReach: [] });
  });
});
