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
