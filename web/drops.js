// The files that a user drops on the page, and the command line that uses them.

const largestDrop = 300 << 20; // a browser gives the game 2 GB, and a map grows as it is read
const mostFiles = 2000;

const models = /\.(md2|gltf|glb)$/i;
const elevation = /\.(tiff?|asc|hgt|raw|r16|[rf]32)$/i;
const sidecars =
  /\.(txt|md|xml|prj|tfw|json|html?|pdf|ini)$|(^|\/)(\.|Thumbs\.db|readme|licen[cs]e)/i;

export class BadDrop extends Error {}

/** @type {(entry: FileSystemEntry, files: Map<string, File>) => Promise<void>} */
async function collect(entry, files) {
  if (files.size > mostFiles) return;
  if (entry.isFile) {
    const file = /** @type {FileSystemFileEntry} */ (entry);
    files.set(entry.fullPath.slice(1), await new Promise((done, fail) => file.file(done, fail)));
    return;
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((done, fail) => reader.readEntries(done, fail));
    if (batch.length === 0) return;
    for (const inner of batch) await collect(inner, files);
  }
}

/**
 * By their paths within what was dropped, folders included.
 * @param {DataTransfer} dropped
 */
export async function filesIn(dropped) {
  /** @type {Map<string, File>} */
  const files = new Map();
  // Both must be taken before the first wait, which empties the drop.
  const items = [...dropped.items].map((item) => item.webkitGetAsEntry() ?? item.getAsFile());
  for (const item of items) {
    if (item instanceof File) files.set(item.name, item);
    else if (item) await collect(item, files);
  }
  return files;
}

/** @param {Map<string, File>} files */
function checkSize(files) {
  if (files.size > mostFiles) throw new BadDrop(`The browser takes ${mostFiles} files at most.`);
  const size = [...files.values()].reduce((sum, file) => sum + file.size, 0);
  if (size <= largestDrop) return;
  const subject = files.size > 1 ? "These files hold" : `${[...files.keys()][0]} holds`;
  throw new BadDrop(
    `${subject} ${Math.ceil(size / (1 << 20))} MB, and the limit in a browser is ` +
      `${largestDrop >> 20} MB. Make it smaller, or use the desktop game.`,
  );
}

/** @type {(names: string[], kind: string) => string | undefined} */
function theOnly(names, kind) {
  if (names.length <= 1) return names[0];
  throw new BadDrop(
    `Drop one ${kind} at a time. These are several: ${names.slice(0, 5).join(", ")}.`,
  );
}

/**
 * The level among level files: the one that no other includes.
 * @param {Map<string, File>} files
 */
async function levelIn(files) {
  const texts = new Map();
  for (const [name, file] of files) {
    if (/\.toml$/i.test(name)) texts.set(name, await file.slice(0, 1 << 20).text());
  }
  const lists = [...texts.values()].flatMap(
    (text) => text.match(/(include|lands)\s*=[^\]]*/g) ?? [],
  );
  const included = lists
    .join()
    .toLowerCase()
    .split(/["'/\\]/);
  const outermost = [...texts.keys()].filter((name) => {
    const file = name.replace(/.*\//, "").toLowerCase();
    return !included.includes(file) && !included.includes(file.replace(/\.toml$/, ""));
  });
  const name = theOnly(texts.size > 1 ? outermost : [...texts.keys()], "level");
  return name && { name, scene: /^\s*(\[scene\]|scene\.)/m.test(texts.get(name)) };
}

/** A map and a model stay in use for the next drop, so that they can come one after the other. */
export class Drops {
  #count = 0;
  /** @type {Map<string, {path: string, files: Map<string, Blob>}>} */
  #inUse = new Map();

  /**
   * Call `keep` once the game has taken the files.
   * @type {(given: Map<string, File>) => Promise<Launch & {keep?: () => void}>}
   */
  async launchOf(given) {
    checkSize(given);
    const folder = `/dropped/${++this.#count}/`;
    const files = new Map([...given].map(([name, file]) => [folder + name, file]));
    const names = [...given.keys()].filter((name) => given.size === 1 || !sidecars.test(name));
    /** @param {RegExp} pattern */
    const named = (pattern) => names.filter((name) => pattern.test(name));

    const replay = theOnly(named(/\.jsonl$/i), "replay");
    if (replay) {
      const start = await given
        .get(replay)
        ?.slice(0, 1 << 20)
        .text();
      const command = /"set": ?\["tick=/.test(start ?? "") ? "lecture" : "play";
      return { args: [command, "--replay", folder + replay], files };
    }
    const level = await levelIn(given);
    if (level) return { args: [level.scene ? "lecture" : "play", folder + level.name], files };

    // A player's model brings its weapons, and pictures beside a model are its skins.
    const bodies = named(models).filter((name) => !/(^|\/)(weapon|w_[^/]*)\.md2$/i.test(name));
    const model = theOnly(bodies.length > 0 ? bodies : named(models), "model");
    const map = theOnly(model || named(elevation).length > 0 ? named(elevation) : names, "map");
    if (!model && !map) throw new BadDrop("There is no level, model, map or replay in that.");
    const inUse = new Map(this.#inUse);
    if (model) inUse.set("--enemy", { path: folder + model, files });
    if (map) inUse.set("--heightmap", { path: folder + map, files });
    return {
      args: ["play", "valley", ...[...inUse].flatMap(([option, { path }]) => [option, path])],
      files: new Map([...inUse.values()].flatMap((use) => [...use.files])),
      keep: () => (this.#inUse = inUse),
    };
  }
}
