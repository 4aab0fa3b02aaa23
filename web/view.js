// What the page shows around and over the game. Text from a link or a file is only ever text.

const noticeSeconds = 14;
const mostNotices = 4;
const usualBytes = 8e6; // of a load, whose true size is known only at its end

/** @param {string} id */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, fields: Partial<HTMLElementTagNameMap[Tag]>) => HTMLElementTagNameMap[Tag]} */
const make = (tag, fields) => Object.assign(document.createElement(tag), fields);

/** Without the folders that only the game sees. @param {string} text */
const plain = (text) =>
  text.replace(/^blindside: | \(see --help\)/g, "").replace(/\/(dropped\/\d+|game|stored)\//g, "");

/** @param {"front" | "game"} name */
export function show(name) {
  document.body.dataset.view = name;
  part("loading").hidden = part("trouble").hidden = true;
  if (name === "front") document.title = "Blindside";
}

/** @param {string} title "Blindside" in play, and else with the menu's name in brackets */
export function showTitle(title) {
  document.title = title;
  document.body.dataset.doing = title.match(/\((.*)\)/)?.[1] ?? "";
}

/** @param {boolean} shown */
export function showPrompt(shown) {
  part("prompt").hidden = !shown;
}

/** @param {Manifest["scenes"]} scenes */
export function listScenes(scenes) {
  const items = scenes.map(({ name, about }) => {
    const link = make("a", { href: `?scene=${name}` });
    link.append(make("b", { textContent: name }), make("span", { textContent: about }));
    const item = make("li", {});
    item.append(link);
    return item;
  });
  part("scenes").replaceChildren(...items);
}

let loadedBytes = 0;

/** @type {(stage: string | undefined, bytes?: number) => void} */
export function showProgress(stage, bytes = 0) {
  loadedBytes = (part("loading").hidden ? 0 : loadedBytes) + bytes;
  if (stage || part("loading").hidden) part("doing").textContent = plain(stage ?? "Fetching");
  part("loading").hidden = false;
  part("fetched").textContent = loadedBytes > 0 ? `${(loadedBytes / 1e6).toFixed(1)} MB` : "";
  part("bar").setAttribute("value", String(1 - Math.exp((-2.5 * loadedBytes) / usualBytes)));
}

/**
 * Says what happened and what to do. `retry` is what its button does, if it has one.
 * @type {(heading: string, text: string, retry?: () => void) => void}
 */
export function showTrouble(heading, text, retry) {
  show("front");
  part("trouble").hidden = false;
  part("what").textContent = heading;
  part("why").textContent = plain(text);
  part("retry").hidden = !retry;
  part("retry").onclick = retry ?? null;
  scrollTo(0, 0);
}

/** @type {(text: string, ...extras: Node[]) => void} */
export function notify(text, ...extras) {
  const notices = part("notices");
  const notice = make("p", { textContent: plain(text) });
  const close = make("button", {
    textContent: "×",
    ariaLabel: "Close",
    onclick: () => notice.remove(),
  });
  notice.append(...extras, close);
  notices.append(notice);
  while (notices.children.length > mostNotices) notices.firstChild?.remove();
  // Its time runs only while there is no load to look at.
  let left = noticeSeconds;
  const clock = setInterval(() => {
    if (part("loading").hidden && !notice.matches(":hover, :focus-within")) --left;
    if (left <= 0) notice.remove();
    if (!notice.isConnected) clearInterval(clock);
  }, 1000);
}

/** @param {string} link */
export async function shareLink(link) {
  history.replaceState(null, "", link);
  const field = make("input", { value: link, readOnly: true, ariaLabel: "Link" });
  field.onfocus = () => field.select();
  try {
    await navigator.clipboard.writeText(link);
    notify("The link to this moment is copied.", field);
  } catch {
    notify("Copy this link to the moment:", field);
  }
}

/** @type {(name: string, bytes: Uint8Array<ArrayBuffer>) => HTMLAnchorElement} */
export function downloadOf(name, bytes) {
  const time = new Date().toLocaleString("sv").replace(/\D/g, "");
  const href = URL.createObjectURL(new Blob([bytes]));
  setTimeout(() => URL.revokeObjectURL(href), 600_000);
  return make("a", {
    href,
    download: `blindside-${time}${name.slice(name.lastIndexOf("."))}`,
    textContent: name.endsWith(".png") ? "Download the picture" : "Download the replay",
  });
}
