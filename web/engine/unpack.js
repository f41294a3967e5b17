// The large files come as xz, which is a quarter smaller than anything that browsers all unpack.

import { XzReadableStream } from "xz-decompress";

export const XZ_FIRST_BYTE = 0xfd;

/**
 * The stream, unpacked as it arrives if it still needs that: a copy from the cache does not.
 * @param {ReadableStream<Uint8Array<ArrayBuffer>>} body
 * @returns {Promise<ReadableStream<Uint8Array<ArrayBuffer>>>}
 */
export async function unpacked(body) {
  const [start, whole] = body.tee();
  const reader = start.getReader();
  const isPacked = (await reader.read()).value?.[0] === XZ_FIRST_BYTE;
  reader.cancel().catch(() => {});
  return isPacked ? /** @type {typeof whole} */ (new XzReadableStream(whole)) : whole;
}

/**
 * Where the rest of a large file is, given its first part. See minesweeper/site/split.py.
 * @param {string} file
 */
export const restOf = (file) => file.replace("assets/", "assets/rest-");

/**
 * The whole file, in place of the rest. No harm is done if the first part was whole already.
 * @param {Uint8Array[]} first in pieces
 * @param {Uint8Array<ArrayBuffer>} rest
 */
export function joined(first, rest) {
  let at = 0;
  for (const piece of first) {
    for (let index = 0; index < piece.length; index++) rest[at++] |= piece[index];
  }
  return rest;
}
