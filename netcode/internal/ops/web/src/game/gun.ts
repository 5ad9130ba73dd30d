import type { Self, Weapon } from "hindsight-client";
import { BoxGeometry, CylinderGeometry, Group, Mesh, MeshLambertMaterial } from "three";

/** How long the kick of a shot lasts, in milliseconds. */
const recoilMs = 90;

/** The weapon in the player's hand. Its barrel is shaped by the weapon's rules, and coloured by its place in the list. */
export class Gun extends Group {
  private readonly barrel = new Mesh(
    new CylinderGeometry(1, 1, 1, 10).rotateX(Math.PI / 2).translate(0, 0, -0.5),
    new MeshLambertMaterial(),
  );
  private firedAt = -Infinity;

  constructor() {
    super();
    const body = new Mesh(new BoxGeometry(0.022, 0.03, 0.12), new MeshLambertMaterial({ color: 0x3a4556 }));
    this.barrel.position.set(0, 0.006, -0.02);
    this.add(body, this.barrel);
    this.scale.setScalar(0.75);
  }

  fire(now: number): void {
    this.firedAt = now;
  }

  show(now: number, self: Self | undefined, weapons: readonly Weapon[]): void {
    const weapon = self && self.health > 0 ? weapons[self.weapon] : undefined;
    this.visible = weapon !== undefined;
    if (!self || !weapon) return;
    const isWide = weapon.speed > 0 || weapon.pellets > 1;
    const radius = (isWide ? 0.011 : 0.006) + (weapon.blastRadius > 0 ? 0.005 : 0);
    this.barrel.scale.set(radius, radius, 0.07 + Math.min(weapon.range, 200) / 2000);
    this.barrel.material.color.setHSL((0.1 + self.weapon / weapons.length) % 1, 0.45, 0.3);
    const recoil = 0.03 * Math.max(1 - (now - this.firedAt) / recoilMs, 0);
    this.position.set(0.11, self.reloading ? -0.15 : -0.11, -0.23 + recoil);
  }
}
