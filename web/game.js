// One run of the game: its worker, its canvas, its controls and its sound.
import { Controls } from "./controls.js";
import { Sound } from "./sound.js";
import * as view from "./view.js";

const sounds = ["play", "loop", "listen", "theme", "layers", "volume", "balance", "paused"];

export class Game {
  canvas = document.createElement("canvas");
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  #storage;
  #listen;

  /**
   * It starts hidden, and takes no input until its controls are activated.
   * @param {Launch} launch
   * @param {Manifest} manifest
   * @param {import("./storage.js").Storage} storage
   * @param {(game: Game, news: News) => void} listen told of all that concerns the page
   */
  constructor({ args, files }, manifest, storage, listen) {
    this.#storage = storage;
    this.#listen = listen;
    this.sound = new Sound(manifest, view.notify);
    view.part("stage").prepend(this.canvas);
    this.#worker.onmessage = ({ data }) => this.#hear(data);
    this.#worker.onerror = (error) => {
      error.preventDefault();
      const thrown = error instanceof ErrorEvent;
      const text = thrown ? error.message : "worker.js";
      listen(this, { what: thrown ? "crash" : "noDownload", text, numbers: [] });
    };
    storage.files.forEach(this.#store);
    storage.listeners.add(this.#store);
    this.controls = new Controls(this.canvas, this.send, view.showPrompt);
    const canvas = this.canvas.transferControlToOffscreen();
    this.#order({ what: "start", args, files, manifest, canvas }, [canvas]);
  }

  /** @type {(order: Order, moved?: Transferable[]) => void} */
  #order(order, moved = []) {
    this.#worker.postMessage(order, moved);
  }

  /** @param {import("./storage.js").Change} change */
  #store = (change) => this.#order({ what: "stored", ...change });

  /**
   * Calls on_NAME in src/platform/os/os_web.cpp.
   * @type {(name: string, ...values: (string | number | boolean)[]) => void}
   */
  send = (name, ...values) => this.#order({ what: "event", name, values });

  /** @param {string} key */
  tap(key) {
    for (const down of [true, false]) this.send("key", key, down);
  }

  /** @param {News} news */
  #hear(news) {
    const { what, text, numbers, bytes } = news;
    if (sounds.includes(what)) this.sound.hear(news);
    else if (what === "stored") this.#storage.write({ path: text, bytes }, this.#store);
    else if (what === "rumble") this.controls.gamepads.play(numbers);
    else if (what === "capture") this.controls.capture(numbers[0] === 1);
    else this.#listen(this, news);
    if (what === "ended") this.abort();
  }

  #leavePage() {
    this.controls.close();
    this.sound.close();
    this.canvas.remove();
  }

  /** Lets it store what it has, out of sight. */
  close() {
    this.#leavePage();
    this.send("close");
  }

  abort() {
    this.#leavePage();
    this.#storage.listeners.delete(this.#store);
    this.#worker.terminate();
  }
}
