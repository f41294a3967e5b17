// Bundles the scripts and styles of the game in one file, and prints them as JSON.
// Usage: node bundle-single.js NODE_MODULES GLUE LOADER

import { bundlerIn } from "./bundling.js";

const [modules, glue, loader] = process.argv.slice(2);
const { whole, styles, inlineScripts } = bundlerIn(modules, true);

// From a disk, Chromium starts only a classic worker, so Pyodide's modules are bundled into that.
const worker = await whole("engine/embedded-worker.js", {
  alias: { "pyodide-glue": glue, pyodide: loader },
  external: ["node:*", "ws"],
  define: { "import.meta.url": '"memory:///"' },
});

process.stdout.write(
  JSON.stringify({
    worker,
    ...(await inlineScripts()),
    main: await whole("main.js", { format: "esm" }),
    styles: (await styles("styles/first.css")) + (await styles("styles/later.css")),
  }),
);
