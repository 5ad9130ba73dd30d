import type { Game } from "hindsight-client";
import { BufferAttribute, BufferGeometry, type Color, DoubleSide, Mesh, ShaderMaterial } from "three";

// The server sends only collision triangles, so a metre grid stands in for textures.
const vertexShader = `
varying vec3 place;
void main() {
  place = position;
  gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
}`;

const fragmentShader = `
uniform vec3 haze;
varying vec3 place;
void main() {
  vec3 normal = normalize(cross(dFdx(place), dFdy(place)));
  vec3 blur = fwidth(place) + 1e-5;
  vec3 grid = 1.0 - min(abs(fract(place - 0.5) - 0.5) / (blur + 0.008), 1.0);
  vec3 lines = grid * step(abs(normal), vec3(0.9)) * (1.0 - smoothstep(0.05, 0.4, blur));
  vec3 paint = mix(vec3(0.33, 0.38, 0.47), vec3(0.13, 0.16, 0.21), smoothstep(0.5, 0.8, abs(normal.y)));
  paint *= 0.7 + 0.42 * dot(normal, normalize(vec3(0.6, 0.7, 0.3)));
  paint += 0.06 * max(lines.x, max(lines.y, lines.z));
  gl_FragColor = vec4(mix(paint, haze, 1.0 - exp(-0.004 * distance(place, cameraPosition))), 1.0);
  #include <colorspace_fragment>
}`;

/** Returns the triangles that stop shots, fading with distance into a haze. */
export function levelMesh({ vertices, indices }: Game["map"], haze: Color): Mesh {
  const geometry = new BufferGeometry()
    .setAttribute("position", new BufferAttribute(vertices, 3))
    .setIndex(new BufferAttribute(indices, 1));
  const uniforms = { haze: { value: haze } };
  const mesh = new Mesh(geometry, new ShaderMaterial({ vertexShader, fragmentShader, uniforms, side: DoubleSide }));
  mesh.name = "level";
  return mesh;
}
