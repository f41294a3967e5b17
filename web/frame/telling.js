// What a reply has to tell besides its view: messages, and effects on the board.

import { t, word } from "../common/texts.js";

/** @import { Update } from "../client/client.js" */
/** @import { Event } from "../client/protocol.js" */

/** @param {import("./types.js").Page} page */
export function tellOfReplies({ client, board, messages }) {
  /** @param {Event} event */
  function play(event) {
    if (event.type === "opened" || event.type === "lost") board.cue("spread", [event.place]);
    if (event.type === "buoy-set") board.cue("drop", [event.place]);
    if (event.type === "won" || event.type === "solved") board.cue("ripple", []);
    if (event.type === "blocked") board.cue("flash", [event.place]);
    if (event.type === "chord-refused") board.cue("flash", event.places);
    if (event.type === "start-here") {
      board.pointAt(event.place);
      board.cue("pulse", [event.place]);
    }
  }

  /** @param {Update} update */
  function tell({ error, notice, announce, events }) {
    const withUndo = events?.some(({ type }) => type === "dropped");
    if (error) messages.notify(word(error), { important: true });
    else if (notice || withUndo)
      messages.notify(notice ? word(notice) : t("game.new"), { withUndo });
    else if (announce) {
      messages.withdrawPassingNotice();
      messages.announce(word(announce));
    }
  }

  client.onUpdate((update) => {
    tell(update);
    update.events?.forEach(play);
  });
}
