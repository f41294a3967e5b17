// The page's words. The first screen's English comes with the page, and the rest is fetched.

import { release, setText } from "./dom.js";
import { settings } from "./settings.js";

let words = release.texts.words;
const entries = release.texts.first;

/** The first of the player's languages that there is a catalogue for. */
export const language =
  navigator.languages
    .flatMap((tag) => [tag, tag.split("-")[0]])
    .find((tag) => tag in release.catalogues) ?? "en";

/**
 * The text with this key. `{name}` stands for a value, or for one of the look's words.
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function t(key, values = {}) {
  const vocabulary = words[settings.look];
  return entries[key].replace(/\{(\w+)\}/g, (_, name) => String(values[name] ?? vocabulary[name]));
}

/**
 * The texts numbered 1, 2, 3 and so on under a key.
 * @param {string} key
 */
export function listOf(key) {
  const texts = [];
  while (`${key}.${texts.length + 1}` in entries) texts.push(t(`${key}.${texts.length + 1}`));
  return texts;
}

export async function loadCatalogue() {
  // English goes underneath, to stand in for whatever is not translated.
  for (const name of new Set(["en", language])) {
    /** @type {Partial<Catalogue>} */
    const catalogue = await (await fetch(release.catalogues[name])).json();
    words = { ...words, ...catalogue.words };
    Object.assign(entries, catalogue.first, catalogue.later);
  }
  document.documentElement.lang = language;
}

export function wordPage() {
  for (const element of document.querySelectorAll("[data-text]")) {
    if (element instanceof HTMLElement) setText(element, t(element.dataset.text ?? ""));
  }
}
