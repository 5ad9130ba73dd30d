import type { Vec3 } from "../../src/index.js";
import { add, flat, length, raised, scale, shortened, sub, ZERO } from "../../src/world/vec.js";
import type { TestClient } from "./real-server.js";
import { defined } from "./vectors.js";

/** A longer frame counts as this long, as in most engines. */
const MAX_FRAME_SECONDS = 0.1;

/** A game's own character controller. It falls, and stands on a level floor or on a lift. It knows of no walls. */
export class Controller {
  pos = ZERO;
  crouch = 0;
  /** The velocity that walking does not account for. */
  private vel = ZERO;
  private eventsRead = 0;
  private movedAt = performance.now();

  /** @param floorAt Returns the height of the floor under some feet. */
  constructor(
    private readonly player: TestClient,
    private readonly floorAt: (feet: Vec3) => number = () => 0,
  ) {}

  /** Runs one frame in which the player walks towards a point. It returns true once they stand there. */
  walk(to: Vec3): boolean {
    const { client } = this.player;
    const { runSpeed, gravity } = defined(client.game).movement;
    const now = performance.now();
    const seconds = Math.min((now - this.movedAt) / 1000, MAX_FRAME_SECONDS);
    this.movedAt = now;
    this.followServer();

    const stride = shortened(flat(sub(to, this.pos)), runSpeed * seconds);
    this.vel = raised(this.vel, -gravity * seconds);
    this.pos = add(add(this.pos, stride), scale(this.vel, seconds));
    const floor = this.floorAt(this.pos);
    const grounded = this.pos.y <= floor;
    if (grounded) {
      this.pos = { ...this.pos, y: floor };
      this.vel = ZERO;
    }
    client.move(this.pos, this.crouch);
    return grounded && length(flat(sub(to, this.pos))) < 0.01;
  }

  private followServer(): void {
    const { client, events } = this.player;
    const self = defined(client.self());
    for (const event of events.slice(this.eventsRead)) {
      if (event.type === "spawned" || event.type === "teleported" || event.type === "pulledBack") {
        this.pos = self.pos;
        this.vel = ZERO;
      } else if (event.type === "pushed") {
        this.vel = add(this.vel, event.vel);
      }
    }
    this.eventsRead = events.length;

    const { x, y, z } = this.pos;
    for (const { kind, min, max, velocity } of defined(client.game).volumes) {
      const inside = x >= min.x && x <= max.x && y >= min.y && y <= max.y && z >= min.z && z <= max.z;
      if (kind === "push" && inside) {
        this.vel = velocity;
      }
    }
  }
}
