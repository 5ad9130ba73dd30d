import { decodeMap } from "hindsight-client";
import { type Surface, colour, disc, label, layerOver, line, scaleBar, surfaceOf, drawLayer } from "../canvas.js";
import { find } from "../dom.js";
import { TopView } from "../top-view.js";
import { type Triangle, add, range, trianglesOf } from "../point.js";
import { teamHue } from "../teams.js";
import type { ConsoleState } from "./api.js";

function teamColour(team: number | undefined): string {
  return team ? `hsl(${teamHue(team)} 75% 62%)` : colour("judged");
}

/** The live view from above. */
export class Radar {
  private readonly canvas = find("map", HTMLCanvasElement);
  private triangles: Triangle[] = [];
  /** Roofs are cut away above the highest that anyone has been. */
  private cut = -Infinity;
  private backdrop: { surface: Surface; view: TopView; cut: number } | undefined;

  load(level: Uint8Array): void {
    const { vertices, indices } = decodeMap(level);
    this.triangles = trianglesOf(vertices, indices);
    this.cut = -Infinity;
    this.backdrop = undefined;
  }

  /** Draws the objects and the players, with a line for each recent shot at a player, and highlights the chosen player. */
  draw({ spots, objects, players, shots }: ConsoleState, chosenName: string): void {
    const chosen = players.find((p) => p.name === chosenName)?.id;
    const surface = surfaceOf(this.canvas);
    this.cut = Math.max(this.cut, ...spots.map((spot) => Math.ceil(spot.pos[1] + 2)));
    const view = this.drawBackdrop(surface);
    for (const { team, pos } of objects) {
      const [x, y] = view.at(pos);
      surface.ctx.fillStyle = team ? teamColour(team) : colour("dim");
      surface.ctx.fillRect(x - 2.5, y - 2.5, 5, 5);
    }
    const places = new Map(spots.map((spot) => [spot.id, view.at(spot.pos)]));
    for (const shot of shots.slice(-20)) {
      const from = places.get(shot.shooter);
      const to = places.get(shot.target ?? 0);
      if (from && to) {
        line(surface.ctx, [from, to], colour(shot.result));
      }
    }
    for (const { id, pos, yaw } of spots) {
      const player = players.find((p) => p.id === id);
      const at = view.at(pos);
      const ahead = 10 / view.scale;
      const fill = id === chosen ? colour("text") : teamColour(player?.team);
      const facing = add(pos, [-ahead * Math.sin(yaw), 0, -ahead * Math.cos(yaw)]);
      line(surface.ctx, [at, view.at(facing)], fill, 1.5);
      disc(surface.ctx, at, 4, fill);
      if (player && (spots.length <= 16 || id === chosen)) {
        const name = player.name.length > 14 ? `${player.name.slice(0, 13)}…` : player.name;
        label(surface.ctx, name, [at[0], at[1] - 8], "center", colour(id === chosen ? "text" : "dim"));
      }
    }
    scaleBar(surface, view.scale);
  }

  private drawBackdrop(surface: Surface): TopView {
    const resized = this.backdrop?.surface.width !== surface.width || this.backdrop.surface.height !== surface.height;
    if (resized || this.backdrop?.cut !== this.cut) {
      const corners = this.triangles.flat();
      const [low, high] = range(corners.map((p) => p[1]));
      this.backdrop = { surface: layerOver(surface), view: new TopView(surface, corners, 1), cut: this.cut };
      const cut = Number.isFinite(this.cut) ? this.cut : (low + high) / 2 + 1;
      this.backdrop.view.drawMap(this.backdrop.surface.ctx, this.triangles, cut);
    }
    drawLayer(surface, this.backdrop.surface);
    return this.backdrop.view;
  }
}
