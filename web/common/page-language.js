// Tells the browser which language the page is in.

import { filesOf } from "./languages.js";

const RIGHT_TO_LEFT = /^(ar|ckb|dv|fa|he|ps|ug|ur|yi)\b/;

/**
 * @param {import("./languages.js").Languages} languages
 * @param {string} lang
 */
export function declareLanguage(languages, lang) {
  Object.assign(document.documentElement, { lang, dir: RIGHT_TO_LEFT.test(lang) ? "rtl" : "ltr" });
  const { manifest } = filesOf(languages, lang);
  document.querySelector("[rel=manifest]")?.setAttribute("href", manifest);
}
