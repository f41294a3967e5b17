// Puts each update on the screen, and sees that the keyboard's focus survives it.

import { byId } from "../common/dom.js";
import { t, word } from "../common/texts.js";

/** @import { Update } from "../client/client.js" */
/** @import { Event, View } from "../client/protocol.js" */
/** @import { Page } from "./types.js" */

const ROOM_FOR_PANEL = 176;

/** @param {View} view */
const hasLastingPanel = ({ review, result }) => Boolean(review || result);

/** @param {View} view */
const layoutOf = (view) => `${view.scene} ${view.width} ${view.height} ${hasLastingPanel(view)}`;

/**
 * @param {Page} page
 * @param {() => void} drawControls
 */
export function createScreen({ client, board, messages, focusBoard }, drawControls) {
  const [stage, dock] = ["stage", "dock"].map(byId);
  /** @type {View | undefined} */
  let drawn;
  /** @type {(update: Update) => void} */
  let drawPanel = () => {};

  /** Tell the board what the panel takes from it. */
  function measure() {
    dock.classList.add("measuring");
    const whole = stage.clientHeight;
    dock.classList.remove("measuring");
    const isBelow =
      getComputedStyle(dock).flexDirection === "column" && dock.offsetLeft < stage.offsetWidth;
    board.setInsets({
      bottom: whole - stage.clientHeight,
      reserved: isBelow ? ROOM_FOR_PANEL : 0,
      lasting: hasLastingPanel(client.view),
    });
  }

  /** @param {Update} update */
  function draw(update) {
    const { view } = update;
    const [focused, before] = [document.activeElement, drawn];
    const isNewLayout = !before || layoutOf(before) !== layoutOf(view);
    drawn = view;
    drawControls();
    board.draw({ ...view, takesMoves: view.can.includes("move") });
    drawPanel(update);
    if (isNewLayout) measure(); // only now is the panel's height known
    if (view.last !== undefined && (isNewLayout || !before.laid)) {
      board.pointAt(view.last, { centred: true });
    }
    if (!view.undo) messages.withdrawUndo();
    tell(update);
    update.events?.forEach(play);
    if (focused instanceof HTMLElement && focused !== document.body) rescueFocus(focused);
  }

  /** @param {Event} event */
  function play(event) {
    if (event.type === "won") board.cue("ripple");
    if (event.type === "blocked") board.cue("flash", [event.place]);
    if (event.type === "chord-refused") board.cue("flash", event.places);
    if (event.type === "start-here") {
      board.pointAt(event.place);
      board.cue("pulse", [event.place]);
    }
  }

  /** @param {Update} update */
  function tell({ error, notice, announce, events }) {
    if (error) messages.notify(word(error), { important: true });
    else if (notice) messages.notify(word(notice));
    else if (events?.some(({ type }) => type === "dropped")) {
      messages.notify(t("undo.offer"), { withUndo: true });
    } else if (announce) {
      messages.withdrawPassingNotice();
      messages.announce(word(announce));
    }
  }

  /**
   * If the update removed, hid or disabled what had the focus, give it to the board or to Play.
   * @param {HTMLElement} focused
   */
  function rescueFocus(focused) {
    const active = document.activeElement;
    if (active !== focused && active !== document.body) return;
    if (active === focused && !focused.closest("[hidden], [inert], :disabled")) return;
    focusBoard();
  }

  return {
    draw,
    measure,
    /** @param {typeof drawPanel} draw the panel's code arrives after the first screen's */
    usePanel(draw) {
      drawPanel = draw;
    },
  };
}
