// Plurals, numbers and dates, as a language and the player's own region have them.

import { withoutRegion } from "./languages.js";

// The board shows 1 to 8 in every language, and the sentences that speak of it must agree.
const DIGITS = { numberingSystem: "latn" };
const LARGEST_UNGROUPED = 9999;

/**
 * @param {string} language
 * @param {readonly string[]} browserLanguages es-MX among them gives Spanish a decimal point
 * @returns {import("./types.js").Formats}
 */
export function formatsFor(language, browserLanguages) {
  const regional = browserLanguages.filter((tag) => /^[a-z]{2,3}-([A-Z]{2}|\d{3})$/.test(tag));
  const locale = regional.find((tag) => withoutRegion(tag) === withoutRegion(language)) ?? language;
  const plurals = new Intl.PluralRules(language);
  const numbers = new Intl.NumberFormat(locale, DIGITS);
  const point = numbers.format(0.5)[1];
  /** @type {Map<string, Intl.DateTimeFormat>} each is slow to make, and most games show no date */
  const dates = new Map();

  /**
   * @param {string} text as YYYY-MM-DD
   * @param {Intl.DateTimeFormatOptions} parts
   */
  function date(text, parts = { dateStyle: "medium" }) {
    // The day is already the player's own, so no time zone may move it.
    const asItIs = { calendar: "gregory", timeZone: "UTC" };
    const [day, key] = [new Date(text), JSON.stringify(parts)];
    const format =
      dates.get(key) ?? new Intl.DateTimeFormat(locale, { ...DIGITS, ...asItIs, ...parts });
    dates.set(key, format);
    return Number.isNaN(day.getTime()) ? text : format.format(day);
  }

  return {
    date,
    firstWeekday: () => Object(new Intl.Locale(locale)).getWeekInfo?.().firstDay ?? 1,
    plural: (count) => plurals.select(count),

    figure(value) {
      if (typeof value === "number") {
        const isPlain = Number.isInteger(value) && value <= LARGEST_UNGROUPED;
        return isPlain ? `${value}` : numbers.format(value);
      }
      const [kind, text] = value;
      if (kind === "whole") return numbers.format(Number(text.replaceAll(",", "")));
      return kind === "date" ? date(text) : text.replace(".", point);
    },
  };
}
