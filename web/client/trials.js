// Finds the stored text that kills the engine, if any does, by trying each on its own.

/** @import { Stored } from "./protocol.js" */

// Once could be chance, such as a phone that is short of memory.
const DEATHS_TO_CONVICT = 2;

export function createTrials() {
  /** @type {Map<string, { text: string, deaths: number }>} */
  const suspects = new Map();
  let isOpen = false;
  let isTrying = false;

  /** @param {Stored} stored what the engine may have been reading when it was lost */
  function open(stored) {
    isOpen = true;
    for (const [key, text] of Object.entries(stored)) {
      if (text !== null) suspects.set(key, { text, deaths: 0 });
    }
  }

  /**
   * Go on with the trials, on an engine that has just started.
   * @param {(stored: Stored) => Promise<boolean>} survives
   * @returns {Promise<boolean>} whether they are over, and the engine still runs
   */
  async function run(survives) {
    // An engine that dies with nothing stored has another fault, for which no text is to blame.
    if (suspects.size && !(await survives({}))) return false;
    for (const [key, suspect] of suspects) {
      if (suspect.deaths >= DEATHS_TO_CONVICT) continue;
      isTrying = true;
      const isInnocent = await survives({ [key]: suspect.text });
      isTrying = false;
      if (!isInnocent) {
        suspect.deaths++;
        return false;
      }
      suspects.delete(key);
    }
    return true;
  }

  /** @param {Stored} stored as it is now, since another tab may have replaced a guilty text */
  const fatalKeys = (stored) =>
    [...suspects].flatMap(([key, { text }]) => (stored[key] === text ? key : []));

  function close() {
    isOpen = false;
    suspects.clear();
  }

  return {
    open,
    run,
    fatalKeys,
    close,
    /** Whether the engine has yet to start since it was lost. */
    get isOpen() {
      return isOpen;
    },
    /** Whether a suspect is with the engine now. */
    get isTrying() {
      return isTrying;
    },
  };
}
