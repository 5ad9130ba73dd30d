import type { Game, Killcam, KillcamScene } from "hindsight-client";
import { byId, el, formatDistance, ms, playerName } from "../dom.js";
import type { Pose } from "./hitbox-meshes.js";
import type { Tag } from "./tags.js";
import type { Viewpoint } from "./world-view.js";

/** How much is played before the fatal shot, in milliseconds. That leaves time to look, within the default wait to respawn. */
const leadMs = 1000;
/** How long the last picture is held, for a player who stays dead. */
const holdMs = 5000;
/** How long a killcam waits for the snapshot that has the death. The two can arrive in either order. */
const deathWaitMs = 500;
/** How long firing does not end a killcam. A player who dies in a fight is still clicking. */
const unskippableMs = 700;
/** How far above the victim's head their tag is, in metres. */
const headroom = 0.1;

type Timing = Pick<Killcam, "shotTime" | "duration" | "flight">;

/** Returns the time in a killcam that is shown some milliseconds after it began. It stops at the shot, or as a projectile lands. */
export function timeShown({ shotTime, duration, flight }: Timing, elapsed: number): number {
  return Math.min(Math.max(shotTime - leadMs, 0) + elapsed, flight > 0 ? duration : shotTime);
}

/** Reports whether a killcam is over, some milliseconds after it began. One that arrives after the respawn is soon over. */
export function isOver(timing: Timing, elapsed: number, alive: boolean): boolean {
  const playingMs = timeShown(timing, Infinity) - timeShown(timing, 0);
  return elapsed > (alive ? deathWaitMs : playingMs + holdMs);
}

/** Reports whether the shot was judged at the moment that the killer saw. In mode "off", no shot is rewound or clamped. */
function isAsSeen({ clamp, rewind }: Pick<Killcam, "clamp" | "rewind">): boolean {
  return rewind > 0 && (clamp === "none" || clamp === "origin");
}

function describeRewind(k: Pick<Killcam, "clamp" | "rewind">): string {
  if (isAsSeen(k)) return `and they saw you as you were ${ms(k.rewind)} earlier`;
  return k.rewind > 0 ? `and the shot was clamped to where you were ${ms(k.rewind)} earlier` : "and the shot was not rewound";
}

/** Says why the player was hit where they were. `moved` is how far they had gone since the killer's picture, in metres. */
export function describeKillcam(k: Pick<Killcam, "ping" | "rewind" | "clamp" | "hiddenOnServer" | "hiddenOnScreen">, moved: number): string[] {
  const lines = [`Their ping is ${ms(k.ping)}, ${describeRewind(k)}.`];
  if (moved >= 0.1) {
    lines.push(`By the hit you were ${formatDistance(moved)} further on, where the blue outline is.`);
  }
  if (k.hiddenOnServer > 0) {
    lines.push(`You had been behind cover for ${ms(k.hiddenOnServer)}, but were still in the open on their screen.`);
  } else if (k.hiddenOnScreen > 0) {
    lines.push("You had reached cover on your own screen, but that move had not yet reached the server.");
  }
  return lines;
}

/** One playing of a killcam. It is a viewpoint on the killer's picture. */
export class KillcamPlayer implements Viewpoint {
  /** The player as the killer saw them, moved to where the server had them. */
  private readonly outline: Pose[];
  private scene: KillcamScene;

  constructor(
    private readonly killcam: Killcam,
    private readonly victim: number,
    private readonly startedAt: number,
  ) {
    const { victimPos: pos } = killcam;
    this.scene = killcam.at(killcam.shotTime);
    const seen = this.scene.picture.find(({ id }) => id === victim);
    const moved = seen ? Math.hypot(seen.pos.x - pos.x, seen.pos.y - pos.y, seen.pos.z - pos.z) : 0;
    this.outline = seen && moved >= 0.1 ? [{ ...seen, pos }] : [];
    const killer = playerName(killcam.killerName);
    const title = isAsSeen(killcam) ? ["what ", killer, " saw"] : [killer, "'s shot, as it was judged"];
    byId("killcam").replaceChildren(
      el("p", "dim", "Killcam: ", ...title),
      ...describeKillcam(killcam, moved).map((line) => el("p", "", line)),
      el("p", "dim", "Fire to skip"),
    );
  }

  isOver(now: number, alive: boolean): boolean {
    return isOver(this.killcam, now - this.startedAt, alive);
  }

  maySkip(now: number): boolean {
    return now - this.startedAt > unskippableMs;
  }

  /** Moves on to a time by the page's clock, and returns the outline to draw. */
  advance(now: number): readonly Pose[] {
    const time = timeShown(this.killcam, now - this.startedAt);
    this.scene = this.killcam.at(time);
    return time >= this.killcam.shotTime ? this.outline : [];
  }

  /** Returns a tag over the victim, who may be one of a crowd. */
  tags({ height, crouchHeight }: Game["movement"]): Tag[] {
    const victim = this.scene.picture.find(({ id }) => id === this.victim);
    if (!victim) return [];
    const { pos, team, crouch } = victim;
    return [{ text: "You", team, pos: { ...pos, y: pos.y + height + (crouchHeight - height) * crouch + headroom } }];
  }

  readonly camera: Viewpoint["camera"] = () => this.scene.camera;
  readonly picture: Viewpoint["picture"] = () => this.scene.picture;
  readonly objects: Viewpoint["objects"] = () => this.scene.objects;
  readonly projectiles: Viewpoint["projectiles"] = () => [];
  readonly self: Viewpoint["self"] = () => undefined;
}
