import { type PerspectiveCamera, Vector3 } from "three";
import { colour, surfaceOf } from "../canvas.js";
import { teamHue } from "../teams.js";
import type { Body } from "./api.js";

/** In pixels. A longer name is squeezed. */
const tagHeight = 16;
const maxTextWidth = 130;
/** How far above its body a tag is, in pixels. */
const lift = 12;
/** An object that is further than this, in metres, has no tag. */
const objectRange = 15;

interface Box {
  x: number;
  y: number;
  width: number;
}

const overlap = (a: Box, b: Box): boolean => Math.abs(a.y - b.y) < tagHeight && Math.abs(a.x - b.x) < (a.width + b.width) / 2;

/** Draws the names of some bodies over the picture. Where two would overlap, the nearer has its tag. */
export function drawNameTags(canvas: HTMLCanvasElement, camera: PerspectiveCamera, bodies: readonly Body[]): void {
  const { ctx, width, height } = surfaceOf(canvas);
  ctx.textAlign = "center";
  ctx.textBaseline = "middle";
  const tags = bodies.flatMap((body) => {
    if (!body.tag) return [];
    const at = new Vector3().copy(body.tag);
    const distance = at.distanceTo(camera.position);
    at.project(camera);
    const isOnScreen = Math.max(Math.abs(at.x), Math.abs(at.y), Math.abs(at.z)) < 1;
    return isOnScreen && (body.role === "player" || distance < objectRange) ? [{ body, at, distance }] : [];
  });
  const drawn: Box[] = [];
  for (const { body, at } of tags.sort((a, b) => a.distance - b.distance)) {
    const box = {
      x: ((1 + at.x) * width) / 2,
      y: ((1 - at.y) * height) / 2 - lift - tagHeight / 2,
      width: Math.min(ctx.measureText(body.name).width, maxTextWidth) + 10,
    };
    if (drawn.some((other) => overlap(box, other))) continue;
    drawn.push(box);
    ctx.fillStyle = `${colour("ground")}b0`;
    ctx.beginPath();
    ctx.roundRect(box.x - box.width / 2, box.y - tagHeight / 2, box.width, tagHeight, 4);
    ctx.fill();
    ctx.fillStyle = body.team ? `hsl(${teamHue(body.team)} 100% 78%)` : colour("text");
    ctx.fillText(body.name, box.x, box.y + 0.5, maxTextWidth);
  }
}
