import type { Client, ClientEvent, Game, Kill, Self, Verdict } from "hindsight-client";
import { byId, el, find, rebuild, setText } from "../dom.js";
import { DamagePanel } from "./damage-panel.js";
import { drawMatch, drawPlayerFields } from "./match-panel.js";
import { Names } from "./names.js";
import { Scoreboard } from "./scoreboard.js";
import { ShotPanel } from "./shot-panel.js";

/** How long a kill is shown. */
const killMs = 6000;
/** How long an announcement is shown. */
const announcementMs = 10_000;

/** The panels that are drawn over the world, but for the net graph. */
export class Hud {
  readonly names: Names;
  private readonly shots: ShotPanel;
  private readonly damage: DamagePanel;
  private readonly scoreboard: Scoreboard;
  private announcedAt = -Infinity;

  constructor(private readonly client: Client) {
    this.names = new Names(client);
    this.shots = new ShotPanel(this.names);
    this.damage = new DamagePanel(client, this.names);
    this.scoreboard = new Scoreboard(client, this.names);
    byId("kills").replaceChildren();
  }

  handle(now: number, event: ClientEvent): void {
    switch (event.type) {
      case "joined":
        this.names.add(event.id, event.name);
        break;
      case "hurt":
        this.damage.showHurt(event);
        break;
      case "kill":
        this.showKill(now, event);
        break;
      case "spawned":
        this.damage.clearDeath();
        break;
      case "matchEnded":
        this.scoreboard.showResult(now, event);
        break;
      case "announcement":
        setText(byId("announcement"), event.text);
        this.announcedAt = now;
        break;
      default:
    }
  }

  /** Shows a verdict. `apart`, if given, is how far the target was judged from where it was seen. */
  showVerdict(now: number, verdict: Verdict, apart: number | undefined): void {
    this.shots.showVerdict(now, verdict, this.client.id, apart);
  }

  draw(now: number, game: Game, wantsScores: boolean, inKillcam: boolean): void {
    const { client } = this;
    const self = client.self();
    const spectating = client.id === 0;
    drawMatch(client, game, self && !spectating ? self.team : 0, this.names);
    drawPlayerFields(client, game);
    const alive = self !== undefined && self.health > 0;
    byId("vitals").hidden = !alive;
    byId("gun").hidden = !alive;
    byId("crosshair").hidden = !alive && !inKillcam;
    byId("killcam").hidden = !inKillcam;
    byId("following").hidden = inKillcam;
    byId("hurt-from").hidden = inKillcam;
    if (alive) {
      drawVitals(game, self);
      drawGun(game, self);
    }
    byId("announcement").hidden = now > this.announcedAt + announcementMs;
    this.drawFollowing(spectating);
    this.damage.draw(spectating ? undefined : self);
    this.shots.draw(now);
    this.scoreboard.draw(now, wantsScores);
  }

  private drawFollowing(spectating: boolean): void {
    const id = this.client.following();
    const hint = (text: string): HTMLElement => el("span", "dim", ` · ${text}`);
    rebuild(byId("following"), [id, this.names.text(id), spectating], () => {
      if (id === 0) return spectating ? ["Flying freely", hint("fire to follow a player")] : [];
      return ["Following ", this.names.element(id), hint(spectating ? "fire for the next, E to fly" : "fire for the next")];
    });
  }

  private showKill(now: number, kill: Kill): void {
    if (kill.victim === this.client.id) {
      this.damage.showDeath(kill);
    } else if (kill.attacker === this.client.id) {
      this.shots.showKill(now, kill);
    }
    this.addToFeed(kill);
  }

  private addToFeed({ attacker, victim, weapon }: Kill): void {
    const { names, client } = this;
    const words =
      attacker === victim
        ? [names.element(victim), el("span", "dim", " died")]
        : [names.element(attacker), el("span", "dim", ` ${weapon || "killed"} ▸ `), names.element(victim)];
    const entry = el("p", attacker === client.id || victim === client.id ? "mine" : "", ...words);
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
