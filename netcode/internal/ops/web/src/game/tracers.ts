import type { Vec3 } from "hindsight-client";
import { BufferAttribute, BufferGeometry, LineBasicMaterial, LineSegments, Vector3 } from "three";

const maxTracers = 256;
/** The speed, in metres a second, of the streak that stands for a ray. */
const streakSpeed = 300;
/** The length of a streak, in seconds of flight. */
const streakTime = 0.03;

interface Tracer {
  muzzle: Vector3;
  way: Vector3;
  fired: number;
  /** Seconds until it ends. */
  flight: number;
}

/** The streaks of shots that strike at once. They are for show: no verdict depends on them. */
export class Tracers extends LineSegments {
  private tracers: Tracer[] = [];
  private readonly ends = new BufferAttribute(new Float32Array(6 * maxTracers), 3);

  constructor() {
    super(new BufferGeometry(), new LineBasicMaterial({ color: 0xffe3a3 }));
    this.geometry.setAttribute("position", this.ends);
    this.frustumCulled = false;
  }

  fire(now: number, muzzle: Vector3, to: Vec3): void {
    const way = new Vector3().copy(to).sub(muzzle);
    this.tracers.push({ muzzle, way, fired: now, flight: Math.max(way.length() / streakSpeed, streakTime) });
  }

  /** Ends every streak. */
  reset(): void {
    this.tracers = [];
  }

  show(now: number): void {
    this.tracers = this.tracers.filter((t) => (now - t.fired) / 1000 < t.flight).slice(-maxTracers);
    const end = new Vector3();
    this.tracers.forEach((t, i) => {
      for (const lead of [0, 1]) {
        const seconds = Math.min((now - t.fired) / 1000 + lead * streakTime, t.flight);
        end.copy(t.muzzle).addScaledVector(t.way, seconds / t.flight);
        this.ends.setXYZ(2 * i + lead, end.x, end.y, end.z);
      }
    });
    this.ends.needsUpdate = true;
    this.geometry.setDrawRange(0, 2 * this.tracers.length);
  }
}
