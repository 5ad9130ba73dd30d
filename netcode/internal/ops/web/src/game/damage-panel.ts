import type { Client, Hurt, Kill, Self } from "hindsight-client";
import { byId, el, rebuild, setText } from "../dom.js";
import { describeAccident, describeAttack } from "./damage-words.js";
import { flash } from "./flash.js";
import type { Names } from "./names.js";

/** How long an attacker's name and direction are shown. */
const attackMs = 2000;

/** Says who has hurt or killed the player, with what and from where, and why the player cannot move. */
export class DamagePanel {
  /** What ended the latest life. The killer is 0 if it was nobody else. */
  private death: { killer: number; words: string } | undefined;
  /** The yaw at which the player would face the latest attack. */
  private attackYaw = 0;

  constructor(
    private readonly client: Client,
    private readonly names: Names,
  ) {}

  showHurt(hurt: Hurt): void {
    flash(byId("hurt"), 350);
    if (hurt.attacker === this.client.id) return;
    const { yaw, words } = describeAttack(hurt, this.client.camera());
    byId("hurt-by").replaceChildren("Hurt by ", this.names.element(hurt.attacker), ` ${words}`);
    flash(byId("hurt-by"), attackMs);
    if (yaw !== undefined) {
      this.attackYaw = yaw;
      flash(byId("hurt-from"), attackMs);
    }
  }

  /** Shows the player's own death, until `clearDeath`. */
  showDeath(kill: Kill): void {
    const { client } = this;
    const pos = client.self()?.pos;
    if (kill.attacker !== client.id) {
      this.death = { killer: kill.attacker, words: describeAttack(kill, client.camera()).words };
    } else {
      this.death = { killer: 0, words: pos && client.game ? describeAccident(kill.weapon, pos, client.game) : "" };
    }
  }

  clearDeath(): void {
    this.death = undefined;
  }

  /** `self` is undefined for a spectator. */
  draw(self: Self | undefined): void {
    const isDead = self?.health === 0;
    const death = isDead ? this.death : undefined;
    byId("hurt-from").style.rotate = `${this.client.camera().yaw - this.attackYaw}rad`;
    byId("hurt-by").hidden = isDead;
    byId("death").hidden = !death;
    setText(byId("notice"), self ? this.notice(self) : "");
    if (!death) return;
    rebuild(byId("death-cause"), [death, this.names.text(death.killer)], () => [
      death.killer ? el("h2", "", "Killed by ", this.names.element(death.killer)) : el("h2", "", "You died"),
      el("p", "", death.words),
    ]);
  }

  private notice({ health, frozen, paused }: Self): string {
    if (paused > 0) return paused === Infinity ? "Paused" : `Play starts in ${Math.ceil(paused / 1000)}`;
    if (health > 0) return frozen ? "Frozen" : "";
    return this.death ? "" : "Waiting to spawn";
  }
}
