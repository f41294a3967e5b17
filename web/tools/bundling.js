// What the two bundlers share.

import { createRequire } from "node:module";
import { join } from "node:path";

const require = createRequire(import.meta.url);
/** @type {Record<string, number>} by the names in MDN's tables */
const {
  chrome,
  edge,
  firefox,
  safari,
  safari_ios,
  samsunginternet_android: samsung,
} = require("../package.json").oldestBrowsers;

/** The oldest browsers, for esbuild. To it, Samsung Internet is a Chrome. */
export const target = Object.entries({ chrome, edge, firefox, safari, ios: safari_ios }).map(
  ([name, version]) => name + version,
);
/** The same for Lightning CSS, by Browserslist's names. */
const browsers = Object.entries({ chrome, edge, firefox, safari, ios_saf: safari_ios, samsung });

/**
 * The tools come from the build's own packages, which are not beside the source.
 * @param {string} modules
 * @param {boolean} isSingleFile
 */
export function bundlerIn(modules, isSingleFile) {
  /** @type {typeof import("esbuild")} */
  const esbuild = require(join(modules, "esbuild"));
  /** @type {typeof import("lightningcss")} */
  const lightningcss = require(join(modules, "lightningcss"));
  /** @type {typeof import("terser")} */
  const terser = require(join(modules, "terser"));

  /** @param {import("esbuild").BuildOptions} options */
  const build = (options) =>
    esbuild.build({
      ...{ bundle: true, minify: true, target, charset: "utf8" },
      legalComments: "none", // they name paths on this machine; the site's notices have the same
      nodePaths: [modules],
      loader: { ".svg": "dataurl" },
      ...options,
      define: { IS_SINGLE_FILE: `${isSingleFile}`, ...options.define },
      write: false,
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

  /**
   * A style sheet, whole. esbuild only gathers it, because it cannot lower light-dark().
   * @param {string} filename
   */
  async function styles(filename) {
    const code = Buffer.from(await whole(filename, { target: "esnext" }));
    const targets = lightningcss.browserslistToTargets(browsers.map((pair) => pair.join(" ")));
    return `${lightningcss.transform({ filename, code, targets, minify: true }).code}`;
  }

  /**
   * Terser is slow, but finds bytes that esbuild leaves. It is for the first screen's scripts.
   * @param {string} script
   * @param {import("terser").ECMA} [ecma]
   */
  const minified = async (script, ecma = 2020) =>
    `${(await terser.minify(script, { ecma, module: true, compress: { passes: 2 } })).code}`;

  async function inlineScripts() {
    const contents = 'import { turnAwayIfTooOld } from "./frame/too-old.js"; turnAwayIfTooOld()';
    const asEs5 = { entryPoints: [], stdin: { contents, resolveDir: "." }, target: "es5" };
    return {
      early: await minified(await whole("frame/early.js")),
      tooOld: await minified(await whole("", asEs5), 5),
    };
  }

  return { build, whole, styles, minified, inlineScripts };
}
