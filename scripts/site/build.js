// build.js COMPILED SITE: makes the static site from the page in web/, the game's files, and the
// module that Emscripten has left in COMPILED. It runs in the project's root.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";

import { pack, writeBlock } from "./pack.js";

const [compiled, site] = process.argv.slice(2);
const wasm = fs.readFileSync(path.join(compiled, "blindside.wasm"));

/** @type {(folder: string) => string[]} */
const filesUnder = (folder) =>
  fs
    .readdirSync(folder, { withFileTypes: true })
    .flatMap((entry) =>
      entry.isDirectory() ? filesUnder(`${folder}/${entry.name}`) : `${folder}/${entry.name}`,
    )
    .sort();

function gameFiles() {
  const names = [...filesUnder("assets"), ...filesUnder("shaders")];
  const wanted = names.filter((name) => !/^assets\/(forge\/|icon\.)/.test(name));
  const files = new Map(wanted.map((name) => [name, fs.readFileSync(name)]));
  for (const font of ["DejaVuSans.ttf", "DejaVuSansMono.ttf"]) {
    files.set(`fonts/${font}`, fs.readFileSync(`/usr/share/fonts/truetype/dejavu/${font}`));
  }
  return files;
}

/**
 * Asks the game itself, which knows their order.
 * @param {Map<string, Buffer>} files
 */
async function listScenes(files) {
  /** @type {Manifest["scenes"]} */
  const scenes = [];
  const { default: load } = await import(pathToFileURL(path.join(compiled, "blindside.js")).href);
  /** @type {GameModule} */
  const game = await load({
    wasmBinary: wasm,
    /** @param {string} line */
    print: (line) => scenes.push({ name: line.split(" ")[0], about: line.replace(/^\S+ +/, "") }),
    tell: console.error,
  });
  for (const [name, bytes] of files) {
    game.FS.mkdirTree(path.posix.dirname(`/game/${name}`));
    game.FS.writeFile(`/game/${name}`, bytes);
  }
  if (game.callMain(["lecture", "--list"]) !== 0) throw new Error("the scenes cannot be listed");
  return scenes;
}

function licences() {
  const emscripten = execFileSync("em-config", ["EMSCRIPTEN_ROOT"], { encoding: "utf8" }).trim();
  const libraries = filesUnder("build/cross-libraries/licences").filter(
    (file) => !/sdl|glut|glew/.test(file),
  );
  return [
    "LICENSE",
    "/usr/share/doc/fonts-dejavu-core/copyright",
    ...libraries,
    `${emscripten}/LICENSE`,
    `${emscripten}/system/lib/libc/musl/COPYRIGHT`,
    `${emscripten}/system/lib/libcxx/LICENSE.TXT`,
  ]
    .map((file) => fs.readFileSync(file, "utf8"))
    .join(`\n${"=".repeat(78)}\n\n`);
}

fs.rmSync(site, { recursive: true, force: true });
fs.mkdirSync(path.join(site, "data"), { recursive: true });
const page = filesUnder("web").filter((file) => !/bridge\.js$|\.ts$|index\.html$/.test(file));
const copied = [...page, "assets/icon.png", "assets/fonts/display.ttf", `${compiled}/blindside.js`];
for (const file of copied) fs.copyFileSync(file, path.join(site, path.basename(file)));
fs.writeFileSync(path.join(site, "licences.txt"), licences());

const files = gameFiles();
/** @type {Manifest} */
const manifest = {
  program: writeBlock(wasm, site),
  blocks: pack(files, site, path.join(compiled, "encoded")),
  levels: [...files.keys()].flatMap(
    (name) => name.match(/^assets\/levels\/(\w+)\.toml$/)?.[1] ?? [],
  ),
  scenes: await listScenes(files),
};
fs.writeFileSync(path.join(site, "manifest.json"), JSON.stringify(manifest));
// Last, so that an interrupted build has no page.
fs.copyFileSync("web/index.html", path.join(site, "index.html"));
console.error(`The site is in ${path.resolve(site)}`);
