import { printable, ProtocolError } from "../errors.js";
import { Level as LevelTable } from "../fb/level.js";
import type { Volume as VolumeTable } from "../fb/volume.js";
import type { Level } from "../world/map.js";
import type { Volume } from "../world/volume.js";
import { ZERO } from "../world/vec.js";
import { CheckedBuffer, finite, list, named, present, readVec } from "./buffer.js";
import { MAX_MOVERS, readMover } from "./mover.js";
import { checkSurface, Unclaimed } from "./surface.js";

export const MAX_LEVEL_SIZE = 256 * 2 ** 20;
const MAX_VOLUMES = 4096;
const MAX_PLANES = 256;
const PLANE_SIZE = 32;

/** The surface of a map that stops shots, ready to draw. Both sides of a triangle are solid. */
export interface Mesh {
  readonly name: string;
  /** Three numbers for each vertex. */
  readonly vertices: Float32Array;
  /** Three indices for each triangle. */
  readonly indices: Uint32Array;
}

/** Reads a `Level` buffer, as a server sends it. It throws an `Error` if the buffer is damaged. */
export function decodeMap(bytes: Uint8Array): Mesh {
  return meshOf(decodeLevel(new Uint8Array(bytes)));
}

export function meshOf({ name, vertices, indices, solid }: Level): Mesh {
  return { name, vertices, indices: indices.subarray(0, solid * 3) };
}

/** The level's arrays point into bytes, which must be the whole of its buffer. */
export function decodeLevel(bytes: Uint8Array): Level {
  const t = LevelTable.getRootAsLevel(new CheckedBuffer(bytes));
  const vertices = view("the map's vertices", () => t.verticesArray());
  const indices = view("the map's indices", () => t.indicesArray());
  const unclaimed = new Unclaimed(bytes.length);
  const movers = list("movers", t.moversLength(), MAX_MOVERS, (i) => t.movers(i));
  const volumes = list("volumes", t.volumesLength(), MAX_VOLUMES, (i) => t.volumes(i));
  const planes = volumes.reduce((sum, volume) => sum + volume.planesLength(), 0);
  unclaimed.claim("planes", planes, PLANE_SIZE);
  return {
    name: printable(t.name() ?? ""),
    ...checkSurface(vertices, indices, t.clips()),
    volumes: volumes.map(readVolume),
    movers: movers.map((mover, i) => readMover(mover, i, unclaimed)),
    firstSpawn: t.spawnsLength() === 0 ? ZERO : readVec("a spawn point", t.spawns(0)?.pos() ?? null),
  };
}

/** Reads a vector in place. A typed array refuses to be misaligned or to pass its buffer's end. */
function view<T extends Float32Array | Uint32Array>(what: string, read: () => T | null): T {
  try {
    const array = read();
    if (array) return array;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  throw new ProtocolError(`${what} are missing or damaged`);
}

function readVolume(t: VolumeTable): Volume {
  const to = present("a volume's target", t.to());
  return {
    kind: named("a volume's kind", t.kind(), ["kill", "push", "toss", "teleport"] as const),
    min: readVec("a volume's corner", t.min()),
    max: readVec("a volume's corner", t.max()),
    planes: list("planes", t.planesLength(), MAX_PLANES, (i) => t.planes(i)).map((plane) => ({
      normal: readVec("a plane's normal", plane.normal()),
      distance: finite("a plane's distance", plane.distance()),
    })),
    velocity: readVec("a volume's velocity", t.velocity()),
    to: readVec("a volume's target", to.pos()),
    toYaw: finite("a volume's yaw", to.yaw()),
  };
}
