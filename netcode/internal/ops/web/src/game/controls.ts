import { type Client, gameKey, Key, weaponKey } from "hindsight-client";

/** The keys that mean whatever a game type makes of them. */
const gameKeys = ["KeyZ", "KeyX", "KeyV", "KeyB", "KeyN", "KeyM", "Comma", "Period"];
const bindings = new Map<string, number>([
  ["KeyW", Key.Forward],
  ["KeyS", Key.Back],
  ["KeyA", Key.Left],
  ["KeyD", Key.Right],
  ["Space", Key.Jump],
  ["KeyC", Key.Crouch],
  ["ShiftLeft", Key.Sprint],
  ["ShiftRight", Key.Sprint],
  ["KeyT", Key.LeanLeft],
  ["KeyY", Key.LeanRight],
  ["KeyR", Key.Reload],
  ["KeyE", Key.Use],
  ["KeyQ", Key.Sights],
  ["RightMouse", Key.Sights],
  ...gameKeys.map((code, i) => [code, gameKey(i)] as const),
  ...Array.from({ length: 8 }, (_, i) => [`Digit${i + 1}`, weaponKey(i)] as const),
]);
const otherKeys = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "KeyF", "KeyH", "Tab"];

/** Radians for each unit that the mouse moves. */
const mouseSpeed = 0.002;
/** Radians a second for an arrow key at full speed. */
const arrowSpeed = 2;

export interface ControlEvents {
  /** The keyboard and the mouse now go to the game, or back to the page. */
  captured(on: boolean): void;
  toggleHitboxes(): void;
  /** The key to fire, or that to use, has gone down. */
  pressed(action: "fire" | "use"): void;
  /** The wheel has turned by some pixels while the scores are held open. */
  scrollScores(pixels: number): void;
}

/** The keyboard and the mouse. Without pointer lock, the keyboard alone still plays. */
export class Controls {
  client: Client | undefined;
  yaw = 0;
  pitch = 0;
  private isCaptured = false;
  private readonly held = new Set<string>();
  /** A click fires in the next frame, even if it is over by then. */
  private clicked = false;
  private turningFor = 0;

  constructor(
    private readonly canvas: HTMLElement,
    private readonly events: ControlEvents,
  ) {
    addEventListener("keydown", (event) => this.key(event, true));
    addEventListener("keyup", (event) => this.key(event, false));
    addEventListener("mousemove", (event) => {
      if (document.pointerLockElement === canvas) {
        this.turn(-event.movementX * mouseSpeed, -event.movementY * mouseSpeed);
      }
    });
    canvas.addEventListener("mousedown", (event) => {
      if (document.pointerLockElement !== canvas) {
        this.capture();
      } else {
        this.button(event, true);
      }
    });
    addEventListener("mouseup", (event) => this.button(event, false));
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    addEventListener("wheel", (event) => {
      if (this.wantsScores) {
        events.scrollScores(event.deltaY);
      }
    });
    addEventListener("blur", () => this.release());
    document.addEventListener("pointerlockchange", () => {
      if (document.pointerLockElement !== canvas) {
        this.release();
      }
    });
  }

  get captured(): boolean {
    return this.isCaptured;
  }

  get wantsScores(): boolean {
    return this.held.has("Tab");
  }

  capture(): void {
    if (this.client?.state !== "playing") return;
    this.isCaptured = true;
    this.events.captured(true);
    // A refusal leaves the keyboard in charge, until the next click.
    if ("requestPointerLock" in this.canvas) {
      Promise.resolve(this.canvas.requestPointerLock()).catch(() => undefined);
    }
  }

  release(): void {
    if (!this.isCaptured) return;
    for (const code of this.held) {
      this.set(code, false);
    }
    this.isCaptured = false;
    this.clicked = false;
    if (document.pointerLockElement) {
      document.exitPointerLock();
    }
    this.events.captured(false);
  }

  /** Passes on the aim for a frame that took `seconds`, and reports whether to fire in it. */
  frame(seconds: number): boolean {
    const axis = (more: string, less: string): number => Number(this.held.has(more)) - Number(this.held.has(less));
    const left = axis("ArrowLeft", "ArrowRight");
    const up = axis("ArrowUp", "ArrowDown");
    // The arrows start slowly, so that a tap is a fine correction.
    this.turningFor = left || up ? this.turningFor + seconds : 0;
    const step = arrowSpeed * seconds * Math.min(0.1 + 2 * this.turningFor, 1);
    this.turn(left * step, up * step);
    this.client?.look(this.yaw, this.pitch);
    const fire = this.clicked || this.held.has("Mouse") || this.held.has("KeyF");
    this.clicked = false;
    return fire;
  }

  private turn(yaw: number, pitch: number): void {
    this.yaw += yaw;
    this.pitch = Math.min(Math.max(this.pitch + pitch, -Math.PI / 2), Math.PI / 2);
  }

  private button(event: MouseEvent, down: boolean): void {
    const code = ["Mouse", undefined, "RightMouse"][event.button];
    if (code) {
      this.set(code, down);
    }
  }

  private key(event: KeyboardEvent, down: boolean): void {
    const isShortcut = down && (event.ctrlKey || event.metaKey || event.altKey);
    if (!this.isCaptured || isShortcut) return;
    if (event.code === "Escape") return this.release();
    if (!bindings.has(event.code) && !otherKeys.includes(event.code)) return;
    event.preventDefault();
    if (event.repeat) return;
    if (down && event.code === "KeyH") {
      this.events.toggleHitboxes();
    }
    this.set(event.code, down);
  }

  private set(code: string, down: boolean): void {
    const keys = bindings.get(code) ?? 0;
    if (down) {
      this.held.add(code);
      this.client?.press(keys);
      if (code === "Mouse" || code === "KeyF") {
        this.clicked = true;
        this.events.pressed("fire");
      } else if (keys === Key.Use) {
        this.events.pressed("use");
      }
    } else {
      this.held.delete(code);
      this.client?.release(keys);
    }
  }
}
