import { el, percent } from "../dom.js";
import { type Clip, type Figure, moments, titles } from "./scene.js";

function describe({ name, time_s, weight }: Clip, index: number): (Node | string)[] {
  return [index > 0 ? " and " : "", `${percent(weight)} `, el("bdi", "", name), ` at ${time_s.toFixed(3)} s`];
}

/** Lists the clips that pose a figure at each moment, with their weights and times. A rigid figure gets no list. */
export function clipList(figure: Figure | undefined): HTMLElement[] {
  const rows = moments.flatMap((moment) => {
    const clips = figure?.[moment]?.clips;
    return clips ? [el("dt", "", `Clips ${titles[moment].toLowerCase()}`), el("dd", "", ...clips.flatMap(describe))] : [];
  });
  return rows.length > 0 ? [el("dl", "clips", ...rows)] : [];
}
