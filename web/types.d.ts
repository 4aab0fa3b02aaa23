// The shapes that the page, the worker and the site's builder share.

/** A compressed file of the site. */
interface Block {
  url: string;
  size: number;
  sent: number;
}

/** One that holds these files, end to end. */
interface PackedBlock extends Block {
  files: { name: string; size: number }[];
}

interface Manifest {
  program: Block;
  blocks: PackedBlock[];
  levels: string[];
  scenes: { name: string; about: string }[];
}

/** A command line of the game, and the user's files that it names, by their paths. */
interface Launch {
  args: string[];
  files?: Map<string, Blob>;
}

/** From the page to the worker. */
type Order =
  | ({ what: "start"; manifest: Manifest; canvas?: OffscreenCanvas } & Launch)
  | { what: "event"; name: string; values: (string | number | boolean)[] }
  | { what: "stored"; path: string; bytes?: Uint8Array };

/** From the worker to the page. */
interface News {
  what: string;
  text: string;
  numbers: number[];
  bytes?: Uint8Array<ArrayBuffer>;
}

/** What is used of Emscripten's module. cmake/web.cmake exports it. */
interface GameModule {
  FS: FileSystemModule;
  GL: {
    registerContext(gl: WebGL2RenderingContext, attributes: object): number;
    makeContextCurrent(handle: number): void;
  };
  HEAPU8: Uint8Array<ArrayBuffer>;
  callMain(args: string[]): number;
  ccall(name: string, result: null, types: string[], values: unknown[]): void;
  _malloc(size: number): number;
  _free(address: number): void;
  _inflate_block(to: number, room: number, from: number, size: number): number;
}

interface FileNode {
  contents: Uint8Array | null;
  usedBytes: number;
  stream_ops: { read(...values: unknown[]): number };
}

interface FileSystemModule {
  ErrnoError: new (code: number) => Error;
  create(path: string): FileNode;
  lookupPath(path: string): { node: FileNode };
  analyzePath(path: string): { exists: boolean };
  stat(path: string): { mode: number };
  isDir(mode: number): boolean;
  chdir(path: string): void;
  mkdirTree(path: string): void;
  readdir(path: string): string[];
  readFile(path: string): Uint8Array<ArrayBuffer>;
  writeFile(path: string, bytes: Uint8Array, options?: { canOwn: boolean }): void;
  unlink(path: string): void;
}

// What the linker gives bridge.js.
declare function addToLibrary(library: object): void;
declare function UTF8ToString(address: number, most?: number): string;
declare const HEAPF64: Float64Array;
declare const Module: { tell(what: string, text: string, numbers: number[]): void };

// Only Chromium has it.
interface Navigator {
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}
