import type { Hitbox } from "hindsight-client";
import {
  BufferGeometry,
  type Color,
  GridHelper,
  LineBasicMaterial,
  LineSegments,
  MeshLambertMaterial,
  PerspectiveCamera,
  Quaternion,
  Scene,
  Vector3,
  WebGLRenderer,
} from "three";
import { colour } from "../canvas.js";
import { HitboxMeshes } from "../game/hitbox-meshes.js";
import { type Triangles, levelMesh } from "../game/level.js";
import { Projectiles } from "../game/projectiles.js";
import { type MaybeSolid, Solids } from "../game/solids.js";
import { fieldOfView, fit, judgedMaterial, lights, paintKind, paintPlayer, sky } from "../game/stage.js";
import { Tracers } from "../game/tracers.js";
import { type Body, type Camera, type Picture, api } from "./api.js";
import { decodeHitboxes } from "./hitboxes.js";

const up = new Vector3(0, 1, 0);
const magnification = 4;

function paint(tint: Color, body: Body, hitbox?: string): void {
  if (body.role === "player") {
    paintPlayer(tint, body, hitbox);
  } else {
    paintKind(tint, body.team, body.role === "mover" ? -1 : body.kind);
  }
}

/** A recording's pictures, as they are drawn in 3D. */
export class PictureView {
  readonly camera = new PerspectiveCamera(fieldOfView, 1, 0.05, 4000);
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly bodies = new HitboxMeshes(new MeshLambertMaterial(), 16);
  private readonly judged = new HitboxMeshes(judgedMaterial(), 12);
  private readonly solids = new Solids(sky);
  private readonly tracers = new Tracers();
  private readonly projectiles = new Projectiles();
  /** The way of the shot that the picture has stopped at. */
  private readonly path = new LineSegments(new BufferGeometry(), new LineBasicMaterial({ color: colour("judged") }));
  /** By their keys. */
  private readonly colliders = new Map<string, Triangles>();
  private shown: Picture | undefined;

  /** @throws Error if the browser has no WebGL 2. */
  constructor(canvas: HTMLCanvasElement, level: Triangles) {
    this.renderer = new WebGLRenderer({ canvas, antialias: true });
    this.bodies.name = "bodies";
    this.judged.name = "judged";
    this.solids.name = "solids";
    this.camera.name = "camera";
    this.scene.background = sky;
    this.scene.add(levelMesh(level, sky), this.bodies, this.judged, this.solids, this.tracers, this.projectiles, this.path);
    this.scene.add(this.camera, ...lights());
    if (level.indices.length === 0) {
      // A referee's file may have no map, and then a grid of 2 m shows where the ground is.
      this.scene.add(new GridHelper(200, 100, colour("wall"), colour("wall")));
    }
  }

  /** Loads the colliders that a picture is the first to have. */
  async prepare({ bodies = [] }: Picture): Promise<void> {
    for (const { collider } of bodies.flatMap(({ meshes = [] }) => meshes)) {
      if (!this.colliders.has(collider)) {
        this.colliders.set(collider, await api.collider(collider));
      }
    }
  }

  draw(picture: Picture, { eye, yaw, pitch }: Camera, zoomed: boolean): void {
    if (picture !== this.shown) {
      this.shown = picture;
      this.showBodies(picture);
      this.showPath(picture);
    }
    this.camera.zoom = zoomed ? magnification : 1;
    fit(this.renderer, this.camera);
    this.camera.position.copy(eye);
    this.camera.rotation.set(pitch, yaw, 0, "YXZ");
    this.showFlights(picture);
    this.renderer.render(this.scene, this.camera);
  }

  private showBodies({ bodies = [], judged = [], hitboxNames = [] }: Picture): void {
    const posed = (pose: Body): { pose: Body; hitboxes: Hitbox[] } => ({
      pose,
      hitboxes: decodeHitboxes(pose.hitboxes ?? "", hitboxNames),
    });
    this.bodies.showPosed(bodies.map(posed), paint);
    this.judged.showPosed(judged.map(posed));
    const solids = bodies.flatMap((body) => this.solidsOf(body));
    this.solids.show(solids, (tint, { body }) => paint(tint, body));
  }

  private solidsOf(body: Body): (MaybeSolid & { body: Body })[] {
    const facing = new Quaternion().setFromAxisAngle(up, body.yaw);
    return (body.meshes ?? []).map(({ name, collider, center, rot }) => ({
      body,
      id: body.id,
      kind: { name },
      collider: this.colliders.get(collider),
      pos: new Vector3().copy(center).applyQuaternion(facing).add(body.pos),
      rot: new Quaternion(...rot).normalize().premultiply(facing),
    }));
  }

  private showPath({ shot, player }: Picture): void {
    // From the shooter's eye, a straight line is a point behind the crosshair.
    const path = shot && (shot.by !== player || shot.projectile) ? shot.path : [];
    const points = path.map((point) => new Vector3().copy(point));
    const ends = points.flatMap((point, i) => [points[i - 1] ?? point, point]);
    this.path.geometry.dispose();
    this.path.geometry = new BufferGeometry().setFromPoints(ends);
  }

  /** Starts each tracer and blast as long before the time 0 as it is old. */
  private showFlights({ tracers = [], projectiles = [], blasts = [] }: Picture): void {
    this.tracers.reset();
    for (const { from, to, ageMs } of tracers) {
      this.tracers.fire(-ageMs, new Vector3().copy(from), to);
    }
    this.tracers.show(0);
    this.projectiles.reset();
    for (const { center, radius, ageMs } of blasts) {
      this.projectiles.burst(-ageMs, center, radius);
    }
    const flying = projectiles.map(({ pos, ...weapon }) => ({ pos, weapon }));
    this.projectiles.show(0, this.camera.position, flying);
  }
}
