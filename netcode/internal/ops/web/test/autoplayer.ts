// A player for the game's page. It knows only the meshes on the screen, and uses only the mouse and the keys.
import type { ClientEvent, Shot } from "hindsight-client";
import type { Page } from "playwright-core";
import type * as Three from "three";
import type { Part } from "../src/game/hitbox-meshes.js";

/** One shot: what three.js says that its ray struck, and the server's verdict. */
export interface Trial {
  /** "wall", "nothing", or a player or an object and a hitbox. From inside those, it lists every hitbox around the eye. */
  seen: string[];
  /** Set if a ray from a centimetre away strikes something else. The meshes' flat faces are that far from round. */
  grazes: boolean;
  /** How far from the camera the shot says that it starts. */
  offCamera: number;
  from: [number, number, number];
  corrections: number;
  verdict?: Extract<ClientEvent, { type: "verdict" }>;
}

declare global {
  interface Window {
    scene: Three.Scene;
    trials: Map<number, Trial>;
  }
}

/** Runs in the page, so it can use nothing else in this file. */
export async function play(): Promise<void> {
  const vendor = "/assets/vendor.js";
  const { Matrix4, Raycaster, Vector3 } = (await import(vendor)) as typeof Three;
  const { scene } = window;
  const camera = scene.getObjectByProperty("type", "PerspectiveCamera") as Three.Camera;
  const child = (name: string): Three.Object3D => {
    const object = scene.getObjectByName(name);
    if (!object) throw new Error(`the scene has no ${name}`);
    return object;
  };
  const cover = [child("level"), child("solids")];
  const targets = [child("players"), child("shootables")];

  const nameOf = (hit: Three.Intersection): string => {
    const part = (hit.object.userData.parts as Part[] | undefined)?.[hit.instanceId ?? 0];
    return part ? `${part.id} ${part.hitbox}` : "wall";
  };
  // A mesh cannot be struck from within. But hitboxes are convex, so a hitbox that is met on the
  // way in from both sides is around the point.
  const around = (point: Three.Vector3, dir: Three.Vector3): string[] => {
    const met = (way: Three.Vector3): string[] =>
      new Raycaster(point.clone().addScaledVector(way, -2), way, 0, 2).intersectObjects(targets).map(nameOf);
    const ahead = met(dir);
    const back = met(dir.clone().negate());
    return [...new Set(ahead.filter((name) => back.includes(name)))].sort();
  };
  const cast = (origin: Three.Vector3, dir: Three.Vector3): string[] => {
    const inside = around(origin, dir);
    const [first] = new Raycaster(origin, dir).intersectObjects([...cover, ...targets]);
    return inside.length > 0 ? inside : [first ? nameOf(first) : "nothing"];
  };
  window.trials = new Map();
  addEventListener("hindsight:shot", (event) => {
    const shot = (event as CustomEvent<Shot & { corrections: number }>).detail;
    const eye = camera.position.clone();
    const dir = new Vector3().copy(shot.dirs[0] ?? new Vector3());
    const seen = cast(eye, dir);
    const aside = new Vector3(0, 1, 0).cross(dir).setLength(0.01);
    const nudges = [0, 1, 2, 3, 4, 5, 6, 7].map((i) => aside.clone().applyAxisAngle(dir, (i * Math.PI) / 4));
    nudges.push(dir.clone().setLength(0.01), dir.clone().setLength(-0.01));
    const grazes = nudges.some((nudge) => cast(nudge.add(eye), dir).join() !== seen.join());
    window.trials.set(shot.number, {
      seen,
      grazes,
      offCamera: eye.distanceTo(shot.origin),
      from: eye.toArray(),
      corrections: shot.corrections,
    });
  });
  addEventListener("hindsight:verdict", (event) => {
    const verdict = (event as CustomEvent<NonNullable<Trial["verdict"]>>).detail;
    const trial = window.trials.get(verdict.shot);
    if (trial) {
      trial.verdict = verdict;
    }
  });

  const key = (code: string, down: boolean): boolean =>
    dispatchEvent(new KeyboardEvent(down ? "keydown" : "keyup", { code }));
  /** Returns one joint of each body in a group, and another every 400 ms. */
  const joints = (group: Three.Object3D): Three.Matrix4[] => {
    const balls = group.children[0] as Three.InstancedMesh;
    const parts = balls.userData.parts as Part[];
    return [...new Set(parts.map(({ id }) => id))].map((id) => {
      const first = parts.findIndex((part) => part.id === id);
      const count = parts.findLastIndex((part) => part.id === id) - first + 1;
      return balls.getMatrixAt(first + (Math.floor(performance.now() / 400) % count), new Matrix4());
    });
  };
  const nearestInSight = (): Three.Vector3 | undefined => {
    return targets
      .flatMap(joints)
      .map((matrix) => new Vector3().setFromMatrixPosition(matrix).sub(camera.position))
      .sort((a, b) => a.length() - b.length())
      .find(
        (to) =>
          new Raycaster(camera.position, to.clone().normalize(), 0, to.length()).intersectObjects(cover).length === 0,
      );
  };
  const frame = (now: number): void => {
    const to = nearestInSight();
    const yaw = to ? Math.atan2(-to.x, -to.z) : camera.rotation.y + 0.02;
    const pitch = to ? Math.asin(to.y / to.length()) : 0;
    const turn = Math.atan2(Math.sin(yaw - camera.rotation.y), Math.cos(yaw - camera.rotation.y));
    dispatchEvent(
      new MouseEvent("mousemove", { movementX: -turn / 0.002, movementY: (camera.rotation.x - pitch) / 0.002 }),
    );
    const wanted = {
      KeyF: to !== undefined,
      KeyW: !to || to.length() > 6,
      KeyA: now % 1800 < 900,
      KeyD: now % 1800 >= 900,
      Space: now % 3100 < 100,
      KeyC: now % 4700 < 500,
    };
    for (const [code, down] of Object.entries(wanted)) {
      key(code, down);
    }
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
}

/** Gives the keyboard and the mouse to the game. */
export async function capture(page: Page): Promise<void> {
  await page.getByRole("button", { name: "Play" }).press("Enter");
  await page.waitForFunction(() => document.pointerLockElement !== null);
}

/** Takes the controls, and plays on until the page is closed. */
export async function takeOver(page: Page): Promise<void> {
  await capture(page);
  await page.evaluate(play);
}

/** Waits until `judged` shots have been judged and not denied, and returns all shots that have a verdict. */
export async function trials(page: Page, judged: number): Promise<Trial[]> {
  await page.waitForFunction(
    (n) => [...window.trials.values()].filter((t) => t.verdict && t.verdict.result !== "denied").length >= n,
    judged,
    { polling: 500, timeout: 180_000 },
  );
  return page.evaluate(() => [...window.trials.values()].filter((t) => t.verdict));
}
