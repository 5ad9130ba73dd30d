import type { Entity, Game, Hitbox } from "hindsight-client";
import {
  BoxGeometry,
  type BufferGeometry,
  Color,
  CylinderGeometry,
  Group,
  InstancedMesh,
  type Material,
  Matrix4,
  Quaternion,
  SphereGeometry,
  Vector3,
} from "three";

export type Pose = Pick<Entity, "id" | "pos" | "yaw" | "pitch" | "crouch">;

/** What an instance of a mesh stands for. Each mesh lists them in `userData.parts`. */
export interface Part {
  player: number;
  hitbox: string;
}

const up = new Vector3(0, 1, 0);
const upright = new Quaternion();

/** Players, drawn as exactly their hitboxes. A capsule is two spheres and a tube, so three meshes draw everyone. */
export class PlayerMeshes extends Group {
  private readonly meshes: Record<"sphere" | "tube" | "box", InstancedMesh>;
  private readonly body = new Matrix4();
  private readonly placed = new Matrix4();
  private readonly tint = new Color();

  /** `sides` is the number of faces around a limb, and `maxPlayers` the most that can be shown. */
  constructor(
    private readonly game: Game,
    material: Material,
    sides: number,
    maxPlayers: number,
  ) {
    super();
    const capacity = maxPlayers * game.pose(0, 0).length;
    const mesh = (geometry: BufferGeometry, count: number): InstancedMesh => {
      const m = new InstancedMesh(geometry, material, count);
      m.setColorAt(0, this.tint);
      m.frustumCulled = false;
      m.count = 0;
      this.add(m);
      return m;
    };
    this.meshes = {
      sphere: mesh(new SphereGeometry(1, sides, sides / 2), 2 * capacity),
      tube: mesh(new CylinderGeometry(1, 1, 1, sides, 1, true), capacity),
      box: mesh(new BoxGeometry(2, 2, 2), capacity),
    };
  }

  show<P extends Pose>(poses: readonly P[], paint?: (tint: Color, pose: P, hitbox: string) => void): void {
    for (const mesh of Object.values(this.meshes)) {
      mesh.count = 0;
      mesh.boundingSphere = null;
      mesh.userData.parts = [];
      mesh.instanceMatrix.needsUpdate = true;
      if (mesh.instanceColor) {
        mesh.instanceColor.needsUpdate = true;
      }
    }
    for (const pose of poses) {
      this.body.makeRotationY(pose.yaw).setPosition(pose.pos.x, pose.pos.y, pose.pos.z);
      for (const hitbox of this.game.pose(pose.pitch, pose.crouch)) {
        paint?.(this.tint, pose, hitbox.name);
        this.draw(hitbox, { player: pose.id, hitbox: hitbox.name });
      }
    }
  }

  private draw(h: Hitbox, part: Part): void {
    const put = (mesh: InstancedMesh, at: Vector3, turn: Quaternion, size: Vector3): void => {
      if (mesh.count === mesh.instanceMatrix.count) return;
      mesh.setMatrixAt(mesh.count, this.placed.compose(at, turn, size).premultiply(this.body));
      mesh.setColorAt(mesh.count, this.tint);
      mesh.count++;
      (mesh.userData.parts as Part[]).push(part);
    };
    const { sphere, tube, box } = this.meshes;
    if (h.shape === "box") {
      const rotation = new Quaternion(h.rot.x, h.rot.y, h.rot.z, h.rot.w).normalize();
      put(box, new Vector3().copy(h.center), rotation, new Vector3().copy(h.half));
      return;
    }
    const ball = new Vector3().setScalar(h.radius);
    if (h.shape === "sphere") return put(sphere, new Vector3().copy(h.center), upright, ball);
    const a = new Vector3().copy(h.a);
    const b = new Vector3().copy(h.b);
    const turn = new Quaternion().setFromUnitVectors(up, b.clone().sub(a).normalize());
    put(sphere, a, turn, ball);
    put(sphere, b, turn, ball);
    put(tube, a.clone().lerp(b, 0.5), turn, new Vector3(h.radius, a.distanceTo(b), h.radius));
  }
}
