import { byId, find, setText } from "../dom.js";
import type { Triangles } from "../game/level.js";
import { showInspector } from "../inspector/inspector.js";
import { type Camera, type List, type Match, type MatchEvent, type Picture, type PictureQuery, api, compare } from "./api.js";
import { showCaption } from "./caption.js";
import { CloseUp } from "./close-up.js";
import { type Actions, Controls, bindActions } from "./controls.js";
import { EventList } from "./event-list.js";
import { FreeCamera } from "./free-camera.js";
import { drawNameTags } from "./name-tags.js";
import { Overview } from "./overview.js";
import { PictureView } from "./picture-view.js";
import { Playback } from "./playback.js";
import { Latest, messageOf } from "./requests.js";

/** How far the keys J and L skip, in seconds. */
const skipTime = 5;
/** How often a file without an end is looked at again, in milliseconds. */
const pollTime = 2000;

/** Joins the parts of the page. While paused, the body is `aria-busy` until every part has caught up. */
export class Viewer {
  private readonly playback: Playback;
  private readonly canvas = find("picture", HTMLCanvasElement);
  private readonly view: PictureView;
  private readonly free: FreeCamera;
  private readonly controls: Controls;
  private readonly overview: Overview;
  private readonly closeUp: CloseUp;
  private readonly list: EventList;
  private readonly pictures = new Latest(async (query: PictureQuery): Promise<Picture> => {
    const picture = await api.picture(query);
    await this.view.prepare(picture);
    return picture;
  });
  private readonly polls = new Latest<number, Match>(api.match);
  /** The camera that was last drawn from, and all else that the canvas was drawn from. */
  private camera: Camera;
  private drawn: unknown[] = [];
  /** The end of the queue of commands that need the server, and how many are in it. */
  private commands = Promise.resolve();
  private queued = 0;
  /** Why the last command failed, or "". */
  private problem = "";
  private linkedShot = 0;

  constructor(match: Match, level: Triangles) {
    const choose = (list: List, event: MatchEvent): void => this.choose(list, event);
    this.playback = new Playback(match);
    this.camera = match.overview;
    this.view = new PictureView(this.canvas, level);
    this.free = new FreeCamera(this.canvas, match.overview, () => this.chooseView(0));
    this.controls = new Controls(this.playback, (player) => this.chooseView(player));
    this.overview = new Overview(this.playback);
    this.closeUp = new CloseUp(this.playback, choose);
    this.list = new EventList(this.playback, choose);
    bindActions(this.actions(), this.free);
    addEventListener("hashchange", () => this.followLink());
    this.followLink();
  }

  private actions(): Actions {
    const { playback } = this;
    return {
      play: () => playback.toggle(),
      "previous-tick": () => playback.step(-1),
      "next-tick": () => playback.step(1),
      "previous-shot": () => this.stepTo("shots", -1),
      "next-shot": () => this.stepTo("shots", 1),
      "previous-kill": () => this.stepTo("kills", -1),
      "next-kill": () => this.stepTo("kills", 1),
      back: () => playback.skip(-skipTime),
      forward: () => playback.skip(skipTime),
      slower: () => playback.changeSpeed(-1),
      faster: () => playback.changeSpeed(1),
      free: () => this.chooseView(0),
      present: () => {
        playback.present = !playback.present;
      },
      tags: () => {
        playback.showsTags = !playback.showsTags;
      },
      zoom: () => {
        playback.zoomed = !playback.zoomed;
      },
      inspect: () => this.inspect(),
    };
  }

  /** Runs a command after those before it, so that quick presses of a key each count. */
  private enqueue(command: () => Promise<void>): void {
    this.queued++;
    this.commands = this.commands.then(async () => {
      try {
        await command();
        this.problem = "";
      } catch (error) {
        this.problem = messageOf(error);
      }
      this.queued--;
    });
  }

  /** Goes to the shot that the address names. */
  private followLink(): void {
    const shot = Number(/^#shot=(\d+)$/.exec(location.hash)?.[1] ?? 0);
    if (shot === 0) return;
    this.enqueue(async () => {
      const { tick, player } = await api.picture({ tick: 0, shot, player: 0, shooter: true, present: false });
      this.playback.stopAt({ tick, shot, by: player, target: 0 });
    });
  }

  /** The free camera starts where the picture was last seen from. */
  private chooseView(player: number): void {
    if (player === 0 && this.playback.player !== 0) {
      this.free.camera = this.camera;
    }
    this.playback.player = player;
  }

  private choose(list: List, event: MatchEvent): void {
    this.playback.stopAt(event);
    if (list === "shots") {
      this.inspect();
    }
  }

  private stepTo(list: List, direction: 1 | -1): void {
    const { playback } = this;
    this.enqueue(async () => {
      const { cursor } = playback;
      const { events } = await api.events(list, playback.filter, cursor, 1);
      const event = events.find((near) => direction * compare(near, cursor) > 0);
      if (event) {
        playback.stopAt(event);
      }
    });
  }

  private inspect(): void {
    this.enqueue(async () => {
      if (this.playback.shot === 0) return;
      showInspector(byId("inspector"), await api.scene(this.playback.shot));
      find("shot", HTMLDialogElement).showModal();
    });
  }

  /** Shows one frame, some seconds after the last. */
  frame(now: number, seconds: number): void {
    const { playback, pictures, polls } = this;
    playback.match = polls.answer ?? playback.match;
    if (playback.match.ending === "cut off") {
      polls.ask(Math.floor(now / pollTime));
    }
    this.passStall();
    playback.advance(seconds);
    this.free.fly(seconds);
    pictures.ask(playback.query);
    if (pictures.answer) {
      this.draw(pictures.answer);
    }
    this.controls.show();
    this.overview.show();
    this.closeUp.show();
    this.list.show();
    this.showLink();
    this.showRequests();
  }

  /** Plays on from the end of a stall of the server, in which nothing moves. */
  private passStall(): void {
    const { playback } = this;
    const { tick = 0, resumes } = this.pictures.answer ?? {};
    if (playback.playing && resumes !== undefined && playback.tick >= tick && playback.tick < resumes) {
      playback.seek(resumes);
    }
  }

  private draw(picture: Picture): void {
    const { player, showsTags, zoomed } = this.playback;
    this.camera = player === 0 ? this.free.camera : (picture.camera ?? this.camera);
    const from = [picture, this.camera, showsTags, zoomed, this.canvas.clientWidth, this.canvas.clientHeight];
    if (from.every((value, i) => value === this.drawn[i])) return;
    this.drawn = from;
    this.view.draw(picture, this.camera, zoomed);
    drawNameTags(find("name-tags", HTMLCanvasElement), this.view.camera, showsTags ? (picture.bodies ?? []) : []);
    showCaption(picture, this.playback);
  }

  /** Keeps the shot in the address, so that a copy of it opens there. */
  private showLink(): void {
    const { shot } = this.playback;
    if (shot === this.linkedShot) return;
    this.linkedShot = shot;
    history.replaceState(null, "", shot ? `#shot=${shot}` : location.pathname);
  }

  private showRequests(): void {
    const windows = [this.list.window, this.closeUp.windows.shots, this.closeUp.windows.kills];
    const requests = [this.pictures, this.overview.request, ...windows.map(({ request }) => request)];
    const failed = [...requests, this.polls].find(({ problem }) => problem !== "");
    setText(byId("fault"), failed?.problem ?? this.problem);
    const isBehind = !this.playback.playing && requests.some(({ current }) => !current);
    document.body.ariaBusy = String(this.queued > 0 || isBehind);
    if (this.pictures.problem !== "") {
      this.playback.playing = false;
    }
  }
}
