// What makes the game last without its host: the offline cache, and storage that is not cleared.

import { askToPersist } from "./persistence.js";
import { goOffline } from "./updates.js";

/**
 * @param {Parameters<typeof goOffline>} idleness
 * @returns {() => Promise<void>} sets both up, the first time that it is called
 */
export function createOffline(...idleness) {
  let hasSettledIn = false;
  return async () => {
    if (hasSettledIn) return;
    hasSettledIn = true;
    askToPersist();
    await goOffline(...idleness);
  };
}
