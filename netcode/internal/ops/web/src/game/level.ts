import { BufferAttribute, BufferGeometry, Color, DoubleSide, Mesh, ShaderMaterial } from "three";

/** Three numbers for each vertex, and three indices for each triangle. */
export interface Triangles {
  readonly vertices: Float32Array;
  readonly indices: Uint32Array;
}

// The server sends only collision triangles, so a grid stands in for textures. It is fixed to the mesh, and so shows
// how a solid object moves.
const vertexShader = `
varying vec3 local;
varying vec3 place;
void main() {
  local = position;
  place = (modelMatrix * vec4(position, 1.0)).xyz;
  gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
}`;

const fragmentShader = `
uniform vec3 wallPaint;
uniform vec3 floorPaint;
uniform float linesPerMetre;
uniform vec3 haze;
varying vec3 local;
varying vec3 place;
void main() {
  vec3 normal = normalize(cross(dFdx(place), dFdy(place)));
  vec3 cell = local * linesPerMetre;
  vec3 blur = fwidth(cell) + 1e-5;
  vec3 grid = 1.0 - min(abs(fract(cell - 0.5) - 0.5) / (blur + 0.008), 1.0);
  vec3 across = abs(normalize(cross(dFdx(local), dFdy(local))));
  vec3 lines = grid * step(across, vec3(0.9)) * (1.0 - smoothstep(0.05, 0.4, blur));
  vec3 paint = mix(wallPaint, floorPaint, smoothstep(0.5, 0.8, abs(normal.y)));
  paint *= 0.7 + 0.42 * dot(normal, normalize(vec3(0.6, 0.7, 0.3)));
  paint += 0.06 * max(lines.x, max(lines.y, lines.z));
  gl_FragColor = vec4(mix(paint, haze, 1.0 - exp(-0.004 * distance(place, cameraPosition))), 1.0);
  #include <colorspace_fragment>
}`;

/** Returns a material that fades with distance into a haze. */
function gridMaterial(wallPaint: Color, floorPaint: Color, linesPerMetre: number, haze: Color): ShaderMaterial {
  const uniforms = {
    wallPaint: { value: wallPaint },
    floorPaint: { value: floorPaint },
    linesPerMetre: { value: linesPerMetre },
    haze: { value: haze },
  };
  return new ShaderMaterial({ vertexShader, fragmentShader, uniforms, side: DoubleSide });
}

/** Returns the level's material in another colour, and with a finer grid. */
export function solidMaterial(tint: Color, haze: Color): ShaderMaterial {
  return gridMaterial(tint, tint.clone().multiplyScalar(0.55), 4, haze);
}

export function geometryOf({ vertices, indices }: Triangles): BufferGeometry {
  return new BufferGeometry()
    .setAttribute("position", new BufferAttribute(vertices, 3))
    .setIndex(new BufferAttribute(indices, 1));
}

/** Returns the triangles that stop shots. */
export function levelMesh(map: Triangles, haze: Color): Mesh {
  const mesh = new Mesh(geometryOf(map), gridMaterial(new Color(0.33, 0.38, 0.47), new Color(0.13, 0.16, 0.21), 1, haze));
  mesh.name = "level";
  return mesh;
}
