import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import type { InstancedMesh } from "three";
import type { Part } from "../src/game/hitbox-meshes.js";
import { open, scratchFile } from "./harness.js";
import { puppet } from "./puppet.js";
import { fit } from "./rigs.js";

/** Returns how far the model's left knee is ahead of its feet, and how far it is from the nearest end of a hitbox. */
function knee(page: Page): Promise<{ ahead: number; gap: number }> {
  return page.evaluate(async () => {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    const joint = window.scene.getObjectByName("shinL");
    const balls = window.scene.getObjectByName("hitboxes")?.children[0] as InstancedMesh;
    if (!joint) throw new Error("the scene has no model");
    const at = joint.getWorldPosition(joint.position.clone());
    const ends = (balls.userData.parts as Part[]).map((_, i) => at.clone().fromArray(balls.instanceMatrix.array, 16 * i + 12));
    return { ahead: -at.z, gap: Math.min(...ends.map((end) => end.distanceTo(at))) };
  });
}

test("rig fit writes a page that plays each clip, and keeps the file's names as text", async (t) => {
  const suffix = " </script><img src=x onerror=alert(1)>";
  const file = scratchFile("fit.html", "");
  const config = fit(scratchFile("puppet.glb", puppet({ textured: true, suffix })), "--html", file);
  const page = await open(t, pathToFileURL(file).href, { width: 900, height: 400 });
  const run = page.locator("#fits tr", { hasText: `Run${suffix}` });
  await run.waitFor();
  const figures = await run.locator("td:nth-child(n+3)").allInnerTexts();
  assert.equal(figures.length, 3);
  assert.match(config, new RegExp(`${figures.join(" +")} +"Run`));
  assert.equal(await page.locator("img").count(), 0);

  await page.getByLabel("Clip", { exact: true }).selectOption(`Run${suffix}`);
  await page.getByText(/^0\.[1-7]\d of 0\.80 s$/).waitFor();
  await page.getByLabel("Time").fill("0.2");
  await page.getByRole("button", { name: "Play" }).waitFor();
  const back = await knee(page);
  await page.getByLabel("Time").fill("0.6");
  const forward = await knee(page);
  assert.deepEqual([back.ahead.toFixed(2), forward.ahead.toFixed(2)], ["-0.30", "0.30"]);
  assert(back.gap < 0.05 && forward.gap < 0.05);

  const stage = page.locator("#stage");
  const before = await stage.screenshot();
  assert(before.equals(await stage.screenshot()), "the picture changes while it is paused");
  await stage.hover();
  await page.mouse.down();
  await page.mouse.move(20, 100);
  await knee(page);
  assert(!before.equals(await stage.screenshot()), "dragging does not move the camera");
  assert.equal(await page.locator("#problem").innerText(), "");
});
