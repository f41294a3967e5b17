// The buttons and selects around the board: what they send, and how they follow the view.

import { byId, setAttribute, setText } from "../common/dom.js";
import { t, word } from "../common/texts.js";

/** @import { Ability, Deal, Level } from "../client/protocol.js" */
/** @import { TextKey } from "../common/types.js" */
/** @import { Page } from "./types.js" */

/** Put the words into the mark-up that names its sentence. */
export function wordPage() {
  for (const element of document.querySelectorAll("[data-text]")) {
    const key = /** @type {TextKey} */ (element.getAttribute("data-text"));
    setText(/** @type {HTMLElement} */ (element), t(key));
  }
}

/**
 * @param {Page} page
 * @param {{ showMenu: () => void, showCustom: () => void }} dialogs
 * @returns {() => void} draws them
 */
export function createControls({ client, settings, messages }, { showMenu, showCustom }) {
  const { send } = client;
  const [level, deal] = /** @type {HTMLSelectElement[]} */ (["level", "deal"].map(byId));
  const [play, hint, newGame, leave, custom] = ["play", "hint", "new-game", "leave", "custom"].map(
    byId,
  );
  const can = (/** @type {Ability} */ ability) => client.view.can.includes(ability);

  /** @param {boolean} buoying */
  function setPad(buoying) {
    send({ type: "pad", buoying });
    messages.announce(t(buoying ? "mode.buoy" : "mode.open"));
  }

  level.addEventListener("change", () => {
    const chosen = /** @type {Level} */ (level.value);
    send({ type: "choose", choice: { level: chosen } });
    if (chosen === "custom") showCustom();
  });
  deal.addEventListener("change", () => {
    send({ type: "choose", choice: { deal: /** @type {Deal} */ (deal.value) } });
  });
  const clicks = {
    menu: showMenu,
    custom: showCustom,
    play: () => send({ type: can("pause") ? "pause" : "play" }),
    resume: () => send({ type: "play" }),
    hint: () => send({ type: "hint" }),
    "new-game": () => send({ type: "new-game" }),
    leave: () => send({ type: "leave" }),
    undo: () => send({ type: "undo" }),
    open: () => setPad(false),
    buoy: () => setPad(!client.view.buoying),
  };
  for (const [id, action] of Object.entries(clicks)) byId(id).addEventListener("click", action);

  function drawChoice() {
    const { choice, grade } = client.view;
    if (level.value !== choice.level) level.value = choice.level;
    if (deal.value !== choice.deal) deal.value = choice.deal;
    const isGraded = grade === "gentle" || grade === "tricky";
    setText(byId("deal-label"), t(isGraded ? `choice.deal-${grade}` : "choice.deal"));
    const [width, height, mines] = choice.custom;
    setText(custom, t("choice.size", { width, height, mines }));
    setAttribute(custom, "aria-label", t("choice.change-size", { size: custom.textContent }));
    custom.toggleAttribute("hidden", choice.level !== "custom");
    for (const control of [level, deal, custom])
      control.toggleAttribute("disabled", !can("choose"));
  }

  return function draw() {
    const { view } = client;
    setAttribute(document.body, "data-drawn", "");
    setAttribute(document.body, "data-phase", view.phase);
    setAttribute(document.body, "data-scene", view.scene);
    setText(byId("caption"), view.caption ? word(view.caption) : "");
    drawChoice();

    setText(play, t(can("pause") ? "button.pause" : "button.play"));
    play.toggleAttribute("disabled", !can("play") && !can("pause"));
    hint.toggleAttribute("disabled", !can("hint"));
    for (const button of [play, newGame]) button.toggleAttribute("hidden", !can("new-game"));
    leave.toggleAttribute("hidden", !can("leave"));
    byId("paused").toggleAttribute("hidden", !view.covered);

    setAttribute(byId("open"), "aria-pressed", `${!view.buoying}`);
    setAttribute(byId("buoy"), "aria-pressed", `${view.buoying}`);
    const inUse = `${view.buoys}/${view.mines}`;
    setText(byId("buoy-count"), settings.values.look === "classic" ? inUse : `${view.unmarked}`);
  };
}
