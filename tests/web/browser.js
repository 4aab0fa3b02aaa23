// A browser, and the site in a subfolder of a plain host.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { chromium } from "playwright-core";

import { serve } from "../../scripts/site/serve.js";

export const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "blindside-web-"));
const host = await serve("build", 0);
export const site = `${host.url}web/`;

/** @param {string[]} flags */
const launch = (flags) =>
  chromium.launch({
    executablePath:
      process.env.BLINDSIDE_CHROMIUM ??
      execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", ...flags],
  });
const shared = await launch([]);

after(async () => {
  await shared.close();
  host.server.close();
  if (!process.env.BLINDSIDE_KEEP) fs.rmSync(scratch, { recursive: true });
});

/** Waits for `ask` to give something true, and gives that. The limit only ends a hang. */
export async function until(what, ask) {
  for (const end = Date.now() + 180_000; Date.now() < end; await sleep(100)) {
    const answer = await ask();
    if (answer) return answer;
  }
  assert.fail(`this never came: ${what}`);
}

/** One tab. Playwright's own `evaluate` counts as a click, so this looks at the page without it. */
class Tab {
  complaints = [];
  fetched = new Set();

  static async in(context) {
    const tab = new Tab();
    tab.page = await context.newPage();
    tab.page.setDefaultTimeout(180_000);
    tab.session = await context.newCDPSession(tab.page);
    tab.page.on("pageerror", (error) => tab.complaints.push(error.message));
    tab.page.on("request", (request) => tab.fetched.add(request.url()));
    tab.page.on("console", (message) => {
      // WebGL's errors come as warnings. So does its remark on reading pixels back.
      const bad = ["error", "warning"].includes(message.type());
      if (bad && !/GL Driver Message .*Performance/.test(message.text())) {
        tab.complaints.push(message.text());
      }
    });
    return tab;
  }

  async peek(expression) {
    const options = { expression, returnByValue: true, awaitPromise: true };
    return (await this.session.send("Runtime.evaluate", options)).result.value;
  }

  /** The text of a part of the page, if it can be seen. */
  seen(id) {
    return this.peek(
      `(part => part?.checkVisibility() ? part.innerText : "")(document.getElementById("${id}"))`,
    );
  }

  async sees(id, pattern) {
    return until(`${pattern} in #${id}`, async () => (await this.seen(id)).match(pattern));
  }

  /** Until the game has drawn this menu, or with "" is being played. */
  async reaches(doing) {
    const there = `document.body.dataset.doing === "${doing}" && document.body.dataset.view === "game" &&
      document.getElementById("loading").hidden`;
    await until(`the game at "${doing}"`, async () => {
      assert.equal(await this.seen("trouble"), "");
      return this.peek(there);
    });
  }

  async open(link, doing) {
    await this.page.goto("about:blank");
    await this.page.goto(new URL(link, site).href);
    if (doing !== undefined) await this.reaches(doing);
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /**
   * Clicks the picture, which locks the pointer and lets the game's time run. The mouse stays where
   * it is: a lock that a key asked for may come first, and a move would then turn the view.
   */
  async takeHold() {
    await until("the pointer's lock", async () => {
      if (await this.seen("prompt")) {
        await this.page.mouse.down();
        await this.page.mouse.up();
      }
      return this.peek("document.pointerLockElement !== null");
    });
  }

  /** A key or a drop would take the pointer, and so start the game's time. */
  async keepStill() {
    await this.peek("void (HTMLCanvasElement.prototype.requestPointerLock = () => {})");
  }

  /** The game so far: the first line of its replay, its other lines, and the file. */
  async replay() {
    const file = await this.keep("replay", "kept.jsonl");
    const [head, ...lines] = fs.readFileSync(file, "utf8").trim().split("\n").map(JSON.parse);
    return { head, lines, file };
  }

  /** Waits for a line of the replay that passes the check. */
  plays(what, check) {
    return until(what, async () => (await this.replay()).lines.find(check));
  }

  /** Drags files from the desktop onto the page. */
  async drop(...files) {
    const data = {
      items: [],
      files: files.map((file) => path.resolve(file)),
      dragOperationsMask: 1,
    };
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await this.session.send("Input.dispatchDragEvent", { type, x: 300, y: 200, data });
    }
  }

  /** Presses F12, and downloads the "picture" or the "replay". Gives the file. */
  async keep(kind, name) {
    await this.peek(`document.getElementById("notices").replaceChildren()`);
    await this.press("F12");
    await this.sees("notices", new RegExp(kind));
    const download = this.page.waitForEvent("download");
    await this.peek(
      `[...document.querySelectorAll("#notices a")].find(a => a.text.includes("${kind}")).click()`,
    );
    await (await download).saveAs(path.join(scratch, name));
    return path.join(scratch, name);
  }

  /** The text of each stored file, by its path. */
  stored() {
    return this.peek(`new Promise((done) => {
      indexedDB.open("blindside /web/").onsuccess = (opened) => {
        opened.target.result.transaction("files").objectStore("files").getAll().onsuccess = (read) =>
          done(Object.fromEntries(read.target.result.map((f) => [f.path, new TextDecoder().decode(f.bytes)])));
      };
    })`);
  }

  megabytesSent() {
    const names = [...this.fetched].filter((url) => url.startsWith(site));
    const files = names.map((url) => new URL(url).pathname.replace(/\/$/, "/index.html"));
    return (
      [...new Set(files)].reduce((sum, file) => sum + fs.statSync(`build${file}`).size, 0) / 1e6
    );
  }
}

/**
 * A test with a fresh profile. It fails too if the console has an error that `expected` does not
 * match, or if the page asks anything of another host. With `flags` it has a browser of its own.
 */
export function inBrowser(name, body, { expected = /^$/, flags, ...options } = {}) {
  test(name, async (t) => {
    const browser = flags ? await launch(flags) : shared;
    const context = await browser.newContext({ viewport: { width: 640, height: 400 }, ...options });
    const tabs = [];
    const newTab = async () => tabs[tabs.push(await Tab.in(context)) - 1];
    try {
      await body(await newTab(), { browser, context, newTab, note: (text) => t.diagnostic(text) });
      for (const tab of tabs) {
        assert.deepEqual(
          tab.complaints.filter((text) => !expected.test(text)),
          [],
        );
        assert.deepEqual(
          [...tab.fetched].filter((url) => !url.includes(site) && !url.startsWith("blob:")),
          [],
        );
      }
    } finally {
      await (flags ? browser : context).close();
    }
  });
}

/** Runs the native game, and gives what it prints. */
export const native = (...args) =>
  execFileSync("build/blindside", args, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });

/** Writes a file in the scratch folder, and gives its path. */
export function written(name, content) {
  const file = path.join(scratch, name);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, content);
  return file;
}

/**
 * The share of the pixels that differ plainly, but for so many rows at the foot. A halved picture
 * forgives each rasteriser its edges.
 */
export function unlike(one, other, foot = 0) {
  const steps = ["-gravity", "south", "-chop", `0x${foot}`, "-resize", "50%", "-depth", "8"];
  const [a, b] = [one, other].map((file) =>
    execFileSync("convert", [file, ...steps, "rgb:-"], {
      maxBuffer: 1 << 24,
    }),
  );
  assert.equal(a.length, b.length);
  let count = 0;
  for (let i = 0; i < a.length; i += 3) {
    if ([0, 1, 2].some((c) => Math.abs(a[i + c] - b[i + c]) > 24)) ++count;
  }
  return count / (a.length / 3);
}
