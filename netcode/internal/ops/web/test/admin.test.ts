// The console tells the truth, keeps an admin's place, and has the commands for a community.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { command, phone, search } from "./console-page.js";
import { binary, open, scratchFile, serve, small, token } from "./harness.js";

/** Waits until the page has had some more answers about the server's state. */
async function polls(page: Page, count: number, route = "watch"): Promise<void> {
  for (let i = 0; i < count; i++) {
    await page.waitForResponse(new RegExp(`console/${route}`));
  }
}

const stateOf = (page: Page, text: string): Promise<void> => page.locator("#state").getByText(text, { exact: true }).waitFor();

test("a shot is found by time, shooter and target, and the admin's place stays", async (t) => {
  const server = await serve(t, "--health", "30", "--score-limit", "1000");
  server.addBots(8);
  const page = await open(t, `${server.admin}#token=${token}`);
  const rows = page.locator("#feed .shot");
  await page.getByRole("button", { name: "Older shots" }).waitFor();
  const kills = (await server.api("GET", "shots?result=kill&limit=10000")) as unknown as Record<string, string>[];
  const { shot, player = "", target_name: target = "", time = "", recording = "" } = kills[0] ?? assert.fail("nobody was killed");
  const clock = (ms: number): Promise<string> =>
    page.evaluate((at) => new Date(at).toLocaleTimeString("en-GB"), Date.parse(time) + ms);

  await search(page, { Since: "soon" });
  await page.locator("#search-error").getByText("is not a time").waitFor();
  await search(page, { Shooter: player, Target: target, Result: "kill", Since: await clock(-1000), Until: await clock(1000) });
  assert.match(await rows.last().innerText(), new RegExp(`^${await clock(0)}\\s+${shot}\\s+${player}\\s`));
  assert(recording.endsWith((await page.locator("#feed .file").innerText()).replace("in ", "")));

  await search(page, { Target: "", Result: "", Until: "" });
  await rows.nth(1).click();
  await page.locator("#inspector .words").waitFor();
  const chosen = await rows.nth(1).innerText();
  await page.getByRole("button", { name: /Show \d+ newer/, includeHidden: true }).waitFor({ state: "attached" });
  await page.getByRole("button", { name: "Close" }).click();
  await server.api("POST", "kick", { player });
  await page.locator("#players").getByText(player).waitFor({ state: "detached" });
  await polls(page, 3);
  assert.equal(await page.locator(":focus").innerText(), chosen);
  assert.equal(await rows.nth(1).innerText(), chosen);
  assert.equal(await page.getByRole("search").getByLabel("Shooter").inputValue(), player);

  const name = page.locator("#players button").first();
  await name.focus();
  await polls(page, 3);
  assert.equal(await page.locator(":focus").innerText(), await name.innerText());

  for (const viewport of [{ width: 1024, height: 768 }, phone]) {
    await page.setViewportSize(viewport);
    const cut = await page.locator("#players tr td:first-child, #feed .shot > :is(.name, time)").evaluateAll((cells) => {
      return cells.filter((cell) => cell.scrollWidth > cell.clientWidth || cell.clientWidth < 50).length;
    });
    assert.equal(cut, 0, `at ${viewport.width} px`);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), viewport.width);
  }
});

test("a change reaches the matches that have their own values, and a refusal stays", async (t) => {
  const server = await serve(t, "--max-matches", "3");
  const page = await open(t, `${server.admin}#token=${token}`);
  const window = page.getByLabel("Window", { exact: true });
  const windows = async (): Promise<unknown[]> =>
    ((await server.api("GET", "matches")) as unknown as { window_ms: number }[]).map((match) => match.window_ms);
  const apply = async (ms: number): Promise<void> => {
    await window.press("Enter");
    await page.locator("#summary").getByText(`window ${ms} ms`).waitFor();
  };
  await server.api("PATCH", "settings?match=1", { window: "200ms" });
  await page.locator("#summary").getByText("window 200 ms").waitFor();
  await window.fill("300ms");
  await apply(300);

  await server.api("POST", "matches", { match: "final", window: "150ms" });
  // An empty match would be closed in time.
  server.addBots(1, "--match", "1");
  server.addBots(1, "--match", "final", "--rtt", "200ms");
  await page.getByText("of all matches").waitFor();
  await window.fill("100ms");
  await page.getByText("It replaces match final's own window of 150ms.").waitFor();
  await page.locator("#preview").getByText("bot 1 in final").waitFor();
  await apply(100);
  assert.deepEqual(await windows(), [100, 100]);

  await page.getByText("More settings").click();
  await page.locator("#rotation").fill("missing.obj");
  await page.locator("#rotation").press("Enter");
  const refusal = page.locator("#settings-error").getByText(/Not applied: .*missing.obj/);
  await refusal.waitFor();
  await polls(page, 3, "preview");
  assert(await refusal.isVisible());
});

test("the console says when the server is frozen or draining", async (t) => {
  const server = await serve(t);
  server.addBots(1);
  const page = await open(t, `${server.admin}#token=${token}`);
  await page.locator("#players").getByText("bot 1").waitFor();
  await stateOf(page, "Live");
  server.signal("SIGSTOP");
  await stateOf(page, "No answer from the server");
  server.signal("SIGCONT");
  await stateOf(page, "Live");
  await command(page, "Drain…");
  await stateOf(page, "Draining");
});

test("an admin runs a community from the console, and a player is told of it", async (t) => {
  const server = await serve(t, "--teams", "2", "--bots", "2");
  const admin = await open(t, `${server.admin}#token=${token}`);
  const notice = (text: string): Promise<void> => admin.locator("#notice-bar").getByText(text).waitFor();
  await command(admin, "Password…", { Password: "open sesame" });
  await notice("New players need the password");

  const game = await open(t, `${server.web}?name=ada`, small);
  await game.getByText("This server needs a password").waitFor();
  await game.getByLabel("The server's password").fill("open sesame");
  await game.keyboard.press("Enter");
  await game.locator("#hud").waitFor({ state: "attached" });
  const ada = admin.locator("#players tr", { hasText: "ada" }).filter({ hasText: "webtransport" }).getByRole("button");
  await ada.waitFor();

  await admin.getByRole("button", { name: "Pause" }).click();
  await stateOf(admin, "Paused");
  await game.locator("#notice").getByText("Paused").waitFor({ state: "attached" });
  await command(admin, "Say…", { Text: "<img src=x> back in five" });
  await game.locator("#announcement").getByText("<img src=x> back in five").waitFor({ state: "attached" });
  await command(admin, "Restart…");
  await notice("Restarted the match 1");
  await ada.click();
  await command(admin, "Team…", { "To team": "3" });
  await admin.locator("#ask-error").getByText("want 1 to 2").waitFor();
  await admin.getByLabel("To team").fill("2");
  await admin.keyboard.press("Enter");
  await notice("to team 2");
  await admin.getByRole("button", { name: "Resume" }).click();
  await game.locator("#announcement").getByText("resumes in 3 seconds").waitFor({ state: "attached" });

  await ada.click();
  await command(admin, "Ban…", { For: "7d", Reason: "be nice" });
  await game.getByText(/banned from this server until .*: be nice/).waitFor();
  await admin.getByRole("button", { name: "Bans…" }).click();
  await admin.getByRole("button", { name: "Lift the ban on 127.0.0.1" }).click();
  await admin.getByText("Nobody is banned.").waitFor();
});

test("a flag leads to its shots, and the advice on the match has its plots", async (t) => {
  const server = await serve(t);
  server.addBots(6, "--rtt", "20ms,120ms", "--cheat", "backtrack");
  const page = await open(t, `${server.admin}#token=${token}`);
  await page.locator("#players tr", { hasText: /bot 1.*flagged/ }).getByRole("button").click();
  await page.locator("#player p", { hasText: "backtracking" }).getByRole("button").first().click();
  await page.locator("#inspector").getByRole("heading", { name: /: bot 1/ }).waitFor();

  await server.stop();
  const file = scratchFile("advice.html", "");
  const printed = execFileSync(binary, ["replay", "advise", server.recordings, "--json", "--html", file], { encoding: "utf8" });
  const advice = JSON.parse(printed) as { reason: string; windows: { by_ping: unknown[] }[] };
  const exported = await open(t, pathToFileURL(file).href, phone);
  await exported.getByText(advice.reason).waitFor();
  assert.equal(await exported.locator("tbody tr").count(), advice.windows.length);
  assert.equal(await exported.locator("canvas").count(), 1 + (advice.windows[0]?.by_ping.length ?? 0));
  await exported.waitForFunction(() =>
    [...document.querySelectorAll("canvas")].every((canvas) => {
      const image = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height);
      return new Set(new Uint32Array(image?.data.buffer ?? [])).size > 20;
    }),
  );
});
