import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import type { ConsoleState } from "../src/console/api.js";
import { takeOver, trials } from "./autoplayer.js";
import { binary, open, serve, small, token } from "./harness.js";
import { phone, search } from "./console-page.js";

test("an admin shortens the window, sees shots become clamped, and inspects one", async (t) => {
  const server = await serve(t);
  server.addBots(6, "--rtt", "20ms,200ms");
  const page = await open(t, server.admin);
  await page.getByLabel("Admin token").fill("wrong");
  await page.keyboard.press("Enter");
  await page.getByText("The server does not take that token.").waitFor();
  await page.getByLabel("Admin token").fill(token);
  await page.keyboard.press("Enter");
  await page.locator("#feed .shot").nth(30).waitFor();
  assert.equal(await page.locator("#feed").getByText("clamped: window").count(), 0);

  await page.getByLabel("Window", { exact: true }).fill("180");
  await page.locator("#settings-error").getByText("window:").waitFor();
  await page.getByLabel("Window", { exact: true }).fill("180ms");
  await page.locator("#preview tbody tr").nth(2).waitFor();
  const previewed = await page.locator("#preview tbody tr td:first-child").allTextContents();
  assert.deepEqual(previewed.sort(), ["bot 2", "bot 4", "bot 6"]);
  await page.keyboard.press("Enter");
  await page.locator("#summary").getByText("window 180 ms").waitFor();

  await page.locator("#curve canvas").waitFor();
  await search(page, { Shooter: "BOT 4", Result: "clamped" });
  await page.locator("#feed .shot", { hasText: "clamped: window" }).first().press("Enter");
  const inspector = page.getByRole("dialog");
  await inspector.getByRole("heading", { name: /: bot 4/ }).waitFor();
  assert.match(await inspector.locator(".words").innerText(), /window/);
  await assertDrawn(page);
  await page.keyboard.press("Escape");
  await inspector.waitFor({ state: "hidden" });

  await server.stop();
  await page.getByText("Disconnected").waitFor();
});

test("among several matches, an admin watches and changes one, or changes all", async (t) => {
  const server = await serve(t, "--max-matches", "3");
  server.addBots(4);
  const page = await open(t, `${server.admin}#token=${token}`);
  const selector = page.getByRole("combobox", { name: "Match" });
  const windows = (): Promise<unknown[]> =>
    Promise.all(["1", "final"].map(async (name) => (await server.api("GET", `status?match=${name}`)).window_ms));
  const setWindow = async (ms: number): Promise<void> => {
    await page.getByLabel("Window", { exact: true }).fill(`${ms}ms`);
    await page.keyboard.press("Enter");
    await page.locator("#summary").getByText(`window ${ms} ms`).waitFor();
  };
  await page.locator("#feed .shot").first().waitFor();
  await page.locator("#players").getByText("udp").first().waitFor();
  assert(await selector.isHidden());

  await server.api("POST", "matches", { match: "final" });
  await page.getByText("of all matches").waitFor();
  await setWindow(300);
  assert.deepEqual(await windows(), [300, 300]);

  await selector.selectOption("final");
  await page.getByText("Nobody has fired yet.").waitFor();
  await setWindow(200);
  assert.deepEqual(await windows(), [300, 200]);

  await server.api("DELETE", "matches/final");
  await page.getByText("Match final has closed").waitFor();
  await page.locator("#feed .shot").first().waitFor();
  assert(await selector.isHidden());
  assert.equal(await page.getByLabel("Window", { exact: true }).inputValue(), "300ms");
});

test("the form has every setting that the server declares, and applies those under More settings", async (t) => {
  const server = await serve(t);
  const page = await open(t, `${server.admin}#token=${token}`);
  await page.locator("#window").waitFor();
  const idsOf = (selector: string): Promise<string[]> =>
    page.locator(selector).evaluateAll((fields) => fields.map((field) => field.id));
  const before = await server.api("GET", "settings");
  assert.deepEqual(await idsOf("#settings [name]:visible"), ["mode", "window", "t", "over_t", "cover_grace"]);
  const response = await fetch(`${server.admin}console/watch`, { headers: { Authorization: `Bearer ${token}` } });
  const { controls } = (await response.json()) as ConsoleState;
  const declared = controls.map((control) => control.name);
  assert.deepEqual((await idsOf("#settings [name]")).toSorted(), declared.toSorted());
  for (const name of declared) {
    assert.equal(await page.locator(`#${name}`).inputValue(), String(before[name]), name);
  }

  await page.getByText("More settings").click();
  await page.locator("#adaptive_rate").selectOption("true");
  await page.locator("#max_players").fill("7");
  await page.getByRole("button", { name: "Apply" }).click();
  await page.locator("#summary").getByText("0 of 7 players").waitFor();
  assert.deepEqual(await server.api("GET", "settings"), { ...before, adaptive_rate: true, max_players: 7 });
});

async function assertDrawn(page: Page): Promise<void> {
  await page.waitForFunction(() => {
    const pictures = [...document.querySelectorAll<HTMLCanvasElement>(".pictures canvas")];
    const colours = (canvas: HTMLCanvasElement): number => {
      const image = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height);
      return new Set(new Uint32Array(image?.data.buffer ?? [])).size;
    };
    return pictures.length === 2 && pictures.every((canvas) => colours(canvas) > 20);
  });
}

test("a player's name stays text in the game, the console and the exported page", async (t) => {
  const name = "<img src=x onerror=alert(1)>";
  const shows = async (page: Page, where: string): Promise<void> => {
    await page.locator(where).getByText(name).first().waitFor({ state: "attached" });
    assert.equal(await page.locator("img").count(), 0);
  };
  const server = await serve(t, "--health", "20");
  server.addBots(4);
  const game = await open(t, `${server.web}?name=${encodeURIComponent(name)}`, small);
  await takeOver(game);
  await shows(game, "#kills");
  await game.keyboard.down("Tab");
  await shows(game, "#scores");
  await trials(game, 1);

  const admin = await open(t, `${server.admin}#token=${token}`);
  await shows(admin, "#players");
  assert.equal(admin.url(), server.admin);
  await search(admin, { Shooter: name });
  await shows(admin, "#feed");
  await admin.locator("#feed .shot").first().press("Enter");
  await shows(admin, "#inspector h2");
  const shot = /^Shot (\d+)/.exec(await admin.locator("#inspector h2").innerText())?.[1] ?? "";

  await server.stop();
  const recording = join(server.recordings, readdirSync(server.recordings)[0] ?? "");
  const file = join(server.recordings, "shot.html");
  execFileSync(binary, ["replay", "explain", recording, shot, "--html", file]);
  const exported = await open(t, pathToFileURL(file).href);
  await shows(exported, "h2");
  await shows(exported, ".words");
  await assertDrawn(exported);

  await exported.setViewportSize(phone);
  const verdict = exported.locator(".words p").nth(1);
  const uncovered = await verdict.evaluate((line) => {
    const { x, y } = line.getBoundingClientRect();
    return document.elementFromPoint(x + 5, y + 5) === line;
  });
  assert(uncovered, "at a phone's width, the verdict is in view");
});
