import { type Pixel, type Surface, colour, layerOver, drawLayer, beginPath } from "../canvas.js";
import { type Point, add, cross, scale } from "../point.js";
import type { Body, Hitbox, Layer, Moment, Scene } from "./scene.js";

/** Puts a point on a surface, and says how many pixels a metre is there. Behind the eye it gives nothing. */
export type Projection = (p: Point) => { at: Pixel; scale: number; depth: number } | undefined;

/** Returns the points in the world whose hull, grown by its radius, is a hitbox. */
export function cornersOf(body: Body, h: Hitbox): Point[] {
  const sin = Math.sin(body.yaw);
  const cos = Math.cos(body.yaw);
  const local = h.half ? boxCorners(h, h.half) : [h.a, h.b];
  return local.map(([x, y, z]) => add(body.pos, [x * cos + z * sin, y, z * cos - x * sin]));
}

function boxCorners({ a, rot: [x, y, z, w] = [0, 0, 0, 1] }: Hitbox, half: Point): Point[] {
  const size = Math.hypot(x, y, z, w) || 1;
  const axis = scale([x, y, z], 1 / size);
  return Array.from({ length: 8 }, (_, i) => {
    const p: Point = [i & 1 ? half[0] : -half[0], i & 2 ? half[1] : -half[1], i & 4 ? half[2] : -half[2]];
    const t = scale(cross(axis, p), 2);
    return add(a, add(p, add(scale(t, w / size), cross(axis, t))));
  });
}

/** Reports whether going on to p would leave the chain's last point off the hull. */
function bendsInward(chain: readonly Pixel[], p: Pixel): boolean {
  const [a, b] = chain.slice(-2);
  if (!a || !b) return false;
  return (b[0] - a[0]) * (p[1] - a[1]) <= (b[1] - a[1]) * (p[0] - a[0]);
}

/** Returns the convex hull, by Andrew's monotone chain. */
function hull(points: Pixel[]): Pixel[] {
  const side = (sorted: Pixel[]): Pixel[] => {
    const chain: Pixel[] = [];
    for (const p of sorted) {
      while (bendsInward(chain, p)) {
        chain.pop();
      }
      chain.push(p);
    }
    return chain.slice(0, -1);
  };
  points.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  return [...side(points), ...side(points.toReversed())];
}

/** Returns the outlines of a body's hitboxes, the furthest first. */
function outlines(body: Body, project: Projection): { name: string; outline: Pixel[] }[] {
  const sides = 48;
  return body.hitboxes
    .map((h) => {
      const seen = cornersOf(body, h).flatMap((p) => project(p) ?? []);
      const rim = seen.flatMap(({ at: [x, y], scale }) =>
        Array.from({ length: sides }, (_, i): Pixel => {
          const angle = (2 * Math.PI * i) / sides;
          return [x + h.radius * scale * Math.cos(angle), y + h.radius * scale * Math.sin(angle)];
        }),
      );
      return { name: h.name, outline: hull(rim), depth: Math.min(...seen.map((s) => s.depth)) - h.radius };
    })
    .sort((a, b) => b.depth - a.depth);
}

/** Draws each hitbox, with the one that the verdict names picked out. */
function drawSolid({ ctx }: Surface, body: Body, project: Projection, named: string | undefined): void {
  for (const { name, outline } of outlines(body, project)) {
    beginPath(ctx, outline);
    ctx.closePath();
    ctx.fillStyle = colour(name === named ? "judged-bright" : "judged");
    ctx.strokeStyle = colour("ground");
    ctx.lineWidth = 0.8;
    ctx.fill();
    ctx.stroke();
  }
}

function drawSilhouette(surface: Surface, body: Body, project: Projection, moment: Moment): void {
  const layer = layerOver(surface);
  const { ctx } = layer;
  const all = outlines(body, project);
  ctx.strokeStyle = colour(moment);
  ctx.lineWidth = 4;
  ctx.lineCap = "butt";
  ctx.setLineDash(moment === "present" ? [4, 3] : []);
  // Erasing the inside of every outline leaves only the edge of the whole body.
  for (const erase of [false, true]) {
    ctx.globalCompositeOperation = erase ? "destination-out" : "source-over";
    for (const { outline } of all) {
      beginPath(ctx, outline);
      ctx.closePath();
      if (erase) {
        ctx.fill();
      } else {
        ctx.stroke();
      }
    }
  }
  drawLayer(surface, layer);
}

/** Draws the scene's players: solid where they were judged, and in outline at the other two moments. */
export function drawBodies(
  surface: Surface,
  { figures, summary }: Scene,
  project: Projection,
  shown: ReadonlySet<Layer>,
): void {
  const target = summary.target ?? summary.nearest?.target;
  const hitbox = summary.hitbox ?? summary.nearest?.hitbox;
  for (const moment of ["present", "judged", "claimed"] as const) {
    if (!shown.has(moment)) continue;
    for (const figure of figures) {
      const body = figure[moment];
      if (!body) continue;
      const named = figure.id === target ? hitbox : undefined;
      if (moment === "judged") {
        drawSolid(surface, body, project, named);
      } else {
        drawSilhouette(surface, body, project, moment);
      }
    }
  }
}
