import type { Quat, Vec3 } from "hindsight-client";
import { type BufferGeometry, Color, Group, type Material, Mesh } from "three";
import type { Part } from "./hitbox-meshes.js";
import { type Triangles, geometryOf, solidMaterial } from "./level.js";

/** An object, which is solid if it has a collider. */
export interface MaybeSolid {
  readonly id: number;
  readonly kind: { readonly name: string };
  readonly collider: Triangles | undefined;
  readonly pos: Vec3;
  readonly rot: Quat;
}

/** Solid objects, drawn as exactly the triangles that stop shots. Each mesh names its object in `userData.parts`. */
export class Solids extends Group {
  /** Any of these can stand for any object. Those that are not needed are out of the group. */
  private readonly meshes: Mesh[] = [];
  private readonly geometries = new Map<Triangles, BufferGeometry>();
  /** By colour. */
  private readonly materials = new Map<number, Material>();
  private readonly tint = new Color();

  constructor(private readonly haze: Color) {
    super();
  }

  /** Draws those of the objects that are solid. */
  show<O extends MaybeSolid>(objects: readonly O[], paint: (tint: Color, object: O) => void): void {
    let count = 0;
    for (const object of objects) {
      const { id, kind, collider, pos, rot } = object;
      if (!collider) continue;
      const mesh = this.meshes[count] ?? new Mesh();
      this.meshes[count] = mesh;
      count++;
      paint(this.tint, object);
      mesh.geometry = this.geometryFor(collider);
      mesh.material = this.materialOf(this.tint);
      mesh.userData.parts = [{ id, hitbox: kind.name }] satisfies Part[];
      mesh.position.copy(pos);
      mesh.quaternion.set(rot.x, rot.y, rot.z, rot.w).normalize();
      if (!mesh.parent) {
        this.add(mesh);
      }
    }
    for (const spare of this.meshes.slice(count)) {
      spare.removeFromParent();
    }
  }

  /** Frees the geometries and the materials, which outlast the meshes that use them. */
  free(): void {
    for (const resource of [...this.geometries.values(), ...this.materials.values()]) {
      resource.dispose();
    }
  }

  private geometryFor(collider: Triangles): BufferGeometry {
    const geometry = this.geometries.get(collider) ?? geometryOf(collider);
    this.geometries.set(collider, geometry);
    return geometry;
  }

  private materialOf(tint: Color): Material {
    const material = this.materials.get(tint.getHex()) ?? solidMaterial(tint.clone(), this.haze);
    this.materials.set(tint.getHex(), material);
    return material;
  }
}
