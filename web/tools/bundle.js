// Bundles the scripts and styles, and prints them as JSON for the build to place.
// Usage: node bundle.js NODE_MODULES

import { createRequire } from "node:module";
import { basename, join, relative } from "node:path";

/** @type {typeof import("esbuild")} */
const esbuild = createRequire(import.meta.url)(join(process.argv[2], "esbuild"));

/** @satisfies {import("esbuild").BuildOptions} */
const common = { bundle: true, minify: true, write: false, target: "es2022", charset: "utf8" };

/** @param {string} entry */
async function classicScript(entry) {
  const built = await esbuild.build({ ...common, entryPoints: [entry], format: "iife" });
  return built.outputFiles[0].text.trim();
}

/** @param {string[]} entryPoints */
function hashedModules(entryPoints) {
  return esbuild.build({
    ...common,
    entryPoints,
    format: "esm",
    splitting: true,
    metafile: true,
    outdir: "assets",
    entryNames: "[name]-[hash]",
    loader: { ".svg": "dataurl" },
  });
}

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
    early: await classicScript("frame/early.js"),
    serviceWorker: await classicScript("engine/service-worker.js"),
  }),
);
