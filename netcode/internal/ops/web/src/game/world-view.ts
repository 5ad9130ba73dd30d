import type { Client, Entity, Game, GameObject, Landed, Shot, Tracer } from "hindsight-client";
import {
  type Color,
  type Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  type Object3D,
  PerspectiveCamera,
  Scene,
  Vector3,
  type WebGLRenderer,
} from "three";
import { colour } from "../canvas.js";
import { Characters } from "./characters.js";
import { distanceToCover } from "./cover.js";
import { CtfProps } from "./ctf-props.js";
import { Gun } from "./gun.js";
import { HitboxMeshes, type Pose } from "./hitbox-meshes.js";
import { levelMesh } from "./level.js";
import { Projectiles } from "./projectiles.js";
import { Solids } from "./solids.js";
import { fieldOfView, fit, judgedMaterial, lights, paintKind, paintPlayer, sky } from "./stage.js";
import { Tracers } from "./tracers.js";
import { volumeMeshes } from "./volumes.js";

/** The share of the field of view that the sights take away. */
const sightsZoom = 0.4;

/** A camera and what it sees. A client is one, and so is anything that plays a picture back. */
export type Viewpoint = Pick<Client, "camera" | "picture" | "objects" | "projectiles" | "self">;

/** The world of one map, as it is drawn. */
export class WorldView {
  private readonly scene = new Scene();
  readonly camera = new PerspectiveCamera(fieldOfView, 1, 0.05, 4000);
  private readonly gun = new Gun();
  private readonly props = new CtfProps();
  private readonly players: HitboxMeshes;
  private readonly shootables: HitboxMeshes;
  /** The objects that shots pass through. */
  private readonly otherObjects: HitboxMeshes;
  private readonly characters: Characters;
  /** The hitboxes of what is drawn as a model. */
  private readonly overlay: HitboxMeshes;
  private readonly solids = new Solids(sky);
  private readonly seen: HitboxMeshes;
  private readonly judged: HitboxMeshes;
  private readonly tracers = new Tracers();
  private readonly projectiles = new Projectiles();

  constructor(
    private readonly renderer: WebGLRenderer,
    readonly game: Game,
  ) {
    this.players = new HitboxMeshes(new MeshLambertMaterial(), 16);
    this.players.name = "players";
    this.shootables = new HitboxMeshes(new MeshLambertMaterial(), 16);
    this.shootables.name = "shootables";
    this.otherObjects = new HitboxMeshes(new MeshLambertMaterial(), 12);
    this.solids.name = "solids";
    this.characters = new Characters(game);
    this.characters.name = "characters";
    this.overlay = new HitboxMeshes(new MeshLambertMaterial({ transparent: true, opacity: 0.3, depthWrite: false }), 16);
    this.overlay.name = "overlay";
    const wireframe = new MeshBasicMaterial({ color: colour("claimed"), wireframe: true, depthTest: false, transparent: true });
    this.judged = new HitboxMeshes(judgedMaterial(), 12);
    this.seen = new HitboxMeshes(wireframe, 6);
    this.scene.background = sky;
    this.scene.add(levelMesh(game.map, sky), this.players, this.judged, this.seen, this.tracers);
    this.scene.add(this.shootables, this.otherObjects, this.solids, this.projectiles, this.characters, this.overlay);
    this.scene.add(volumeMeshes(game.volumes), this.props, ...lights());
    this.camera.add(this.gun);
    this.scene.add(this.camera);
  }

  /** Leaves the hitboxes of a shot standing, as the player saw them and as the server judged them. */
  compare(seen: readonly Pose[], judged: readonly Pose[]): void {
    this.seen.show(seen);
    this.judged.show(judged);
  }

  /** Draws a picture from its camera, with the shot that has just been fired at it. */
  draw(now: number, viewpoint: Viewpoint, shot: Shot | undefined, showHitboxes: boolean): void {
    const { eye, yaw, pitch } = viewpoint.camera();
    const objects = viewpoint.objects();
    const self = viewpoint.self();
    this.camera.fov = fieldOfView * (1 - sightsZoom * (self?.sights ?? 0));
    fit(this.renderer, this.camera);
    this.camera.position.copy(eye);
    this.camera.rotation.set(pitch, yaw, 0, "YXZ");
    if (shot) {
      this.gun.fire(now);
      this.traceOwn(now, shot, objects);
    }
    this.gun.show(now, self, this.game.weapons);
    this.projectiles.show(now, eye, viewpoint.projectiles());
    this.showEntities(viewpoint.picture(), objects, showHitboxes);
    this.tracers.show(now);
    this.renderer.render(this.scene, this.camera);
  }

  /** Draws each player and object as its model if that has loaded, and otherwise as its hitboxes or its collider. */
  private showEntities(players: readonly Entity[], objects: readonly GameObject[], showHitboxes: boolean): void {
    const hasModel = (entity: Entity): boolean => this.characters.has(entity);
    const paintObject = (tint: Color, { team, kind }: GameObject): void =>
      paintKind(tint, team, this.game.schema.objects.indexOf(kind));
    const modelled = [...players, ...objects].filter(hasModel);
    this.characters.show<Entity | GameObject>(modelled, (tint, entity) =>
      "kind" in entity ? paintObject(tint, entity) : paintPlayer(tint, entity),
    );
    this.overlay.show(showHitboxes ? modelled : []);

    const barePlayers = players.filter((player) => !hasModel(player));
    const bareObjects = objects.filter((object) => !hasModel(object));
    const shootables = bareObjects.filter(({ kind }) => kind.shootable);
    const hasProp = ({ kind }: GameObject): boolean => this.game.schema.name === "ctf" && CtfProps.has(kind);
    const others = bareObjects.filter((object) => !object.kind.shootable && !hasProp(object));
    this.props.show(bareObjects.filter(hasProp), this.camera.position);
    this.players.show(barePlayers, paintPlayer);
    this.shootables.show(shootables, paintObject);
    this.otherObjects.show(others, paintObject);
    this.solids.show(objects, paintObject);
  }

  private traceOwn(now: number, { origin, dirs, weapon }: Shot, objects: readonly GameObject[]): void {
    if (weapon.speed > 0) return;
    const muzzle = this.camera.localToWorld(new Vector3(0.11, -0.11, -0.3));
    for (const dir of dirs) {
      const distance = distanceToCover(this.game.map, objects, origin, dir, weapon.range);
      this.tracers.fire(now, muzzle, new Vector3().copy(dir).multiplyScalar(distance).add(origin));
    }
  }

  /** Starts the streak of another player's shot, from their gun in the picture. */
  showTracer(now: number, { shooter, to }: Tracer, picture: readonly Entity[]): void {
    const drawn = picture.find(({ id }) => id === shooter);
    if (drawn) {
      const { pos, yaw, crouch, lean } = drawn;
      this.tracers.fire(now, new Vector3(lean * Math.cos(yaw), 1.45 - 0.6 * crouch, -lean * Math.sin(yaw)).add(pos), to);
    }
  }

  showLanding(now: number, { weapon, pos }: Landed): void {
    const radius = this.game.weapons.find(({ name }) => name === weapon)?.blastRadius;
    if (radius) {
      this.projectiles.burst(now, pos, radius);
    }
  }

  dispose(): void {
    this.solids.free();
    this.props.free();
    this.characters.free();
    this.scene.traverse((object: Object3D & Partial<Pick<Mesh, "geometry" | "material">>) => {
      object.geometry?.dispose();
      for (const material of [object.material ?? []].flat()) {
        material.dispose();
      }
    });
  }
}
