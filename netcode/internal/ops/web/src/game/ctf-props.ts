import type { GameObject, ObjectKind, Vec3 } from "hindsight-client";
import { BoxGeometry, type BufferGeometry, CylinderGeometry, Group, Mesh, MeshLambertMaterial } from "three";
import { paintKind } from "./stage.js";

const box = (width: number, height: number, depth: number): BufferGeometry => new BoxGeometry(width, height, depth);

/** The parts of each kind's model, and its colour if that is not its team's. */
const models = new Map<string, { parts: () => BufferGeometry[]; color?: number }>([
  ["flag", { parts: () => [box(0.05, 2.5, 0.05).translate(0, 1.25, 0), box(0.85, 0.5, 0.03).translate(0.45, 2.22, 0)] }],
  ["base", { parts: () => [new CylinderGeometry(0.9, 1, 0.06, 24).translate(0, 0.03, 0)] }],
  ["health", { parts: () => [box(0.5, 0.16, 0.16), box(0.16, 0.5, 0.16)].map((part) => part.translate(0, 0.5, 0)), color: 0x5fd68b }],
  ["armour", { parts: () => [new CylinderGeometry(0.3, 0.1, 0.5, 4).translate(0, 0.5, 0)], color: 0xf2c53b }],
]);

/** A flag that is nearer to the eye than this along the ground, in metres, is the viewer's to carry and is not drawn. */
const carryReach = 1;

/** The objects of capture the flag. Shots pass through them, and a flag's hitbox would hide its carrier. */
export class CtfProps extends Group {
  /** By the ID of the object. */
  private readonly props = new Map<number, { group: Group; parts: BufferGeometry[]; material: MeshLambertMaterial }>();

  static has(kind: ObjectKind): boolean {
    return !kind.shootable && !kind.collider && models.has(kind.name);
  }

  show(objects: readonly GameObject[], eye: Vec3): void {
    for (const id of this.props.keys()) {
      if (!objects.some((object) => object.id === id)) {
        this.drop(id);
      }
    }
    for (const object of objects) {
      const { id, kind, pos } = object;
      const group = this.props.get(id)?.group ?? this.create(object);
      group.position.copy(pos);
      group.rotation.y = Math.atan2(eye.x - pos.x, eye.z - pos.z);
      group.visible = kind.name !== "flag" || Math.hypot(eye.x - pos.x, eye.z - pos.z) > carryReach;
    }
  }

  free(): void {
    this.show([], this.position);
  }

  private create({ id, kind, team }: GameObject): Group {
    const model = models.get(kind.name);
    const parts = model?.parts() ?? [];
    const material = new MeshLambertMaterial({ color: model?.color ?? 0xffffff });
    if (team) {
      paintKind(material.color, team, 0);
    }
    const group = new Group().add(...parts.map((part) => new Mesh(part, material)));
    group.name = kind.name;
    this.props.set(id, { group, parts, material });
    this.add(group);
    return group;
  }

  private drop(id: number): void {
    const prop = this.props.get(id);
    if (!prop) return;
    this.props.delete(id);
    prop.group.removeFromParent();
    for (const resource of [...prop.parts, prop.material]) {
      resource.dispose();
    }
  }
}
