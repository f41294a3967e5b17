// Runs Python under the built site's own Pyodide, standard library and engine.
// Usage: node pyodide.mjs SITE
// Each line of input is a Python program, as a JSON string. Each line of output is the value of its
// last expression, which must be JSON text.

import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import xz from "../web/node_modules/xz-decompress/dist/package/xz-decompress.js";

const assets = join(process.argv[2], "assets");
const unpack = async (name) => {
  const unpacked = new xz.XzReadableStream(new Blob([readFileSync(join(assets, name))]).stream());
  return new Uint8Array(await new Response(unpacked).arrayBuffer());
};
const read = async (pattern) => {
  const name = readdirSync(assets).find((file) => pattern.test(file));
  if (!name.includes(".xz")) return readFileSync(join(assets, name));
  const [first, rest] = [await unpack(name), await unpack(`rest-${name}`)];
  return first.map((byte, at) => byte | rest[at]);
};
const folder = mkdtempSync(join(tmpdir(), "sea-mines-"));
writeFileSync(join(folder, "pyodide.mjs"), await read(/^pyodide-\w+\.js$/));
writeFileSync(join(folder, "pyodide.asm.mjs"), await read(/^pyodide-asm-/));
writeFileSync(join(folder, "pyodide.asm.wasm"), await read(/^python-/));
writeFileSync(join(folder, "python_stdlib.zip"), await read(/^stdlib-/));
// Under Node, Pyodide imports this package, which it then has no use for here.
mkdirSync(join(folder, "node_modules", "ws"), { recursive: true });
writeFileSync(join(folder, "node_modules", "ws", "index.js"), "");

const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")).href);
const lockFileContents = { info: { abi_version: "2026_0" }, packages: {} };
const pyodide = await loadPyodide({ indexURL: folder, lockFileContents });
rmSync(folder, { recursive: true });
pyodide.FS.writeFile("/lib/engine.zip", await read(/^engine-/));
pyodide.runPython("import gc, json, sys; gc.enable(); sys.path.insert(0, '/lib/engine.zip')");
// The browser's package has no interface of its own, and the tests use the library's.
const names = readFileSync(new URL("../minesweeper/__init__.py", import.meta.url), "utf8");
pyodide.runPython(`import minesweeper; exec(${JSON.stringify(names)}, vars(minesweeper))`);
for await (const line of createInterface({ input: process.stdin })) {
  try {
    console.log(pyodide.runPython(JSON.parse(line)));
  } catch (error) {
    console.log(JSON.stringify({ failed: error.message }));
  }
}
