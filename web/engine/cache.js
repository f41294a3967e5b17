// The one cache of a release, shared by the engine's worker and the service worker.

/**
 * Names start with the site's folder, so that other apps and other copies keep their caches.
 * @param {string} base
 */
export const cachePrefix = (base) => `sea-mines:${new URL(base).pathname}:`;

/**
 * @param {string} base
 * @param {string} releaseId
 */
export const openCache = (base, releaseId) => caches.open(cachePrefix(base) + releaseId);

export const GZIP_FIRST_BYTE = 0x1f;

/**
 * The stream, unzipped as it arrives if it still needs that: some hosts unpack a .gz on the way.
 * @param {ReadableStream<Uint8Array<ArrayBuffer>>} body
 */
export async function unpacked(body) {
  const [start, whole] = body.tee();
  const reader = start.getReader();
  const isZipped = (await reader.read()).value?.[0] === GZIP_FIRST_BYTE;
  reader.cancel().catch(() => {});
  return isZipped ? whole.pipeThrough(new DecompressionStream("gzip")) : whole;
}
