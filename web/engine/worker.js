// Runs the Python engine. The first message says how to start it, and each later one is a command.

import { openCache } from "./cache.js";
import { DownloadError, Downloads } from "./downloads.js";
import { Snapshots } from "./snapshot.js";

/** @import { Boot, WorkerMessage } from "./types.js" */

const ENGINE_ARCHIVE = "/lib/engine.zip";
const IMPORT_ENGINE = `
import gc, sys
sys.path.insert(0, "${ENGINE_ARCHIVE}")
from minesweeper.app import App
gc.freeze()
gc.enable()`;
const NOWHERE = "memory:///";
const STORING_DELAY = 100;
const LOCK_FILE = { info: { abi_version: "2026_0" }, packages: {} };

/** @param {WorkerMessage} message */
const post = (message) => postMessage(message);

/** @param {unknown} error */
const lastLine = (error) => `${error}`.trim().split("\n").at(-1) ?? "";

/**
 * A way to start Pyodide from files that are being fetched here, not by it.
 * @param {Boot} boot
 * @param {Downloads} downloads
 * @returns {Promise<import("./snapshot.js").Load>}
 */
async function loader({ base, release: { runtime } }, downloads) {
  /** @param {string} file */
  const module = (file) =>
    import(new URL(file, base).href).catch((error) => {
      throw new DownloadError(`${file}: ${error}`);
    });
  const wasm = downloads.wasm(runtime.wasm);
  wasm.catch(() => {}); // reported where it is awaited
  const [stdlib, engine, { loadPyodide }, glue] = await Promise.all([
    downloads.bytes(runtime.stdlib),
    downloads.bytes(runtime.engine),
    module(runtime.loader),
    module(runtime.glue),
  ]);
  // Pyodide has no option for being handed these two files, and it hangs if the wasm fails.
  const realFetch = self.fetch;
  self.fetch = async (url, options) =>
    `${url}`.startsWith(NOWHERE)
      ? new Response(`${url}`.endsWith(".zip") ? stdlib : null)
      : realFetch(url, options);
  return (options) =>
    new Promise((resolve, reject) => {
      WebAssembly.instantiateStreaming = (_, imports) => {
        const instantiated = wasm.then(async (module) => ({
          module,
          instance: await WebAssembly.instantiate(module, imports),
        }));
        instantiated.catch(reject);
        return instantiated;
      };
      loadPyodide({
        indexURL: NOWHERE,
        lockFileContents: LOCK_FILE,
        createPyodideModule: glue.default,
        fsInit: async (/** @type {import("pyodide").PyodideAPI["FS"]} */ files) => {
          files.mkdirTree("/lib");
          files.writeFile(ENGINE_ARCHIVE, engine);
        },
        ...options,
      }).then(resolve, reject);
    });
}

/** @param {import("pyodide").PyodideAPI} pyodide */
function withEngine(pyodide) {
  pyodide.runPython(IMPORT_ENGINE);
  return pyodide;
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
  const pyodide = restored || withEngine(await load({}));
  /** @type {(command: string) => string} */
  const handle = pyodide.runPython("App().handle");
  self.onmessage = ({ data }) => {
    try {
      post({ reply: handle(data) });
    } catch (error) {
      post({ failure: "crash", detail: lastLine(error) });
      console.error(error);
    }
  };
  post({ ready: true });
  // The page's first commands go ahead of filling the cache.
  await new Promise((resolve) => setTimeout(resolve, STORING_DELAY));
  const isCached = await downloads.store();
  post({ cached: true, wantsSnapshot: isCached && !restored });
}

/** @param {unknown} error */
function reportFailure(error) {
  if (error instanceof DownloadError) return post({ failure: "download", detail: error.message });
  const failure = error instanceof WebAssembly.CompileError ? "browser" : "crash";
  post({ failure, detail: lastLine(error) });
}

self.onmessage = (/** @type {MessageEvent<Boot>} */ { data: boot }) => {
  // Without a snapshot, the next visit just starts in the ordinary way too.
  if (boot.onlySnapshot)
    makeSnapshot(boot)
      .catch(() => {})
      .then(() => close());
  else start(boot).catch(reportFailure);
};
