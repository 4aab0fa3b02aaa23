// Each says what has happened, and what to do.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { inBrowser, scratch, site, written } from "./browser.js";

test("a build of the site that stops half way leaves no page", () => {
  written("broken/blindside.wasm", "");
  const compiled = path.dirname(written("broken/blindside.js", "throw new Error();"));
  const half = path.join(scratch, "half");
  assert.equal(spawnSync(process.execPath, ["scripts/site/build.js", compiled, half]).status, 1);
  assert.ok(fs.existsSync(path.join(half, "page.js")));
  assert.ok(!fs.existsSync(path.join(half, "index.html")));
});

inBrowser(
  "with no WebGL 2 the page says so",
  async (tab) => {
    await tab.open("?scene=curves");
    await tab.sees("trouble", /No WebGL 2[^]*graphics acceleration/i);
  },
  { flags: ["--disable-gpu", "--disable-software-rasterizer"], expected: /WebGL/ },
);

inBrowser(
  "a lost context is told of, and the button starts again",
  async (tab, { browser }) => {
    await tab.open("?scene=curves", "lecture");
    const session = await browser.newBrowserCDPSession();
    await session.send("Browser.crashGpuProcess");
    await tab.sees("trouble", /graphics were lost/i);
    await Promise.all([tab.page.waitForEvent("load"), tab.page.click("#retry")]);
    await tab.reaches("lecture");
  },
  { flags: [], expected: /CONTEXT_LOST_WEBGL/ },
);

inBrowser(
  "a failed download is named, whichever part it is, and can be tried again",
  async (tab, { context }) => {
    const { program, blocks } = JSON.parse(fs.readFileSync("build/web/manifest.json"));
    const core = blocks.find(({ files }) => files.some(({ name }) => name.endsWith("loop.toml")));
    for (const part of ["manifest.json", "blindside.js", program.url, core.url]) {
      await context.unrouteAll();
      await context.route(site + part, (route) => route.fulfill({ status: 503, body: "busy" }));
      await tab.open("?scene=curves");
      await tab.sees("trouble", /./);
      assert.match(await tab.seen("trouble"), /A download failed[^]*Check your connection/i);
    }
    await context.unrouteAll();
    await Promise.all([tab.page.waitForEvent("load"), tab.page.click("#retry")]);
    await tab.reaches("lecture");
  },
  { expected: /503/ },
);

inBrowser("a load shows its progress", async (tab, { context }) => {
  let arrive;
  const held = new Promise((resolve) => (arrive = resolve));
  const { blocks } = JSON.parse(fs.readFileSync("build/web/manifest.json"));
  await context.route(site + blocks[0].url, (route) => held.then(() => route.continue()));
  await tab.open("?scene=curves");
  await tab.sees("loading", /\d\.\d MB/);
  arrive();
  await tab.reaches("lecture");
});

inBrowser(
  "a phone is told that it needs a keyboard or a gamepad",
  async (tab) => {
    await tab.open("");
    await tab.sees("phone", /keyboard or a gamepad/);
    assert.ok(await tab.peek("document.documentElement.scrollWidth <= 390"));
    await tab.open("?scene=curves");
    await tab.sees("notices", /keyboard or a gamepad/);
  },
  { viewport: { width: 390, height: 800 }, isMobile: true, hasTouch: true },
);
