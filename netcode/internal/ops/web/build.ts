// Builds src into dist, which the server embeds.
import { copyFile, mkdir, readFile, readdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type BuildOptions, type Plugin, build } from "esbuild";

const options = {
  bundle: true,
  format: "esm",
  target: "es2022",
  minify: true,
  lineLimit: 500,
  conditions: ["source"],
  outdir: "dist",
  legalComments: "none",
} satisfies BuildOptions;

/** Leaves third-party code out of our bundles, which import it from a path. */
function vendored(path: string): Plugin {
  return {
    name: "vendored",
    setup(b) {
      b.onResolve({ filter: /^(three|flatbuffers|@noble\/)/ }, () => ({ path, external: true, sideEffects: false }));
    },
  };
}

/** Returns the licences of the packages that the input files belong to. */
async function notices(inputs: string[]): Promise<string> {
  const packageFolder = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
  const folders = new Set(inputs.flatMap((file) => packageFolder.exec(file)?.[0] ?? []));
  const parts = ["vendor.js holds the packages below.\n"];
  for (const folder of [...folders].sort()) {
    const manifest = await readFile(join(folder, "package.json"), "utf8");
    const { name, version } = JSON.parse(manifest) as { name: string; version: string };
    const licence = (await readdir(folder)).find((file) => /^licen[cs]e/i.test(file));
    if (licence === undefined) throw new Error(`${name} has no licence file`);
    parts.push(`== ${name} ${version} ==\n\n${await readFile(join(folder, licence), "utf8")}`);
  }
  return parts.join("\n");
}

await rm("dist", { recursive: true, force: true });
await mkdir("dist");
const vendor = await build({
  ...options,
  entryPoints: ["src/vendor.ts"],
  metafile: true,
  banner: { js: "/*! Third-party code. Its licences are in licences.txt. */" },
});
await writeFile("dist/licences.txt", await notices(Object.keys(vendor.metafile.inputs)));
await build({
  ...options,
  plugins: [vendored("./vendor.js")],
  entryPoints: {
    game: "src/game/main.ts",
    console: "src/console/main.ts",
    inspector: "src/inspector/main.ts",
    advice: "src/advice/main.ts",
    watch: "src/watch/main.ts",
    style: "src/style.css",
  },
});
// The rig page is one file, whose import map says where "vendor" is.
await build({ ...options, plugins: [vendored("vendor")], entryPoints: { rig: "src/rig/main.ts" } });
for (const page of ["game", "console", "inspector", "advice", "rig", "watch"]) {
  await copyFile(`src/${page}/page.html`, `dist/${page}.html`);
}

// Linking the bundles fails if one needs a name that vendor.ts does not export.
await build({
  ...options,
  entryPoints: ["dist/game.js", "dist/console.js", "dist/rig.js", "dist/watch.js"],
  alias: { vendor: "./dist/vendor.js" },
  outdir: "linked",
  write: false,
  logOverride: { "import-is-undefined": "error" },
});
