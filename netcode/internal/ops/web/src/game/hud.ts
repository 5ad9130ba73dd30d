import type { Client, ClientEvent, Game, Kill, MatchEnded, Player, Self } from "hindsight-client";
import { byId, el, find, formatDistance, ms, playerName, rebuild, row, setText } from "../dom.js";
import { drawMatch, drawPlayerFields, teamName } from "./match-panel.js";

export type Verdict = Extract<ClientEvent, { type: "verdict" }>;

/** How long a kill is shown. */
const killMs = 6000;
/** How long the final scores are shown. */
const finalScoresMs = 6000;
/** How long an announcement is shown. */
const announcementMs = 10_000;

function flash(element: HTMLElement, duration: number): void {
  element.animate({ opacity: [1, 1, 0] }, duration);
}

/** Everything that is drawn over the world, but for the net graph. */
export class Hud {
  private readonly names = new Map<number, string>();
  /** Who ended the latest life: a name, or "" for nobody else. It is undefined until the player has died. */
  private killer: string | undefined;
  private final: { result: MatchEnded; until: number } | undefined;
  private announcedAt = -Infinity;

  constructor(private readonly client: Client) {
    byId("kills").replaceChildren();
    byId("last-shot").hidden = true;
  }

  handle(now: number, event: ClientEvent): void {
    switch (event.type) {
      case "joined":
        this.names.set(event.id, event.name);
        break;
      case "hurt":
        flash(byId("hurt"), 350);
        this.showAttacker(event.attacker);
        break;
      case "kill":
        this.addKill(event);
        break;
      case "spawned":
        this.killer = undefined;
        break;
      case "matchEnded":
        this.final = { result: event, until: now + finalScoresMs };
        break;
      case "announcement":
        setText(byId("announcement"), event.text);
        this.announcedAt = now;
        break;
      default:
    }
  }

  /** Shows a verdict. `apart`, if given, is how far the target was judged from where it was seen. */
  showVerdict(v: Verdict, apart: number | undefined): void {
    const hits = [...v.impacts, ...v.others].filter(({ result, target }) => result === "hit" && target !== this.client.id);
    const [first] = hits;
    const parts: (Node | string)[] = [el("span", `badge ${v.result}`, v.result)];
    if (v.clamp !== "none") {
      parts.push(el("span", "badge clamped", `clamped: ${v.clamp}`));
    }
    if (first) {
      const damage = hits.reduce((sum, hit) => sum + hit.damage, 0);
      const others = new Set(hits.map(({ target }) => target)).size - 1;
      parts.push(`${first.hitbox} of `, this.name(first.target), others > 0 ? ` and ${others} more` : "", ` for ${damage}, `);
      byId("marker").className = hits.some((hit) => hit.hitbox === "head") ? "denied" : "judged";
      flash(byId("marker"), 300);
    }
    parts.push(v.denial === "none" ? `rewound ${ms(v.rewind)}` : v.denial.replace("_", " "));
    if (apart !== undefined) {
      const where = apart === 0 ? "exactly" : `${formatDistance(apart)} from`;
      parts.push(el("p", "dim", `Judged ${where} where you saw it`));
    }
    byId("last-shot").replaceChildren(...parts);
    byId("last-shot").hidden = false;
  }

  draw(now: number, game: Game, wantsScores: boolean): void {
    const { client } = this;
    const self = client.self();
    const spectating = client.id === 0;
    drawMatch(client, game, self && !spectating ? self.team : 0);
    drawPlayerFields(client, game);
    const alive = self !== undefined && self.health > 0;
    byId("vitals").hidden = !alive;
    byId("gun").hidden = !alive;
    if (alive) {
      drawVitals(game, self);
      drawGun(game, self);
    }
    setText(byId("notice"), self && !spectating ? this.notice(self) : "");
    byId("announcement").hidden = now > this.announcedAt + announcementMs;
    this.drawFollowing(spectating);
    if (this.final && now > this.final.until) {
      this.final = undefined;
    }
    byId("scores").hidden = !wantsScores && !this.final;
    if (!byId("scores").hidden) {
      this.drawScores(this.final?.result);
    }
  }

  private notice({ health, frozen, paused }: Self): string {
    if (paused > 0) return paused === Infinity ? "Paused" : `Resuming in ${Math.ceil(paused / 1000)}`;
    if (health > 0) return frozen ? "Frozen" : "";
    if (this.killer === undefined) return "Waiting to spawn";
    return this.killer ? `Killed by ${this.killer}` : "You died";
  }

  private drawFollowing(spectating: boolean): void {
    const id = this.client.following();
    const hint = (text: string): HTMLElement => el("span", "dim", ` · ${text}`);
    rebuild(byId("following"), [id, this.nameOf(id), spectating], () => {
      if (id !== 0) return ["Following ", this.name(id), hint(spectating ? "fire for the next, E to fly" : "fire for the next")];
      return spectating ? ["Flying freely", hint("fire to follow a player")] : [];
    });
  }

  /** Shows the present scores, or those of a match that has ended. */
  private drawScores(result: MatchEnded | undefined): void {
    const { id } = this.client;
    setText(byId("scores-title"), result ? "Final scores" : "Scores");
    rebuild(byId("result"), result ?? null, () => (result ? this.outcome(result) : []));
    const players =
      result?.scores ?? this.client.players().sort((a, b) => b.score - a.score || b.kills - a.kills || a.deaths - b.deaths);
    // A long list keeps its leaders, and the player.
    const listed = players.filter((p, i) => i < 20 || p.id === id);
    const shown = listed.map((p) => [p.name, p.team, p.score, p.kills, p.deaths, p.id === id]);
    rebuild(byId("score-rows"), shown, () => listed.map((p) => this.scoreRow(p)));
  }

  private outcome({ winningTeam, winner, teamScores, reason }: MatchEnded): (Node | string)[] {
    let words: (Node | string)[] = ["A draw"];
    if (winningTeam !== 0) {
      words = [teamName(winningTeam), " wins"];
    } else if (winner !== 0) {
      words = [this.name(winner), " wins"];
    }
    const details = [teamScores.join(" : "), reason].filter((text) => text !== "");
    return [...words, ...details.map((text) => el("span", "dim", ` · ${text}`))];
  }

  private scoreRow({ id, name, team, score, kills, deaths }: Player): HTMLElement {
    const label = team ? [teamName(team), " · "] : [];
    const line = row(el("span", "", ...label, playerName(name)), String(score), String(kills), String(deaths));
    line.classList.toggle("mine", id === this.client.id);
    return line;
  }

  /** Returns the name of a player, or that of an object's kind. */
  private nameOf(id: number): string {
    return this.client.game?.kindOf(id)?.name ?? this.names.get(id) ?? `player ${id}`;
  }

  private name(id: number): HTMLElement {
    return playerName(this.nameOf(id));
  }

  private showAttacker(attacker: number): void {
    if (attacker === this.client.id) return;
    byId("hurt-by").replaceChildren("Hurt by ", this.name(attacker));
    flash(byId("hurt-by"), 1200);
  }

  private addKill({ attacker, victim }: Kill): void {
    const me = this.client.id;
    if (victim === me) {
      this.killer = attacker === me ? "" : this.nameOf(attacker);
    }
    const words =
      attacker === victim
        ? [this.name(victim), " died"]
        : [this.name(attacker), el("span", "dim", " killed "), this.name(victim)];
    const entry = el("p", attacker === me || victim === me ? "mine" : "", ...words);
    const kills = byId("kills");
    kills.append(entry);
    if (kills.childElementCount > 5) {
      kills.firstElementChild?.remove();
    }
    setTimeout(() => entry.remove(), killMs);
  }
}

function drawVitals(game: Game, self: Self): void {
  const bar = find("health-bar", HTMLMeterElement);
  bar.max = game.health;
  bar.low = game.health / 3;
  bar.optimum = game.health;
  bar.value = self.health;
  setText(byId("health"), String(self.health));
}

function drawGun({ weapons }: Game, self: Self): void {
  const carries = (index: number): boolean => ((self.missing >> index) & 1) === 0;
  const reserve = self.reserve === Infinity ? "" : ` + ${self.reserve}`;
  const rounds = self.reloading ? "reloading" : `${self.ammo} / ${weapons[self.weapon]?.magazine ?? 0}${reserve}`;
  setText(byId("ammo"), carries(self.weapon) ? rounds : "unarmed");
  rebuild(byId("weapons"), [weapons.map((w) => w.name), self.weapon, self.missing], () =>
    weapons.map((w, i) => el("span", i === self.weapon ? "held" : "", `${i + 1} ${w.name}`)).filter((_, i) => carries(i)),
  );
}
