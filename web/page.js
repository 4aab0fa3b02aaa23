// The page's entry point. It starts a game for Play, a link or a drop, and follows its news.
import { BadDrop, Drops, filesIn } from "./drops.js";
import { Game } from "./game.js";
import { BadLink, frontPage, launchOf, linkOfMoment, linkOfSettings } from "./links.js";
import { Storage } from "./storage.js";
import * as view from "./view.js";

const savedNote = "A journey is saved every ten seconds, and Continue on the title opens it.";

/** @type {Record<string, (detail: string) => [string, string]>} */
const troubles = {
  noWebGl: () => [
    "No WebGL 2",
    "This browser cannot draw the game. Turn on its graphics acceleration, or use a recent Chrome, Edge, Firefox or Safari.",
  ],
  noDownload: (file) => [
    "A download failed",
    `Part of the game (${file}) did not arrive. Check your connection, and try again.`,
  ],
  lostContext: () => [
    "The graphics were lost",
    `The browser has taken the graphics card from the game. Close heavy tabs, and try again. ${savedNote}`,
  ],
  crash: (cause) => ["The game has stopped", `${cause}. ${savedNote}`],
};

const storage = new Storage(view.notify);
const drops = new Drops();
/** @type {Manifest} */
let manifest;
/** @type {Game | undefined} the one on the screen */
let shown;
/** @type {Game | undefined} it takes the other's place once it runs, so a bad file loses nothing */
let coming;
/** @type {(() => void) | undefined} */
let onceRunning;
let wantedDownload = ""; // the extension that a button has asked for

/** @param {Launch & {keep?: () => void}} launch */
function start(launch) {
  if (!HTMLCanvasElement.prototype.transferControlToOffscreen) {
    return view.showTrouble(...troubles.noWebGl(""));
  }
  coming?.abort();
  shown?.controls.activate(false);
  view.show("game");
  view.showProgress("Fetching the game");
  onceRunning = launch.keep;
  coming = new Game(launch, manifest, storage, follow);
}

/** @type {(heading: string, text: string, retry?: () => void) => void} */
function refuse(heading, text, retry) {
  if (!shown) return view.showTrouble(heading, text, retry);
  view.show("game");
  view.notify(text);
  shown.controls.activate(true);
}

/** @param {Game} game */
function forget(game) {
  if (game === shown) shown = undefined;
  if (game === coming) coming = undefined;
}

/** @param {unknown} error */
function explain(error) {
  if (error instanceof BadLink) refuse("This link does not work", error.message);
  else if (error instanceof BadDrop) refuse("These files cannot be used", error.message);
  else if (error instanceof DOMException) refuse("These files cannot be read", error.message);
  else throw error;
}

/** @type {(name: string, bytes: Uint8Array<ArrayBuffer>) => void} */
function offer(name, bytes) {
  if (!wantedDownload) view.notify("", view.downloadOf(name, bytes));
  else if (name.endsWith(wantedDownload)) view.downloadOf(name, bytes).click();
}

/** @type {(game: Game, news: News) => void} */
function follow(game, { what, text, numbers, bytes }) {
  if (game !== (coming ?? shown)) return;
  if (what in troubles || what === "failure") {
    forget(game);
    if (what === "lostContext") game.close();
    else if (what !== "failure") game.abort();
    if (what === "failure") return refuse("The game cannot go on", text);
    return refuse(...troubles[what](text), () => location.reload());
  }
  if (what === "running") {
    shown?.close();
    [shown, coming] = [game, undefined];
    onceRunning?.();
    view.showTitle("Blindside");
    game.controls.activate(true);
  }
  if (what === "ended") {
    forget(game);
    history.replaceState(null, "", frontPage());
    view.show("front");
  }
  if (what === "arrived") view.showProgress(undefined, numbers[0]);
  if (what === "loading") view.showProgress(text);
  if (what === "drawn") view.show("game");
  if (what === "notice") view.notify(text);
  if (what === "title") view.showTitle(text);
  if (what === "settings") view.shareLink(linkOfSettings(text));
  if (what === "moment") linkOfMoment(text).then(view.shareLink, explain);
  if (what === "download" && bytes) offer(text, bytes);
  if (what === "fullScreen") {
    // Where the browser refuses, the game stays in its window.
    if (numbers[0] && navigator.userActivation?.isActive)
      document.body.requestFullscreen?.().catch(() => {});
    if (!numbers[0] && document.fullscreenElement) document.exitFullscreen();
  }
}

/** @param {Promise<Map<string, File>>} files */
function useFiles(files) {
  files.then(async (given) => given.size > 0 && start(await drops.launchOf(given))).catch(explain);
}

function followLink() {
  launchOf(new URL(location.href), manifest).then(
    (launch) => (launch ? start(launch) : shown || coming || view.show("front")),
    explain,
  );
}

function wireButtons() {
  const chooser = /** @type {HTMLInputElement} */ (view.part("chooser"));
  /** @param {string} extension */
  const download = (extension) => {
    wantedDownload = extension;
    shown?.tap("F12");
  };
  const actions = {
    play: () => start({ args: [] }),
    choose: () => chooser.click(),
    open: () => chooser.click(),
    link: () => shown?.tap("Grave"),
    picture: () => download(".png"),
    replay: () => download(".jsonl"),
    leave: () => shown?.send("close"),
  };
  for (const [id, action] of Object.entries(actions)) {
    view.part(id).onclick = () => {
      view.part(id).blur();
      action();
    };
  }
  chooser.onchange = () => {
    useFiles(Promise.resolve(new Map([...(chooser.files ?? [])].map((file) => [file.name, file]))));
    chooser.value = "";
  };
  addEventListener("keydown", () => (wantedDownload = ""));
  for (const name of ["keydown", "mousedown"]) addEventListener(name, () => shown?.sound.wake());
  addEventListener("hashchange", followLink);
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    if (event.dataTransfer) useFiles(filesIn(event.dataTransfer));
  });
}

async function main() {
  try {
    manifest = await (await fetch("manifest.json", { cache: "no-cache" })).json();
  } catch {
    return view.showTrouble(...troubles.noDownload("manifest.json"), () => location.reload());
  }
  await storage.open();
  view.listScenes(manifest.scenes);
  wireButtons();
  view.part("play").removeAttribute("disabled");
  followLink();
  if (location.search && matchMedia("(any-hover: none)").matches) {
    view.notify(view.part("phone").textContent ?? "");
  }
}

main();
