// Draws lava, jump pads and teleporters. They are regions, and have no triangles in the level's mesh.
import type { Volume } from "hindsight-client";
import { BufferGeometry, DoubleSide, Group, Mesh, MeshBasicMaterial, Vector3 } from "three";

type Plane = Volume["planes"][number];
type Shape = Pick<Volume, "min" | "max" | "planes">;

const pad = { color: 0x3dff9a, opacity: 0.45 };
const looks = {
  kill: { color: 0xff4a12, opacity: 0.7 },
  push: pad,
  toss: pad,
  teleport: { color: 0xb45cff, opacity: 0.4 },
};

/** How far a face is drawn outside its volume, in metres, so that one that is flush with a floor shows. */
const margin = 0.02;

/** Returns one mesh for each kind of volume that a level has. */
export function volumeMeshes(volumes: readonly Volume[]): Group {
  const group = new Group();
  group.name = "volumes";
  for (const [kind, look] of Object.entries(looks)) {
    const corners = volumes.filter((volume) => volume.kind === kind).flatMap(surfaceOf);
    if (corners.length === 0) continue;
    const material = new MeshBasicMaterial({ ...look, transparent: true, depthWrite: false, side: DoubleSide });
    const mesh = new Mesh(new BufferGeometry().setFromPoints(corners), material);
    mesh.name = kind;
    group.add(mesh);
  }
  return group;
}

/** Returns the triangles around a volume, as three corners each. */
export function surfaceOf(shape: Shape): Vector3[] {
  const planes = planesOf(shape).map(({ normal, distance }) => ({ normal, distance: distance + margin }));
  return planes.flatMap((plane) => {
    const others = planes.filter((other) => other !== plane);
    const [first, ...rest] = others.reduce(clip, squareOn(plane, shape));
    return first ? rest.slice(1).flatMap((corner, i) => [first, rest[i] ?? first, corner]) : [];
  });
}

/** Returns a volume's own planes, and those of its box that differ from them. */
function planesOf({ min, max, planes }: Shape): Plane[] {
  const axes = [new Vector3(1, 0, 0), new Vector3(0, 1, 0), new Vector3(0, 0, 1)];
  const box = axes.flatMap((axis) => [
    { normal: axis, distance: axis.dot(max) },
    { normal: axis.clone().negate(), distance: -axis.dot(min) },
  ]);
  const isNew = ({ normal, distance }: (typeof box)[number]): boolean =>
    !planes.some((own) => normal.dot(own.normal) > 0.9999 && Math.abs(own.distance - distance) < 0.001);
  return [...planes, ...box.filter(isNew)];
}

/** Returns a square on a plane that reaches beyond a box on all sides. */
function squareOn({ normal, distance }: Plane, { min, max }: Shape): Vector3[] {
  const reach = new Vector3().copy(max).distanceTo(min) + 1;
  const middle = new Vector3().copy(min).lerp(max, 0.5);
  middle.addScaledVector(normal, distance - middle.dot(normal));
  const notParallel = Math.abs(normal.y) < 0.9 ? new Vector3(0, 1, 0) : new Vector3(1, 0, 0);
  const u = notParallel.cross(normal).setLength(reach);
  const v = u.clone().cross(normal);
  return [middle.clone().add(u), middle.clone().add(v), middle.clone().sub(u), middle.clone().sub(v)];
}

/** Returns the part of a convex polygon that lies behind a plane. */
function clip(polygon: Vector3[], { normal, distance }: Plane): Vector3[] {
  return polygon.flatMap((from, i) => {
    const to = polygon[(i + 1) % polygon.length] ?? from;
    const fromHeight = from.dot(normal) - distance;
    const toHeight = to.dot(normal) - distance;
    const kept = fromHeight <= 0 ? [from] : [];
    if (fromHeight * toHeight < 0) {
      kept.push(from.clone().lerp(to, fromHeight / (fromHeight - toHeight)));
    }
    return kept;
  });
}
