import { type Point, type Triangle, between, dot, normalOf, range, scale, unit } from "../point.js";

/** How near to the eye anything is drawn, in metres. */
export const near = 0.02;

/** The walls as the eye sees them: an image of all walls, and an image of the walls in front of the target. */
export interface Walls {
  all: ImageData;
  inFront: ImageData;
}

/** Some triangles, with their colour, and their colour where they are in front of the target. */
export interface Painted {
  triangles: readonly Triangle[];
  paint: Point;
  inFront: Point;
}

/** Cuts off the part of a triangle or a line that is behind the eye. */
export function clip(corners: readonly Point[]): Point[] {
  return corners.flatMap((a, i) => {
    const b = corners[(i + 1) % corners.length] ?? a;
    const aBehind = a[2] < near;
    const bBehind = b[2] < near;
    const crossing = aBehind !== bBehind ? [between(a, b, (near - a[2]) / (b[2] - a[2]))] : [];
    return aBehind ? crossing : [a, ...crossing];
  });
}

/**
 * Paints triangles through a depth buffer, so that the page needs no WebGL. `toEye` gives a
 * point's right, up and depth, and `toPixel` places such a point in the image.
 */
export function paintWalls(
  surfaces: readonly Painted[],
  width: number,
  height: number,
  targetDepth: number,
  toEye: (p: Point) => Point,
  toPixel: (p: Point) => readonly [number, number],
): Walls {
  const closeness = new Float32Array(width * height); // one over the depth, which is linear on the screen
  const walls = { all: new ImageData(width, height), inFront: new ImageData(width, height) };
  const light = unit([0.5, 0.8, 0.25]);
  const faces = surfaces.flatMap(({ triangles, paint, inFront }) => triangles.map((corners) => ({ corners, paint, inFront })));
  for (const { corners, paint, inFront } of faces) {
    const shade = 0.55 + 0.45 * Math.abs(dot(normalOf(corners), light));
    const opaque = [...scale(paint, shade), 255];
    const translucent = [...scale(inFront, shade), 165];
    const outline = clip([toEye(corners[0]), toEye(corners[1]), toEye(corners[2])]).map((p): Point => [
      ...toPixel(p),
      1 / p[2],
    ]);
    const [top, bottom] = range(outline.map((p) => p[1]));
    for (let y = Math.max(Math.ceil(top), 0); y < Math.min(bottom, height); y++) {
      const [left, right] = span(outline, y);
      if (!left || !right) continue;
      for (let x = Math.max(Math.ceil(left[0]), 0); x < Math.min(right[0], width); x++) {
        const i = y * width + x;
        const c = left[2] + ((right[2] - left[2]) * (x - left[0])) / (right[0] - left[0]);
        if (c <= (closeness[i] ?? 0)) continue;
        closeness[i] = c;
        walls.all.data.set(opaque, 4 * i);
        if (c * targetDepth > 1) {
          walls.inFront.data.set(translucent, 4 * i);
        }
      }
    }
  }
  return walls;
}

/** Returns where a row of pixels crosses the edges of a convex outline, from the left. */
function span(outline: readonly Point[], y: number): Point[] {
  return outline
    .flatMap((a, i) => {
      const b = outline[(i + 1) % outline.length] ?? a;
      const aAbove = a[1] <= y;
      const bAbove = b[1] <= y;
      return aAbove !== bAbove ? [between(a, b, (y - a[1]) / (b[1] - a[1]))] : [];
    })
    .sort((a, b) => a[0] - b[0]);
}
