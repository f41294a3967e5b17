// Runs the Python engine. The first message says how to start it, and each later one is a command.

import { openCache } from "./cache.js";
import { DownloadError, Downloads } from "./downloads.js";
import { post, reportFailure, starter, takeCommands, withEngine } from "./python.js";
import { makeSnapshot, readSnapshot } from "./snapshot.js";

/** @import { Boot } from "./types.js" */

const STORING_DELAY = 100;

/** @param {Boot} boot */
async function start(boot) {
  const { base, release } = boot;
  const cache = await (async () => openCache(base, release.id))().catch(() => undefined);
  const downloads = new Downloads(base, cache, (progress) => post({ progress }));
  /** @param {string} file */
  const module = (file) =>
    import(new URL(file, base).href).catch((error) => {
      throw new DownloadError(`${file}: ${error}`);
    });
  const loading = starter({
    stdlib: downloads.bytes(release.runtime.stdlib),
    engine: downloads.bytes(release.runtime.engine),
    wasm: downloads.wasm(release.runtime.wasm),
    loader: module(release.runtime.loader),
    glue: module(release.runtime.glue),
  });
  const afresh = async (options = {}) => withEngine(await (await loading)(options));
  // A second worker does this, so that the player never waits for it and it holds nothing of theirs.
  if (boot.onlySnapshot) return makeSnapshot(cache, boot, afresh);

  const [load, snapshot] = await Promise.all([loading, readSnapshot(cache, boot).catch(() => {})]);
  const restored = snapshot && (await load(snapshot).catch(() => {}));
  takeCommands(restored || (await afresh()));
  // The page's first commands go ahead of filling the cache.
  await new Promise((resolve) => setTimeout(resolve, STORING_DELAY));
  const isCached = await downloads.store();
  post({ cached: true, wantsSnapshot: isCached && !restored });
}

self.onmessage = (/** @type {MessageEvent<Boot>} */ { data: boot }) => {
  // Without a snapshot, the next visit just starts in the ordinary way too.
  if (boot.onlySnapshot) Promise.allSettled([start(boot)]).then(() => close());
  else start(boot).catch(reportFailure);
};
