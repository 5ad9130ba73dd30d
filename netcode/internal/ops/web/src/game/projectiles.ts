import type { Vec3, Weapon } from "hindsight-client";
import { Group, InstancedMesh, Matrix4, Mesh, MeshBasicMaterial, SphereGeometry, Vector3 } from "three";

const maxProjectiles = 2048;
const maxBlasts = 16;
/** How long a blast is shown, in milliseconds. */
const blastTime = 350;
/** A projectile nearer to the eye than this, in metres, would fill the screen. */
const nearest = 0.7;
/** The least radius of a projectile's glow: in metres, and as a share of its distance, which keeps a far one in sight. */
const glowRadius = 0.14;
const glowAngle = 0.012;

interface Projectile {
  readonly pos: Vec3;
  readonly weapon: Pick<Weapon, "radius" | "blastRadius">;
}

interface Blast {
  mesh: Mesh<SphereGeometry, MeshBasicMaterial>;
  radius: number;
  burst: number;
}

/** The projectiles in the air, and their blasts. */
export class Projectiles extends Group {
  private readonly sphere = new SphereGeometry(1, 20, 14);
  private readonly flying = new InstancedMesh(this.sphere, new MeshBasicMaterial({ color: 0xfff3d0 }), maxProjectiles);
  private readonly glows = new InstancedMesh(
    new SphereGeometry(1, 12, 8),
    new MeshBasicMaterial({ color: 0xff7a2f, transparent: true, opacity: 0.6, depthWrite: false }),
    maxProjectiles,
  );
  /** The one that burst longest ago comes first. */
  private readonly blasts: Blast[] = Array.from({ length: maxBlasts }, () => ({
    mesh: new Mesh(this.sphere, new MeshBasicMaterial({ color: 0xff7a2f, transparent: true, depthWrite: false })),
    radius: 0,
    burst: -Infinity,
  }));

  constructor() {
    super();
    this.flying.name = "projectiles";
    this.flying.frustumCulled = false;
    this.glows.name = "glows";
    this.glows.frustumCulled = false;
    this.add(this.flying, this.glows, ...this.blasts.map(({ mesh }) => mesh));
  }

  burst(now: number, center: Vec3, radius: number): void {
    const oldest = this.blasts.shift();
    if (!oldest) return;
    oldest.mesh.position.copy(center);
    this.blasts.push({ mesh: oldest.mesh, radius, burst: now });
  }

  /** Ends every blast. */
  reset(): void {
    for (const blast of this.blasts) {
      blast.burst = -Infinity;
    }
  }

  show(now: number, eye: Vec3, projectiles: readonly Projectile[]): void {
    const shown = projectiles.filter(({ pos }) => new Vector3().copy(pos).distanceTo(eye) > nearest).slice(0, maxProjectiles);
    const matrix = new Matrix4();
    shown.forEach(({ pos, weapon }, i) => {
      const size = Math.max(weapon.radius, weapon.blastRadius > 0 ? 0.09 : 0.05);
      this.flying.setMatrixAt(i, matrix.makeScale(size, size, size).setPosition(pos.x, pos.y, pos.z));
      const glow = Math.max(1.5 * size, glowRadius, glowAngle * new Vector3().copy(pos).distanceTo(eye));
      this.glows.setMatrixAt(i, matrix.makeScale(glow, glow, glow).setPosition(pos.x, pos.y, pos.z));
    });
    for (const mesh of [this.flying, this.glows]) {
      mesh.count = shown.length;
      mesh.instanceMatrix.needsUpdate = true;
    }
    for (const { mesh, radius, burst } of this.blasts) {
      const age = (now - burst) / blastTime;
      mesh.visible = age < 1;
      if (mesh.visible) {
        mesh.scale.setScalar(radius * Math.min(0.3 + 2 * age, 1));
        mesh.material.opacity = 0.6 * (1 - age);
      }
    }
  }
}
