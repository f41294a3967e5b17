// Bundles the site's scripts and styles, and prints them as JSON for the build to place.
// Usage: node bundle.js NODE_MODULES

import { basename, relative } from "node:path";
import { bundlerIn } from "./bundling.js";

const { build, whole } = bundlerIn(process.argv[2], false);

/** @param {string[]} entryPoints */
const hashedModules = (entryPoints) =>
  build({
    entryPoints,
    format: "esm",
    splitting: true,
    outdir: "assets",
    entryNames: "[name]-[hash]",
  });

// The worker is built apart, so that it shares no chunk with the page and loads in one request.
const builds = await Promise.all([
  hashedModules(["main.js", "styles/first.css", "styles/later.css"]),
  hashedModules(["engine/worker.js"]),
]);
const outputs = builds.flatMap((built) => Object.entries(built.metafile.outputs));
const files = builds.flatMap((built) => built.outputFiles);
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
    early: await whole("frame/early.js"),
    serviceWorker: await whole("engine/service-worker.js"),
  }),
);
