// The inspector's two pictures: from the shooter's eye, and from above.
import { type Pixel, type Surface, colour, disc, label, layerOver, line, scaleBar, drawLayer } from "../canvas.js";
import { TopView } from "../top-view.js";
import { type Point, add, between, cross, dot, length, range, sub, trianglesOf, unit } from "../point.js";
import { type Projection, cornersOf, drawBodies } from "./bodies.js";
import { type Blast, type Body, type Layer, type Ray, type Scene, moments } from "./scene.js";
import { drawPresentSolids, drawSolidsFromAbove, judgedTriangles } from "./solids.js";
import { type Painted, clip, near, paintWalls } from "./walls.js";

const bodiesOf = (scene: Scene): Body[] => moments.flatMap((moment) => scene.figures[0]?.[moment] ?? []);
const endOf = (ray: Ray): Point => ray.path.at(-1) ?? ray.path[0];

/** Returns where a ray passes a point, or its end if it stops short. */
function passing(ray: Ray, target: Point): Point {
  let best = ray.path[0];
  ray.path.slice(1).forEach((b, i) => {
    const a = ray.path[i] ?? b;
    const way = sub(b, a);
    const p = between(a, b, Math.min(Math.max(dot(sub(target, a), way) / dot(way, way), 0.01), 1));
    if (i === 0 || length(sub(p, target)) < length(sub(best, target))) {
      best = p;
    }
  });
  return best;
}

function paint(surface: Surface, image: ImageData): void {
  const layer = layerOver(surface);
  layer.ctx.putImageData(image, 0, 0);
  drawLayer(surface, layer);
}

const crosshairArms: Pixel[] = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

/** Draws a crosshair with a dark edge. At size 0 it is only a dot. */
function crosshair(ctx: CanvasRenderingContext2D, [x, y]: Pixel, size: number): void {
  const draw = (stroke: string, width: number): void => {
    for (const [dx, dy] of size > 0 ? crosshairArms : []) {
      const from: Pixel = [x + 5 * dx, y + 5 * dy];
      const to: Pixel = [x + size * dx, y + size * dy];
      line(ctx, [from, to], stroke, width);
    }
    disc(ctx, [x, y], width / 2 + 1, stroke);
  };
  draw(colour("ground"), 4);
  draw(colour("text"), 1.5);
}

/** Draws the target, zoomed in, from the shooter's eye, where a ray is a point. */
export function drawSight(surface: Surface, scene: Scene, shown: ReadonlySet<Layer>): void {
  const [best] = scene.rays;
  const eye = best.path[0];
  const subject = scene.figures[0]?.judged ?? bodiesOf(scene)[0];
  const target = subject ? add(subject.pos, [0, 1, 0]) : endOf(best);
  const ahead = unit(sub(passing(best, target), eye));
  const right = Math.abs(ahead[1]) < 1 - 1e-9 ? unit(cross(ahead, [0, 1, 0])) : ([1, 0, 0] as const);
  const up = cross(right, ahead);
  const toEye = (p: Point): Point => [dot(sub(p, eye), right), dot(sub(p, eye), up), dot(sub(p, eye), ahead)];
  const depth = Math.max(toEye(target)[2], 0.5);

  // Frame the ray and the target, but not a life that has since begun elsewhere.
  const framed = bodiesOf(scene)
    .filter((body) => length(sub(body.pos, target)) < 6)
    .flatMap((body) => body.hitboxes.flatMap((h) => cornersOf(body, h).map(toEye)))
    .filter((p) => p[2] > depth / 3);
  const [left, rightmost] = range([0, ...framed.map((p) => p[0] / p[2])]);
  const [low, high] = range([0, ...framed.map((p) => p[1] / p[2])]);
  const margin = (subject ? 0.7 : 6) / depth;
  const focal = Math.min(surface.width / (rightmost - left + margin), surface.height / (high - low + margin));
  const place = (p: Point): Pixel => [
    surface.width / 2 + focal * (p[0] / p[2] - (left + rightmost) / 2),
    surface.height / 2 - focal * (p[1] / p[2] - (low + high) / 2),
  ];
  const project: Projection = (p) => {
    const seen = toEye(p);
    return seen[2] > near ? { at: place(seen), scale: focal / seen[2], depth: seen[2] } : undefined;
  };

  const { width, height } = surface.ctx.canvas;
  const surfaces: Painted[] = [
    { triangles: trianglesOf(scene.walls), paint: [40, 49, 64], inFront: [84, 98, 122] },
    { triangles: judgedTriangles(scene, shown), paint: [34, 128, 116], inFront: [42, 157, 143] },
  ];
  const walls = paintWalls(surfaces, width, height, subject ? depth - 0.3 : 0, toEye, (p) => {
    const [x, y] = place(p);
    return [x * devicePixelRatio - 0.5, y * devicePixelRatio - 0.5];
  });
  paint(surface, walls.all);
  drawBodies(surface, scene, project, shown);
  paint(surface, walls.inFront);
  drawPresentSolids(surface, scene, shown, (points) => clip(points.map(toEye)).map(place));
  for (const ray of scene.rays) {
    const seen = project(passing(ray, target));
    if (seen) {
      crosshair(surface.ctx, seen.at, ray === best ? 14 : 0);
    }
  }
  scaleBar(surface, focal / depth);
}

/** Draws a blast's reach, and a line to each target or to what shielded it. */
function drawBlast(ctx: CanvasRenderingContext2D, view: TopView, { center, radius, lines }: Blast): void {
  const at = view.at(center);
  ctx.globalAlpha = 0.14;
  disc(ctx, at, radius * view.scale, colour("clamped"));
  ctx.globalAlpha = 1;
  ctx.strokeStyle = colour("clamped");
  ctx.lineWidth = 1;
  ctx.stroke();
  for (const ray of lines) {
    line(ctx, ray.path.map(view.at), colour(ray.result), 1.2);
    disc(ctx, view.at(endOf(ray)), 2, colour(ray.result));
  }
  disc(ctx, at, 3, colour("clamped"));
  label(ctx, `blast, ${radius} m`, [at[0], at[1] - radius * view.scale - 5], "center");
}

/** Draws the whole shot from above. */
export function drawOverhead(surface: Surface, scene: Scene, shown: ReadonlySet<Layer>): void {
  const [best] = scene.rays;
  const eye = best.path[0];
  const places = bodiesOf(scene).map((body) => body.pos);
  const framed = places.length > 0 ? places : [endOf(best)];
  const { blast } = scene;
  const burst = blast ? [-1, 1].map((side) => add(blast.center, [side * blast.radius, 0, side * blast.radius])) : [];
  const view = new TopView(surface, [eye, ...framed, ...burst, ...(blast ? best.path : [])], 2.5);
  const highestHead = Math.max(eye[1], ...places.map((p) => p[1] + 1.7));
  view.drawMap(surface.ctx, trianglesOf(scene.walls), highestHead + 0.5);
  drawSolidsFromAbove(surface, view, scene, shown);
  drawBodies(surface, scene, (p) => ({ at: view.at(p), scale: view.scale, depth: -p[1] }), shown);
  for (const ray of scene.rays.toReversed()) {
    line(surface.ctx, ray.path.map(view.at), colour(ray === best ? "text" : "dim"), ray === best ? 1.2 : 0.5);
    if (ray.result !== "miss") {
      disc(surface.ctx, view.at(endOf(ray)), 2, colour(ray.result));
    }
  }
  for (const { path, result } of scene.passages) {
    line(surface.ctx, path.map(view.at), colour(result === "blocked" ? "blocked" : "claimed"), 5);
  }
  if (blast) {
    drawBlast(surface.ctx, view, blast);
  }
  const [x, y] = view.at(eye);
  disc(surface.ctx, [x, y], 4, colour("text"));
  const labelAt: Pixel = [Math.min(Math.max(x, 26), surface.width - 26), y + (y < 24 ? 17 : -10)];
  label(surface.ctx, "shooter", labelAt, "center", colour("text"));
  scaleBar(surface, view.scale);
}
