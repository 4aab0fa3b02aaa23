// Links to a level, a scene or a moment of a lecture, and the command line that each stands for.

const longestQuery = 2000;
const longestMoment = 100_000; // letters of a link
const largestMoment = 16 << 20; // bytes of the replay that it holds
const momentMark = "#moment=";

/** What mail programs and social sites add to a link. */
const trackers = /^(utm_|mc_|_hs|(fb|g|ms|d|y)clid$|igsh|ref$|si$|usp$)/;

export class BadLink extends Error {}

/** @param {string} text */
const quoted = (text) => `“${text.length > 40 ? `${text.slice(0, 40)}…` : text}”`;

/** @type {(kind: string, name: string, known: string[]) => string} */
function oneOf(kind, name, known) {
  if (known.includes(name.toLowerCase())) return name.toLowerCase();
  throw new BadLink(`There is no ${kind} ${quoted(name)}. There are: ${known.join(", ")}.`);
}

/** @param {string} text */
async function unpackMoment(text) {
  const parts = [];
  let size = 0;
  try {
    const letters = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
    const packed = new Blob([Uint8Array.from(letters, (letter) => letter.charCodeAt(0))]);
    const reader = packed.stream().pipeThrough(new DecompressionStream("deflate")).getReader();
    for (
      let part;
      size <= largestMoment && (part = (await reader.read()).value);
      size += part.length
    ) {
      parts.push(part);
    }
  } catch {
    throw new BadLink("This link is damaged, or has been cut short. Ask for the whole of it.");
  }
  if (size > largestMoment) throw new BadLink(`This link holds over ${largestMoment >> 20} MB.`);
  return new Blob(parts);
}

/**
 * Nothing, if the link is that of the front page.
 * @type {(link: URL, manifest: Manifest) => Promise<Launch | undefined>}
 */
export async function launchOf(link, manifest) {
  if (link.search.length > longestQuery || link.hash.length > longestMoment) {
    throw new BadLink("This link is too long to be one of the game's. Ask for a new one.");
  }
  const asked = new Map([...link.searchParams].filter(([name]) => !trackers.test(name)));
  /** @param {string} name */
  const take = (name) => {
    const value = asked.get(name);
    asked.delete(name);
    return value;
  };
  /** @param {string[]} names */
  const options = (...names) => names.filter((n) => asked.has(n)).map((n) => `--${n}=${take(n)}`);
  const [level, scene] = [take("level"), take("scene")];

  if (link.hash.startsWith(momentMark)) {
    const path = "/dropped/0/link";
    const files = new Map([[path, await unpackMoment(link.hash.slice(momentMark.length))]]);
    return { args: ["lecture", "--replay", path, ...options("quality")], files };
  }
  if (level !== undefined && scene !== undefined) {
    throw new BadLink("This link names both a level and a scene. Keep one of them.");
  }
  if (scene !== undefined) {
    const names = manifest.scenes.map(({ name }) => name);
    const args = ["lecture", oneOf("scene", scene, names), ...options("quality")];
    return { args: [...args, ...[...asked].map(([name, value]) => `--set=${name}=${value}`)] };
  }
  if (level === undefined) return undefined;
  const known = ["seed", "difficulty", "quality"];
  const args = ["play", oneOf("level", level, manifest.levels), ...options(...known)];
  const [stray] = asked.keys();
  if (stray !== undefined) {
    throw new BadLink(`A level's link takes ${known.join(", ")}, and not ${quoted(stray)}.`);
  }
  return { args };
}

export const frontPage = () => new URL(location.pathname, location.href);

/** @param {string} lines NAME=VALUE on each */
export function linkOfSettings(lines) {
  const link = frontPage();
  for (const line of lines.trim().split("\n")) {
    const sign = line.indexOf("=");
    link.searchParams.append(line.slice(0, sign), line.slice(sign + 1));
  }
  return link.href;
}

/**
 * The replay follows the "#", and so no server sees it or limits its length.
 * @param {string} replay
 */
export async function linkOfMoment(replay) {
  const packing = new Blob([replay]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packing).arrayBuffer());
  const letters = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const hash = momentMark + letters.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  if (hash.length > longestMoment || replay.length > largestMoment) {
    throw new BadLink("Too much has happened here for a link. F12 saves it as a replay.");
  }
  return frontPage().href + hash;
}
