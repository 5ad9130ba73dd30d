import { Mesh, type MeshBasicMaterial, MeshLambertMaterial, MeshStandardMaterial, type Object3D } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import type { Model } from "./animated-model.js";

/** A mesh that GLTFLoader has made has one material, and each kind that it uses has a colour and a map. */
type ModelMesh = Mesh<Mesh["geometry"], MeshBasicMaterial | MeshLambertMaterial | MeshStandardMaterial>;

function isMesh(node: Object3D): node is ModelMesh {
  return node instanceof Mesh;
}

export function meshesOf(root: Object3D): ModelMesh[] {
  return root.getObjectsByProperty("isMesh", true).filter(isMesh);
}

/** Keeps a material's colours and cut-outs. The pages have nothing for metal to reflect, so it would be black. */
function matte(material: MeshStandardMaterial): MeshLambertMaterial {
  const { color, map, vertexColors, side, alphaTest, transparent, opacity, flatShading } = material;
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
    if (mesh.material instanceof MeshStandardMaterial) {
      mesh.material = matte(mesh.material);
    }
    // three.js culls by the bounds of the first pose that it sees.
    mesh.frustumCulled = false;
  }
  return { scene, animations };
}
