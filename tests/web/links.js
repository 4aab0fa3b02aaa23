import assert from "node:assert/strict";

import { inBrowser, site, unlike, until } from "./browser.js";

const options = {
  viewport: { width: 800, height: 600 },
  permissions: ["clipboard-read", "clipboard-write"],
};

/** Copies the link to this moment, and checks that another tab shows the same by it. */
async function share(tab, other) {
  await tab.press("Backquote");
  await tab.sees("notices", /copied/);
  const link = await tab.page.evaluate(() => navigator.clipboard.readText());
  const picture = await tab.keep("picture", "sent.png");
  await other.open(link, "lecture");
  assert.ok(unlike(picture, await other.keep("picture", "received.png")) < 0.001, link);
  return link;
}

inBrowser(
  "a link holds the scene, the tick, the sliders, the switches and the camera",
  async (tab, { newTab }) => {
    await tab.open("?scene=sky", "lecture");
    const opening = await tab.keep("picture", "opening.png");
    await tab.press("]", "]", "]", "z", "i", "i", "Enter", "9", "Enter");
    await tab.page.mouse.move(200, 250);
    await tab.page.mouse.down({ button: "right" });
    await tab.keep("picture", "held.png"); // so that the press has a frame of its own
    await tab.page.mouse.move(260, 270);
    await tab.keep("picture", "held.png"); // and the move too
    await tab.page.mouse.up({ button: "right" });
    assert.ok(unlike(opening, await tab.keep("picture", "changed.png")) > 0.02);
    const link = new URL(await share(tab, await newTab()));
    for (const name of [
      "scene",
      "tick",
      "segments",
      "wireframe",
      "camera_yaw",
      "camera_distance",
    ]) {
      assert.ok(link.searchParams.has(name), `${name} in ${link}`);
    }
  },
  options,
);

inBrowser(
  "a link holds a moment that was steered to",
  async (tab, { newTab }) => {
    await tab.open("?scene=loop", "lecture");
    await tab.press("]", "f", "]", "]", "Space", "]", ".", ".");
    assert.match(await share(tab, await newTab()), /#moment=/);
  },
  options,
);

inBrowser("the front page lists every scene, and a click opens it", async (tab) => {
  await tab.open("?utm_source=mail");
  await tab.sees("scenes", /^loop[^]*bones/i);
  assert.equal(await tab.seen("phone"), "");
  await tab.page.click('#scenes a[href="?scene=curves"]');
  await tab.reaches("lecture");
  await tab.page.hover("#tools");
  await tab.page.click("#leave");
  await until("the front page", () => tab.seen("play"));
  assert.equal(tab.page.url(), site);
});

inBrowser("a wrong or overlong link gets a message, in which its text stays text", async (tab) => {
  const markup = "<img src=x onerror=alert(1)>";
  for (const [link, message] of [
    ["?level=vally", /no level “vally”. There are: .*valley/],
    [`?scene=${markup}`, /no scene “<img src=x onerror=alert\(1\)>”/],
    ["?level=../scenes/loop", /no level/],
    ["?level=valley&scene=loop", /both a level and a scene/],
    ["?level=valley&record=x", /not “record”/],
    ["?level=valley&seed=many", /seed.*many/],
    [`?scene=curves&time=${markup}`, /time.*<img/],
    ["?scene=curves&tim=1", /tim.*time/],
    [`?scene=loop&x=${"9".repeat(3000)}`, /too long/],
    [`#moment=${"A".repeat(200_000)}`, /too long/],
    ["#moment=eJzLSM3JyQcA", /cut short/],
  ]) {
    await tab.open(link);
    await tab.sees("trouble", /./);
    assert.match(await tab.seen("why"), message);
    assert.equal(await tab.peek("document.images.length"), 0);
  }
});
