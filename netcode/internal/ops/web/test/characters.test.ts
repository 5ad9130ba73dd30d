import assert from "node:assert/strict";
import { test } from "node:test";
import type { Entity } from "hindsight-client";
import type { Page } from "playwright-core";
import type { InstancedMesh, Mesh, MeshLambertMaterial } from "three";
import type { Part } from "../src/game/hitbox-meshes.js";
import { search } from "./console-page.js";
import { open, scratchFile, serve, small, token } from "./harness.js";
import { puppet } from "./puppet.js";
import { configured } from "./rigs.js";

/** Waits until a group of the scene draws the hitboxes of just so many entities. */
async function hitboxesOf(page: Page, group: string, entities: number): Promise<void> {
  await page.waitForFunction(
    ({ group, entities }) => {
      const parts = window.scene.getObjectByName(group)?.children[0]?.userData.parts as Part[] | undefined;
      return new Set(parts?.map(({ id }) => id)).size === entities;
    },
    { group, entities },
  );
}

/** Waits until the page draws so many models, and describes each. */
async function models(page: Page, count: number): Promise<{ name?: string; textured: boolean; colour: number }[]> {
  await page.waitForFunction((n) => window.scene.getObjectByName("characters")?.children.length === n, count);
  return page.evaluate(() =>
    (window.scene.getObjectByName("characters")?.children ?? []).map((character) => {
      const { material } = character.getObjectByProperty("type", "SkinnedMesh") as Mesh<never, MeshLambertMaterial>;
      const name = (character.userData.entity as Entity).rig?.skeleton?.name;
      return { name, textured: material.map !== null, colour: material.color.getHex() };
    }),
  );
}

test("each character is drawn as its own model, and as its hitboxes if that is missing or broken", async (t) => {
  const plain = scratchFile("plain.glb", puppet());
  const textured = scratchFile("textured.glb", puppet({ textured: true }));
  const config = `[rig]\nmodel = '${plain}'\n[[more_rigs]]\nmodel = '${textured}'\n`;
  const server = await serve(t, "--health", "10000", ...configured(config));
  server.addBots(2);
  const page = await open(t, `${server.web}?name=ada&spectate`, small);
  const join = async (): Promise<void> => {
    await page.reload();
    await page.locator("#menu").waitFor();
  };
  await page.locator("#menu").waitFor();

  const drawn = await models(page, 2);
  assert.deepEqual(
    drawn.map(({ name, textured }) => `${name ?? ""} ${String(textured)}`),
    ["plain false", "textured true"],
  );
  assert.notEqual(drawn[0]?.colour, drawn[1]?.colour);
  await hitboxesOf(page, "players", 0);
  await hitboxesOf(page, "overlay", 0);
  await page.locator("#hitboxes").press("Space");
  await hitboxesOf(page, "overlay", 2);

  const broken = { "not a model": /./, "other clips": /no clip "Idle"/ };
  for (const [fault, warning] of Object.entries(broken)) {
    const body = fault === "other clips" ? puppet({ suffix: "2" }) : fault;
    await page.route("**/rigs/1.glb", (route) => route.fulfill({ body }));
    const warned = page.waitForEvent("console", (message) => message.text().includes("textured is drawn as its hitboxes"));
    await join();
    assert.match((await warned).text(), warning);
    assert.equal((await models(page, 1))[0]?.name, "plain");
    await hitboxesOf(page, "players", 1);
  }
});

test("a rig with no model is drawn as hitboxes that move, and the inspector names its clips", async (t) => {
  const server = await serve(t, "--animate");
  server.addBots(4);
  const game = await open(t, `${server.web}?name=ada&spectate`, small);
  await game.locator("#menu").waitFor();
  // A rigid humanoid has both of its feet at one height.
  await game.waitForFunction(() => {
    const balls = window.scene.getObjectByName("players")?.children[0] as InstancedMesh;
    const parts = (balls.userData.parts ?? []) as Part[];
    const lowest = (side: RegExp): number => {
      const own = [...parts.entries()].filter(([, { id, hitbox }]) => id === parts[0]?.id && side.test(hitbox));
      return Math.min(...own.map(([i]) => balls.instanceMatrix.array[16 * i + 13] ?? 0));
    };
    return Math.abs(lowest(/left/) - lowest(/right/)) > 0.1;
  });
  assert.deepEqual(await models(game, 0), []);
  await game.close();

  const admin = await open(t, `${server.admin}#token=${token}`);
  await search(admin, { Result: "hit" });
  await admin.locator("#feed .shot").first().press("Enter");
  const judged = admin.locator(".clips dt:text('Clips as judged') + dd");
  assert.match(await judged.innerText(), /^\d+% \S+ at \d+\.\d{3} s( and \d+% \S+ at \d+\.\d{3} s)?$/);
});
