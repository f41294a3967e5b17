// Bundles the site's scripts and styles, and prints them as JSON for the build to place.
// Usage: node bundle.js NODE_MODULES

import { basename, relative } from "node:path";
import { bundlerIn } from "./bundling.js";

const { build, whole } = bundlerIn(process.argv[2], false);

const { metafile, outputFiles: files } = await build({
  entryPoints: ["main.js", "styles/first.css", "styles/later.css"],
  format: "esm",
  splitting: true,
  outdir: "assets",
  entryNames: "[name]-[hash]",
});
const outputs = Object.entries(metafile.outputs);
const mainImports = outputs.find(([, output]) => output.entryPoint === "main.js")?.[1].imports;

process.stdout.write(
  JSON.stringify({
    files: Object.fromEntries(
      files.map((file) => [relative(".", file.path).replaceAll("\\", "/"), file.text]),
    ),
    entries: Object.fromEntries(
      outputs.flatMap(([path, { entryPoint }]) =>
        entryPoint ? [[basename(entryPoint), path]] : [],
      ),
    ),
    preloads: mainImports
      ?.filter(({ kind }) => kind === "import-statement")
      .map(({ path }) => path),
    // Apart, so that it shares no chunk with the page. The build names it, because esbuild's hash
    // would depend on where the packages are.
    worker: await whole("engine/worker.js", { format: "esm" }),
    early: await whole("frame/early.js"),
    serviceWorker: await whole("engine/service-worker.js"),
  }),
);
