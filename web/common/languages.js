// Which language a page is in, and where that language's files are.

/** @typedef {Record<string, string>} Languages the hash of each one's files, by its tag */

/** @param {string} tag */
export const withoutRegion = (tag) => tag.split(/[-_]/)[0].toLowerCase();

/**
 * The first of these that there is, or has a near relative: es-MX finds es, and pt finds pt-BR.
 * @param {Languages} languages
 * @param {readonly unknown[]} preferred
 */
export function bestOf(languages, preferred) {
  const tags = Object.keys(languages);
  const found = preferred.map(
    (wanted) =>
      tags.find((tag) => tag.toLowerCase() === `${wanted}`.toLowerCase()) ??
      tags.find((tag) => withoutRegion(tag) === withoutRegion(`${wanted}`)),
  );
  return found.find(Boolean) ?? "en";
}

/**
 * @param {Languages} languages
 * @param {unknown[]} chosen they come before the browser's own languages
 */
export const languageFor = (languages, ...chosen) =>
  bestOf(languages, [...chosen, ...navigator.languages]);

export const languageInAddress = () => new URLSearchParams(location.search).get("lang");

/**
 * @param {Languages} languages
 * @param {string} tag
 */
export function filesOf(languages, tag) {
  const name = `${tag}-${languages[tag]}`;
  return {
    firstScreen: `assets/words-${name}.json`,
    whole: `assets/texts-${name}.json`,
    manifest: `app-${name}.webmanifest`,
  };
}
