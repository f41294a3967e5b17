// The one cache of a release, shared by the page, the engine's worker and the service worker.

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

export const CACHE_NAME = /^sea-mines:(\/.*):\w+$/;

/** @typedef {{ time: number, language?: string }} Visit */

/**
 * @param {Cache | CacheStorage} cache
 * @param {string} base
 * @returns {Promise<Visit | undefined>}
 */
export const readVisit = async (cache, base) =>
  (await cache.match(new URL("last-visit", base)))?.json().catch(() => undefined);

/**
 * @param {Cache} cache
 * @param {string} base
 * @param {Visit} visit
 */
export const writeVisit = (cache, base, visit) =>
  cache.put(new URL("last-visit", base), new Response(JSON.stringify(visit)));
