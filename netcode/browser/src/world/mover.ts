import type { Collider } from "./collider.js";
import type { Placed } from "./placement.js";
import type { Bounds } from "./vec.js";

/** A mover's pose at a time along its path, in milliseconds. From one keyframe to the next it moves and turns steadily. */
export interface Keyframe extends Placed {
  readonly time: number;
}

/**
 * A solid part of a level that follows a path: a door, a lift, a button or a train. The server runs it, and
 * `Client.objects` says where it is. The fields after `collider` are only for planning a route.
 */
export interface Mover {
  /** The ID of the object that it is. */
  readonly id: number;
  /** What it is, such as "func_door". Its kind has this as a name. */
  readonly className: string;
  /** It may be empty, and need not be unique. */
  readonly name: string;
  readonly collider: Collider;
  readonly path: readonly Keyframe[];
  /**
   * What a trigger makes it do: go to the end and come back, go there for good, go to the other end, or go from the
   * start to the end over and over.
   */
  readonly cycle: "return" | "once" | "toggle" | "loop";
  /** The milliseconds from its trigger until it sets out, and that it waits before it comes back. */
  readonly delay: number;
  readonly wait: number;
  /** It is triggered by a living player in one of its regions and, if these flags are set, by a touch and by a shot. */
  readonly regions: readonly Bounds[];
  readonly onTouch: boolean;
  readonly onShot: boolean;
  /** The indexes of the movers that it triggers when it gets to the end of its path. */
  readonly targets: readonly number[];
  /** Movers with the same group, unless that is 0, move together. */
  readonly group: number;
  /** Unless this is set, it turns round when it meets a player on its way back. */
  readonly pushes: boolean;
}
