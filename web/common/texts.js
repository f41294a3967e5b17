// Puts sentences into words. Nothing that it gives is kept, so a new look or language shows at once.

/** @import { Catalogue, Formats, Message, TextKey, Values } from "./types.js" */

/** @type {{ catalogue: Catalogue, formats?: Formats, suffix: string }} */
const wording = { catalogue: { language: "en", entries: {}, english: {} }, suffix: "" };

/**
 * @param {Catalogue} catalogue
 * @param {Formats} [formats] they take a while to load, and the first screen can do without
 */
export function useCatalogue(catalogue, formats) {
  Object.assign(wording, { catalogue, formats });
}

export const language = () => wording.catalogue.language;

/** Only the dialogs ask, and they come with the formats. */
export const localFormats = () => /** @type {Formats} */ (wording.formats);

/** @param {string} look */
export function useLook(look) {
  wording.suffix = look === "harbor" ? "" : `_${look}`;
}

/**
 * @param {Record<string, string>} entries
 * @param {string} key
 * @param {string | undefined} form
 */
function entryIn(entries, key, form) {
  const find = (/** @type {string} */ name) =>
    entries[name] ?? entries[`${name}_${form}`] ?? entries[`${name}_other`];
  return (wording.suffix && find(key + wording.suffix)) || find(key);
}

/**
 * A value as it is written in the language.
 * @param {Values[string]} value
 * @returns {string}
 */
export function written(value) {
  if (typeof value === "string") return value;
  if (typeof value === "object" && "key" in value) return word(value);
  if (typeof value === "object" && value[0] === "square") {
    const [column, row] = [...value[1].matchAll(/-?\d+/g)].map((digits) => Number(digits) + 1);
    return t("square.place", { row, column });
  }
  return wording.formats?.figure(value) ?? `${value}`;
}

/** @param {Message} message */
export function word({ key, values }) {
  const { catalogue } = wording;
  const { count } = values;
  const entry =
    entryIn(
      catalogue.entries,
      key,
      typeof count === "number" ? wording.formats?.plural(count) : "",
    ) ?? entryIn(catalogue.english, key, count === 1 ? "one" : "");
  if (!entry) throw new Error(`There is no sentence called ${key}`);
  return entry.replace(/\{\{(\w+)\}\}/g, (_, name) => written(values[name]));
}

/**
 * One of the page's own sentences.
 * @param {TextKey} key
 * @param {Values} [values]
 */
export const t = (key, values = {}) => word({ key, values });
