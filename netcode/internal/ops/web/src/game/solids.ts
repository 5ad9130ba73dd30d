import type { Collider, GameObject } from "hindsight-client";
import { type BufferGeometry, Color, Group, type Material, Mesh } from "three";
import type { Part } from "./hitbox-meshes.js";
import { geometryOf, solidMaterial } from "./level.js";

/** Solid objects, drawn as exactly the triangles that stop shots. Each mesh names its object in `userData.parts`. */
export class Solids extends Group {
  private readonly meshes = new Map<number, Mesh>();
  private readonly geometries = new Map<Collider, BufferGeometry>();
  /** By colour. */
  private readonly materials = new Map<number, Material>();
  private readonly tint = new Color();

  constructor(private readonly haze: Color) {
    super();
  }

  /** Draws those of the objects that are solid. */
  show(objects: readonly GameObject[], paint: (tint: Color, object: GameObject) => void): void {
    const gone = new Map(this.meshes);
    for (const object of objects) {
      const { id, collider, pos, rot } = object;
      if (!collider) continue;
      gone.delete(id);
      const mesh = this.meshes.get(id) ?? this.addMesh(object, collider);
      paint(this.tint, object);
      mesh.material = this.materialOf(this.tint);
      mesh.position.copy(pos);
      mesh.quaternion.set(rot.x, rot.y, rot.z, rot.w).normalize();
    }
    for (const [id, mesh] of gone) {
      this.meshes.delete(id);
      this.remove(mesh);
    }
  }

  /** Frees the geometries and the materials, which outlast the meshes that use them. */
  free(): void {
    for (const resource of [...this.geometries.values(), ...this.materials.values()]) {
      resource.dispose();
    }
  }

  private addMesh({ id, kind }: GameObject, collider: Collider): Mesh {
    const geometry = this.geometries.get(collider) ?? geometryOf(collider);
    this.geometries.set(collider, geometry);
    const mesh = new Mesh(geometry);
    mesh.userData.parts = [{ id, hitbox: kind.name }] satisfies Part[];
    this.meshes.set(id, mesh);
    this.add(mesh);
    return mesh;
  }

  private materialOf(tint: Color): Material {
    const material = this.materials.get(tint.getHex()) ?? solidMaterial(tint.clone(), this.haze);
    this.materials.set(tint.getHex(), material);
    return material;
  }
}
