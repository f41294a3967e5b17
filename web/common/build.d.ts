/** The bundler sets this, and drops the code for the other kind of build. */
declare const IS_SINGLE_FILE: boolean;

interface Window {
  /** The first screen's sentences, which the early script has begun to fetch. */
  firstWords: Promise<import("./types.js").Catalogue>;
}
