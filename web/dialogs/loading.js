// Files and pasted text on their way to the engine.

import { isTyping } from "../common/dom.js";
import { button, h, PRIMARY, present, row } from "../common/elements.js";
import { t, word } from "../common/texts.js";
import { list, note } from "./parts.js";
import { imageOf, sendPicture } from "./pictures.js";
import { showImported } from "./records.js";
import { picture } from "./sketch.js";
import { contentOf, filePicker, upload } from "./transfer.js";

/** @import { Preview } from "../client/protocol.js" */
/** @import { Context } from "./dialog.js" */

/** @typedef {{ file: File, preview?: Preview }} Picked one of several files, once it has been read */

const EXAMPLE = "?????\n?211?\n1101?\n0001?";
const TYPING_PAUSE = 150;

/**
 * @param {Context} context
 * @param {File | string} source
 */
async function load(context, source) {
  const outcome = await upload(context, async () => {
    const image = typeof source !== "string" && (await imageOf(source));
    if (image) return sendPicture(context, image);
    return context.client.send({ type: "load", ...(await contentOf(source)) });
  });
  if (outcome?.readings) showReadings(context, outcome.readings);
  showImported(context, outcome);
}

/**
 * @param {Context} context
 * @param {[Preview, string][]} readings
 */
function showReadings(context, readings) {
  const choices = readings.map(([{ sketch, text }, link]) => {
    const choice = h(
      "button",
      { type: "button", class: "understood" },
      sketch && picture(sketch),
      word(text),
    );
    choice.addEventListener("click", () => load(context, link));
    return choice;
  });
  context.modal.open("readings").show(...choices);
}

/**
 * @param {Context} context
 * @param {File[]} files
 */
function loadFiles(context, files) {
  if (files.length === 1) return void load(context, files[0]);
  context.picked = files.map((file) => ({ file }));
  showPicked(context);
}

/**
 * @param {Context} context
 * @param {File | string} source
 */
async function previewOf({ client }, source) {
  if (typeof source !== "string" && (await imageOf(source))) return; // it is read once it is picked
  return (await client.send({ type: "preview", ...(await contentOf(source)) }))?.preview;
}

/** @param {Context} context */
export function showLoad(context) {
  const plain = { spellcheck: "false", autocapitalize: "off", wrap: "off", dir: "ltr" };
  const field = h("textarea", { rows: 4, placeholder: EXAMPLE, ...plain });
  const example = note(t("load.example"));
  const understood = h("div", { class: "understood", role: "status" }, example);
  let timer = 0;

  async function look() {
    const text = field.value;
    const preview = text.trim() ? await previewOf(context, text) : undefined;
    const sketch = preview?.sketch;
    const said = preview && h("p", { class: !preview.usable && "problem" }, word(preview.text));
    if (text === field.value) {
      understood.replaceChildren(...present([sketch && picture(sketch), said ?? example]));
    }
  }

  field.addEventListener("input", () => {
    dialog.tell("");
    clearTimeout(timer);
    timer = setTimeout(look, TYPING_PAUSE);
  });
  /** @type {import("./dialog.js").Dialog} */
  const dialog = context.modal
    .open("load", () => clearTimeout(timer))
    .show(
      h("p", {}, t("load.about")),
      row(
        filePicker("load.choose", (files) => loadFiles(context, files), {
          multiple: true,
          looks: PRIMARY,
        }),
        context.picked.length > 0 && button("picked.title", () => showPicked(context)),
      ),
      h("label", {}, h("span", {}, t("load.paste")), field),
      understood,
      row(
        button("load.apply", () => load(context, field.value)),
        button("editor.title", () => dialog.sends({ type: "edit" })()),
      ),
    );
}

/**
 * Several files, to pick one from. They are read one by one, for as long as the list is on show.
 * @param {Context} context
 */
async function showPicked(context) {
  const { modal, picked } = context;
  const notes = picked.map(() => h("span", { class: "note" }));
  const entries = picked.map(({ file }, at) => {
    const entry = h("button", { type: "button" }, h("bdi", {}, file.name), notes[at]);
    entry.addEventListener("click", () => load(context, file));
    return h("li", {}, entry);
  });
  const dialog = modal.open("picked").show(list(entries));
  for (const [at, entry] of picked.entries()) {
    if (modal.current !== dialog) return;
    entry.preview ??= await previewOf(context, entry.file);
    if (!entry.preview) continue;
    const { text, usable, player } = entry.preview;
    notes[at].replaceChildren(
      ...present([word(text), player && " ", player && h("bdi", {}, player)]),
    );
    notes[at].classList.toggle("problem", !usable);
  }
}

/** @param {Context} context */
export function acceptDropsAndPastes(context) {
  /**
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  function accept(event, data) {
    const files = [...(data?.files ?? [])];
    const text = isTyping(event.target) ? "" : data?.getData("text");
    if (files.length) loadFiles(context, files);
    else if (text) load(context, text);
    else return;
    event.preventDefault();
  }
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => accept(event, event.dataTransfer));
  addEventListener("paste", (event) => accept(event, event.clipboardData));
}
