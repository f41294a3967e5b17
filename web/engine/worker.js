// Runs the Python engine. The first message says how to start it, and each later one is a command.

import { openCache } from "./cache.js";
import { DownloadError, Downloads } from "./downloads.js";
import { post, reportFailure, starter, takeCommands, withEngine } from "./python.js";
import { Snapshots } from "./snapshot.js";

/** @import { Boot } from "./types.js" */

const STORING_DELAY = 100;

/**
 * @param {Boot} boot
 * @param {Downloads} downloads
 */
function loader({ base, release: { runtime } }, downloads) {
  /** @param {string} file */
  const module = (file) =>
    import(new URL(file, base).href).catch((error) => {
      throw new DownloadError(`${file}: ${error}`);
    });
  return starter({
    stdlib: downloads.bytes(runtime.stdlib),
    engine: downloads.bytes(runtime.engine),
    wasm: downloads.wasm(runtime.wasm),
    loader: module(runtime.loader),
    glue: module(runtime.glue),
  });
}

/** @param {Boot} boot */
async function sources(boot) {
  const cache = await (async () => openCache(boot.base, boot.release.id))().catch(() => undefined);
  const downloads = new Downloads(boot.base, cache, (progress) => post({ progress }));
  return { downloads, snapshots: new Snapshots(cache, boot) };
}

/**
 * A second worker does this, so that the player never waits for it and it holds nothing of theirs.
 * @param {Boot} boot
 */
async function makeSnapshot(boot) {
  const { downloads, snapshots } = await sources(boot);
  await snapshots.make(await loader(boot, downloads), withEngine);
}

/** @param {Boot} boot */
async function start(boot) {
  const { downloads, snapshots } = await sources(boot);
  const [load, memory] = await Promise.all([loader(boot, downloads), snapshots.read()]);
  const restored = memory && (await snapshots.restore(load, memory));
  takeCommands(restored || withEngine(await load({})));
  // The page's first commands go ahead of filling the cache.
  await new Promise((resolve) => setTimeout(resolve, STORING_DELAY));
  const isCached = await downloads.store();
  post({ cached: true, wantsSnapshot: isCached && !restored });
}

self.onmessage = (/** @type {MessageEvent<Boot>} */ { data: boot }) => {
  // Without a snapshot, the next visit just starts in the ordinary way too.
  if (boot.onlySnapshot)
    makeSnapshot(boot)
      .catch(() => {})
      .then(() => close());
  else start(boot).catch(reportFailure);
};
