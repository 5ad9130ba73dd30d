// Solid objects, such as doors: filled where they were judged, and in dashed outline where they are in the present.
import { type Pixel, type Surface, beginPath, colour, drawLayer, label, layerOver, line } from "../canvas.js";
import { type Point, type Triangle, dot, normalOf, range, trianglesOf } from "../point.js";
import type { TopView } from "../top-view.js";
import type { Layer, Scene } from "./scene.js";

type Edge = readonly [Point, Point];

/** Returns the triangles of all solid objects as they were judged, unless those are switched off. */
export function judgedTriangles({ solids }: Scene, shown: ReadonlySet<Layer>): Triangle[] {
  return shown.has("solid") ? solids.flatMap(({ judged }) => trianglesOf(judged)) : [];
}

/** Returns the edges at which a surface bends or ends. It leaves out the seams within its flat parts. */
function creasesOf(triangles: readonly Triangle[]): Edge[] {
  const flat = 0.999;
  const creases = new Map<string, { edge: Edge; normal: Point }>();
  for (const corners of triangles) {
    const normal = normalOf(corners);
    corners.forEach((a, i) => {
      const edge: Edge = [a, corners[(i + 1) % 3] ?? a];
      const key = edge.map(String).sort().join();
      const other = creases.get(key);
      if (other && Math.abs(dot(other.normal, normal)) > flat) {
        creases.delete(key);
      } else {
        creases.set(key, { edge, normal });
      }
    });
  }
  return Array.from(creases.values(), ({ edge }) => edge);
}

/** Fills outlines in one colour. The stroke hides the seams between neighbours. */
function fill({ ctx }: Surface, outlines: readonly Pixel[][], paint: string): void {
  ctx.fillStyle = paint;
  ctx.strokeStyle = paint;
  ctx.lineWidth = 1;
  for (const outline of outlines) {
    beginPath(ctx, outline);
    ctx.closePath();
    ctx.fill();
    ctx.stroke();
  }
}

/**
 * Draws each solid object that has moved where it is in the present, as a faint film with dashed edges. `place` puts
 * the part of a triangle or an edge that can be seen on the surface.
 */
export function drawPresentSolids(
  surface: Surface,
  { solids }: Scene,
  shown: ReadonlySet<Layer>,
  place: (points: readonly Point[]) => Pixel[],
): void {
  if (!shown.has("solid-present")) return;
  const { ctx } = surface;
  const meshes = solids.map(({ present }) => trianglesOf(present));
  const film = layerOver(surface);
  fill(film, meshes.flat().map(place), colour("solid-present"));
  ctx.globalAlpha = 0.16;
  drawLayer(surface, film);
  ctx.globalAlpha = 1;

  ctx.setLineDash([5, 5]);
  for (const edge of meshes.flatMap(creasesOf)) {
    // Two edges that coincide on the screen, and run opposite ways, would fill each other's gaps.
    const ordered = place(edge).sort((a, b) => Math.round(a[0] - b[0]) || a[1] - b[1]);
    line(ctx, ordered, colour("solid-present"), 1.5);
  }
  ctx.setLineDash([]);
}

/** Draws the solid objects from above, with their names. */
export function drawSolidsFromAbove(surface: Surface, view: TopView, scene: Scene, shown: ReadonlySet<Layer>): void {
  const place = (points: readonly Point[]): Pixel[] => points.map(view.at);
  fill(surface, judgedTriangles(scene, shown).map(place), colour("solid"));
  drawPresentSolids(surface, scene, shown, place);
  for (const { name, judged } of shown.has("solid") ? scene.solids : []) {
    const pixels = place(trianglesOf(judged).flat());
    const [left, right] = range(pixels.map(([x]) => x));
    const [top] = range(pixels.map(([, y]) => y));
    if (pixels.length > 0) {
      label(surface.ctx, name, [(left + right) / 2, top - 6], "center", colour("solid-present"));
    }
  }
}
