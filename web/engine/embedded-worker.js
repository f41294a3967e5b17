// Runs the Python engine for the game in one file. The first message brings the large files.

import { handlerIn, post, reportFailure, starter, takeCommands, withEngine } from "./python.js";
import { unpacked } from "./unpack.js";

/** @import { Embedded } from "./types.js" */

/** @param {string} base64 */
async function unpack(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at); // `from` is far slower
  // Not through a Blob: on a page from a disk, WebKit cannot read one in a worker.
  const packed = /** @type {ReadableStream} */ (new Response(bytes).body);
  const whole = new Response(await unpacked(packed));
  return new Uint8Array(await whole.arrayBuffer());
}

/** @param {Embedded} files */
async function start(files) {
  post({ progress: 1 });
  // Pyodide refuses a classic worker, where it could not import its script. Here it is handed that.
  Object.assign(self, { importScripts: undefined });
  const load = await starter({
    stdlib: unpack(files.stdlib),
    engine: unpack(files.engine),
    wasm: unpack(files.wasm).then(WebAssembly.compile),
    loader: import("pyodide"),
    glue: import("pyodide-glue"),
  });
  takeCommands(handlerIn(withEngine(await load({}))));
}

self.onmessage = ({ data }) => start(data).catch(reportFailure);
