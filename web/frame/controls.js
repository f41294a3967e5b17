// The buttons and selects around the board: what they send, and how they follow the view.

import { isLevel, levelInAddress } from "../client/preview.js";
import { byId, setAttribute, setText } from "../common/dom.js";
import { t, word } from "../common/texts.js";

/** @import { Ability, Grade, Level } from "../client/protocol.js" */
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
 * `?level=` picks the level of a fresh board. It replaces no game, and no board that was chosen.
 * @param {Page} page
 */
export function chooseLevelInAddress({ client, release }) {
  const level = /** @type {Level} */ (levelInAddress());
  const { phase, chosen } = client.view;
  if (isLevel(release, level) && phase === "ready" && !chosen) {
    client.send({ type: "choose", choice: { level } });
  }
}

/** @param {string} id */
const labelsOf = (id) => [...byId(id).getElementsByTagName("span")];

/**
 * Name the fit button for what it will do.
 * @param {boolean} zoomsIn
 */
export function drawFit(zoomsIn) {
  byId("fit").toggleAttribute("data-whole", zoomsIn);
  setText(byId("fit-name"), t(zoomsIn ? "button.zoom-in" : "button.whole"));
}

/**
 * @param {Page} page
 * @param {(name: "showMenu" | "showCustom" | "showToday" | "showVoyage") => void} openDialog
 * @returns {() => void} draws them
 */
export function createControls({ client, release, settings, board, messages }, openDialog) {
  const { send } = client;
  const [level, deal] = /** @type {HTMLSelectElement[]} */ (["level", "deal"].map(byId));
  const [play, hint, newGame, custom] = ["play", "hint", "new-game", "custom"].map(byId);
  const can = (/** @type {Ability} */ ability) => client.view.can.includes(ability);

  /**
   * @param {boolean} buoying
   * @param {MouseEvent} click
   */
  function setPad(buoying, { detail }) {
    send({ type: "pad", buoying });
    // A key's click has no detail. Its player may expect Enter and Space to follow the pad.
    if (buoying && !detail) messages.notify(t("mode.buoy-by-key"));
    else messages.announce(t(buoying ? "mode.buoy" : "mode.open"));
  }

  level.addEventListener("change", () => {
    const chosen = /** @type {Level} */ (level.value);
    if (chosen !== "custom") return void send({ type: "choose", choice: { level: chosen } });
    drawChoice(); // nothing changes until the form is sent
    openDialog("showCustom");
  });
  deal.addEventListener("change", () => {
    send({ type: "choose", choice: release.grades[/** @type {Grade} */ (deal.value)] });
  });
  /** @type {Record<string, (click: MouseEvent) => unknown>} */
  const clicks = {
    menu: () => openDialog("showMenu"),
    custom: () => openDialog("showCustom"),
    today: () => openDialog("showToday"),
    "paused-today": () => openDialog("showToday"),
    voyage: () =>
      client.view.voyage?.isPuzzle ? send({ type: "puzzle" }) : openDialog("showVoyage"),
    "last-game": () => send({ type: "review", id: client.view.lastGame ?? undefined }),
    fit: () => board.zoom("toggle"),
    play: () => send({ type: can("pause") ? "pause" : "play" }),
    resume: () => send({ type: "play" }),
    hint: () => send({ type: "hint" }),
    "new-game": () => send({ type: "new-game" }),
    leave: () => send({ type: "leave" }),
    exit: () => send({ type: "leave" }),
    undo: () => send({ type: "undo" }),
    open: (click) => setPad(false, click),
    buoy: (click) => setPad(!client.view.buoying, click),
  };
  for (const [id, action] of Object.entries(clicks)) byId(id).addEventListener("click", action);

  function drawChoice() {
    const { choice, grade, grades } = client.view;
    byId("setup").toggleAttribute("hidden", !can("choose"));
    setText(byId("level-name"), t(`level.${choice.level}`));
    setText(byId("deal-name"), t(`grade.${grade}`));
    if (level.value !== choice.level) level.value = choice.level;
    for (const option of deal.options)
      option.disabled = !grades.some((one) => one === option.value);
    if (deal.value !== grade) deal.value = grade;
    const [width, height, mines] = choice.custom;
    setText(custom, t("choice.size", { width, height, mines }));
    setAttribute(custom, "aria-label", t("choice.change-size", { size: custom.textContent }));
    custom.toggleAttribute("hidden", choice.level !== "custom");
    for (const control of [level, deal, custom])
      control.toggleAttribute("disabled", !can("choose"));
  }

  /** It takes the pad's place, unless the scene needs that. */
  function drawWayOut() {
    const { lesson, task, study, editor, puzzle, nested } = client.view;
    const needsPad = Boolean(lesson || task || study || editor || puzzle);
    document.body.toggleAttribute("data-looking", can("leave") && !needsPad);
    for (const id of ["leave", "exit"]) {
      byId(id).toggleAttribute("hidden", !can("leave") || needsPad !== (id === "exit"));
      setText(labelsOf(id)[0], t(nested ? "button.back" : "button.leave"));
    }
  }

  return function draw() {
    const { view } = client;
    setAttribute(document.body, "data-drawn", "");
    setAttribute(document.body, "data-phase", (view.puzzle ?? view).phase);
    setAttribute(document.body, "data-scene", view.scene);
    setAttribute(document.body, "data-level", view.choice.level);
    document.body.toggleAttribute("data-captioned", Boolean(view.caption));
    setText(byId("caption"), view.caption ? word(view.caption) : "");
    drawChoice();

    setText(labelsOf("voyage")[0], view.voyage ? word(view.voyage.text) : t("voyage.title"));
    const done = view.isTodayDone ? `${t("today.title")}, ${t("today.done")}` : undefined;
    for (const id of ["today", "paused-today"]) setAttribute(byId(id), "aria-label", done);
    byId("menu").toggleAttribute("data-due", !done);
    setText(byId("best"), view.best ? word(view.best) : "");
    byId("last-game").toggleAttribute("hidden", !view.lastGame);
    byId("tip").toggleAttribute("hidden", !can("press") || !can("choose"));

    setText(byId("play-name"), t(can("pause") ? "button.pause" : "button.play"));
    play.toggleAttribute("disabled", !can("play") && !can("pause"));
    hint.toggleAttribute("disabled", !can("hint"));
    play.toggleAttribute("hidden", view.scene !== "game");
    newGame.toggleAttribute("hidden", !can("new-game"));
    drawWayOut();
    byId("paused").toggleAttribute("hidden", !view.covered);

    setAttribute(byId("open"), "aria-pressed", `${!view.buoying}`);
    setAttribute(byId("buoy"), "aria-pressed", `${view.buoying}`);
    const inUse = `${view.buoys}/${view.mines}`;
    const count = settings.values.look === "classic" ? inUse : `${view.unmarked}`;
    setText(byId("buoy-count"), view.mines === null ? "" : count);
  };
}
