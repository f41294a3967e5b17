// The Settings dialog.

import { OPTIONS } from "../client/settings-format.js";
import { h, select } from "../common/elements.js";
import { t } from "../common/texts.js";
import { note } from "./parts.js";

/** @import { Listed } from "../client/settings-format.js" */
/** @import { TextKey } from "../common/types.js" */

/** @param {import("./dialog.js").Context} context */
export function showSettings(context) {
  const { settings, modal } = context;
  const dialog = modal.open("settings");

  /**
   * @template {keyof Listed} Name
   * @param {Name} name
   * @param {TextKey} label
   * @param {(value: Listed[Name]) => string} textOf
   */
  function oneOf(name, label, textOf) {
    const change = (/** @type {Listed[Name]} */ value) => {
      settings.change({ [name]: value });
      if (name === "look") dialog.show(...rows()); // some of its own words depend on that
    };
    return select(name, t(label), OPTIONS[name], textOf, settings.values[name], change);
  }

  /**
   * @param {keyof Listed} name
   * @param {TextKey} label
   */
  function onOrOff(name, label) {
    const box = h("input", { type: "checkbox", name, checked: Boolean(settings.values[name]) });
    box.addEventListener("change", () => settings.change({ [name]: box.checked }));
    return h("label", { class: "field" }, h("span", {}, t(label)), box);
  }

  const sound = () => onOrOff("sound", "settings.sound");
  const rows = () => [
    languagePicker(context),
    note(t("language.note")),
    oneOf("theme", "settings.theme", (value) => t(`theme.${value}`)),
    oneOf("look", "settings.look", (value) => t(`look.${value}`)),
    oneOf("hold", "settings.hold", (value) => t(`hold.${value}`)),
    oneOf("squareSize", "settings.square-size", (size) =>
      size ? t("settings.size-fixed", { size }) : t("settings.size-auto"),
    ),
    onOrOff("keep", "settings.keep"),
    note(t("settings.keep-note")),
    group(
      "settings.aids",
      onOrOff("dim", "settings.dim"),
      onOrOff("notes", "settings.notes"),
      onOrOff("tapBuoys", "settings.tap-buoys"),
      onOrOff("holdOpens", "settings.hold-opens"),
    ),
    group(
      "settings.mouse",
      oneOf("chording", "settings.chording", (value) => t(`chording.${value}`)),
      onOrOff("onPress", "settings.on-press"),
      onOrOff("live", "settings.live"),
    ),
    // A desktop browser may have the function, but only a finger's hold would use it.
    "vibrate" in navigator && navigator.maxTouchPoints
      ? group("settings.feedback", sound(), onOrOff("vibrate", "settings.vibrate"))
      : sound(),
  ];
  dialog.show(...rows());
}

/** @param {import("./dialog.js").Context} context */
function languagePicker(context) {
  const { languages, modal } = context;
  const { names } = languages;

  /** @param {string} choice */
  async function choose(choice) {
    const dialog = modal.current;
    dialog?.tell(t("loading.download"));
    const outcome = await languages.choose(choice);
    if (outcome === "overtaken" || modal.current !== dialog) return;
    showSettings(context); // its title and every row are in another language now
    /** @type {HTMLElement} */ (document.querySelector("[name=language]")).focus();
    if (outcome === "failed") modal.current?.tell(t("language.failed"));
  }

  const tags = ["", ...Object.keys(names)];
  const nameOf = (/** @type {string} */ tag) => names[tag] ?? t("language.auto");
  const picker = select("language", t("language.title"), tags, nameOf, languages.chosen, choose);
  const options = [...picker.querySelectorAll("option")];
  for (const option of options) if (option.value) option.lang = option.value;
  languages.outOfReach().then((absent) => {
    for (const option of options) if (absent.includes(option.value)) option.remove();
  });
  return picker;
}

/**
 * @param {TextKey} title
 * @param {HTMLElement[]} fields
 */
const group = (title, ...fields) => h("details", {}, h("summary", {}, t(title)), ...fields);
