// Where every gesture on the board ends up, whichever device made it.

import { now } from "../client/clock.js";

/** @import { BoardWidget, Listeners } from "../board/types.js" */
/** @import { Client } from "../client/client.js" */
/** @import { Aim } from "../client/protocol.js" */

// A first open that takes longer than this has left the player tapping at a board they cannot see.
const BLIND_AFTER = 500;

/**
 * Nothing on the screen changes until the reply has come. Chromium would otherwise hold that back
 * for a whole frame.
 * @param {Client} client
 * @param {() => BoardWidget} board
 * @returns {Pick<Listeners, "onGesture" | "onPress">}
 */
export function sendMoves(client, board) {
  /** @type {{ since: number } | null} a first open that the engine has yet to answer */
  let firstOpen = null;

  /** @type {(place: number) => Aim} */
  const aim = (place) => ({ place, size: [client.view.width, client.view.height] });

  return {
    onPress(place) {
      if (client.isReady && client.view.can.includes("press")) {
        client.send({ type: "press", ...aim(place) });
      }
    },

    async onGesture(gesture, place) {
      const { can, buoying, holdOpens } = client.view;
      const opens = { open: true, tap: !buoying, hold: holdOpens, buoy: false, chord: false }[
        gesture
      ];
      const opensFirst = opens && can.includes("press");
      const isBlind = client.isReady
        ? firstOpen && now() - firstOpen.since > BLIND_AFTER
        : firstOpen || !opensFirst;
      if (!can.includes("move") || isBlind) return;
      const isFirst = opensFirst && !firstOpen;
      if (isFirst) firstOpen = { since: now() };
      if (!client.isReady) board().setWaiting(place);
      await client.send({ type: "move", gesture, ...aim(place) });
      if (isFirst) {
        firstOpen = null;
        board().setWaiting(null);
      }
    },
  };
}
