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
  clamp?: Verdict["clamp"];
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
  const scatter = 0.15;
  /** A shot counts if it passes within this many metres of a runner's middle. Any rig would agree on a wilder one. */
  const near = 0.5;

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

  /** Where each player was in the frame before the one on the screen, and when the two were drawn. */
  let earlier = new Map<number, Three.Vector3>();
  let earlierAt = 0;
  let drawnAt = 0;
  const velocityOf = (character: Three.Object3D): Three.Vector3 => {
    const step = character.position.clone().sub(earlier.get(entityOf(character).id) ?? character.position);
    return step.multiplyScalar(1000 / Math.max(drawnAt - earlierAt, 1));
  };
  const isRunning = (character: Three.Object3D): boolean => velocityOf(character).length() > running;
  /** Reports whether a ray passes near the upright line through a running character. */
  const isAtRunner = (ray: Three.Ray): boolean =>
    characters.children
      .filter(isRunning)
      .some(({ position }) => ray.distanceSqToSegment(position, position.clone().setY(position.y + 1.8)) < near ** 2);

  const firstSkin = (ray: Three.Raycaster): number => {
    const nearby = characters.children.filter(({ position }) => ray.ray.distanceToPoint(position) < 3);
    const hits = nearby.flatMap((character) =>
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
    if (!isAtRunner(new Raycaster(eye, dir).ray)) return;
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
    const { shot, impacts, clamp } = (event as CustomEvent<Verdict>).detail;
    const trial = window.skinTrials.get(shot);
    if (trial) {
      trial.impacts = impacts;
      trial.clamp = clamp;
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

  let frames = 0;
  const aim = (): void => {
    const distanceTo = ({ position }: Three.Object3D): number => position.distanceTo(camera.position);
    const byDistance = characters.children.toSorted((a, b) => distanceTo(a) - distanceTo(b));
    const target = byDistance.find(isRunning);
    // A mesh cannot be struck from within, so nobody may be close.
    const apart = byDistance.every((character) => distanceTo(character) > 2);
    // Without a graphics card, skins are too slow to draw for a good aim. So only a frame with a shot is rasterised,
    // and the three after it are left blank.
    frames++;
    const fire = target !== undefined && apart && frames % 4 === 0;
    camera.layers.mask = Number(fire);
    if (fire) {
      const point = pointOn(target).addScaledVector(new Vector3().randomDirection(), scatter * Math.cbrt(Math.random()));
      // The target was last drawn a frame ago.
      const to = point.addScaledVector(velocityOf(target), (performance.now() - drawnAt) / 1000).sub(camera.position);
      const turn = Math.atan2(-to.x, -to.z) - camera.rotation.y;
      const movementX = -Math.atan2(Math.sin(turn), Math.cos(turn)) / 0.002;
      const movementY = (camera.rotation.x - Math.asin(to.y / to.length())) / 0.002;
      dispatchEvent(new MouseEvent("mousemove", { movementX, movementY }));
    }
    dispatchEvent(new KeyboardEvent(fire ? "keydown" : "keyup", { code: "KeyF" }));
  };
  // Frames come at uneven times on a busy machine, so the aim is taken just before each of the page's own.
  const request = requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (draw) =>
    request((time) => {
      aim();
      earlier = new Map(characters.children.map((character) => [entityOf(character).id, character.position.clone()]));
      earlierAt = drawnAt;
      drawnAt = performance.now();
      draw(time);
    });
}

/**
 * Takes the controls of a page that draws hitboxes over its models. It returns its shots at runners, once a number of
 * them have been judged as they were claimed.
 */
export async function shootAtSkins(page: Page, shots: number): Promise<SkinTrial[]> {
  await page.locator("#menu").waitFor();
  await page.waitForFunction(() => window.scene.getObjectByName("characters")?.children.length);
  await capture(page);
  await page.evaluate(play);
  const traced = await page.waitForFunction(
    (n) => {
      const trials = [...window.skinTrials.values()].filter(({ impacts }) => impacts?.length);
      return trials.filter(({ clamp }) => clamp === "none").length >= n ? trials : undefined;
    },
    shots,
    { polling: 500, timeout: 1200 * shots },
  );
  return (await traced.jsonValue()) ?? [];
}
