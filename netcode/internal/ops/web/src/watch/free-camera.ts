import { Euler, Vector3 } from "three";
import type { Camera } from "./api.js";

/** In metres a second, and with Shift. */
const flySpeed = 10;
const fastSpeed = 30;
/** In radians a second, for the arrow keys. */
const turnSpeed = 1.6;
const radiansPerPixel = 0.004;
const metresPerPixel = 0.02;

/** The keys that fly, by their place on the keyboard. */
const flightKeys = new Set(["KeyW", "KeyA", "KeyS", "KeyD", "KeyQ", "KeyE", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"]);

/** A camera that flies by keys, by dragging, by the wheel and by pinching. */
export class FreeCamera {
  private readonly held = new Set<string>();
  private fast = false;
  private readonly pointers = new Map<number, { x: number; y: number }>();

  /** `camera` is replaced at each move, never changed in place. `onMove` is called just before that. */
  constructor(
    canvas: HTMLCanvasElement,
    public camera: Camera,
    private readonly onMove: () => void,
  ) {
    canvas.addEventListener("pointerdown", ({ pointerId, clientX, clientY }) => {
      canvas.setPointerCapture(pointerId);
      this.pointers.set(pointerId, { x: clientX, y: clientY });
    });
    canvas.addEventListener("lostpointercapture", ({ pointerId }) => this.pointers.delete(pointerId));
    canvas.addEventListener("pointermove", (pointer) => this.drag(pointer));
    canvas.addEventListener("wheel", (wheel) => {
      wheel.preventDefault();
      this.move(new Vector3(0, 0, wheel.deltaY * metresPerPixel), 0, 0, 0);
    });
    addEventListener("keyup", ({ code, shiftKey }) => {
      this.held.delete(code);
      this.fast = shiftKey;
    });
    addEventListener("blur", () => this.held.clear());
  }

  /** Takes a key that has gone down, and reports whether it is one that flies. */
  press({ code, shiftKey }: KeyboardEvent): boolean {
    this.fast = shiftKey;
    if (!flightKeys.has(code)) return false;
    this.held.add(code);
    return true;
  }

  /** Flies for some seconds, as the keys say. */
  fly(seconds: number): void {
    if (this.held.size === 0) return;
    const axis = (plus: string, minus: string): number => Number(this.held.has(plus)) - Number(this.held.has(minus));
    const metres = seconds * (this.fast ? fastSpeed : flySpeed);
    const radians = seconds * turnSpeed;
    const step = new Vector3(axis("KeyD", "KeyA"), 0, axis("KeyS", "KeyW")).multiplyScalar(metres);
    const yaw = radians * axis("ArrowLeft", "ArrowRight");
    const pitch = radians * axis("ArrowUp", "ArrowDown");
    this.move(step, metres * axis("KeyE", "KeyQ"), yaw, pitch);
  }

  private drag({ pointerId, clientX: x, clientY: y }: PointerEvent): void {
    const was = this.pointers.get(pointerId);
    // A click that slips a little must not leave a player's view.
    if (!was || Math.hypot(x - was.x, y - was.y) < 3) return;
    this.pointers.set(pointerId, { x, y });
    const other = [...this.pointers].find(([id]) => id !== pointerId)?.[1];
    if (other) {
      const closer = Math.hypot(was.x - other.x, was.y - other.y) - Math.hypot(x - other.x, y - other.y);
      this.move(new Vector3(0, 0, 3 * closer * metresPerPixel), 0, 0, 0);
    } else {
      this.move(new Vector3(), 0, (was.x - x) * radiansPerPixel, (was.y - y) * radiansPerPixel);
    }
  }

  /** Takes a step in the camera's own space, rises, and turns. */
  private move(step: Vector3, rise: number, yawBy: number, pitchBy: number): void {
    this.onMove();
    const { eye, yaw, pitch } = this.camera;
    const to = step.applyEuler(new Euler(pitch, yaw, 0, "YXZ")).add(eye);
    to.y += rise;
    this.camera = { eye: to, yaw: yaw + yawBy, pitch: Math.min(Math.max(pitch + pitchBy, -Math.PI / 2), Math.PI / 2) };
  }
}
