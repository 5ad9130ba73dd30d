import { type PerspectiveCamera, Vector3 } from "three";
import { byId, el, setText } from "../dom.js";
import { teamColour } from "./names.js";
import type { Tag } from "./tags.js";

/** Two tags that are nearer than this, in pixels, would overlap. */
const tagWidth = 70;
const tagHeight = 18;

/** Draws tags over a camera's picture. Where two would overlap, only the first is drawn. */
export function drawTags(tags: readonly Tag[], camera: PerspectiveCamera): void {
  const layer = byId("tags");
  const drawn: { x: number; y: number }[] = [];
  for (const { text, team, pos } of tags) {
    const at = new Vector3().copy(pos).project(camera);
    const x = Math.round(((1 + at.x) * innerWidth) / 2);
    const y = Math.round(((1 - at.y) * innerHeight) / 2);
    const isOnScreen = Math.max(Math.abs(at.x), Math.abs(at.y), Math.abs(at.z)) < 1;
    const overlaps = drawn.some((other) => Math.abs(other.x - x) < tagWidth && Math.abs(other.y - y) < tagHeight);
    if (!isOnScreen || overlaps) continue;
    const element = (layer.children[drawn.length] as HTMLElement | undefined) ?? layer.appendChild(el("bdi", "name"));
    setText(element, text);
    element.style.color = teamColour(team);
    element.style.transform = `translate(${x}px, ${y}px)`;
    drawn.push({ x, y });
  }
  while (layer.childElementCount > drawn.length) {
    layer.lastElementChild?.remove();
  }
}
