// A user's own files, dropped on the page.
import assert from "node:assert/strict";
import fs from "node:fs";

import { inBrowser, native, unlike, until, written } from "./browser.js";
import { command } from "./replays.js";

/** Drops files, and waits until their game has taken the place of any other. */
async function use(tab, ...files) {
  await tab.peek(`document.querySelector("canvas")?.classList.add("old")`);
  await tab.drop(...files);
  await until("the new game", () =>
    tab.peek(`!!document.querySelector("canvas:only-of-type:not(.old)")`),
  );
}

const small = "enemy = [{ position = [4, 0] }]\nterrain.size = [100, 100]\n";

inBrowser("a dropped level is drawn with its model and skin, as it is natively", async (tab) => {
  await tab.open("");
  await tab.sees("scenes", /loop/i);
  const folder = written("mine/level.toml", `${small}kind.stalker.model = "beast.md2"`).replace(
    "/level.toml",
    "",
  );
  fs.cpSync("tests/models/subfolder", folder, { recursive: true });
  await use(tab, folder);
  await tab.reaches("");
  native(
    "screenshot",
    `${folder}/level.toml`,
    "--bare",
    "--size",
    "640x400",
    "--quality",
    "low",
    "--out",
    `${folder}.png`,
  );
  assert.ok(unlike(await tab.keep("picture", "dropped.png"), `${folder}.png`) < 0.01);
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
  assert.match(JSON.stringify(head), /float_deflate_tiled\.tif/);
  native("simulate", "--replay", file);
});

inBrowser("a dropped replay plays, and the page's button downloads it again", async (tab) => {
  const file = written("game.jsonl", "");
  const end = native("simulate", written("small.toml", small), "--ticks", "30", "--record", file);
  await tab.open("");
  await tab.sees("scenes", /loop/i);
  await use(tab, file);
  await tab.reaches("paused");
  const download = tab.page.waitForEvent("download");
  await tab.page.click("#replay");
  assert.equal(native("simulate", "--replay", await (await download).path()), end);
});

inBrowser("maps and characters are read as they are natively", async (tab) => {
  await tab.open("");
  const maps = fs.readdirSync("tests/maps").filter((name) => /\.(tif|hgt|hdr)$|^terra/.test(name));
  assert.ok(maps.length > 15);
  for (const file of [
    ...maps.map((name) => `tests/maps/${name}`),
    "tests/models/sail.glb",
    "tests/models/every_part.gltf",
  ]) {
    const { lines } = await command(tab, ["inspect", `/${file}`, "--json"], [file]);
    assert.equal(
      lines.at(-1).replaceAll('"/tests', '"tests'),
      native("inspect", file, "--json").trim(),
    );
  }
});
