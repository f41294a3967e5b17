// Runs the package's pack.py inside the pinned Pyodide.
// Usage: node compile.js NODE_MODULES LIBRARY PACKAGE OUT ENGINE_FILE...

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [modules, stdLibURL, source, out, ...names] = process.argv.slice(2);
// Left to itself, Pyodide finds its folder in a stack trace, and drops any brackets from the name.
const indexURL = join(modules, "pyodide");
/** @type {typeof import("pyodide")} */
const { loadPyodide } = await import(pathToFileURL(join(indexURL, "pyodide.mjs")).href);

// A fixed hash seed keeps the bytecode, and so the files' names, the same from build to build.
// Tracebacks keep their lines but not their columns, which would be a fifth of the download.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ indexURL, stdLibURL, env });
pyodide.mountNodeFS("/source/minesweeper", source);
pyodide.mountNodeFS("/out", out);
pyodide.runPython(readFileSync(join(source, "site/pack.py"), "utf8"));
pyodide.globals.get("pack")("/source", "/out", pyodide.toPy(names));
