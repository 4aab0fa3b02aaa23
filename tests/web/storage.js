// Settings, scores and the saved journey, across reloads and tabs.
import assert from "node:assert/strict";
import fs from "node:fs";

import { inBrowser, native, until, written } from "./browser.js";

const stores = (tab, name, pattern) =>
  until(`${pattern} in ${name}`, async () =>
    (await tab.stored())[`/stored/${name}`]?.match(pattern),
  );

/** From a game that has just opened, flips the switch in this row of the settings. */
async function flip(tab, row) {
  await tab.press("Escape", "ArrowDown", "ArrowDown", "Enter");
  await tab.reaches("settings");
  await tab.press(...Array(row).fill("ArrowDown"), "Enter");
}

inBrowser("two tabs keep each other's settings", async (one, { newTab }) => {
  const other = await newTab();
  for (const tab of [one, other]) await tab.open("?level=classic", "");
  await flip(one, 2);
  await stores(one, "settings.toml", /invert_look = true/);
  await flip(other, 4);
  await stores(other, "settings.toml", /bob = false/);
  assert.match((await one.stored())["/stored/settings.toml"], /invert_look = true/);
});

/** Runs in the page. It puts two levels that are soon won at the end of the menu. */
function storeLevels(level) {
  const bytes = new TextEncoder().encode(level);
  return new Promise((done) => {
    indexedDB.open("blindside /web/").onsuccess = ({ target: { result } }) => {
      const change = result.transaction("files", "readwrite");
      for (const name of ["a", "b"])
        change.objectStore("files").put({ path: `/stored/levels/${name}.toml`, bytes });
      change.oncomplete = () => done();
    };
  });
}

inBrowser("two tabs keep each other's scores and history", async (one, { newTab }) => {
  await one.open("");
  await one.sees("scenes", /loop/i);
  await one.page.evaluate(storeLevels, fs.readFileSync("tests/cases/quick_win.toml", "utf8"));
  const tabs = [one, await newTab()];
  for (const [n, tab] of tabs.entries()) {
    await tab.open("");
    await tab.page.click("#play");
    await tab.reaches("main menu");
    await tab.press("ArrowDown", "Enter", ...Array(3 + n).fill("ArrowUp"), "Enter");
    await tab.reaches("");
    await tab.press("Escape");
    await tab.reaches("paused");
  }
  for (const tab of tabs) {
    await tab.page.bringToFront();
    await tab.press("Enter");
    await tab.reaches("");
    await tab.takeHold();
    await tab.page.keyboard.down("f");
    await tab.reaches("game over");
  }
  await stores(one, "scores.toml", /b\.toml[^]*a\.toml/);
  await stores(one, "history.jsonl", /b\.toml.*\n.*a\.toml/);
});

inBrowser("a journey goes on after a reload, from the tick at which it paused", async (tab) => {
  const saves = async () =>
    Object.entries(await tab.stored()).filter(([name]) => name.includes("journeys/"));
  await tab.open("?level=journey&seed=5", "");
  await tab.takeHold();
  await tab.page.keyboard.down("w");
  await tab.plays("a second of play", (line) => line.hash);
  await tab.press("Escape");
  await tab.reaches("paused");
  const before = native("simulate", "--replay", (await tab.replay()).file);
  await until("the save", async () => {
    const [save] = await saves();
    return save && native("simulate", "--replay", written("save.jsonl", save[1])) === before;
  });

  await tab.open("");
  await tab.page.click("#play");
  await tab.reaches("main menu");
  await tab.press("Enter");
  await tab.reaches("paused");
  assert.equal(native("simulate", "--replay", (await tab.replay()).file), before);
});

inBrowser("where storage is refused, the game says so and runs", async (tab, { context }) => {
  await context.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("refused", "SecurityError");
    };
  });
  await tab.open("?level=classic", "");
  await tab.sees("notices", /lets the game store nothing/);
  await flip(tab, 2);
  await tab.press("Escape", "Escape");
  await tab.reaches("");
  await tab.takeHold();
  await tab.plays("a second of play", (line) => line.hash);
});
