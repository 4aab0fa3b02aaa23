// Packs the game's files into compressed blocks. A browser fetches a block when the game first
// reads one of its files, so files that are read together share one.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { deflateSync } from "node:zlib";

import { filterHeights, isHeightMap } from "../../web/heights.js";

/** @param {Uint8Array | string} bytes */
const checksum = (bytes) => createHash("sha256").update(bytes).digest("hex").slice(0, 16);

/** @param {string} name */
function blockOf(name) {
  const shared = [
    /^assets\/models\/[a-z]+/,
    /^assets\/props\/[a-z]+/,
    /^assets\/music\/[a-z]+/,
    /^assets\/sounds/,
    /^assets\/(land|skies|classic)\/.*/,
  ];
  return shared.map((pattern) => name.match(pattern)?.[0]).find(Boolean) ?? "core";
}

/**
 * The command that writes a smaller file to standard output. Files keep their names, for readers
 * go by the first bytes. Height maps decide the game, and lose nothing.
 * @param {string} name
 */
function encoderOf(name) {
  if (isHeightMap(name)) return ["convert", "-", "-strip", "-depth", "16", "pgm:-"];
  if (name.endsWith(".wav")) {
    return ["opusenc", "--quiet", "--bitrate", name.includes("music") ? "36" : "48", "-", "-"];
  }
  if (/(models\/[a-z]+|_detail|classic\/(sky|ground))\.png$/.test(name)) {
    return ["convert", "-", "-strip", "-quality", "88", "-sampling-factor", "1x1", "jpeg:-"];
  }
  if (/(skies|classic|sprites)\/.*\.png$/.test(name) && !name.endsWith("white.png")) {
    return ["convert", "-", "-strip", "-quality", "95", "png:-"];
  }
  return undefined;
}

/** @type {(name: string, bytes: Buffer, cache: string) => Buffer} */
function encoded(name, bytes, cache) {
  const command = encoderOf(name);
  if (!command) return bytes;
  const kept = path.join(cache, checksum(command + checksum(bytes)));
  if (!fs.existsSync(kept)) {
    const options = { input: bytes, maxBuffer: 1 << 28 };
    fs.writeFileSync(kept + ".part", execFileSync(command[0], command.slice(1), options));
    fs.renameSync(kept + ".part", kept);
  }
  const smaller = fs.readFileSync(kept);
  return isHeightMap(name) ? Buffer.from(filterHeights(smaller)) : smaller;
}

/**
 * Its name is its checksum, so that no browser mixes the blocks of two releases.
 * @type {(bytes: Buffer, site: string) => Block}
 */
export function writeBlock(bytes, site) {
  const url = `data/${checksum(bytes)}.bin`;
  const sent = deflateSync(bytes, { level: 9 });
  fs.writeFileSync(path.join(site, url), sent);
  return { url, size: bytes.length, sent: sent.length };
}

/** @type {(files: Map<string, Buffer>, site: string, cache: string) => PackedBlock[]} */
export function pack(files, site, cache) {
  fs.mkdirSync(cache, { recursive: true });
  /** @type {Map<string, [string, Buffer][]>} */
  const blocks = new Map();
  for (const [name, bytes] of files) {
    const others = blocks.get(blockOf(name)) ?? [];
    blocks.set(blockOf(name), [...others, [name, encoded(name, bytes, cache)]]);
  }
  return [...blocks.values()].map((parts) => ({
    ...writeBlock(Buffer.concat(parts.map(([, bytes]) => bytes)), site),
    files: parts.map(([name, bytes]) => ({ name, size: bytes.length })),
  }));
}
