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

/**
 * The bytes, unzipped if they still need it: some hosts unpack a .gz file on the way.
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export async function unpacked(bytes) {
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}
