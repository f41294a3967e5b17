// Starts Python from files that are at hand, and passes it the page's commands.

import { DownloadError } from "./downloads.js";
import { makeRoom } from "./snapshot.js";

/** @import { WorkerMessage } from "./types.js" */
/** @typedef {import("pyodide").PyodideAPI} Pyodide */

const ENGINE_ARCHIVE = "/lib/engine.zip";
const IMPORT_ENGINE = [
  "import gc, sys",
  `sys.path.insert(0, "${ENGINE_ARCHIVE}")`,
  "from minesweeper.app import App",
  "handle = App().handle",
  "gc.freeze()",
  "gc.enable()",
].join("\n");
const IMPORT_THE_REST = "import minesweeper.app.commands.later; gc.freeze()";
const NOWHERE = "memory:///";
const LOCK_FILE = { info: { abi_version: "2026_0" }, packages: {} };

/** @param {WorkerMessage} message */
export const post = (message) => postMessage(message);

/** @param {unknown} error */
const lastLine = (error) => `${error}`.trim().split("\n").at(-1) ?? "";

/**
 * A way to start Pyodide from files that are being fetched here, not by it.
 * @param {object} parts
 * @param {Promise<Uint8Array<ArrayBuffer>>} parts.stdlib
 * @param {Promise<Uint8Array<ArrayBuffer>>} parts.engine
 * @param {Promise<WebAssembly.Module>} parts.wasm
 * @param {Promise<{ loadPyodide: (options: object) => Promise<Pyodide> }>} parts.loader
 * @param {Promise<{ default: unknown }>} parts.glue
 * @returns {Promise<import("./snapshot.js").Load>}
 */
export async function starter({ wasm, ...parts }) {
  wasm.catch(() => {}); // reported where it is awaited
  const [stdlib, engine, { loadPyodide }, glue] = await Promise.all([
    parts.stdlib,
    parts.engine,
    parts.loader,
    parts.glue,
  ]);
  // Pyodide has no option for being handed these two files, and it hangs if the wasm fails.
  const realFetch = self.fetch;
  self.fetch = async (url, options) =>
    `${url}`.startsWith(NOWHERE)
      ? new Response(`${url}`.endsWith(".zip") ? stdlib : null)
      : realFetch(url, options);
  return (options) =>
    new Promise((resolve, reject) => {
      // Nor does it pass on a trap while it starts.
      self.onunhandledrejection = ({ reason }) => {
        if (reason instanceof WebAssembly.RuntimeError) reject(reason);
      };
      WebAssembly.instantiateStreaming = (_, imports) => {
        const instantiated = wasm.then(async (module) => {
          const instance = await WebAssembly.instantiate(module, imports);
          makeRoom(instance, options);
          return { module, instance };
        });
        instantiated.catch(reject);
        return instantiated;
      };
      loadPyodide({
        indexURL: NOWHERE,
        lockFileContents: LOCK_FILE,
        createPyodideModule: glue.default,
        fsInit: async (/** @type {Pyodide["FS"]} */ files) => {
          files.mkdirTree("/lib");
          files.writeFile(ENGINE_ARCHIVE, engine);
        },
        ...options,
      }).then(resolve, reject);
    });
}

/** @param {Pyodide} pyodide */
export function withEngine(pyodide) {
  pyodide.runPython(IMPORT_ENGINE);
  return pyodide;
}

/** @param {Pyodide} pyodide with the engine */
export function withEveryCommand(pyodide) {
  pyodide.runPython(IMPORT_THE_REST);
  return pyodide;
}

/** @type {(pyodide: Pyodide) => (request: string) => string} */
export const handlerIn = (pyodide) => pyodide.globals.get("handle");

/**
 * @param {(request: string) => string | Promise<string>} handle must answer in order
 * @param {() => void} [giveUp] on the command that waits for a download
 */
export function takeCommands(handle, giveUp) {
  self.onmessage = async ({ data }) => {
    if (data.giveUp) return giveUp?.();
    try {
      post({ reply: await handle(data) });
    } catch (error) {
      post({ failure: "crash", detail: lastLine(error) });
      console.error(error);
    }
  };
  post({ ready: true });
}

/** @param {unknown} error */
export function reportFailure(error) {
  if (error instanceof DownloadError) return post({ failure: "download", detail: error.message });
  const failure = error instanceof WebAssembly.CompileError ? "browser" : "crash";
  post({ failure, detail: lastLine(error) });
}
