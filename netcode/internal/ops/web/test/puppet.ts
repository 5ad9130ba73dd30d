// A small skinned character with the habits of real exports: an armature that is scaled and turned, names that
// three.js changes, root motion, all three kinds of key, and clips that move different joints.
import { CapsuleGeometry, Matrix4, Quaternion, Vector3 } from "three";
import { GlbWriter } from "./glb.js";

/** A joint at rest, in metres. Its skin is a capsule from there to `end`. */
interface Limb {
  name: string;
  parent: string;
  at: Vector3;
  end: Vector3;
  radius: number;
}

function limb(name: string, parent: string, x: number, y: number, endY: number, radius: number): Limb {
  return { name, parent, at: new Vector3(x, y, 0), end: new Vector3(x, endY, 0), radius };
}

const limbs = [
  limb("rig:Hips", "", 0, 0.95, 1.02, 0.14),
  limb("spine.001", "rig:Hips", 0, 1.08, 1.2, 0.13),
  limb("chest", "spine.001", 0, 1.25, 1.36, 0.15),
  limb("head", "chest", 0, 1.6, 1.66, 0.11),
  ...Object.entries({ L: 1, R: -1 }).flatMap(([side, x]) => [
    limb(`upper_arm.${side}`, "chest", 0.22 * x, 1.42, 1.16, 0.05),
    limb(`forearm.${side}`, `upper_arm.${side}`, 0.22 * x, 1.14, 0.86, 0.04),
    limb(`thigh.${side}`, "rig:Hips", 0.1 * x, 0.9, 0.52, 0.08),
    limb(`shin.${side}`, `thigh.${side}`, 0.1 * x, 0.48, 0.06, 0.06),
  ]),
];
const indexOf = (name: string): number => limbs.findIndex((l) => l.name === name);

/** The armature is in centimetres, with Z up. */
const armature = new Matrix4().makeRotationX(-Math.PI / 2).scale(new Vector3().setScalar(0.01));
const inArmature = (metres: Vector3): number[] => metres.clone().applyMatrix4(armature.clone().invert()).toArray();

interface Motion {
  name: string;
  seconds: number;
  interpolation: "LINEAR" | "STEP" | "CUBICSPLINE";
  /** The place of the hips, and the angles of joints about X, at a share of the clip. */
  hips: (share: number) => Vector3;
  angles: (share: number) => Record<string, number>;
}

const wave = (share: number): number => Math.sin(2 * Math.PI * share);

const motions: Motion[] = [
  {
    name: "Idle",
    seconds: 2,
    interpolation: "CUBICSPLINE",
    hips: (share) => new Vector3(0.02 * wave(share), 0.95, 0),
    angles: (share) => ({ chest: 0.05 * wave(share) }),
  },
  {
    name: "Run",
    seconds: 0.8,
    interpolation: "LINEAR",
    hips: (share) => new Vector3(0, 0.93 + 0.03 * wave(2 * share), 4 * share),
    angles: (share) => ({
      "spine.001": 0.2,
      "thigh.L": 0.8 * wave(share),
      "thigh.R": -0.8 * wave(share),
      "shin.L": 0.6 + 0.6 * wave(share - 0.25),
      "shin.R": 0.6 - 0.6 * wave(share - 0.25),
      "upper_arm.L": -0.7 * wave(share),
      "upper_arm.R": 0.7 * wave(share),
      "forearm.L": -1.2,
      "forearm.R": -1.2,
    }),
  },
  {
    name: "Crouch_Idle",
    seconds: 1,
    interpolation: "STEP",
    hips: () => new Vector3(0, 0.5, -0.1),
    angles: () => ({ "spine.001": 0.6, "thigh.L": -1.3, "thigh.R": -1.3, "shin.L": 2.1, "shin.R": 2.1 }),
  },
];

function writeAnimation(file: GlbWriter, { name, seconds, interpolation, hips, angles }: Motion): object {
  const shares = Array.from({ length: 25 }, (_, i) => i / 24);
  const input = file.accessor(
    Float32Array.from(shares, (share) => share * seconds),
    1,
  );
  const samplers: object[] = [];
  const channel = (joint: string, path: string, valueAt: (share: number) => number[]): object => {
    const width = valueAt(0).length;
    const flat = new Array<number>(interpolation === "CUBICSPLINE" ? width : 0).fill(0);
    const values = shares.flatMap((share) => [...flat, ...valueAt(share), ...flat]);
    samplers.push({ input, interpolation, output: file.accessor(Float32Array.from(values), width) });
    return { sampler: samplers.length - 1, target: { node: indexOf(joint), path } };
  };
  const turn = (angle = 0): number[] => new Quaternion().setFromAxisAngle(new Vector3(1, 0, 0), angle).toArray();
  const channels = [
    channel("rig:Hips", "translation", (share) => inArmature(hips(share))),
    ...Object.keys(angles(0)).map((joint) => channel(joint, "rotation", (share) => turn(angles(share)[joint]))),
  ];
  return { name, samplers, channels };
}

function writeSkin(file: GlbWriter, { at, end, radius }: Limb, joint: number): object {
  const middle = at.clone().lerp(end, 0.5);
  const shape = new CapsuleGeometry(radius, at.distanceTo(end), 3, 10).translate(middle.x, middle.y, middle.z);
  const floats = (name: string): Float32Array => Float32Array.from(shape.getAttribute(name).array);
  const length = 4 * shape.getAttribute("position").count;
  const joints = Uint16Array.from({ length }, (_, i) => (i % 4 === 0 ? joint : 0));
  const weights = Float32Array.from({ length }, (_, i) => (i % 4 === 0 ? 1 : 0));
  return {
    material: 0,
    indices: file.accessor(Uint16Array.from(shape.index?.array ?? []), 1),
    attributes: {
      POSITION: file.accessor(floats("position"), 3),
      NORMAL: file.accessor(floats("normal"), 3),
      TEXCOORD_0: file.accessor(floats("uv"), 2),
      JOINTS_0: file.accessor(joints, 4),
      WEIGHTS_0: file.accessor(weights, 4),
    },
  };
}

/** A PNG file of one pixel. */
const pixel = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGO4e/cuAAUyApjDDfqPAAAAAElFTkSuQmCC";

function writeTexture(file: GlbWriter): object {
  return {
    materials: [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 } } }],
    textures: [{ source: 0 }],
    images: [{ mimeType: "image/png", bufferView: file.view(Buffer.from(pixel, "base64")) }],
  };
}

export interface PuppetOptions {
  /** Only a browser can load a texture. */
  textured?: boolean;
  /** Is added to the name of each clip. */
  suffix?: string;
}

/** Returns the character as a .glb file. */
export function puppet({ textured = false, suffix = "" }: PuppetOptions = {}): Buffer {
  const file = new GlbWriter();
  const joints = limbs.map(({ name, parent, at }) => {
    const children = limbs.flatMap((child, i) => (child.parent === name ? [i] : []));
    const translation = inArmature(at.clone().sub(limbs[indexOf(parent)]?.at ?? new Vector3()));
    return { name, translation, children: children.length > 0 ? children : undefined };
  });
  const unbind = limbs.flatMap(({ at }) => armature.clone().setPosition(at).invert().toArray());
  return file.finish({
    scene: 0,
    scenes: [{ nodes: [limbs.length, limbs.length + 1] }],
    nodes: [...joints, { name: "Armature", matrix: armature.toArray(), children: [0] }, { name: "Body", mesh: 0, skin: 0 }],
    skins: [{ joints: [...limbs.keys()], inverseBindMatrices: file.accessor(Float32Array.from(unbind), 16) }],
    meshes: [{ primitives: limbs.map((l, i) => writeSkin(file, l, i)) }],
    animations: motions.map((motion) => writeAnimation(file, { ...motion, name: motion.name + suffix })),
    ...(textured ? writeTexture(file) : { materials: [{}] }),
  });
}
