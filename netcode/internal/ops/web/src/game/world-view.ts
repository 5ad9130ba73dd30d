import type { Client, Entity, Game, GameObject, Landed, Shot, Tracer, Vec3 } from "hindsight-client";
import {
  BoxGeometry,
  Color,
  DirectionalLight,
  HemisphereLight,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  type Object3D,
  PerspectiveCamera,
  Scene,
  Vector3,
  type WebGLRenderer,
} from "three";
import { colour } from "../canvas.js";
import { teamHue } from "../teams.js";
import { Characters } from "./characters.js";
import { HitboxMeshes, type Pose } from "./hitbox-meshes.js";
import { levelMesh } from "./level.js";
import { Projectiles } from "./projectiles.js";
import { Solids } from "./solids.js";
import { Tracers } from "./tracers.js";

const sky = new Color(0x9db8d6);
/** In degrees. The sights take away the share sightsZoom of it. */
const fieldOfView = 70;
const sightsZoom = 0.4;
/** The hue of the level's movers, in degrees. */
const moverHue = 172;

/** Returns a hue, in degrees. Steps of the golden angle keep those of nearby numbers apart. */
const distinctHue = (n: number): number => (n * 137.5) % 360;

function paint(tint: Color, { id, team }: Entity, hitbox = ""): void {
  const hue = team ? teamHue(team) : distinctHue(id);
  tint.setHSL(hue / 360, 0.8, hitbox === "head" ? 0.66 : 0.42);
}

/** The world of one map, as it is drawn. */
export class WorldView {
  private readonly scene = new Scene();
  private readonly camera = new PerspectiveCamera(fieldOfView, 1, 0.05, 4000);
  private readonly gun = new Mesh(new BoxGeometry(0.02, 0.026, 0.16), new MeshLambertMaterial({ color: 0x3a4556 }));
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
  private firedAt = -Infinity;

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
    const translucent = new MeshBasicMaterial({
      color: colour("judged"),
      transparent: true,
      opacity: 0.55,
      depthWrite: false,
    });
    const wireframe = new MeshBasicMaterial({ color: colour("claimed"), wireframe: true });
    this.judged = new HitboxMeshes(translucent, 12);
    this.seen = new HitboxMeshes(wireframe, 6);
    const sun = new DirectionalLight(0xffffff, 1.8);
    sun.position.set(0.6, 0.7, 0.3);
    this.scene.background = sky;
    this.scene.add(levelMesh(game.map, sky), this.players, this.judged, this.seen, this.tracers);
    this.scene.add(this.shootables, this.otherObjects, this.solids, this.projectiles, this.characters, this.overlay);
    this.scene.add(sun, new HemisphereLight(0xffffff, 0x445066, 1.6));
    this.camera.add(this.gun);
    this.scene.add(this.camera);
  }

  /** Leaves the hitboxes of a shot standing, as the player saw them and as the server judged them. */
  compare(seen: readonly Pose[], judged: readonly Pose[]): void {
    this.seen.show(seen);
    this.judged.show(judged);
  }

  /** Draws the client's picture from its camera, with the shot that it has just fired at them. */
  draw(now: number, client: Client, shot: Shot | undefined, showHitboxes: boolean): void {
    const { eye, yaw, pitch } = client.camera();
    const objects = client.objects();
    const self = client.self();
    this.camera.fov = fieldOfView * (1 - sightsZoom * (self?.sights ?? 0));
    this.fit();
    this.camera.position.copy(eye);
    this.camera.rotation.set(pitch, yaw, 0, "YXZ");
    if (shot) {
      this.firedAt = now;
      this.traceOwn(now, shot, objects);
    }
    this.gun.visible = self !== undefined && self.health > 0;
    const recoil = 0.03 * Math.max(1 - (now - this.firedAt) / 90, 0);
    this.gun.position.set(0.11, self?.reloading ? -0.16 : -0.115, -0.22 + recoil);
    this.projectiles.show(now, eye, client.projectiles());
    this.showEntities(client.picture(), objects, showHitboxes);
    this.tracers.show(now);
    this.renderer.render(this.scene, this.camera);
  }

  /** Draws each player and object as its model if that has loaded, and otherwise as its hitboxes or its collider. */
  private showEntities(players: readonly Entity[], objects: readonly GameObject[], showHitboxes: boolean): void {
    const hasModel = (entity: Entity): boolean => this.characters.has(entity);
    const paintObject = (tint: Color, object: GameObject): void => this.paintObject(tint, object);
    const modelled = [...players, ...objects].filter(hasModel);
    this.characters.show<Entity | GameObject>(modelled, (tint, entity) =>
      "kind" in entity ? paintObject(tint, entity) : paint(tint, entity),
    );
    this.overlay.show(showHitboxes ? modelled : []);

    const barePlayers = players.filter((player) => !hasModel(player));
    const bareObjects = objects.filter((object) => !hasModel(object));
    const shootables = bareObjects.filter(({ kind }) => kind.shootable);
    const others = bareObjects.filter(({ kind }) => !kind.shootable);
    this.players.show(barePlayers, paint);
    this.shootables.show(shootables, paintObject);
    this.otherObjects.show(others, paintObject);
    this.solids.show(objects, paintObject);
  }

  /** An object has its team's colour. Without a team it is paler, and has a hue for its kind. Movers share one. */
  private paintObject(tint: Color, { team, kind }: GameObject): void {
    const index = this.game.schema.objects.indexOf(kind);
    if (team) {
      tint.setHSL(teamHue(team) / 360, 1, 0.5);
    } else if (index < 0) {
      tint.setHSL(moverHue / 360, 0.6, 0.27);
    } else {
      tint.setHSL(distinctHue(index) / 360, 0.45, 0.6);
    }
  }

  private fit(): void {
    const canvas = this.renderer.domElement;
    const ratio = Math.min(devicePixelRatio, 2);
    const width = Math.round(canvas.clientWidth * ratio);
    const height = Math.round(canvas.clientHeight * ratio);
    if (canvas.width !== width || canvas.height !== height) {
      this.renderer.setSize(width, height, false);
    }
    this.camera.aspect = width / Math.max(height, 1);
    this.camera.updateProjectionMatrix();
  }

  private traceOwn(now: number, { origin, dirs, weapon }: Shot, objects: readonly GameObject[]): void {
    if (weapon.speed > 0) return;
    const muzzle = this.camera.localToWorld(new Vector3(0.11, -0.11, -0.3));
    for (const dir of dirs) {
      const distance = this.distanceToCover(origin, dir, weapon.range, objects);
      this.tracers.fire(now, muzzle, new Vector3().copy(dir).multiplyScalar(distance).add(origin));
    }
  }

  /** Returns how far a ray goes, up to a range, before it meets the map or a solid object. */
  private distanceToCover(origin: Vec3, dir: Vec3, range: number, objects: readonly GameObject[]): number {
    const toMap = this.game.map.trace(origin, dir, range) ?? range;
    return objects.reduce((nearest, object) => object.collider?.trace(object, origin, dir, nearest) ?? nearest, toMap);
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
    this.characters.free();
    this.scene.traverse((object: Object3D & Partial<Pick<Mesh, "geometry" | "material">>) => {
      object.geometry?.dispose();
      for (const material of [object.material ?? []].flat()) {
        material.dispose();
      }
    });
  }
}
