// The Settings dialog.

import { OPTIONS } from "../client/settings-format.js";
import { h, select } from "../common/elements.js";
import { t } from "../common/texts.js";

/** @import { Values } from "../client/settings-format.js" */
/** @import { TextKey } from "../common/types.js" */

/** @param {TextKey} key */
const note = (key) => h("p", { class: "note" }, t(key));

/** @param {import("./dialog.js").Context} context */
export function showSettings({ client, settings, release, modal }) {
  const { choice, can, locked } = client.view;

  /**
   * @template {"theme" | "look" | "hold"} Name
   * @param {Name} name
   * @param {(value: Values[Name]) => TextKey} keyOf
   */
  function oneOf(name, keyOf) {
    const values = OPTIONS[name];
    const change = (/** @type {Values[Name]} */ value) => settings.change({ [name]: value });
    const textOf = (/** @type {Values[Name]} */ value) => t(keyOf(value));
    return select(name, t(`settings.${name}`), values, textOf, settings.values[name], change);
  }

  const logic = select(
    "logic",
    t("settings.logic"),
    release.logics,
    (value) => t(`logic.${value}`),
    choice.logic,
    (value) => client.send({ type: "choose", choice: { logic: value } }),
  );
  logic.querySelector("select")?.toggleAttribute("disabled", !can.includes("choose"));

  const keep = h("input", { type: "checkbox", name: "keep", checked: settings.values.keep });
  keep.addEventListener("change", () => settings.change({ keep: keep.checked }));

  modal.open("settings").show(
    logic,
    note(locked ? "settings.logic-locked" : "settings.logic-note"),
    oneOf("theme", (value) => `theme.${value}`),
    oneOf("look", (value) => `look.${value}`),
    oneOf("hold", (value) => `hold.${value}`),
    h("label", { class: "field" }, h("span", {}, t("settings.keep")), keep),
    note("settings.keep-note"),
  );
}
