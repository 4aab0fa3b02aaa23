// Keys, clicks, a gamepad and the speakers. What they did is read from the game's replay.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";

import { inBrowser, native, site, until } from "./browser.js";

inBrowser("keys and clicks start a game, move, fire, pause and change a setting", async (tab) => {
  const { page } = tab;
  await tab.open("");
  await page.click("#play");
  await tab.reaches("main menu");
  await tab.press("Enter");
  await tab.reaches("");
  await tab.takeHold();

  await page.keyboard.down("w");
  await tab.plays("a step", (line) => line.forward > 0);
  await page.keyboard.up("w");
  await page.mouse.down();
  await tab.plays("a shot", (line) => line.fire);
  await page.mouse.up();
  await page.mouse.move(300, 120);
  await tab.plays("a turn", (line) => line.tick > 1 && "yaw" in line);
  await tab.press("Escape");
  await tab.reaches("paused");
  assert.equal(await tab.peek("document.pointerLockElement"), null);

  // The native game ends with status 3 if a hash of the browser's differs from its own.
  const { lines, file } = await tab.replay();
  assert.ok(lines.some((line) => line.hash));
  assert.match(native("simulate", "--replay", file, "--trace", "events"), /"fire".*"avatar"/);

  const invertLook = async (value) => {
    await tab.reaches("settings");
    await tab.press("ArrowDown", "ArrowDown", "Enter");
    await until(`invert_look = ${value}`, async () =>
      (await tab.stored())["/stored/settings.toml"]?.includes(`invert_look = ${value}`),
    );
  };
  await tab.press("ArrowDown", "ArrowDown", "Enter");
  await invertLook(true);
  await tab.open("?level=classic", "");
  await tab.press("Escape", "ArrowDown", "ArrowDown", "Enter");
  await invertLook(false); // which it would not be, had the game forgotten
});

inBrowser("the game waits for a click, and pauses when it loses the pointer", async (tab) => {
  await tab.open("?level=classic", "");
  await tab.sees("prompt", /click to play/i);
  await tab.takeHold();
  await tab.plays("a second of play", (line) => line.hash);
  await tab.peek("document.exitPointerLock()");
  await tab.reaches("paused");

  await tab.press("Enter");
  await tab.reaches("");
  await tab.takeHold();
  await tab.peek(`Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }))`);
  await tab.reaches("paused");
});

/** Runs in the worker. It holds the first frame back, as a busy machine would. */
function dawdle() {
  const post = self.postMessage.bind(self);
  self.postMessage = (news) => {
    post(news);
    for (const end = Date.now() + 200; news.what === "running" && Date.now() < end;);
  };
}

inBrowser(
  "no tick runs before the click, however late the first frame",
  async (tab, { context }) => {
    const body = `(${dawdle})();${fs.readFileSync("build/web/worker.js", "utf8")}`;
    await context.route(`${site}worker.js`, (route) =>
      route.fulfill({ body, contentType: "text/javascript" }),
    );
    await tab.open("?level=classic", "");
    await tab.keepStill();
    assert.equal(JSON.parse(native("simulate", "--replay", (await tab.replay()).file)).ticks, 0);
  },
);

inBrowser("no click is asked for until the browser has refused the pointer", async (tab) => {
  await tab.open("?level=classic", "");
  await tab.press("Escape");
  await tab.reaches("paused");
  await tab.peek(`{
    Object.defineProperty(navigator, "userActivation", { value: { isActive: true } });
    const answer = new Promise((_, refuse) => (window.refuse = refuse));
    HTMLCanvasElement.prototype.requestPointerLock = () => ((window.asked = true), answer);
  }`);
  await tab.press("Enter");
  await until("the request", () => tab.peek("window.asked"));
  assert.equal(await tab.seen("prompt"), "");
  await tab.peek("refuse()");
  await tab.sees("prompt", /click to play/i);
});

inBrowser(
  "the picture follows the window's size and density",
  async (tab) => {
    const size = async () =>
      String(execFileSync("identify", ["-format", "%wx%h", await tab.keep("picture", "size.png")]));
    await tab.open("?scene=curves", "lecture");
    assert.equal(await size(), "960x600");
    await tab.page.setViewportSize({ width: 500, height: 440 });
    await until("the new size", async () => (await size()) === "750x660");
  },
  { deviceScaleFactor: 1.5 },
);

/** Runs in the page. It taps what goes to the speakers, and notes each sound's length. */
function eavesdrop() {
  const { connect } = AudioNode.prototype;
  const { start } = AudioBufferSourceNode.prototype;
  const heard = (window.heard = { loops: [], shots: [], loudness: () => 0 });
  AudioNode.prototype.connect = function (next) {
    if (next instanceof AudioDestinationNode) {
      const tap = connect.call(this, new AnalyserNode(this.context));
      heard.loudness = () => {
        const samples = new Float32Array(tap.fftSize);
        tap.getFloatTimeDomainData(samples);
        return this.context.state === "running" ? Math.max(...samples) : 0;
      };
    }
    return connect.call(this, next);
  };
  AudioBufferSourceNode.prototype.start = function (...when) {
    if (this.buffer) (this.loop ? heard.loops : heard.shots).push(this.buffer.duration);
    return start.apply(this, when);
  };
}

for (const level of ["journey", "dunes", "glacier"]) {
  inBrowser(`${level} has sound and music, within 10 MB`, async (tab, { context, note }) => {
    await context.addInitScript(eavesdrop);
    await tab.open(`?level=${level}`, "");
    await tab.takeHold();
    await tab.page.mouse.down();
    await until("a shot", () => tab.peek("heard.shots.length > 0"));
    await until("the wind and three layers of music", () => tab.peek("heard.loops.length >= 4"));
    await until("sound in the speakers", () => tab.peek("heard.loudness() > 0.01"));
    await tab.press("Escape");
    await until("silence", () => tab.peek("heard.loudness() === 0"));
    note(`${level}: ${tab.megabytesSent().toFixed(2)} MB`);
    assert.ok(tab.megabytesSent() <= 10);
  });
}

/** Runs in the page. No test can plug a gamepad into a browser, so this stands in for one. */
function fakeGamepad() {
  const buttons = Array.from({ length: 16 }, () => ({ value: 0 }));
  window.pad = { buttons, axes: [0, 0, 0, 0], mapping: "standard" };
  navigator.getGamepads = () => [window.pad];
}

inBrowser("a gamepad plays with no click, and its loss pauses", async (tab, { context }) => {
  await context.addInitScript(fakeGamepad);
  await tab.open("?level=tutorial", "");
  await tab.peek("pad.buttons[7].value = 1; pad.axes = [0, -1, 1, 0]");
  await until("the prompt's end", async () => !(await tab.seen("prompt")));
  await tab.plays("a shot", (line) => line.fire);
  await tab.plays("a step", (line) => line.forward > 0);
  await tab.plays("a turn", (line) => line.tick > 1 && "yaw" in line);
  await tab.peek("pad.buttons[0].value = 1");
  await tab.plays("a jump", (line) => line.jump);
  await tab.peek(`pad.buttons[3].value = 1; // F12 was the keyboard's, so the pad takes over again
    new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))`);
  await tab.peek("pad = null");
  await tab.reaches("paused");
});
