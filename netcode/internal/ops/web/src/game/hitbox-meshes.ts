import { type Entity, type Hitbox, type Posture, hitboxesOf } from "hindsight-client";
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

type Place = Pick<Entity, "id" | "pos" | "yaw">;
export type Pose = Place & Posture;
type Paint<P> = (tint: Color, pose: P, hitbox: string) => void;

/** What an instance of a mesh stands for. Each mesh lists them in `userData.parts`. */
export interface Part {
  /** A player or an object. */
  id: number;
  hitbox: string;
}

const up = new Vector3(0, 1, 0);
const upright = new Quaternion();

/** The number of hitboxes that there is room for at first. */
const firstCapacity = 64;

type Meshes = Record<"sphere" | "tube" | "box", InstancedMesh>;

/** Players or objects, drawn as exactly their hitboxes. A capsule is two spheres and a tube, so three meshes draw all. */
export class HitboxMeshes extends Group {
  private readonly shapes: Record<keyof Meshes, BufferGeometry>;
  private meshes: Meshes;
  private readonly body = new Matrix4();
  private readonly placed = new Matrix4();
  private readonly tint = new Color();

  /** `sides` is the number of faces around a limb. */
  constructor(
    private readonly material: Material,
    sides: number,
  ) {
    super();
    this.shapes = {
      sphere: new SphereGeometry(1, sides, sides / 2),
      tube: new CylinderGeometry(1, 1, 1, sides, 1, true),
      box: new BoxGeometry(2, 2, 2),
    };
    this.meshes = this.newMeshes(firstCapacity);
  }

  show<P extends Pose>(poses: readonly P[], paint?: Paint<P>): void {
    const posed = poses.map((pose) => ({ pose, hitboxes: hitboxesOf(pose) }));
    this.showPosed(posed, paint);
  }

  /** Draws hitboxes that are posed already, each list in the space of its place. */
  showPosed<P extends Place>(posed: readonly { pose: P; hitboxes: readonly Hitbox[] }[], paint?: Paint<P>): void {
    this.reset(posed.reduce((count, { hitboxes }) => count + hitboxes.length, 0));
    for (const { pose, hitboxes } of posed) {
      this.body.makeRotationY(pose.yaw).setPosition(pose.pos.x, pose.pos.y, pose.pos.z);
      for (const hitbox of hitboxes) {
        paint?.(this.tint, pose, hitbox.name);
        this.draw(hitbox, { id: pose.id, hitbox: hitbox.name });
      }
    }
  }

  /** Empties the meshes, and makes room for a number of hitboxes. */
  private reset(hitboxes: number): void {
    if (hitboxes > this.meshes.box.instanceMatrix.count) {
      for (const mesh of Object.values(this.meshes)) {
        mesh.removeFromParent().dispose();
      }
      this.meshes = this.newMeshes(2 * hitboxes);
    }
    for (const mesh of Object.values(this.meshes)) {
      mesh.count = 0;
      mesh.boundingSphere = null;
      mesh.userData.parts = [];
      mesh.instanceMatrix.needsUpdate = true;
      if (mesh.instanceColor) {
        mesh.instanceColor.needsUpdate = true;
      }
    }
  }

  private newMeshes(capacity: number): Meshes {
    const mesh = (geometry: BufferGeometry, count: number): InstancedMesh => {
      const m = new InstancedMesh(geometry, this.material, count);
      m.setColorAt(0, this.tint);
      m.frustumCulled = false;
      m.count = 0;
      this.add(m);
      return m;
    };
    const { sphere, tube, box } = this.shapes;
    return { sphere: mesh(sphere, 2 * capacity), tube: mesh(tube, capacity), box: mesh(box, capacity) };
  }

  private draw(h: Hitbox, part: Part): void {
    const put = (mesh: InstancedMesh, at: Vector3, turn: Quaternion, size: Vector3): void => {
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
