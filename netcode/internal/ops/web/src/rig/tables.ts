import { byId, el, rebuild, row } from "../dom.js";
import type { Character, Clip } from "./character.js";

const share = (x: number): string => `${(100 * x).toFixed(1)}%`;

/** Lists how well the hitboxes fit in each clip that was measured, and marks the one that is playing. */
export function showFits({ clips }: Character, playing: Clip): void {
  rebuild(byId("fits"), playing.name, () =>
    clips.flatMap(({ name, gait, fit }) => {
      if (!fit) return [];
      const cells = row(el("bdi", "", name), gait, share(fit.covered), share(fit.missed), share(fit.air));
      cells.ariaCurrent = String(name === playing.name);
      return cells;
    }),
  );
}

export function showHitboxList({ hitboxes }: Character): void {
  const rows = hitboxes.map(({ name, joint, radius, multiplier }) =>
    row(el("bdi", "", name), el("bdi", "", joint), `${(100 * radius).toFixed(1)} cm`, `×${multiplier || 1}`),
  );
  byId("hitboxes").replaceChildren(...rows);
}
