// A user's own files, dropped on the page.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

import { inBrowser, native, until, written } from "./browser.js";
import { command } from "./replays.js";

/** Drops files, and waits until their game has taken the place of any other. */
async function use(tab, ...files) {
  await tab.peek(`document.querySelector("canvas")?.classList.add("old")`);
  await tab.drop(...files);
  await until("the new game", () =>
    tab.peek(`!!document.querySelector("canvas:only-of-type:not(.old) ~ #loading[hidden]")`),
  );
}

const small = "enemy = [{ position = [4, 0] }]\nterrain.size = [100, 100]\n";

inBrowser("a dropped folder's level is drawn with its model, in its green skin", async (tab) => {
  const folder = path.dirname(
    written("mine/level.toml", `${small}kind.stalker.model = "beast.md2"`),
  );
  fs.cpSync("tests/models/subfolder", folder, { recursive: true });
  await tab.open("");
  await tab.sees("scenes", /loop/i);
  await tab.keepStill();
  await use(tab, folder);
  await tab.reaches("");
  const middle = ["-gravity", "center", "-crop", "1x1+0+0", "-depth", "8", "rgb:-"];
  const [red, green, blue] = execFileSync("convert", [
    await tab.keep("picture", "own.png"),
    ...middle,
  ]);
  assert.ok(green > 3 * Math.max(red, blue), String([red, green, blue]));
});

inBrowser("a map and a model can be dropped in turn, and a bad file costs no game", async (tab) => {
  await tab.open("");
  await tab.sees("scenes", /loop/i);
  for (const file of ["maps/float_deflate_tiled.tif", "models/sail.glb"])
    await use(tab, `tests/${file}`);
  await tab.reaches("");
  const huge = written("huge.r32", "");
  fs.truncateSync(huge, 301 << 20);
  for (const [file, message] of [
    [written("<b>bad.toml", "gravity = "), /<b>bad\.toml/],
    ["tests/models/scout.pk3", /scout\.pk3.*npack/],
    [huge, /huge\.r32 holds 301 MB, and the limit in a browser is 300 MB/],
  ]) {
    await tab.drop(file);
    await tab.sees("notices", message);
  }
  const { head, file } = await tab.replay();
  assert.match(JSON.stringify(head), /sail\.glb/);
  assert.ok(head.heightmap.png.length > 1000);
  native("simulate", "--replay", file);
});

inBrowser("a dropped replay plays, and the page's button downloads it again", async (tab) => {
  const file = written("game.jsonl", "");
  native("simulate", "classic", "--bot", "expert", "--record", file);
  await tab.open("");
  await tab.sees("scenes", /loop/i);
  await use(tab, file);
  await tab.reaches("");
  await tab.plays("the bot's shot", (line) => line.fire);
  await tab.press("Escape");
  await tab.reaches("paused");
  const download = tab.page.waitForEvent("download");
  await tab.page.click("#replay");
  const end = native("simulate", "--replay", await (await download).path());
  assert.equal(native("simulate", "--replay", file, "--ticks", JSON.parse(end).ticks), end);
});

/** Runs in the page. It counts the times that the loading screen goes away. */
function countLoads() {
  const screen = document.getElementById("loading");
  window.loads = 0;
  new MutationObserver((changes) => {
    window.loads += changes.filter((change) => change.oldValue === null).length;
  }).observe(screen, { attributeFilter: ["hidden"], attributeOldValue: true });
}

inBrowser("the loading screen shows again at a journey's ring, and then goes", async (tab) => {
  const land = 'ai = "hunter"\ninclude = "hunt"\nterrain.size = [100, 100]\n';
  written("trip/second.toml", `${land}stage = [{ count = 900, alive = 1 }]`);
  const level = written(
    "trip/first.toml",
    `${land}onward = ["second"]
    prop = [{ kind = "ring", position = [12, 0], size = 10, yaw = 90 }]
    stage = [{ until = "ring", alive = 1 }]`,
  );
  const file = written("trip.jsonl", "");
  native("simulate", level, "--bot", "expert", "--ticks", "3000", "--record", file);
  await tab.open("");
  await tab.sees("scenes", /loop/i);
  await tab.peek(`(${countLoads})()`);
  await tab.drop(file);
  await until("the second load's end", () => tab.peek("loads === 2"));
  assert.match(await tab.peek(`document.getElementById("doing").textContent`), /Lighting/);
  await tab.reaches("");
});

inBrowser("maps and characters are read, or refused, as they are natively", async (tab) => {
  await tab.open("");
  const files = ["maps", "models"]
    .flatMap((folder) => fs.readdirSync(`tests/${folder}`).map((name) => `tests/${folder}/${name}`))
    .filter((file) => /\.(tif|hgt|hdr|glb|gltf|pak)$|terra/.test(file));
  assert.ok(files.length > 20);
  for (const file of files) {
    const { lines, status } = await command(tab, ["inspect", `/${file}`, "--json"], [file]);
    const theirs = spawnSync("build/blindside", ["inspect", file, "--json"], { encoding: "utf8" });
    assert.equal(status, theirs.status, file);
    assert.equal(
      lines.at(-1).replaceAll("/tests/", "tests/"),
      (theirs.stdout || theirs.stderr.replace("blindside: ", "")).trim(),
    );
  }
});
