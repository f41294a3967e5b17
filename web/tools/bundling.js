// What the two bundlers share.

import { createRequire } from "node:module";
import { join } from "node:path";

/**
 * esbuild, from the build's own packages, which are not beside the source.
 * @param {string} modules
 * @param {boolean} isSingleFile
 */
export function bundlerIn(modules, isSingleFile) {
  /** @type {typeof import("esbuild")} */
  const esbuild = createRequire(import.meta.url)(join(modules, "esbuild"));

  /** @param {import("esbuild").BuildOptions} options */
  const build = (options) =>
    esbuild.build({
      ...{ bundle: true, minify: true, target: "es2022", charset: "utf8" },
      legalComments: "none", // they name paths on this machine; the site's notices have the same
      nodePaths: [modules],
      loader: { ".svg": "dataurl" },
      ...options,
      define: { IS_SINGLE_FILE: `${isSingleFile}`, ...options.define },
      write: false,
      metafile: true,
    });

  /**
   * An entry point and all that it imports, as one text.
   * @param {string} entry
   * @param {import("esbuild").BuildOptions} [options]
   */
  async function whole(entry, options = {}) {
    const built = await build({ entryPoints: [entry], format: "iife", ...options });
    return built.outputFiles[0].text.trim();
  }

  return { build, whole };
}
