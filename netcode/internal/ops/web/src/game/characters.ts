import { type Entity, type Game, type Skeleton, layers } from "hindsight-client";
import { Color, Group, SkinnedMesh } from "three";
import { AnimatedModel, type Model } from "../model/animated-model.js";
import { meshesOf, parseModel } from "../model/parse.js";

/** How much of a model's own colour gives way to its team's. */
const tintShare = 0.75;

/** A copy of a model with materials of its own. While it is drawn, `userData.entity` is what it stands for. */
class Character extends AnimatedModel {
  private readonly colours: { shown: Color; own: Color }[] = [];

  constructor(model: Model, skeleton: Skeleton) {
    super(model, skeleton);
    for (const mesh of meshesOf(this)) {
      const own = mesh.material.color;
      mesh.material = mesh.material.clone();
      this.colours.push({ shown: mesh.material.color, own });
    }
  }

  show(entity: Entity, tint: Color): void {
    if (!entity.rig) return;
    this.userData.entity = entity;
    this.position.copy(entity.pos);
    this.rotation.y = entity.yaw;
    this.pose(layers(entity.rig, entity.animation), entity.pitch, entity.lean);
    for (const { shown, own } of this.colours) {
      shown.lerpColors(own, tint, tintShare);
    }
  }

  free(): void {
    for (const mesh of meshesOf(this)) {
      mesh.geometry.dispose();
      mesh.material.map?.dispose();
      mesh.material.dispose();
      if (mesh instanceof SkinnedMesh) {
        mesh.skeleton.dispose();
      }
    }
  }
}

/** A model that has loaded. A pose depends on no earlier one, so any of its copies can stand for any entity. */
interface Pool {
  readonly model: Model;
  readonly copies: Character[];
}

/** Players and objects, drawn as the models that the server has for their rigs. */
export class Characters extends Group {
  private readonly pools = new Map<Skeleton, Pool>();
  private readonly loading = new AbortController();
  private readonly tint = new Color();

  /** Starts to load the models. An entity whose model is missing or broken is never drawn here. */
  constructor(game: Game) {
    super();
    for (const [index, { skeleton }] of game.rigs.entries()) {
      if (!skeleton) continue;
      this.load(index, skeleton).catch((error: unknown) => {
        if (this.loading.signal.aborted) return;
        console.warn(`The character ${skeleton.name} is drawn as its hitboxes: ${String(error)}`);
      });
    }
  }

  private async load(index: number, skeleton: Skeleton): Promise<void> {
    const response = await fetch(`rigs/${index}.glb`, { signal: this.loading.signal });
    if (response.status === 404) return;
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    const model = await parseModel(await response.arrayBuffer());
    // Making the first copy checks that the model has the skeleton's clips and joints.
    this.pools.set(skeleton, { model, copies: [new Character(model, skeleton)] });
  }

  /** Reports whether the entity's model is ready to be drawn. */
  has({ rig }: Entity): boolean {
    return rig?.skeleton !== undefined && this.pools.has(rig.skeleton);
  }

  /** Draws those of the entities that have a model. */
  show<E extends Entity>(entities: readonly E[], paint: (tint: Color, entity: E) => void): void {
    this.clear();
    for (const [skeleton, { model, copies }] of this.pools) {
      const own = entities.filter(({ rig }) => rig?.skeleton === skeleton);
      for (const [i, entity] of own.entries()) {
        const copy = copies[i] ?? new Character(model, skeleton);
        copies[i] = copy;
        paint(this.tint, entity);
        copy.show(entity, this.tint);
        this.add(copy);
      }
    }
  }

  /** Stops loading, and frees what the models hold on the graphics card. */
  free(): void {
    this.loading.abort();
    for (const copy of [...this.pools.values()].flatMap(({ copies }) => copies)) {
      copy.free();
    }
  }
}
