// Bundles the site's scripts and styles, and prints them as JSON for the build to name and place.
// Usage: node bundle.js NODE_MODULES

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { bundlerIn } from "./bundling.js";

const { build, whole, styles, minified, inlineScripts } = bundlerIn(process.argv[2], false);

/**
 * What main.js shares with later.js would be a third file, and two gzip worse than one. If later.js
 * imports all of main.js, that shared chunk is the whole first screen, and can stand for main.js.
 * @type {import("esbuild").Plugin}
 */
const oneFirstScript = {
  name: "one-first-script",
  setup: ({ onLoad }) =>
    onLoad({ filter: /[\\/]web[\\/]later\.js$/ }, ({ path }) => ({
      contents: `import "./main.js";${readFileSync(path)}`,
    })),
};

const { outputFiles } = await build({
  entryPoints: ["main.js"],
  format: "esm",
  splitting: true,
  outdir: "assets",
  chunkNames: "[name]",
  plugins: [oneFirstScript],
});
const scripts = Object.fromEntries(outputFiles.map(({ path, text }) => [basename(path), text]));
const { "main.js": _stub, "chunk.js": main, "later.js": later, ...others } = scripts;
if (Object.keys(others).length) throw new Error("Only later.js may be imported late");

process.stdout.write(
  JSON.stringify({
    ...(await inlineScripts()),
    main: await minified(main),
    later,
    firstStyles: await styles("styles/first.css"),
    laterStyles: await styles("styles/later.css"),
    // Apart, so that it shares no chunk with the page.
    worker: await whole("engine/worker.js", { format: "esm" }),
    serviceWorker: await whole("engine/service-worker.js"),
  }),
);
