// The page that shows a fitted character, which has its model inside it.
import { Vector3 } from "three";
import { byId, find, setText } from "../dom.js";
import { AnimatedModel } from "../model/animated-model.js";
import { parseModel } from "../model/parse.js";
import { type Character, decode, hitboxPlayer } from "./character.js";
import { Stage } from "./stage.js";
import { showFits, showHitboxList } from "./tables.js";
import { Transport } from "./transport.js";

function report(what: string, error: unknown): void {
  setText(byId("problem"), `${what}: ${error instanceof Error ? error.message : String(error)}`);
}

async function play(character: Character): Promise<void> {
  const { clips } = character;
  const transport = new Transport(clips);
  const players = clips.map((clip) => hitboxPlayer(character, clip));
  const stage = new Stage(find("stage", HTMLCanvasElement), players[0]?.(0) ?? []);
  let model: AnimatedModel | undefined;
  try {
    model = new AnimatedModel(await parseModel(decode(character.model)), character);
    model.name = "model";
    stage.add(model);
  } catch (error) {
    report("Only the hitboxes are drawn, since three.js cannot use the model", error);
  }

  let last: number | undefined;
  const frame = (now: number): void => {
    transport.advance((now - (last ?? now)) / 1000);
    last = now;
    const { time } = transport;
    const clip = clips.indexOf(transport.clip);
    if (model) {
      model.pose([{ clip, time, weight: 1 }], 0, 0);
      model.visible = find("show-model", HTMLInputElement).checked;
    }
    stage.hitboxes.showPosed([{ pose: { id: 0, pos: new Vector3(), yaw: 0 }, hitboxes: players[clip]?.(time) ?? [] }]);
    stage.hitboxes.visible = find("show-hitboxes", HTMLInputElement).checked;
    stage.draw();
    showFits(character, transport.clip);
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
}

const embedded = JSON.parse(byId("character").textContent) as Character;
showFits(embedded, embedded.clips[0]);
showHitboxList(embedded);
play(embedded).catch((error: unknown) => report("The character cannot be drawn without WebGL 2", error));
