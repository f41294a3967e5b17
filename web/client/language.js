// The language in use. Only its catalogue is downloaded, and another can take its place at once.

import { dropFromAddress } from "../common/dom.js";
import { readJson } from "../common/files.js";
import { formatsFor } from "../common/formats.js";
import { filesOf, languageFor, languageInAddress } from "../common/languages.js";
import { declareLanguage } from "../common/page-language.js";
import { language, useCatalogue } from "../common/texts.js";

/** @import { Catalogue } from "../common/types.js" */
/** @typedef {Awaited<ReturnType<typeof loadLanguage>>} LanguageChoice */

/**
 * @param {import("./release.js").Release} release
 * @param {import("./settings.js").Settings} settings
 * @param {() => void} onChange
 */
export async function loadLanguage({ languages }, settings, onChange) {
  /** @type {(tag: string) => Promise<Required<Catalogue>>} */
  const load = (tag) => readJson(filesOf(languages, tag).whole);
  let latest = language();

  /** @param {Catalogue} catalogue */
  function use(catalogue) {
    const isAnother = catalogue.language !== language();
    useCatalogue(catalogue, formatsFor(catalogue.language, navigator.languages));
    declareLanguage(languages, catalogue.language);
    if (isAnother) onChange();
  }

  /**
   * @param {string} tag
   * @returns {Promise<"switched" | "failed" | "overtaken">}
   */
  async function switchTo(tag) {
    latest = tag;
    if (tag === language()) return "switched";
    // Offline, the service worker gives the language that it has, so that the game can start.
    const catalogue = await load(tag).catch(() => null);
    if (latest !== tag) return "overtaken";
    if (catalogue?.language !== tag) return "failed";
    use(catalogue);
    return "switched";
  }

  const first = await load(language());
  use(first);
  settings.onChange((byOtherTab) => {
    if (byOtherTab) switchTo(languageFor(languages, languageInAddress(), settings.values.language));
  });

  return {
    /** Each language's name for itself, by its tag. */
    names: first.names,

    /** The language that was asked for, or "" if that is left to the browser. */
    get chosen() {
      const isLeft = !languageInAddress() && !Object.hasOwn(languages, settings.values.language);
      return isLeft ? "" : language();
    },

    /** The choices that would need a download, if the host cannot be reached. */
    async outOfReach() {
      const isOnline = async () =>
        navigator.onLine &&
        (!navigator.serviceWorker?.controller || (await fetch("sw.js", { cache: "no-cache" })).ok);
      if (IS_SINGLE_FILE || (await isOnline().catch(() => false))) return [];
      const absent = [];
      for (const choice of ["", ...Object.keys(languages)]) {
        const tag = languageFor(languages, choice);
        const file = await self.caches?.match(filesOf(languages, tag).whole).catch(() => null);
        if (!file && tag !== language()) absent.push(choice);
      }
      return absent;
    },

    /** @param {string} choice a tag, or "" for the browser's own */
    async choose(choice) {
      const outcome = await switchTo(languageFor(languages, choice));
      if (outcome !== "switched") return outcome;
      dropFromAddress("lang");
      settings.change({ language: choice });
      return outcome;
    },
  };
}
