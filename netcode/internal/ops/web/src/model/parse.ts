import { type Material, type Mesh, MeshLambertMaterial, type MeshStandardMaterial, type Object3D } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import type { Model } from "./animated-model.js";

/** A mesh of a model that `parseModel` has read. */
export type ModelMesh = Mesh<Mesh["geometry"], MeshLambertMaterial>;

export function meshesOf(root: Object3D): ModelMesh[] {
  return root.getObjectsByProperty("isMesh", true) as ModelMesh[];
}

/** Keeps a material's colours and cut-outs. The pages have nothing for metal to reflect, so it would be black. */
function matte(material: Material): MeshLambertMaterial {
  const { color, map, vertexColors, side, alphaTest, transparent, opacity } = material as MeshStandardMaterial;
  const flatShading = "flatShading" in material && material.flatShading === true;
  return new MeshLambertMaterial({ color, map, vertexColors, side, alphaTest, transparent, opacity, flatShading });
}

/** Reads a binary glTF file, and makes it ready to be copied and drawn. */
export async function parseModel(file: ArrayBuffer): Promise<Model> {
  const { scene, animations } = await new GLTFLoader().parseAsync(file, "");
  scene.traverse((node) => {
    // Clips find a node with no name by its UUID, which a copy does not keep.
    node.name ||= node.uuid;
    // The file's own lights would light the whole level.
    if ("isLight" in node) {
      node.layers.disableAll();
    }
  });
  for (const mesh of meshesOf(scene)) {
    mesh.material = matte(mesh.material);
    // three.js culls by the bounds of the first pose that it sees.
    mesh.frustumCulled = false;
  }
  return { scene, animations };
}
