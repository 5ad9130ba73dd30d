import { ProtocolError } from "../errors.js";
import type { Collider as ColliderTable } from "../fb/collider.js";
import { Collider } from "../world/collider.js";
import type { Surface } from "../world/surface.js";
import { present, within } from "./buffer.js";

const MAX_TRIANGLES = 4_000_000;
const MAX_COORDINATE = 16_384;
/** The bytes of a coordinate, and of an index. */
const NUMBER_SIZE = 4;

/** The bytes of a buffer that no vector has claimed. Tables may share a vector, so a small buffer could stand for any size. */
export class Unclaimed {
  constructor(private bytes: number) {}

  /** Claims the bytes of a vector, and returns its count. */
  claim(what: string, count: number, size: number): number {
    within(`the number of ${what}`, count, 0, Math.floor(this.bytes / size));
    this.bytes -= count * size;
    return count;
  }
}

/** Checks the triangles of a level or a collider, of which the last are clips. */
export function checkSurface(vertices: Float32Array, indices: Uint32Array, clips: number): Surface {
  if (vertices.length % 3 !== 0 || indices.length % 3 !== 0) throw new ProtocolError("a list of triangles is damaged");
  const triangles = within("the number of triangles", indices.length / 3, 1, MAX_TRIANGLES);
  for (const x of vertices) {
    within("a vertex's coordinate", x, -MAX_COORDINATE, MAX_COORDINATE);
  }
  for (const i of indices) {
    within("a triangle's vertex", i, 0, vertices.length / 3 - 1);
  }
  return { vertices, indices, solid: triangles - within("the number of clips", clips, 0, triangles) };
}

/** Reads the numbers one by one, since a message need not be aligned for a typed array. */
export function readCollider(t: ColliderTable, unclaimed: Unclaimed): Collider {
  const coordinates = unclaimed.claim("a collider's coordinates", t.verticesLength(), NUMBER_SIZE);
  const corners = unclaimed.claim("a collider's indices", t.indicesLength(), NUMBER_SIZE);
  const vertices = new Float32Array(coordinates).map((_, i) => present("a coordinate", t.vertices(i)));
  const indices = new Uint32Array(corners).map((_, i) => present("an index", t.indices(i)));
  return new Collider(checkSurface(vertices, indices, t.clips()));
}
