import type { Hitbox } from "hindsight-client";
import { DirectionalLight, GridHelper, HemisphereLight, MeshLambertMaterial, Scene, WebGLRenderer } from "three";
import { colour } from "../canvas.js";
import { HitboxMeshes } from "../game/hitbox-meshes.js";
import { OrbitCamera } from "./orbit.js";

function topOf(hitbox: Hitbox): number {
  if (hitbox.shape === "capsule") return Math.max(hitbox.a.y, hitbox.b.y) + hitbox.radius;
  return hitbox.center.y + (hitbox.shape === "sphere" ? hitbox.radius : 0);
}

/** The floor, the lights and the camera around a character, with its hitboxes. */
export class Stage extends Scene {
  readonly hitboxes = new HitboxMeshes(
    new MeshLambertMaterial({ color: colour("claimed"), transparent: true, opacity: 0.35, depthWrite: false }),
    24,
  );
  private readonly renderer: WebGLRenderer;
  private readonly camera: OrbitCamera;

  /** Frames a pose. It throws if the browser has no WebGL 2. */
  constructor(
    private readonly canvas: HTMLCanvasElement,
    pose: readonly Hitbox[],
  ) {
    super();
    const height = Math.max(0.1, ...pose.map(topOf));
    this.renderer = new WebGLRenderer({ canvas, antialias: true });
    this.renderer.setClearColor(colour("ground"));
    this.camera = new OrbitCamera(canvas, height);
    const lamp = new DirectionalLight(0xffffff, 1.8);
    lamp.position.set(0.5, 1, -0.8);
    this.hitboxes.name = "hitboxes";
    this.add(this.hitboxes, lamp, new HemisphereLight(0xffffff, 0x445066, 1.6));
    this.add(new GridHelper(2 * height, 12, colour("wall"), colour("line")));
  }

  draw(): void {
    const { canvas, camera, renderer } = this;
    const ratio = Math.min(devicePixelRatio, 2);
    const width = Math.round(canvas.clientWidth * ratio);
    const height = Math.round(canvas.clientHeight * ratio);
    if (canvas.width !== width || canvas.height !== height) {
      renderer.setSize(width, height, false);
    }
    camera.aspect = width / Math.max(height, 1);
    camera.updateProjectionMatrix();
    renderer.render(this, camera);
  }
}
