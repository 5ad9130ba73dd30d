import { ProtocolError } from "../errors.js";
import type { Killcam as KillcamTable } from "../fb/killcam.js";
import type { Killcam } from "../types.js";
import type { Aim } from "../world/aim.js";
import { MAX_PLAYERS } from "../world/rules.js";
import type { Vec3 } from "../world/vec.js";
import { list, present, readVec, within } from "./buffer.js";
import { milliseconds } from "./rules.js";
import { clampOf } from "./verdict.js";

const MAX_FRAMES = 128;
const MAX_DELTAS = 24 << 10;

/** A camera as it travels. */
export interface CameraMessage extends Aim {
  readonly eye: Vec3;
}

/** One snapshot of a killcam, and the killer's camera while they drew it. */
interface KillcamFrame extends CameraMessage {
  /** The ticks since the frame before, which is the baseline of `delta`. */
  readonly age: number;
  readonly delta: Uint8Array;
  /** Set if the camera jumps to here. */
  readonly cut: boolean;
}

export interface KillcamMessage {
  readonly type: "killcam";
  readonly facts: Omit<Killcam, "killerName" | "weapon" | "duration" | "shotTime" | "at">;
  /** An index in the rules. */
  readonly weapon: number;
  /** The low 32 bits of the first frame's tick. */
  readonly tick: number;
  readonly frames: readonly KillcamFrame[];
  /** The view of the fatal shot is between two indices in `frames`, `offset` subticks after the first. */
  readonly shot: CameraMessage & { readonly from: number; readonly to: number; readonly offset: number };
}

export function readKillcam(t: KillcamTable): KillcamMessage {
  const frames = readFrames(t);
  const to = within("the second frame of a killcam's shot", t.shotTo(), 0, frames.length - 1);
  return {
    type: "killcam",
    facts: {
      killer: within("the killer", t.killer(), 1, MAX_PLAYERS),
      ping: milliseconds(t.ping()),
      rewind: milliseconds(t.rewind()),
      clamp: clampOf(t.clamp()),
      exact: t.exact(),
      flight: milliseconds(t.flight()),
      impact: readVec("a killcam's impact", t.impact()),
      victimPos: readVec("the victim's position", t.victimPos()),
      hiddenOnServer: milliseconds(t.hiddenOnServer()),
      hiddenOnScreen: milliseconds(t.hiddenOnScreen()),
    },
    weapon: t.weapon(),
    tick: t.tick(),
    frames,
    shot: {
      from: within("the first frame of a killcam's shot", t.shotFrom(), 0, to),
      to,
      offset: t.shotOffset(),
      eye: readVec("a killcam's camera", t.shotEye()),
      yaw: t.shotYaw(),
      pitch: t.shotPitch(),
    },
  };
}

function readFrames(t: KillcamTable): KillcamFrame[] {
  within("the size of a killcam's deltas", t.deltasLength(), 0, MAX_DELTAS);
  const deltas = present("a killcam's deltas", t.deltasArray());
  let end = 0;
  const frames = list("frames of a killcam", t.framesLength(), MAX_FRAMES, (i) => t.frames(i)).map((f, i) => {
    if ((f.age() === 0) !== (i === 0)) throw new ProtocolError("a killcam's frames are out of order");
    const start = end;
    end += f.size();
    const camera = { eye: readVec("a killcam's camera", f.eye()), yaw: f.yaw(), pitch: f.pitch() };
    return { ...camera, age: f.age(), delta: deltas.subarray(start, end), cut: f.cut() };
  });
  if (frames.length < 2 || end !== deltas.length) throw new ProtocolError("a killcam's frames do not match its deltas");
  return frames;
}
