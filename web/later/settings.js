// The Settings dialog.

import { choose } from "../page/controls.js";
import { release } from "../page/dom.js";
import { view } from "../page/game.js";
import { tellStorageFailure } from "../page/messages.js";
import { changeSettings, OPTIONS, settings } from "../page/settings.js";
import { t } from "../page/texts.js";
import { Dialog } from "./dialog.js";
import { h, optionsOf, select } from "./elements.js";

/** @param {Partial<typeof settings>} changes */
export function change(changes) {
  if (!changeSettings(changes)) tellStorageFailure();
}

export function showSettings() {
  const dialog = new Dialog("settings");

  /** @param {"theme" | "look" | "hold"} name */
  function setting(name) {
    const options = optionsOf(name, [...OPTIONS[name]]);
    return select(name, t(`settings.${name}`), options, settings[name], (value) => {
      change({ [name]: value });
    });
  }

  const logics = optionsOf("logic", release.logics);
  const logic = select("logic", t("settings.logic"), logics, view.choice.logic, (value) => {
    choose({ logic: value });
  });
  logic.querySelector("select")?.toggleAttribute("disabled", view.locked || view.scene !== "game");

  const keep = h("input", { type: "checkbox", name: "keep", checked: settings.keep });
  keep.addEventListener("change", () => change({ keep: keep.checked }));

  const note = (/** @type {string} */ key) => h("p", { class: "note" }, t(key));
  dialog.show(
    logic,
    note(view.locked ? "settings.logic-locked" : "settings.logic-note"),
    setting("theme"),
    setting("look"),
    setting("hold"),
    h("label", { class: "field" }, h("span", {}, t("settings.keep")), keep),
    note("settings.keep-note"),
  );
}
