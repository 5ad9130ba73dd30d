import { PerspectiveCamera, Vector3 } from "three";

/** What each key adds to the yaw and the pitch, in radians, and to the logarithm of the distance. */
const keys: Record<string, [number, number, number] | undefined> = {
  ArrowLeft: [0.15, 0, 0],
  ArrowRight: [-0.15, 0, 0],
  ArrowUp: [0, 0.15, 0],
  ArrowDown: [0, -0.15, 0],
  "+": [0, 0, -0.15],
  "-": [0, 0, 0.15],
};

const clamp = (x: number, low: number, high: number): number => Math.min(Math.max(x, low), high);

/** A camera that the pointer and the keys move around a character of some height. It starts in front. */
export class OrbitCamera extends PerspectiveCamera {
  private yaw = 0.8 * Math.PI;
  private pitch = -0.15;
  /** In heights of the character. */
  private distance = 2.3;

  constructor(
    canvas: HTMLElement,
    private readonly height: number,
  ) {
    super(35, 1, height / 50, height * 50);
    this.move(0, 0, 0);
    canvas.addEventListener("pointerdown", (event) => canvas.setPointerCapture(event.pointerId));
    canvas.addEventListener("pointermove", (event) => {
      if (canvas.hasPointerCapture(event.pointerId)) {
        this.move(-event.movementX / 150, -event.movementY / 150, 0);
      }
    });
    canvas.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.move(0, 0, event.deltaY / 1000);
    });
    canvas.addEventListener("keydown", (event) => {
      const step = keys[event.key];
      if (!step || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      this.move(...step);
    });
  }

  private move(yaw: number, pitch: number, zoom: number): void {
    this.yaw += yaw;
    this.pitch = clamp(this.pitch + pitch, -Math.PI / 2, Math.PI / 2);
    this.distance = clamp(this.distance * Math.exp(zoom), 0.5, 10);
    this.rotation.set(this.pitch, this.yaw, 0, "YXZ");
    const back = new Vector3(0, 0, this.distance * this.height).applyEuler(this.rotation);
    this.position.set(0, this.height / 2, 0).add(back);
  }
}
