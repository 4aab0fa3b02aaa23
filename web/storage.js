// Keeps the game's stored files in IndexedDB, and tells every game that is open, in this tab or
// another, of each change. The game itself merges its changes into the newest file.

/** @typedef {{path: string, bytes?: Uint8Array}} Change */

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const answerOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

// Sites in two folders of one host keep apart.
const name = `blindside ${new URL(".", import.meta.url).pathname}`;

export class Storage {
  /** @type {Map<string, Change>} */
  files = new Map();
  /** @type {Set<(change: Change) => void>} */
  listeners = new Set();
  /** @type {IDBDatabase | undefined} */
  #database;
  /** @type {BroadcastChannel | undefined} */
  #tabs;
  #complain;
  #failing = false;

  /** @param {(text: string) => void} complain */
  constructor(complain) {
    this.#complain = complain;
  }

  async open() {
    try {
      const opening = indexedDB.open(name, 1);
      opening.onupgradeneeded = () =>
        opening.result.createObjectStore("files", { keyPath: "path" });
      const database = await answerOf(opening);
      this.#tabs = new BroadcastChannel(name);
      const reading = answerOf(database.transaction("files").objectStore("files").getAll());
      this.#tabs.onmessage = ({ data }) => reading.then(() => this.#note(data));
      for (const file of await reading) this.#note(file);
      this.#database = database;
    } catch {
      this.#complain(
        "This browser lets the game store nothing, so settings, scores and journeys last only " +
          "until you close the page. Allow this site's data to keep them.",
      );
    }
  }

  /** @type {(change: Change, from?: (change: Change) => void) => void} */
  #note(change, from) {
    if (change.bytes) this.files.set(change.path, change);
    else this.files.delete(change.path);
    for (const listener of this.listeners) if (listener !== from) listener(change);
  }

  /**
   * `from` is the listener that knows already.
   * @type {(change: Change, from: (change: Change) => void) => Promise<void>}
   */
  async write(change, from) {
    this.#note(change, from);
    this.#tabs?.postMessage(change);
    if (!this.#database) return;
    try {
      const transaction = this.#database.transaction("files", "readwrite");
      if (change.bytes) transaction.objectStore("files").put(change);
      else transaction.objectStore("files").delete(change.path);
      transaction.commit();
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = reject;
      });
      this.#failing = false;
    } catch {
      if (this.#failing) return;
      this.#failing = true;
      this.#complain(
        "The browser has refused to store the game's latest changes, and keeps the older ones. " +
          "Free some disk space, or allow this site's data.",
      );
    }
  }
}
