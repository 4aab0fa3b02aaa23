import assert from "node:assert/strict";
import fs from "node:fs";

import { inBrowser, native } from "./browser.js";

/** Runs a command of the game in the site's worker, on these files. Gives its lines and its status. */
export const command = (tab, args, files) =>
  tab.page.evaluate(
    async ([args, texts]) => {
      const manifest = await (await fetch("manifest.json")).json();
      const files = new Map(
        texts.map(([path, text]) => [
          path,
          new Blob([Uint8Array.from(atob(text), (c) => c.charCodeAt(0))]),
        ]),
      );
      const worker = new Worker("worker.js", { type: "module" });
      worker.postMessage({ what: "start", args, files, manifest });
      const lines = [];
      return new Promise((done) => {
        worker.onmessage = ({ data: { what, text, numbers } }) => {
          if (text) lines.push(text);
          if (!["ended", "crash", "noDownload"].includes(what)) return;
          worker.terminate();
          done({ lines, status: numbers[0] });
        };
      });
    },
    [args, files.map((file) => [`/${file}`, fs.readFileSync(file, "base64")])],
  );

inBrowser("the released replays give their hashes", async (tab) => {
  await tab.open("");
  const ends = fs
    .readFileSync("tests/released/ends.jsonl", "utf8")
    .trim()
    .split("\n")
    .map(JSON.parse);
  assert.equal(ends.length, 6);
  for (const { file, end } of ends) {
    const replay = `tests/released/${file.replace(".gz", "")}`;
    const { lines, status } = await command(tab, ["simulate", "--replay", `/${replay}`], [replay]);
    assert.equal(status, 0, String(lines));
    assert.equal(JSON.parse(lines.at(-1)).hash, end.hash, file);
  }
});

inBrowser("the bot plays the journey to the native game's hash", async (tab) => {
  await tab.open("");
  const args = ["simulate", "journey", "--bot", "expert", "--ticks", "20000"];
  const { lines } = await command(tab, args, []);
  assert.deepEqual(JSON.parse(lines.at(-1)), JSON.parse(native(...args)));
});
