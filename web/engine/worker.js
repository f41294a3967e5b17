// Runs the Python engine. The first message says how to start it, and each later one is a command.

import { openCache } from "./cache.js";
import { DownloadError, Downloads } from "./downloads.js";
import { Snapshots } from "./snapshot.js";

const ENGINE_ARCHIVE = "/lib/engine.zip";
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
  const [wasm, stdlib, engine, { loadPyodide }, glue] = await Promise.all([
    downloads.get(runtime.wasm).then((bytes) => WebAssembly.compile(bytes)),
    downloads.get(runtime.stdlib),
    downloads.get(runtime.engine),
    module(runtime.loader),
    module(runtime.glue),
  ]);
  // Pyodide has no option for being handed these two files, and it hangs if the wasm fails.
  self.fetch = async (url) => new Response(`${url}`.endsWith(".zip") ? stdlib : null);
  return (options) =>
    new Promise((resolve, reject) => {
      WebAssembly.instantiateStreaming = async (_, imports) => {
        const instantiated = WebAssembly.instantiate(wasm, imports);
        instantiated.catch(reject);
        return { module: wasm, instance: await instantiated };
      };
      loadPyodide({
        indexURL: base,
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

/** @param {Boot} boot */
async function start(boot) {
  const cache = await (async () => openCache(boot.base, boot.release.id))().catch(() => undefined);
  const downloads = new Downloads(boot.base, cache, (progress) => post({ progress }));
  const snapshots = new Snapshots(cache, boot);
  const [load, memory] = await Promise.all([loader(boot, downloads), snapshots.read()]);
  // The service worker installs once the page is ready, and must find these already there.
  const stored = downloads.store();
  const pyodide =
    (memory && (await snapshots.restore(load, memory))) ||
    (await snapshots.startAndTake(load, (fresh) => {
      fresh.runPython(`import sys; sys.path.insert(0, "${ENGINE_ARCHIVE}")`);
      fresh.runPython("from minesweeper.app import App");
    }));
  /** @type {(command: string) => string} */
  const handle = pyodide.runPython("App().handle");
  self.onmessage = ({ data }) => {
    try {
      post({ reply: handle(data) });
    } catch (error) {
      post({ failure: "crash", detail: lastLine(error) });
      console.error(error);
    }
    setTimeout(() => snapshots.store());
  };
  await stored;
  post({ ready: true });
}

self.onmessage = ({ data }) =>
  start(data).catch((error) => {
    const isCompile = error instanceof WebAssembly.CompileError;
    const failure = error instanceof DownloadError ? "download" : isCompile ? "browser" : "crash";
    post({ failure, detail: error instanceof DownloadError ? error.message : lastLine(error) });
  });
