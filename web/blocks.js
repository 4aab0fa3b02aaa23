// Fetching the site's compressed blocks, for those who can wait. files.js fetches for the game.

export class DownloadFailure extends Error {}

/**
 * `arrived` is told of the bytes as they come.
 * @type {(block: Block, arrived?: (bytes: number) => void) => Promise<ArrayBuffer>}
 */
export async function fetchBlock(block, arrived) {
  try {
    const response = await fetch(new URL(block.url, import.meta.url));
    if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
    const counter = new TransformStream({
      transform(chunk, next) {
        arrived?.(chunk.length);
        next.enqueue(chunk);
      },
    });
    const bytes = response.body
      .pipeThrough(counter)
      .pipeThrough(new DecompressionStream("deflate"));
    return await new Response(bytes).arrayBuffer();
  } catch (cause) {
    throw new DownloadFailure(block.url, { cause });
  }
}

/**
 * Where each of a block's files starts and ends.
 * @param {PackedBlock} block
 */
export function filesOf(block) {
  let end = 0;
  return block.files.map(({ name, size }) => ({ name, start: end, end: (end += size) }));
}
