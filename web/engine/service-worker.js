// Serves one whole release, offline. A new release installs beside it, and only if it is complete.
// The build puts RELEASE, the release's id and its files' hashes, in front of this script.

import { filesOf, languageFor } from "../common/languages.js";
import { cachePrefix, openCache, readVisit } from "./cache.js";
import { joined, restOf, unpacked } from "./unpack.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const base = worker.registration.scope;
const INDEX = "index.html";

/** @param {string} language */
const filesIn = (language) => Object.values(filesOf(RELEASE.languages, language));
const FILES_BY_LANGUAGE = Object.keys(RELEASE.languages).map(filesIn);

/** The files in the player's language. While a new release installs, the old one's note tells it. */
const playersFiles = async () =>
  filesIn(languageFor(RELEASE.languages, (await readVisit(caches, base))?.language));

/** @type {Record<string, string>} Ours, not the host's: a wrong type would be cached for good. */
const TYPES = {
  html: "text/html",
  js: "text/javascript",
  css: "text/css",
  svg: "image/svg+xml",
  png: "image/png",
  json: "application/json",
  webmanifest: "application/manifest+json",
  txt: "text/plain; charset=utf-8",
  bin: "application/octet-stream",
};

/**
 * @param {string} file
 * @param {ArrayBuffer} bytes
 */
async function belongs(file, bytes) {
  // Hosts may add to a page, so it is known by the release that it names, not by a hash.
  if (file === INDEX) return new TextDecoder().decode(bytes).includes(`"${RELEASE.id}"`);
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return (
    Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") ===
    RELEASE.files[file]
  );
}

/** @param {Response | undefined} response */
async function bytesOf(response) {
  if (!response?.ok || !response.body) throw new Error("not found");
  return new Uint8Array(await new Response(await unpacked(response.body)).arrayBuffer());
}

/**
 * A checked copy from the nearest source: an earlier release, the browser's cache, or the host.
 * @param {string} file
 */
async function obtain(file) {
  /** @param {string} name */
  const urlOf = (name) => new URL(name === INDEX ? "." : name, base);
  /** @type {((name: string) => Promise<Response | undefined>)[]} */
  const sources = [
    (name) => caches.match(urlOf(name)),
    (name) => fetch(urlOf(name), { cache: "force-cache" }),
    (name) => fetch(new URL(name, base), { cache: "reload" }),
  ];
  for (const source of sources) {
    try {
      let bytes = await bytesOf(await source(file));
      // A cache has a large file whole, and the host has it in two parts.
      if (file.endsWith(".bin") && source !== sources[0]) {
        bytes = joined([bytes], await bytesOf(await source(restOf(file))));
      }
      const headers = { "content-type": TYPES[file.slice(file.lastIndexOf(".") + 1)] };
      if (await belongs(file, bytes.buffer)) return new Response(bytes, { headers });
    } catch {
      // The next source may have it.
    }
  }
  throw new Error(`${file} is missing, or is from another release`);
}

/** @param {{ recheck?: boolean }} [options] whether to distrust the files that are there already */
async function fillCache({ recheck = false } = {}) {
  const cache = await openCache(base, RELEASE.id);
  const inSomeLanguage = FILES_BY_LANGUAGE.flat();
  const forEveryone = Object.keys(RELEASE.files).filter((file) => !inSomeLanguage.includes(file));

  /** @param {string} file */
  async function keep(file) {
    const url = new URL(file, base);
    const stored = await cache.match(url);
    const isSound = stored && (!recheck || (await belongs(file, await stored.arrayBuffer())));
    if (!isSound) await cache.put(url, await obtain(file));
  }

  await Promise.all([INDEX, ...forEveryone].map(keep));
  // Last, because the player may choose another language while the large files come.
  await Promise.all((await playersFiles()).map(keep));
}

async function dropOtherReleases() {
  const { installing, waiting } = worker.registration;
  if (installing || waiting) return; // one of the other caches is that still newer release's
  const prefix = cachePrefix(base);
  const names = (await caches.keys()).filter((name) => name.startsWith(prefix));
  await Promise.all(names.map((name) => name !== prefix + RELEASE.id && caches.delete(name)));
}

/** Another tab may be in the middle of a game, with the old release's files still to load. */
async function takeOverIfAlone() {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  const isAlone = tabs.filter((tab) => fileAt(tab.url) === INDEX).length <= 1;
  if (isAlone) worker.skipWaiting();
  return isAlone;
}

/** @param {string} address */
function fileAt(address) {
  const [path] = address.split(/[?#]/);
  const file = path.startsWith(base) ? path.slice(base.length) || INDEX : "";
  return file === INDEX || Object.hasOwn(RELEASE.files, file) ? file : null;
}

/** @param {string} file */
const cached = (file) =>
  caches
    .match(new URL(file, base), { cacheName: cachePrefix(base) + RELEASE.id })
    .catch(() => undefined);

/**
 * @param {string} file
 * @param {Request} request
 */
async function serve(file, request) {
  const stored = await cached(file);
  const kind = FILES_BY_LANGUAGE.find((files) => files.includes(file))?.indexOf(file);
  if (stored || kind === undefined) return stored ?? fetch(request);
  // A language that was never downloaded must not keep the game from starting in the one that was.
  const fetched = await fetch(request).catch(() => Response.error());
  if (fetched.ok) return fetched;
  const standIns = [await playersFiles(), ...FILES_BY_LANGUAGE].map((files) => cached(files[kind]));
  return (await Promise.all(standIns)).find(Boolean) ?? fetched;
}

worker.addEventListener("install", (event) => event.waitUntil(fillCache()));

worker.addEventListener("activate", (event) =>
  event.waitUntil(dropOtherReleases().then(() => worker.clients.claim())),
);

worker.addEventListener("message", (event) => {
  if (event.data === "mend") event.waitUntil(fillCache().catch(() => {}));
  /** @param {Promise<unknown>} outcome */
  const answer = (outcome) =>
    event.waitUntil(outcome.catch(() => false).then((value) => event.ports[0].postMessage(value)));
  if (event.data === "recheck") answer(fillCache({ recheck: true }));
  if (event.data === "take over") answer(takeOverIfAlone());
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const file = fileAt(request.url);
  // The engine asks with "reload" when the cached copy of one of its files has turned out bad.
  const passesBy = request.cache === "reload" && file?.endsWith(".bin");
  if (file && request.method === "GET" && !passesBy) event.respondWith(serve(file, request));
});
