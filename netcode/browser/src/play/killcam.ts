import { widen } from "../net/bytes.js";
import type { Camera, Killcam, KillcamScene } from "../types.js";
import { present } from "../wire/buffer.js";
import { Codec, type CodecGame, type DecodedFrame } from "../wire/codec.js";
import type { CameraMessage, KillcamMessage } from "../wire/killcam.js";
import { Picture } from "../world/picture.js";
import { SUBTICKS } from "../world/ticks.js";
import { between, clamp, lerp } from "../world/vec.js";
import { cameraAt } from "./play.js";

/** The killer's camera at a time in a killcam, in milliseconds. */
interface CameraKey extends CameraMessage {
  readonly time: number;
  /** Set if the camera jumps to this key. */
  readonly cut: boolean;
}

/** Decodes a killcam whose ticks are near `serverTick`. The result shares no memory with the message's packets. */
export function decodeKillcam(message: KillcamMessage, game: CodecGame, serverTick: number, killerName: string): Killcam {
  const { facts, shot } = message;
  const first = widen(message.tick, 32, serverTick);
  const timeOf = (tick: number): number => ((tick - first) * 1000) / game.tickRate;
  const codec = new Codec(game);
  const frames: DecodedFrame[] = [];
  const cameras: CameraKey[] = [];
  let tick = first;
  for (const { age, delta, ...camera } of message.frames) {
    tick += age;
    frames.push(codec.decode(delta, tick, frames.at(-1)));
    cameras.push({ ...camera, time: timeOf(tick) });
  }
  const duration = timeOf(tick);
  const frameAt = (index: number): DecodedFrame => present("a killcam's frame", frames[index]);

  const shotFrom = frameAt(shot.from);
  const shotTo = frameAt(shot.to);
  const shotPicture = new Picture(shotFrom, shotTo, shot.offset / ((shotTo.tick - shotFrom.tick) * SUBTICKS), game.tickRate);
  const shotTime = Math.min(timeOf(shotFrom.tick + shot.offset / SUBTICKS), duration);
  const afterShot = cameras.findLastIndex(({ time }) => time <= shotTime) + 1;
  cameras.splice(afterShot, 0, { ...shot, time: shotTime, cut: cameras[afterShot]?.cut ?? false });

  function pictureAt(time: number): Picture {
    if (time === shotTime) return shotPicture;
    const latest = frames.findLastIndex((frame) => timeOf(frame.tick) <= time);
    const index = Math.min(latest, frames.length - 2);
    const from = frameAt(index);
    const to = frameAt(index + 1);
    return new Picture(from, to, (time - timeOf(from.tick)) / (timeOf(to.tick) - timeOf(from.tick)), game.tickRate);
  }

  function at(wanted: number): KillcamScene {
    const time = Number.isNaN(wanted) ? 0 : clamp(wanted, 0, duration);
    const picture = pictureAt(time);
    const players = picture.players().filter(({ id }) => id !== facts.killer);
    return { camera: blendCameras(cameras, time), picture: players, objects: picture.objects() };
  }

  const weapon = game.rules.weapons[message.weapon]?.weapon.name ?? "";
  return { ...facts, killerName, weapon, duration, shotTime, at };
}

function blendCameras(keys: readonly CameraKey[], time: number): Camera {
  const index = keys.findLastIndex((key) => key.time <= time);
  const from = present("a killcam's camera", keys[index]);
  const to = keys[index + 1];
  if (from.time === time || !to || to.cut) return cameraAt(from.eye, from);
  const share = (time - from.time) / (to.time - from.time);
  const yaw = Math.round(lerp(from.yaw, widen(to.yaw, 16, from.yaw), share)) & 0xffff;
  return cameraAt(between(from.eye, to.eye, share), { yaw, pitch: Math.round(lerp(from.pitch, to.pitch, share)) });
}
