import { printable, ProtocolError } from "../errors.js";
import { Level as LevelTable } from "../fb/level.js";
import type { Volume as VolumeTable } from "../fb/volume.js";
import type { Level } from "../world/map.js";
import type { Volume } from "../world/volume.js";
import { ZERO } from "../world/vec.js";
import { CheckedBuffer, finite, list, named, present, readVec, within } from "./buffer.js";

export const MAX_LEVEL_SIZE = 256 * 2 ** 20;
const MAX_TRIANGLES = 4_000_000;
const MAX_COORDINATE = 16_384;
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
  const triangles = within("the number of triangles", indices.length / 3, 1, MAX_TRIANGLES);
  for (const x of vertices) {
    within("a vertex's coordinate", x, -MAX_COORDINATE, MAX_COORDINATE);
  }
  for (const i of indices) {
    within("a triangle's vertex", i, 0, vertices.length / 3 - 1);
  }

  const volumes = list("volumes", t.volumesLength(), MAX_VOLUMES, (i) => t.volumes(i));
  // Tables may share their vectors, so a small buffer could otherwise stand for a million planes.
  const planes = volumes.reduce((sum, volume) => sum + volume.planesLength(), 0);
  within("the number of planes", planes, 0, Math.floor(bytes.length / PLANE_SIZE));
  return {
    name: printable(t.name() ?? ""),
    vertices,
    indices,
    solid: triangles - within("the number of clips", t.clips(), 0, triangles),
    volumes: volumes.map(readVolume),
    firstSpawn: t.spawnsLength() === 0 ? ZERO : readVec("a spawn point", t.spawns(0)?.pos() ?? null),
  };
}

/** Reads a vector of triples in place. A typed array refuses to be misaligned or to pass its buffer's end. */
function view<T extends Float32Array | Uint32Array>(what: string, read: () => T | null): T {
  try {
    const array = read();
    if (array && array.length % 3 === 0) return array;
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
