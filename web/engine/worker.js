// Runs the Python engine. The first message says how to start it, and each later one is a command.

import { openCache } from "./cache.js";
import { DownloadError, Downloads, sleep } from "./downloads.js";
import { HandOver } from "./hand-over.js";
import {
  handlerIn,
  post,
  reportFailure,
  starter,
  takeCommands,
  withEngine,
  withEveryCommand,
} from "./python.js";
import { COPYABLE, makeSnapshot, readSnapshot } from "./snapshot.js";

/** @import { Boot } from "./types.js" */

const SETTLING_DELAY = 100;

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
  const { runtime } = release;
  const scripts = { loader: module(runtime.loader), glue: module(runtime.glue) };
  const [stdlib, engine] = [downloads.bytes(runtime.stdlib), downloads.bytes(runtime.engine)];
  const wasm = downloads.wasm(runtime.wasm);
  const loading = starter({ stdlib, engine, wasm, ...scripts });
  const afresh = async () => withEngine(await (await loading)(COPYABLE));
  // A second worker does this, so that the player never waits for it and it holds nothing of theirs.
  if (boot.onlySnapshot) {
    return makeSnapshot(cache, boot, async () => withEveryCommand(await afresh()));
  }

  const [load, snapshot] = await Promise.all([loading, readSnapshot(cache, boot).catch(() => {})]);
  const restored = snapshot && (await load(snapshot).catch(() => {}));
  const python =
    restored ||
    (await afresh().catch(async (error) => {
      await wasm; // if that is what failed, the rest cannot help
      if (downloads.lacksRest) return undefined;
      throw error;
    }));
  // The page's first commands go ahead of the rest, and of filling the cache.
  const settled = sleep(SETTLING_DELAY);
  if (python && !downloads.lacksRest) takeCommands(handlerIn(python));
  else {
    const whole = settled.then(async () => {
      const [stdlib, engine] = [downloads.whole(runtime.stdlib), downloads.whole(runtime.engine)];
      const wasm = downloads.whole(runtime.wasm).then(WebAssembly.compile);
      await wasm;
      return starter({ stdlib, engine, wasm, ...scripts });
    });
    const handOver = new HandOver(python, load, whole);
    takeCommands(
      (request) => handOver.answer(request),
      () => handOver.giveUp(),
    );
    handOver.finish().catch(reportFailure);
    await whole;
  }
  await settled;
  const isCached = await downloads.store();
  post({ cached: true, wantsSnapshot: isCached && !restored });
}

self.onmessage = (/** @type {MessageEvent<Boot>} */ { data: boot }) => {
  // Without a snapshot, the next visit just starts in the ordinary way too.
  if (boot.onlySnapshot) Promise.allSettled([start(boot)]).then(() => close());
  else start(boot).catch(reportFailure);
};
