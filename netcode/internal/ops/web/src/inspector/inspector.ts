import { type Surface, surfaceOf } from "../canvas.js";
import { el, formatDistance, playerName } from "../dom.js";
import { length, sub } from "../point.js";
import { clipList } from "./clips.js";
import { drawOverhead, drawSight } from "./pictures.js";
import { type Figure, type Layer, type Moment, type Scene, type Solid, type Summary, moments, titles } from "./scene.js";
import { timeline } from "./timeline.js";

export function badges(s: Summary): HTMLElement[] {
  const kind = s.missed ? "miss" : s.result;
  const result = el("span", `badge ${kind}`, s.victims?.some((victim) => victim.killed) ? "kill" : kind);
  return s.clamped ? [result, el("span", "badge clamped", `clamped: ${s.clamp ?? ""}`)] : [result];
}

/** Says how far a figure was at a moment from where it was judged. */
function describeOffset(figure: Figure | undefined, moment: Moment, clamped: boolean): string {
  const body = figure?.[moment];
  const judged = figure?.judged;
  // A long flight outlasts the history, and with it the picture that was claimed.
  if (!body && moment === "claimed" && judged && !clamped) return "";
  if (!body) return "not there";
  if (moment === "judged" || !judged) return "";
  const apart = length(sub(body.pos, judged.pos));
  return apart === 0 ? "the same place" : `${formatDistance(apart)} away`;
}

const namesOf = (solids: readonly Solid[]): string => [...new Set(solids.map(({ name }) => name))].join(", ");

/** Fills root with the inspector for a shot. */
export function showInspector(root: HTMLElement, scene: Scene): void {
  const s = scene.summary;
  const [subject] = scene.figures;
  const shown = new Set<Layer>([...moments, "solid", "solid-present"]);
  const redraws: (() => void)[] = [];

  const picture = (
    title: string,
    draw: (surface: Surface, scene: Scene, shown: ReadonlySet<Layer>) => void,
  ): HTMLElement => {
    const canvas = el("canvas");
    canvas.role = "img";
    canvas.ariaLabel = `The shot ${title.toLowerCase()}`;
    const redraw = (): void => {
      if (canvas.clientWidth > 0) {
        draw(surfaceOf(canvas), scene, shown);
      }
    };
    redraws.push(redraw);
    new ResizeObserver(redraw).observe(canvas);
    return el("figure", "", el("figcaption", "", title), canvas);
  };
  const toggle = (layer: Layer, title: string, note: string): HTMLElement => {
    const box = el("input");
    box.type = "checkbox";
    box.checked = true;
    box.addEventListener("change", () => {
      if (shown.has(layer)) {
        shown.delete(layer);
      } else {
        shown.add(layer);
      }
      for (const redraw of redraws) {
        redraw();
      }
    });
    return el("label", "", box, el("span", `key ${layer}`, title), el("span", "dim", note));
  };

  const target = subject ? [" at ", playerName(subject.name)] : [];
  const legend = subject
    ? moments.map((moment) => toggle(moment, titles[moment], describeOffset(subject, moment, s.clamped)))
    : [el("span", "dim", "Nobody was near the line of fire.")];
  const judged = scene.solids.filter((solid) => solid.judged.length > 0);
  const moved = scene.solids.filter((solid) => solid.present.length > 0);
  if (judged.length > 0) {
    legend.push(toggle("solid", "Solid as judged", namesOf(judged)));
  }
  if (moved.length > 0) {
    legend.push(toggle("solid-present", "Solid in the present", namesOf(moved)));
  }
  root.replaceChildren(
    el("header", "", el("h2", "", `Shot ${s.shot}: `, playerName(s.player), ...target), ...badges(s)),
    el("div", "pictures", picture("From the shooter's eye", drawSight), picture("From above", drawOverhead)),
    el("div", "legend", ...legend),
    ...clipList(subject),
    el("div", "reasons", el("div", "words", ...scene.words.map((words) => el("p", "", words))), timeline(scene)),
  );
}
