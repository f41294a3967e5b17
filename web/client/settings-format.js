// The settings as they are stored. The rules' own choices (Level, Deal, Logic) are the engine's.

/**
 * @typedef {object} Values
 * @property {string} language a tag, or "" to follow the browser
 * @property {"system" | "light" | "dark"} theme
 * @property {"harbor" | "classic"} look
 * @property {200 | 350 | 500 | 750} hold
 * @property {boolean} keep
 * @property {number} squareSize in pixels, or 0 to go by the screen
 * @property {boolean} sound
 * @property {boolean} vibrate
 * @property {boolean} dim
 * @property {boolean} notes
 * @property {boolean} tapBuoys
 * @property {boolean} holdOpens
 * @property {boolean} live
 * @property {boolean} onPress
 * @property {"click" | "both" | "off"} chording
 */

const SWITCH = [true, false];

/** @typedef {Omit<Values, "language">} Listed the languages are the release's own to list */

/** @type {{ [Name in keyof Listed]: Listed[Name][] }} the values that each setting may have */
export const OPTIONS = {
  theme: ["system", "light", "dark"],
  look: ["harbor", "classic"],
  hold: [200, 350, 500, 750],
  squareSize: [0, 16, 20, 24, 28, 32, 40, 48],
  keep: SWITCH,
  sound: SWITCH,
  vibrate: SWITCH,
  dim: SWITCH,
  notes: SWITCH,
  tapBuoys: SWITCH,
  holdOpens: SWITCH,
  live: SWITCH,
  onPress: SWITCH,
  chording: ["click", "both", "off"],
};

/** @typedef {Record<string, unknown>} Data */

/** @type {Values} */
export const DEFAULTS = {
  language: "",
  theme: "system",
  look: "harbor",
  hold: 350,
  squareSize: 0,
  keep: true,
  sound: false,
  vibrate: true,
  dim: false,
  notes: false,
  tapBuoys: false,
  holdOpens: false,
  live: false,
  onPress: false,
  chording: "click",
};

const ZOOMS_KEPT = 20;
const FIRST_RELEASE_STEP = 1.2;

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
  if (typeof migrated.language === "string") usable.push(["language", migrated.language]);
  return {
    values: { ...DEFAULTS, ...Object.fromEntries(usable) },
    stored: { ...migrated, version: latest },
    problem: version > latest ? "newer" : undefined,
  };
}

/**
 * The zoom of one board size, as a multiple of the size that it starts at; 0 is the whole board.
 * @param {Data} stored
 * @param {string} size
 */
export function zoomOf(stored, size) {
  const zoom = Object(stored.zooms)[size];
  return typeof zoom === "number" && zoom >= 0 && zoom < 100 ? zoom : 1;
}

/**
 * @param {Data} stored
 * @param {string} size
 * @param {number} zoom
 * @returns {Data}
 */
export function withZoom(stored, size, zoom) {
  const others = Object.entries(Object(stored.zooms)).filter(([other]) => other !== size);
  const zooms = zoom === 1 ? others : [...others, [size, zoom]];
  return { ...stored, zooms: Object.fromEntries(zooms.slice(-ZOOMS_KEPT)) };
}

/**
 * The first release had one `zoom`, in steps, for every board. It goes to the board in use, which
 * no migration can know.
 * @param {Data} stored
 * @param {string} size
 * @returns {Data | null} null if there is none
 */
export function withReleasedZoom(stored, size) {
  const { zoom: steps, ...others } = stored;
  if (typeof steps !== "number" || !steps) return null;
  return withZoom(others, size, FIRST_RELEASE_STEP ** steps);
}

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
