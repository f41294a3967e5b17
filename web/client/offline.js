// What makes the game last without its host: the offline cache, and storage that is not cleared.

import { language } from "../common/texts.js";
import { askToPersist } from "./persistence.js";
import { goOffline, mendCaches } from "./updates.js";
import { dropOldCopies, noteVisit } from "./visits.js";

/**
 * @param {string} releaseId
 * @param {Parameters<typeof goOffline>} idleness
 */
export function createOffline(releaseId, ...idleness) {
  let hasSettledIn = false;
  // There is no cache on plain HTTP or in some frames. The game then just needs its host.
  const note = () => noteVisit(releaseId, language()).catch(() => {});

  return {
    /** Set both up, the first time that this is called. */
    async settleIn() {
      if (hasSettledIn) return;
      hasSettledIn = true;
      askToPersist();
      await note();
      await goOffline(...idleness);
      dropOldCopies().catch(() => {});
    },

    /** Have the language in use work offline, also in a release that is waiting its turn. */
    async keepLanguage() {
      if (!hasSettledIn) return;
      await note();
      await (async () => mendCaches(await navigator.serviceWorker.ready))().catch(() => {});
    },
  };
}
