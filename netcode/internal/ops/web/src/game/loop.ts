import { type Client, type Shot, type Verdict, connect } from "hindsight-client";
import type { WebGLRenderer } from "three";
import { byId } from "../dom.js";
import type { Controls } from "./controls.js";
import type { Entry } from "./entry.js";
import type { Pose } from "./hitbox-meshes.js";
import { Hud } from "./hud.js";
import { KillcamPlayer } from "./killcam.js";
import { NetGraph } from "./netgraph.js";
import type { Preferences } from "./preferences.js";
import { showKeys, showState } from "./screens.js";
import { drawTags } from "./tag-layer.js";
import { chooseTags } from "./tags.js";
import { TroubleDetector } from "./trouble.js";
import { WorldView } from "./world-view.js";

/** How long the hitboxes of a shot stay, in milliseconds. */
const compareTime = 4000;

/** Tells scripts on the page of a shot once it is drawn, or of its verdict. */
function notifyPage(name: "shot" | "verdict", detail: unknown): void {
  dispatchEvent(new CustomEvent(`hindsight:${name}`, { detail }));
}

/** Drives one client and draws its game, from connecting until the client ends. */
export class GameLoop {
  readonly client: Client;
  private readonly hud: Hud;
  private readonly graph = new NetGraph();
  private readonly trouble = new TroubleDetector();
  private view: WorldView | undefined;
  /** The picture of each shot that awaits its verdict. */
  private readonly seen = new Map<number, Pose[]>();
  private killcam: KillcamPlayer | undefined;
  private comparedAt = -Infinity;
  private lastFrame = performance.now();
  private timer = 0;

  constructor(
    entry: Entry & { password: string },
    private readonly renderer: WebGLRenderer,
    private readonly controls: Controls,
    private readonly preferences: Preferences,
  ) {
    const url = new URL("play", location.href);
    url.protocol = url.protocol.replace("http", "ws");
    // A hidden tab gets no frames and few timers, but it does get its packets.
    const onPacket = (): void => {
      if (document.hidden) {
        this.update();
      }
    };
    this.client = connect(url.href, { ...entry, link: preferences.link, poses: true, killcam: true, onPacket });
    controls.client = this.client;
    this.hud = new Hud(this.client);
    byId("new-session").hidden = true;
    this.update();
  }

  /** Brings the client up to the present, and sees that it is woken between frames to send its input on time. */
  private update(): number {
    const { client, controls } = this;
    const now = performance.now();
    client.update(now);
    for (const event of client.events()) {
      if (event.type === "verdict") {
        this.showVerdict(now, event);
      } else if (event.type === "spawned" || event.type === "teleported") {
        controls.yaw = event.yaw;
        controls.pitch = 0;
        this.killcam = undefined;
        this.hud.handle(now, event);
      } else if (event.type === "killcamReady") {
        const killcam = client.killcam();
        this.killcam = killcam && new KillcamPlayer(killcam, client.id, now);
      } else if (event.type === "tracer" && !document.hidden && !this.killcam) {
        this.view?.showTracer(now, event, client.picture());
      } else if (event.type === "landed") {
        this.view?.showLanding(now, event);
      } else if (event.type === "reconnecting") {
        this.seen.clear();
      } else if (event.type === "reconnected") {
        byId("new-session").hidden = event.resumed;
      } else {
        this.hud.handle(now, event);
      }
    }
    clearTimeout(this.timer);
    if (!client.ended) {
      this.timer = window.setTimeout(() => this.update(), Math.ceil(client.wake - now));
    }
    return now;
  }

  /** Aims, fires and draws at one moment, so that what is judged is what is on the screen. */
  frame(): void {
    const { client, controls } = this;
    const now = this.update();
    const seconds = Math.min((now - this.lastFrame) / 1000, 0.1);
    this.lastFrame = now;
    if (client.state !== "playing") {
      controls.release();
    }
    showState(client.state, controls.captured, client);
    if (client.state !== "playing" || !client.game) return;
    if (this.view?.game !== client.game) {
      this.view?.dispose();
      this.view = new WorldView(this.renderer, client.game);
      showKeys(client.game);
    }

    const wantsToFire = controls.frame(seconds);
    const shot = wantsToFire ? client.fire() : undefined;
    if (shot) {
      this.seen.set(shot.number, client.picture());
    }
    if (!this.preferences.showHitboxes || now - this.comparedAt > compareTime) {
      this.view.compare([], []);
    }
    const killcam = this.killcamToShow(now);
    this.drawWorld(now, this.view, shot, killcam);
    this.hud.draw(now, client.game, controls.wantsScores || !controls.captured, killcam !== undefined);
    const stats = client.stats();
    this.graph.draw(now, stats, this.trouble.frame(now, stats.bytesReceived));
    if (shot) {
      notifyPage("shot", { ...shot, corrections: stats.corrections });
    }
  }

  /** Drops a killcam that is over, and returns the one to show. A living player is shown none. */
  private killcamToShow(now: number): KillcamPlayer | undefined {
    const alive = this.client.self()?.health !== 0;
    // The client drops its killcam with the map or the connection.
    if (!this.client.killcam() || this.killcam?.isOver(now, alive)) {
      this.killcam = undefined;
    }
    return alive ? undefined : this.killcam;
  }

  /** Draws the player's own picture, or their killer's. */
  private drawWorld(now: number, view: WorldView, shot: Shot | undefined, killcam: KillcamPlayer | undefined): void {
    const { client } = this;
    if (killcam) {
      view.compare(killcam.advance(now), []);
      this.comparedAt = -Infinity;
    }
    view.draw(now, killcam ?? client, shot, this.preferences.showHitboxes);
    const tags = killcam?.tags(view.game.movement) ?? chooseTags(client, view.game, client.id, (id) => this.hud.names.text(id));
    drawTags(tags, view.camera);
  }

  /** For a spectator or a dead player, firing ends any killcam and follows the next player. Using sets a spectator flying. */
  changeFollowing(action: "fire" | "use"): void {
    const { client, controls } = this;
    const spectating = client.id === 0;
    if (action === "fire" && (spectating || client.self()?.health === 0)) {
      if (this.killcam && !this.killcam.maySkip(performance.now())) return;
      this.killcam = undefined;
      const team = spectating ? undefined : client.self()?.team;
      const allowed = client.players().filter((p) => p.alive && p.team === (team ?? p.team));
      const next = allowed.find(({ id }) => id > client.following()) ?? allowed[0];
      client.follow(next?.id ?? 0);
    } else if (action === "use" && spectating) {
      const { yaw, pitch } = client.camera();
      controls.yaw = yaw;
      controls.pitch = pitch;
      client.follow(0);
    }
  }

  private showVerdict(now: number, v: Verdict): void {
    const seen = (this.seen.get(v.shot) ?? []).filter((pose) => v.poses.some(({ id }) => id === pose.id));
    this.seen.delete(v.shot);
    let apart: number | undefined;
    const [target] = v.poses;
    if (this.preferences.showHitboxes && target) {
      const judged = target.pos;
      const drawn = seen.find(({ id }) => id === target.id)?.pos;
      apart = drawn && Math.hypot(judged.x - drawn.x, judged.y - drawn.y, judged.z - drawn.z);
      this.view?.compare(seen, v.poses);
      this.comparedAt = now;
    }
    this.hud.showVerdict(now, v, apart);
    if (v.impacts.length > 0) {
      this.graph.addShot(now, v.rewind, v.clamp !== "none");
    }
    notifyPage("verdict", v);
  }

  close(): void {
    clearTimeout(this.timer);
    this.client.close();
    this.view?.dispose();
    this.view = undefined;
  }
}
