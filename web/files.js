// The file system that the game sees in its worker:
//   /game       its own files, each fetched when it is first read
//   /stored     settings, scores and saves, which the page keeps
//   /downloads  the current folder; the page offers what is written there
import { filesOf } from "./blocks.js";
import { isHeightMap, restoreHeights } from "./heights.js";

const inputOutputError = 29;
const patienceSeconds = 180;

/** @type {(game: GameModule, block: Block) => Uint8Array} */
function fetchNow(game, block) {
  const request = new XMLHttpRequest();
  request.open("GET", new URL(block.url, import.meta.url), false);
  request.responseType = "arraybuffer";
  request.timeout = 1000 * patienceSeconds;
  request.send();
  const sent = new Uint8Array(request.response);
  if (request.status !== 200 || sent.length !== block.sent) throw new Error("not the whole block");
  const from = game._malloc(sent.length + block.size) >>> 0;
  if (from === 0) throw new Error("no memory");
  const to = from + sent.length;
  game.HEAPU8.set(sent, from);
  const size = game._inflate_block(to, block.size, from, sent.length);
  const bytes = game.HEAPU8.slice(to, to + block.size);
  game._free(from);
  if (size !== block.size) throw new Error("a damaged block");
  return bytes;
}

export class Files {
  /**
   * What the page knows of each stored file. The game replaces a file whole, by another node.
   * @type {Map<string, FileNode>}
   */
  #known = new Map();
  #game;
  #tell;

  /**
   * @param {GameModule} game
   * @param {Manifest} manifest
   * @param {(what: string, text?: string, numbers?: number[], bytes?: Uint8Array) => void} tell
   */
  constructor(game, manifest, tell) {
    this.#game = game;
    this.#tell = tell;
    for (const block of manifest.blocks) this.#mount(block);
    for (const folder of ["/stored", "/downloads"]) game.FS.mkdirTree(folder);
    game.FS.chdir("/downloads");
  }

  /** @param {PackedBlock} block */
  #mount(block) {
    const { FS } = this.#game;
    /** @type {Uint8Array | undefined} */
    let bytes;
    for (const { name, start, end } of filesOf(block)) {
      const path = `/game/${name}`;
      FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      const node = FS.create(path);
      const plain = node.stream_ops;
      node.usedBytes = end - start;
      node.stream_ops = {
        ...plain,
        read: (stream, _heap, ...place) => {
          const part = (bytes ??= this.#fetch(block)).subarray(start, end);
          node.contents ??= isHeightMap(name) ? restoreHeights(part) : part;
          // The fetch may have grown the memory, which leaves its old views empty.
          return plain.read(stream, this.#game.HEAPU8, ...place);
        },
      };
    }
  }

  /** @param {Block} block */
  #fetch(block) {
    this.#tell("arrived", "", [0]);
    for (let tries = 0; tries < 2; ++tries) {
      try {
        const bytes = fetchNow(this.#game, block);
        this.#tell("arrived", "", [block.sent]);
        return bytes;
      } catch {
        continue;
      }
    }
    this.#tell("noDownload", block.url);
    throw new this.#game.FS.ErrnoError(inputOutputError);
  }

  /**
   * Writes a file or, with no bytes, removes it.
   * @type {(path: string, bytes?: Uint8Array) => void}
   */
  put(path, bytes) {
    const { FS } = this.#game;
    if (FS.analyzePath(path).exists) FS.unlink(path);
    this.#known.delete(path);
    if (!bytes) return;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, bytes, { canOwn: true });
    if (path.startsWith("/stored/")) this.#known.set(path, FS.lookupPath(path).node);
  }

  /** @type {(folder: string) => string[]} */
  #under(folder) {
    const { FS } = this.#game;
    return FS.readdir(folder)
      .filter((name) => !name.startsWith("."))
      .map((name) => `${folder}/${name}`)
      .flatMap((path) => (FS.isDir(FS.stat(path).mode) ? this.#under(path) : path));
  }

  /** Hands the page what the game has written or removed since the last call. */
  flush() {
    const { FS } = this.#game;
    const now = new Map(this.#under("/stored").map((path) => [path, FS.lookupPath(path).node]));
    for (const [path, node] of now) {
      if (this.#known.get(path) !== node) this.#tell("stored", path, [], FS.readFile(path));
    }
    for (const path of this.#known.keys()) if (!now.has(path)) this.#tell("stored", path);
    this.#known = now;
    for (const path of this.#under("/downloads")) {
      this.#tell("download", path.slice(path.lastIndexOf("/") + 1), [], FS.readFile(path));
      FS.unlink(path);
    }
  }
}
