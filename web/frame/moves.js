// Where every gesture on the board ends up, whichever device made it.

/** @import { BoardWidget, Listeners } from "../board/types.js" */
/** @import { Client } from "../client/client.js" */
/** @import { Aim } from "../client/protocol.js" */

/**
 * Nothing on the screen changes until the reply has come. Chromium would otherwise hold that back
 * for a whole frame.
 * @param {Client} client
 * @param {() => BoardWidget} board
 * @returns {Pick<Listeners, "onGesture" | "onPress" | "onClue" | "onEdge">}
 */
export function sendMoves(client, board) {
  let isWaiting = false;

  /** @param {number | null} place */
  function wait(place) {
    isWaiting = place !== null;
    board().setWaiting(place);
  }

  /** @type {(place: number) => Aim} */
  const aim = (place) => ({ place, size: [client.view.width, client.view.height] });

  return {
    onClue: (id) => client.send({ type: "clue", id }),

    onEdge: (side, by) => client.send({ type: "edge", side, by }),

    onPress(place) {
      if (client.isReady && client.view.can.includes("press")) {
        client.send({ type: "press", ...aim(place) });
      }
    },

    async onGesture(gesture, place, byMouse = false) {
      const { isReady, view } = client;
      // Until the engine has come, one first open waits for it, and nothing else. A link in the
      // address is about to bring another board.
      const opens = view.can.includes("press") && view.opensBy.includes(gesture);
      const mayWait = opens && !isWaiting && !location.hash.includes("=");
      if (isReady ? !view.can.includes("move") : !mayWait) return;
      if (!isReady) wait(place);
      await client.send({ type: "move", gesture, byMouse, ...aim(place) });
      if (!isReady) wait(null);
    },
  };
}
