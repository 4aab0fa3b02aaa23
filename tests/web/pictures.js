// Several faults of WebGL raise no error, so the pictures are held to the native ones.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";

import { inBrowser, native, scratch, unlike } from "./browser.js";

const viewport = { width: 640, height: 480 };
const mostUnlike = 0.005;
const loopBar = 76; // rows at the foot of a lecture, where only the native game shows times

async function compare(tab, note, name, quality, ...args) {
  const theirs = path.join(scratch, `${name}-native.png`);
  native("screenshot", ...args, "--size", "640x480", "--quality", quality, "--out", theirs);
  const foot = args.includes("--scene") ? loopBar : 0;
  const share = unlike(await tab.keep("picture", `${name}-web.png`), theirs, foot);
  note(
    `${name}: ${tab.megabytesSent().toFixed(2)} MB, ${(100 * share).toFixed(2)}% of the pixels differ`,
  );
  assert.ok(share < mostUnlike, `${name}: ${share} of the pixels differ`);
}

for (const [level, quality] of [
  ["journey", "low"],
  ["glacier", "medium"],
  ["valley", "high"],
]) {
  const body = async (tab, { note }) => {
    await tab.open(`?level=${level}&quality=${quality}`, "");
    await tab.keepStill();
    await compare(tab, note, level, quality, level, "--bare");
  };
  inBrowser(`${level} on ${quality} looks as it does natively`, body, { viewport });
}

const { scenes } = JSON.parse(fs.readFileSync("build/web/manifest.json"));
assert.equal(
  scenes.length,
  fs.readdirSync("assets/scenes").filter((f) => f.endsWith(".toml")).length,
);
for (const { name } of scenes) {
  const body = async (tab, { note }) => {
    // The first part of `gl` shows the window's own events, which differ.
    const settings = ["layout=picture", ...(name === "gl" ? ["part=frame", "call=200"] : [])];
    await tab.open(`?scene=${name}&${settings.join("&")}`, "lecture");
    await compare(tab, note, name, "low", "--scene", name, ...settings.map((s) => `--set=${s}`));
    assert.ok(tab.megabytesSent() <= 6);
  };
  inBrowser(`the scene ${name} looks as it does natively, within 6 MB`, body, { viewport });
}
