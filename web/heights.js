// A lossless filter that lets a 16-bit PGM of smooth land compress to half its size. Each sample
// becomes its difference from the plane through three neighbours, and the high bytes of all come
// before the low ones. The header stays as it is.

const bias = 128; // keeps the high byte of a small difference at 0, whatever its sign

/** @param {Uint8Array} pgm */
function shapeOf(pgm) {
  const [, width, height] = new TextDecoder().decode(pgm.subarray(0, 20)).split(/\s/).map(Number);
  const count = width * height;
  const samples = new Uint16Array(count);
  /** @param {number} i */
  const at = (i) => (i < 0 ? 0 : samples[i]);
  /** @param {number} i */
  const guess = (i) => at(i - 1) + at(i - width) - at(i - width - 1) - bias;
  return { count, start: pgm.length - 2 * count, samples, guess };
}

/** @param {Uint8Array} pgm */
export function filterHeights(pgm) {
  const { count, start, samples, guess } = shapeOf(pgm);
  const filtered = Uint8Array.from(pgm);
  for (let i = 0; i < count; ++i) {
    samples[i] = (pgm[start + 2 * i] << 8) | pgm[start + 2 * i + 1];
    const difference = samples[i] - guess(i);
    filtered[start + i] = difference >> 8;
    filtered[start + count + i] = difference;
  }
  return filtered;
}

/** @param {Uint8Array} filtered */
export function restoreHeights(filtered) {
  const { count, start, samples, guess } = shapeOf(filtered);
  const pgm = filtered.slice();
  for (let i = 0; i < count; ++i) {
    samples[i] = ((filtered[start + i] << 8) | filtered[start + count + i]) + guess(i);
    pgm[start + 2 * i] = samples[i] >> 8;
    pgm[start + 2 * i + 1] = samples[i];
  }
  return pgm;
}

/** @param {string} name of one of the game's files */
export const isHeightMap = (name) => /^assets\/land\/[a-z]+\.png$/.test(name);
