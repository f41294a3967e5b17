// Puts sentences into words. Nothing that it gives is kept, so a new look or language shows at once.

/** @import { Message, TextKey, Values } from "./types.js" */

/** @type {{ language: string, entries: Record<string, string>, plurals?: Intl.PluralRules }[]} */
const catalogues = [];
const wording = { suffix: "" };

/**
 * The catalogue that was added last is tried first, and the earlier ones stand in for its gaps.
 * @param {string} language
 * @param {Record<string, string>} entries
 */
export function addCatalogue(language, entries) {
  // The rules take a while to load: too long for the first move, or for the first screen.
  const hasPlurals = Object.keys(entries).some((key) => /_(one|other)$/.test(key));
  const plurals = hasPlurals ? new Intl.PluralRules(language) : undefined;
  catalogues.unshift({ language, entries, plurals });
}

export const language = () => catalogues[0].language;

/** @param {string} look */
export function useLook(look) {
  wording.suffix = `_${look}`;
}

/**
 * @param {Message} message
 * @returns {string}
 */
export function word({ key, values }) {
  for (const { entries, plurals } of catalogues) {
    const form = typeof values.count === "number" ? plurals?.select(values.count) : "other";
    const entry = [key + wording.suffix, key]
      .flatMap((name) => [name, `${name}_${form}`, `${name}_other`])
      .map((name) => entries[name])
      .find(Boolean); // an empty entry is one that is still to be translated
    if (!entry) continue;
    return entry.replace(/\{\{(\w+)\}\}/g, (_, name) => {
      const value = values[name];
      return typeof value === "object" ? word(value) : `${value}`;
    });
  }
  throw new Error(`There is no sentence called ${key}`);
}

/**
 * One of the page's own sentences.
 * @param {TextKey} key
 * @param {Values} [values]
 */
export const t = (key, values = {}) => word({ key, values });

/**
 * Add the whole catalogue of the player's first language that has one, over the English.
 * @param {Record<string, string>} addresses by language
 * @param {readonly string[]} wanted
 */
export async function loadCatalogues(addresses, wanted) {
  const best = wanted.flatMap((tag) => [tag, tag.split("-")[0]]).find((tag) => tag in addresses);
  for (const name of new Set(["en", best ?? "en"])) {
    addCatalogue(name, await (await fetch(addresses[name])).json());
  }
}
