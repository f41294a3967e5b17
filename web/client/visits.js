// A note of the last visit, in the offline cache. It tells the service worker which language to
// keep, and tells other copies of the game on the same origin that this one is still in use.

import { CACHE_NAME, openCache, readVisit, writeVisit } from "../engine/cache.js";

const DAY = 24 * 3600 * 1000;
const LONGEST_ABSENCE = 30 * DAY;
const MOST_OTHER_COPIES = 2;

const ownBase = () => new URL(".", location.href).href;

/**
 * @param {string} releaseId
 * @param {string} language
 */
export async function noteVisit(releaseId, language) {
  const base = ownBase();
  await writeVisit(await openCache(base, releaseId), base, { time: Date.now(), language });
}

/** Some hosts give each upload a new path, and nothing would ever clear the old ones' caches. */
export async function dropOldCopies() {
  const others = [...(await otherCopies())];
  others.sort(([, a], [, b]) => b.time - a.time);
  const old = others.filter(
    ([, { time }], rank) => rank >= MOST_OTHER_COPIES || Date.now() - time > LONGEST_ABSENCE,
  );
  for (const [base, { names }] of old) {
    const registration = await navigator.serviceWorker.getRegistration(base);
    if (registration?.scope === base) await registration.unregister();
    await Promise.all(names.map((name) => caches.delete(name)));
  }
}

/** Each other copy's caches, and when it was last visited, by its address. */
async function otherCopies() {
  /** @type {Map<string, { time: number, names: string[] }>} */
  const copies = new Map();
  for (const name of await caches.keys()) {
    const path = CACHE_NAME.exec(name)?.[1];
    if (!path || location.origin + path === ownBase()) continue;
    const [base, cache] = [location.origin + path, await caches.open(name)];
    const visit = await readVisit(cache, base);
    if (!visit) continue; // it may still be on its way in
    const { time = 0, names = [] } = copies.get(base) ?? {};
    copies.set(base, { time: Math.max(time, visit.time), names: [...names, name] });
  }
  return copies;
}
