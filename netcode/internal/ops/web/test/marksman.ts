// A player for the game's page, who stands and shoots at running characters, all over their skins and around them.
import type { Entity, Shot, Verdict } from "hindsight-client";
import type { Page } from "playwright-core";
import type * as Three from "three";
import type { Part } from "../src/game/hitbox-meshes.js";
import { capture } from "./autoplayer.js";

/** One shot: what three.js says that its ray struck, and the server's verdict. */
export interface SkinTrial {
  origin: number[];
  dir: number[];
  /** The distance to the level. */
  range: number;
  /** The player whose skinned mesh the ray struck first, or 0. */
  skin: number;
  /** The player and the drawn hitbox that it struck first, or "". */
  hitbox: string;
  /** Set if a ray from a centimetre away strikes another hitbox, or none. */
  grazes: boolean;
  picture: Omit<Entity, "rig">[];
  impacts?: Verdict["impacts"];
}

declare global {
  interface Window {
    skinTrials: Map<number, SkinTrial>;
  }
}

/** Runs in the page, so it can use nothing else in this file. */
async function play(): Promise<void> {
  /** In metres a second. */
  const running = 3;
  /** The aim is within this many metres of a point on the skin. */
  const scatter = 0.2;

  const vendor = "/assets/vendor.js";
  const { Raycaster, SkinnedMesh, Vector3 } = (await import(vendor)) as typeof Three;
  const child = (name: string): Three.Object3D => {
    const object = window.scene.getObjectByName(name);
    if (!object) throw new Error(`the scene has no ${name}`);
    return object;
  };
  const camera = window.scene.getObjectByProperty("type", "PerspectiveCamera") as Three.Camera;
  const characters = child("characters");
  const entityOf = (character: Three.Object3D): Entity => character.userData.entity as Entity;
  const skinsOf = (character: Three.Object3D): Three.SkinnedMesh[] =>
    character.getObjectsByProperty("type", "SkinnedMesh").filter((mesh): mesh is Three.SkinnedMesh => mesh instanceof SkinnedMesh);

  const firstSkin = (ray: Three.Raycaster): number => {
    const near = characters.children.filter(({ position }) => ray.ray.distanceToPoint(position) < 3);
    const hits = near.flatMap((character) =>
      skinsOf(character).flatMap((skin) => {
        // three.js keeps the bounds of an earlier pose.
        skin.computeBoundingSphere();
        return ray.intersectObject(skin).map(({ distance }) => ({ distance, id: entityOf(character).id }));
      }),
    );
    return hits.sort((a, b) => a.distance - b.distance)[0]?.id ?? 0;
  };
  const firstHitbox = (origin: Three.Vector3, dir: Three.Vector3): string => {
    const [hit] = new Raycaster(origin, dir).intersectObjects([child("level"), child("overlay")]);
    const part = (hit?.object.userData.parts as Part[] | undefined)?.[hit?.instanceId ?? 0];
    return part ? `${part.id} ${part.hitbox}` : "";
  };
  window.skinTrials = new Map();
  addEventListener("hindsight:shot", (event) => {
    const shot = (event as CustomEvent<Shot>).detail;
    const eye = camera.position;
    const dir = new Vector3().copy(shot.dirs[0] ?? new Vector3());
    const range = new Raycaster(eye, dir).intersectObject(child("level"))[0]?.distance ?? shot.weapon.range;
    const hitbox = firstHitbox(eye, dir);
    const aside = new Vector3(0, 1, 0).cross(dir).setLength(0.01);
    const nudged = [0, 1, 2, 3, 4, 5, 6, 7].map((i) => aside.clone().applyAxisAngle(dir, (i * Math.PI) / 4).add(eye));
    window.skinTrials.set(shot.number, {
      origin: eye.toArray(),
      dir: dir.toArray(),
      range,
      skin: firstSkin(new Raycaster(eye, dir, 0, range)),
      hitbox,
      grazes: nudged.some((origin) => firstHitbox(origin, dir) !== hitbox),
      picture: characters.children.map((character) => ({ ...entityOf(character), rig: undefined })),
    });
  });
  addEventListener("hindsight:verdict", (event) => {
    const { shot, impacts } = (event as CustomEvent<Verdict>).detail;
    const trial = window.skinTrials.get(shot);
    if (trial) {
      trial.impacts = impacts;
    }
  });

  /** Returns a point on a character's skin. Of 200 triangles at random, each is taken with a chance by its area. */
  const pointOn = (character: Three.Object3D): Three.Vector3 => {
    const skins = skinsOf(character).map((skin) => ({ skin, count: (skin.geometry.index?.count ?? 0) / 3 }));
    const triangles = skins.reduce((sum, { count }) => sum + count, 0);
    let point = character.position;
    let total = 0;
    for (const { skin, count } of skins) {
      for (let n = 0; n < (200 * count) / triangles; n++) {
        const first = 3 * Math.floor(Math.random() * count);
        const corner = (k: number): Three.Vector3 =>
          skin.getVertexPosition(skin.geometry.index?.getX(first + k) ?? 0, new Vector3()).applyMatrix4(skin.matrixWorld);
        const a = corner(0);
        const area = corner(1).sub(a).cross(corner(2).sub(a)).length();
        total += area;
        if (Math.random() * total < area) {
          point = a;
        }
      }
    }
    return point.clone();
  };

  let before = new Map<number, Three.Vector3>();
  let lastFrame = 0;
  const frame = (now: number): void => {
    const stepOf = (character: Three.Object3D): Three.Vector3 =>
      character.position.clone().sub(before.get(entityOf(character).id) ?? character.position);
    const distanceTo = ({ position }: Three.Object3D): number => position.distanceTo(camera.position);
    const byDistance = characters.children.toSorted((a, b) => distanceTo(a) - distanceTo(b));
    const target = byDistance.find((character) => stepOf(character).length() > (running * (now - lastFrame)) / 1000);
    // A mesh cannot be struck from within, so nobody may be close.
    const fire = target !== undefined && byDistance.every((character) => distanceTo(character) > 3);
    if (target) {
      // The shot is fired in the next frame, by when the target has taken another step.
      const off = new Vector3().randomDirection().multiplyScalar(scatter * Math.cbrt(Math.random()));
      const to = pointOn(target).add(stepOf(target)).add(off).sub(camera.position);
      const turn = Math.atan2(-to.x, -to.z) - camera.rotation.y;
      const movementX = -Math.atan2(Math.sin(turn), Math.cos(turn)) / 0.002;
      const movementY = (camera.rotation.x - Math.asin(to.y / to.length())) / 0.002;
      dispatchEvent(new MouseEvent("mousemove", { movementX, movementY }));
    }
    dispatchEvent(new KeyboardEvent(fire ? "keydown" : "keyup", { code: "KeyF" }));
    before = new Map(characters.children.map((character) => [entityOf(character).id, character.position.clone()]));
    lastFrame = now;
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
}

/** Takes the controls of a page that draws hitboxes over its models, and returns the first shots that were traced. */
export async function shootAtSkins(page: Page, shots: number): Promise<SkinTrial[]> {
  await page.locator("#menu").waitFor();
  await page.waitForFunction(() => window.scene.getObjectByName("characters")?.children.length);
  await capture(page);
  await page.evaluate(play);
  const traced = await page.waitForFunction(
    (n) => {
      const trials = [...window.skinTrials.values()].filter(({ impacts }) => impacts?.length);
      return trials.length >= n ? trials.slice(0, n) : undefined;
    },
    shots,
    { polling: 500, timeout: 240_000 },
  );
  return (await traced.jsonValue()) ?? [];
}
