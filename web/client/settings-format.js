// The settings as they are stored. The rules' own choices (Level, Deal, Logic) are the engine's.

/**
 * @typedef {object} Values
 * @property {"system" | "light" | "dark"} theme
 * @property {"harbor" | "classic"} look
 * @property {200 | 350 | 500 | 750} hold
 * @property {boolean} keep
 * @property {number} zoom
 */

/** @type {{ [Name in keyof Values]: Values[Name][] }} the values that each setting may have */
export const OPTIONS = {
  theme: ["system", "light", "dark"],
  look: ["harbor", "classic"],
  hold: [200, 350, 500, 750],
  keep: [true, false],
  zoom: [-2, -1, 0, 1, 2, 3, 4, 5],
};

/** @typedef {Record<string, unknown>} Data */

/** @type {Values} */
export const DEFAULTS = { theme: "system", look: "harbor", hold: 350, keep: true, zoom: 0 };

/**
 * The way from each version to the next, from 1. A new setting needs none: it has its default.
 * @type {((old: Data) => Data)[]}
 */
const MIGRATIONS = [];

/**
 * Each setting that is missing or unusable has its default, whatever is true of the others.
 * @param {string | null} text
 * @param {typeof MIGRATIONS} [migrations]
 * @returns {{ values: Values, stored: Data, problem?: "newer" | "damaged" }}
 */
export function readSettings(text, migrations = MIGRATIONS) {
  const latest = migrations.length + 1;
  const data = text === null ? { version: latest } : parse(text);
  const version = data?.version;
  if (!data || typeof version !== "number" || !Number.isInteger(version) || version < 1) {
    return { values: { ...DEFAULTS }, stored: { version: latest }, problem: "damaged" };
  }
  const migrated = migrations.slice(version - 1).reduce((old, migrate) => migrate(old), data);
  const usable = Object.entries(OPTIONS)
    .filter(([name, values]) => values.some((value) => value === migrated[name]))
    .map(([name]) => [name, migrated[name]]);
  return {
    values: { ...DEFAULTS, ...Object.fromEntries(usable) },
    stored: { ...migrated, version: latest },
    problem: version > latest ? "newer" : undefined,
  };
}

/**
 * Settings that this release does not know are written back as they were.
 * @param {Data} stored
 * @param {Values} values
 */
export const writeSettings = (stored, values) => JSON.stringify({ ...stored, ...values });

/**
 * @param {string} text
 * @returns {Data | null}
 */
function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
