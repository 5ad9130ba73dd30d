// The page that plays a recording. It is paused at every check, so nothing depends on how fast it runs.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { type TestContext, test } from "node:test";
import type { Page } from "playwright-core";
import type * as Three from "three";
import type { Part } from "../src/game/hitbox-meshes.js";
import type { Summary } from "../src/inspector/scene.js";
import type { Match, Picture } from "../src/watch/api.js";
import { binary, open } from "./harness.js";

const recording = "../../../replay/testdata/watch.hsr";
const viewport = { width: 820, height: 440 };

type Listed = Summary & { tick: number; distance: number; victims?: { target: number; killed?: boolean }[] };

function replay(...args: string[]): string[] {
  return execFileSync(binary, ["replay", ...args], { encoding: "utf8" }).trim().split("\n");
}

/** The first kills by a bullet that was judged as it was claimed. The tests in Go check every hit. */
const kills = replay("shots", recording, "--json")
  .map((line) => JSON.parse(line) as Listed)
  .filter(({ victims, clamped, weapon }) => victims?.some(({ killed }) => killed) && !clamped && weapon !== "plasma")
  .slice(0, 4);

async function watch(t: TestContext, ...args: string[]): Promise<Page> {
  const child = spawn(binary, ["replay", "watch", recording, ...args], { stdio: ["ignore", "pipe", "ignore"] });
  const exited = once(child, "exit");
  t.after(async () => {
    child.kill("SIGINT");
    await exited;
  });
  const [link] = (await once(createInterface(child.stdout), "line")) as [string];
  const page = await open(t, link, viewport);
  await settle(page);
  return page;
}

/** Waits until the page shows all that it has been asked to. */
async function settle(page: Page): Promise<void> {
  await page.evaluate(async () => {
    // The page takes in what was asked in its next frame, which runs before this callback.
    const deadline = performance.now() + 60_000;
    do {
      if (performance.now() > deadline) throw new Error(`the page is still busy: ${document.getElementById("fault")?.textContent ?? ""}`);
      await new Promise(requestAnimationFrame);
    } while (document.body.ariaBusy === "true");
  });
}

async function press(page: Page, key: string): Promise<void> {
  await page.keyboard.press(key);
  await settle(page);
}

/**
 * Casts a ray through the middle of the screen at the meshes that three.js has drawn, and reports whether it first
 * strikes the hitbox of a verdict, at its distance. A mesh's flat faces lie up to 3 mm inside a round hitbox, so a ray
 * that is moved aside by that much counts too. Like a shot, the ray passes through teammates.
 */
function isCrosshairOn(page: Page, verdict: Listed): Promise<boolean> {
  return page.evaluate(async ({ shot, shooter, target, hitbox, distance }) => {
    const vendor = new URL("assets/vendor.js", location.href).href;
    const { Raycaster, Vector3 } = (await import(vendor)) as typeof Three;
    const { scene } = window as unknown as { scene: Three.Scene };
    const named = (name: string): Three.Object3D[] => scene.getObjectsByProperty("name", name);
    const [camera] = named("camera");
    if (!camera) throw new Error("the scene has no camera");
    const { bodies = [] } = (await (await fetch(`picture?shot=${shot}`)).json()) as Picture;
    const teamOf = (id?: number): number | undefined => bodies.find((body) => body.id === id)?.team;
    const partOf = ({ object, instanceId = 0 }: Three.Intersection): Part | undefined =>
      (object.userData.parts as Part[] | undefined)?.[instanceId];
    const offsets = [[0, 0], [0.003, 0], [-0.003, 0], [0, 0.003], [0, -0.003]];
    return offsets.some(([x, y]) => {
      const ray = new Raycaster(camera.localToWorld(new Vector3(x, y, 0)), camera.getWorldDirection(new Vector3()));
      const struck = ray.intersectObjects(["level", "bodies", "solids"].flatMap(named));
      const first = struck.find((hit) => !partOf(hit) || teamOf(partOf(hit)?.id) !== teamOf(shooter));
      if (!first) return false;
      const part = partOf(first);
      return part !== undefined && part.id === target && part.hitbox === hitbox && Math.abs(first.distance - distance) < 0.05;
    });
  }, verdict);
}

test("scrubbed to a kill, the killer's crosshair is on the hitbox that the verdict names", async (t) => {
  const page = await watch(t);
  const { first } = await page.evaluate(async () => (await fetch("match")).json() as Promise<Match>);
  assert(kills.length >= 3, `the recording has ${kills.length} such kills`);
  let offInPresent = 0;
  for (const kill of kills) {
    await page.locator("#scrub").fill(String(kill.tick - first));
    await settle(page);
    await press(page, "n");
    assert.match(await page.innerText("#verdict"), new RegExp(`^Shot ${kill.shot} `));
    assert.match(await page.innerText("#basis"), new RegExp(`^${kill.player} Exact `));
    assert(await isCrosshairOn(page, kill), `shot ${kill.shot}`);

    // The same check fails in the server's present, in which the target has moved on.
    await press(page, "v");
    if (!(await isCrosshairOn(page, kill))) {
      offInPresent++;
    }
    await press(page, "v");
  }
  t.diagnostic(`in the present, the crosshair is off the hitbox in ${offInPresent} of ${kills.length} kills`);
  assert(offInPresent > kills.length / 2);
});

test("a link opens at its shot, the keys step, and a click on a shot opens the inspector", async (t) => {
  const { shot, tick, player } = kills[0] ?? assert.fail("the recording has no kill");
  const page = await watch(t, String(shot));
  assert.match(await page.innerText("#basis"), new RegExp(`^${player} Exact `));

  await press(page, ".");
  assert.equal(await page.innerText("#tick"), `tick ${tick + 1}`);
  assert.match(await page.innerText("#basis"), new RegExp(`^${player} Estimated `));
  await press(page, "p");
  assert.equal(new URL(page.url()).hash, `#shot=${shot}`);
  await press(page, "f");
  assert.match(await page.innerText("#basis"), /^Free camera Server /);

  await page.click("#list-shots");
  await settle(page);
  await page.click(`.event[data-shot="${shot}"]`);
  await settle(page);
  assert.deepEqual(await page.locator("#inspector .words p").allTextContents(), replay("explain", recording, String(shot)));

  await t.test("a player's name is text wherever the page shows it", () => checkNamesAreText(page));
});

/** Loads the page again, with markup for each player's name. */
async function checkNamesAreText(page: Page): Promise<void> {
  const name = "<img src=x onerror=alert(1)>";
  await page.route(/\/(match|picture|scene)\b/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replace(/bot \d+/g, name) });
  });
  await page.reload();
  await settle(page);
  await press(page, "i");
  for (const part of ["#basis", "#verdict", "#events", "#view", "#filter", "#inspector"]) {
    assert((await page.textContent(part))?.includes(name), part);
  }
  assert.equal(await page.locator("img").count(), 0);
}
