// Runs one command of the game, on a thread of its own. There it may block while it fetches and
// loads, and the page stays alive to show the progress.
import loadGame from "./blindside.js";
import { DownloadFailure, fetchBlock } from "./blocks.js";
import { Files } from "./files.js";

/** The game repeats these in every frame. The page needs only their changes. */
const states = new Map(
  ["volume", "balance", "paused", "layers", "listen"].map((what) => [what, ""]),
);

/** @type {{game: GameModule, files: Files} | undefined} */
let loaded;
/** @type {Order[]} */
const early = [];
/** @type {OffscreenCanvas | undefined} */
let canvas;
let running = false;
let busy = true; // the page shows the progress of a load
let stale = false; // a load began in this frame, whose picture is still the old screen's

/** @type {(what: string, text?: string, numbers?: number[], bytes?: Uint8Array) => void} */
function tell(what, text = "", numbers = [], bytes = undefined) {
  if (states.get(what) === String(numbers)) return;
  if (states.has(what)) states.set(what, String(numbers));
  if (what === "drawn" && stale) return void (stale = false);
  if (what === "drawn" && !busy) return;
  if (what === "loading") stale = running;
  if (["loading", "arrived", "drawn"].includes(what)) busy = what !== "drawn";
  if (what === "running" || what === "ended") running = what === "running";
  if (what === "ended") loaded?.files.flush();
  postMessage({ what, text, numbers, bytes });
}

function drawFrame() {
  if (!running || !loaded) return;
  loaded.game.ccall("on_frame", null, [], []);
  loaded.files.flush();
}

function animate() {
  drawFrame();
  if (running) requestAnimationFrame(animate);
}

/** @param {Order} order */
function follow(order) {
  if (!loaded) return void early.push(order);
  if (order.what === "stored") loaded.files.put(order.path, order.bytes);
  if (order.what !== "event") return;
  const { name, values } = order;
  const [width, height, focused] = values.map(Number);
  const resized = name === "window" && (canvas?.width !== width || canvas.height !== height);
  if (resized && canvas) Object.assign(canvas, { width, height });
  loaded.game.ccall(
    `on_${name}`,
    null,
    values.map((value) => typeof value),
    values,
  );
  // A hidden tab gets no animation frames, and its game must still pause and save.
  if (resized || name === "close" || (name === "window" && !focused)) drawFrame();
}

/** @param {Order & {what: "start"}} order */
async function start(order) {
  canvas = order.canvas;
  canvas?.addEventListener("webglcontextlost", () => tell("lostContext"));
  const gl = canvas?.getContext("webgl2", {
    alpha: false,
    antialias: false,
    depth: false,
    powerPreference: "high-performance",
  });
  if (canvas && !gl) return tell("noWebGl");
  if (gl?.getParameter(gl.RENDERER) === "WebKit WebGL")
    gl.getExtension("WEBGL_debug_renderer_info");

  /** @type {GameModule} */
  const game = await loadGame({
    wasmBinary: await fetchBlock(order.manifest.program, (bytes) => tell("arrived", "", [bytes])),
    print: (/** @type {string} */ line) => tell("output", line),
    printErr: (/** @type {string} */ line) => tell("notice", line),
    tell,
  });
  if (gl) game.GL.makeContextCurrent(game.GL.registerContext(gl, { majorVersion: 2 }));
  const files = new Files(game, order.manifest, tell);
  for (const [path, file] of order.files ?? []) {
    files.put(path, new Uint8Array(await file.arrayBuffer()));
  }
  loaded = { game, files };
  early.splice(0).forEach(follow);
  const status = game.callMain([...order.args]);
  if (running) animate();
  else tell("ended", "", [status]);
}

onmessage = (/** @type {MessageEvent<Order>} */ { data: order }) => {
  if (order.what !== "start") return follow(order);
  start(order).catch((error) =>
    tell(error instanceof DownloadFailure ? "noDownload" : "crash", error.message),
  );
};
