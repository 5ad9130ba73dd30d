// Poses a glTF character as the server judges it. This file needs only three.js and the client, so a game can copy it.
import type { Clip, Joint, Layer } from "hindsight-client";
import {
  type AnimationAction,
  AnimationClip,
  AnimationMixer,
  Group,
  Matrix4,
  type Object3D,
  Quaternion,
  Vector3,
} from "three";
import { clone } from "three/addons/utils/SkeletonUtils.js";

/** What GLTFLoader makes of a file. */
export interface Model {
  readonly scene: Object3D;
  readonly animations: readonly AnimationClip[];
}

/** The parts of the client's `Skeleton` that a pose needs. */
export interface Skeleton {
  readonly scale: number;
  readonly joints: readonly Pick<Joint, "name" | "pitch" | "lean">[];
  readonly clips: readonly Pick<Clip, "name" | "duration" | "travel">[];
}

/** A joint that follows the pitch or the lean, and where the clips alone put it. */
interface Bend {
  readonly shares: Pick<Joint, "pitch" | "lean">;
  readonly node: Object3D;
  readonly position: Vector3;
  readonly quaternion: Quaternion;
}

/** Returns the node of a joint. GLTFLoader changes names such as "spine.001", and keeps the file's in userData. */
export function findJoint(root: Object3D, name: string): Object3D {
  const named: Object3D[] = [];
  root.traverse((node) => {
    if (node.userData.name === name) {
      named.push(node);
    }
  });
  const joint = named.find(({ type }) => type === "Bone") ?? named[0];
  if (!joint) throw new Error(`the model has no joint ${JSON.stringify(name)}`);
  return joint;
}

function findClip({ animations }: Model, name: string): AnimationClip {
  const clip = animations.find((c) => c.name === name);
  if (!clip) throw new Error(`the model has no clip ${JSON.stringify(name)}`);
  return clip;
}

/**
 * One entity's copy of a model, with its feet at the origin and facing -Z. Give it the entity's position and yaw.
 * The constructor throws if the model lacks a clip or a bending joint of the skeleton.
 */
export class AnimatedModel extends Group {
  private readonly body = new Group();
  private readonly mixer: AnimationMixer;
  /** Each layer has its own copy of the clips. A mixer has one action for a clip, and both layers may play the same. */
  private readonly clips: AnimationClip[][];
  private readonly playing: (AnimationAction | undefined)[] = [];
  private readonly bends: Bend[];

  constructor(
    model: Model,
    private readonly skeleton: Skeleton,
  ) {
    super();
    const scene = clone(model.scene);
    this.add(this.body.add(scene));
    // A glTF character faces +Z.
    this.body.rotation.y = Math.PI;
    this.body.scale.setScalar(skeleton.scale);
    this.mixer = new AnimationMixer(scene);
    const clips = skeleton.clips.map(({ name }) => findClip(model, name));
    this.clips = [clips, clips.map(({ name, duration, tracks }) => new AnimationClip(name, duration, tracks))];
    this.bends = skeleton.joints
      .filter(({ pitch, lean }) => pitch !== 0 || lean !== 0)
      .map((shares) => {
        const node = findJoint(scene, shares.name);
        return { shares, node, position: node.position.clone(), quaternion: node.quaternion.clone() };
      });
  }

  /** Plays the layers, and lays a pitch in radians and a lean in metres over them. */
  pose(layers: readonly Layer[], pitch: number, lean: number): void {
    // The mixer writes only the values that have changed, so it would leave the last bends in place.
    for (const { node, position, quaternion } of this.bends) {
      node.position.copy(position);
      node.quaternion.copy(quaternion);
    }
    this.body.position.set(0, 0, 0);
    layers.forEach((layer, index) => this.play(layer, index));
    this.mixer.update(0);
    for (const { shares, node, position, quaternion } of this.bends) {
      position.copy(node.position);
      quaternion.copy(node.quaternion);
      this.bend(node, shares.pitch * pitch, shares.lean * lean);
    }
  }

  /** Sets the action of a layer, and takes out its root motion. */
  private play({ clip, time, weight }: Layer, index: number): void {
    const source = this.clips[index]?.[clip];
    const baked = this.skeleton.clips[clip];
    if (!source || !baked) throw new RangeError(`layer ${index} has clip ${clip}, which the skeleton lacks`);
    const action = this.mixer.clipAction(source);
    if (action !== this.playing[index]) {
      this.playing[index]?.stop();
      this.playing[index] = action.play();
    }
    action.time = time;
    action.weight = weight;
    if (baked.duration > 0) {
      this.body.position.addScaledVector(new Vector3().copy(baked.travel), (-weight * time) / baked.duration);
    }
  }

  /** Turns a joint about the entity's X axis, and moves it along that axis. */
  private bend(node: Object3D, angle: number, shift: number): void {
    const toParent = new Matrix4();
    for (let above = node.parent; above && above !== this; above = above.parent) {
      above.updateMatrix();
      toParent.premultiply(above.matrix);
    }
    toParent.invert();
    const metreRight = new Vector3().setFromMatrixColumn(toParent, 0);
    node.position.addScaledVector(metreRight, shift);
    // A mirrored space turns the other way.
    const turn = angle * Math.sign(toParent.determinant());
    node.quaternion.premultiply(new Quaternion().setFromAxisAngle(metreRight.normalize(), turn));
  }
}
