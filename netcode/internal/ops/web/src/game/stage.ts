// The sky, the lights and the colours of every page that draws a match in 3D.
import {
  Color,
  DirectionalLight,
  HemisphereLight,
  MeshBasicMaterial,
  type Object3D,
  type PerspectiveCamera,
  type WebGLRenderer,
} from "three";
import { colour } from "../canvas.js";
import { teamHue } from "../teams.js";

export const sky = new Color(0x9db8d6);
/** From top to bottom, in degrees. */
export const fieldOfView = 70;
/** The hue of the level's movers, in degrees. */
const moverHue = 172;

/** Returns a hue, in degrees. Steps of the golden angle keep those of nearby numbers apart. */
const distinctHue = (n: number): number => (n * 137.5) % 360;

export function paintPlayer(tint: Color, { id, team }: { id: number; team: number }, hitbox = ""): void {
  const hue = team ? teamHue(team) : distinctHue(id);
  tint.setHSL(hue / 360, 0.8, hitbox === "head" ? 0.66 : 0.42);
}

/**
 * An object has its team's colour. Without a team it is paler, and has a hue for the index of its kind. Movers, whose
 * index is -1, share one.
 */
export function paintKind(tint: Color, team: number, index: number): void {
  if (team) {
    tint.setHSL(teamHue(team) / 360, 1, 0.5);
  } else if (index < 0) {
    tint.setHSL(moverHue / 360, 0.6, 0.27);
  } else {
    tint.setHSL(distinctHue(index) / 360, 0.45, 0.6);
  }
}

/** Returns the material of a target where the server judged it. */
export function judgedMaterial(): MeshBasicMaterial {
  return new MeshBasicMaterial({ color: colour("judged"), transparent: true, opacity: 0.55, depthWrite: false });
}

export function lights(): Object3D[] {
  const sun = new DirectionalLight(0xffffff, 1.8);
  sun.position.set(0.6, 0.7, 0.3);
  return [sun, new HemisphereLight(0xffffff, 0x445066, 1.6)];
}

/** Fits a renderer and its camera to the size that the layout gives the canvas. */
export function fit(renderer: WebGLRenderer, camera: PerspectiveCamera): void {
  const canvas = renderer.domElement;
  const ratio = Math.min(devicePixelRatio, 2);
  const width = Math.round(canvas.clientWidth * ratio);
  const height = Math.round(canvas.clientHeight * ratio);
  if (canvas.width !== width || canvas.height !== height) {
    renderer.setSize(width, height, false);
  }
  camera.aspect = width / Math.max(height, 1);
  camera.updateProjectionMatrix();
}
