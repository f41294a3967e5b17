// The Records dialog.

import { send } from "../page/game.js";
import { language, t } from "../page/texts.js";
import { chart } from "./chart.js";
import { today } from "./daily.js";
import { confirmation, Dialog } from "./dialog.js";
import { button, h, optionsOf, row, select } from "./elements.js";
import { download, filePicker, load } from "./files.js";

/**
 * @typedef {object} Entry
 * @property {string} id
 * @property {number} ended
 * @property {string} size
 * @property {boolean} won
 * @property {boolean} assisted
 * @property {boolean} replay
 * @property {string} time
 * @property {number} seconds
 * @property {number} bbbv
 *
 * @typedef {object} Page
 * @property {string} level
 * @property {string[]} levels
 * @property {string} grade
 * @property {string[]} grades none for the games that have no totals
 * @property {Record<string, number> | null} total
 * @property {number} wonPercent
 * @property {Entry[]} bests
 * @property {Entry[]} recent
 * @property {[size: string, grade: string, time: string][]} custom
 */

/** @param {string} size */
function sizeName(size) {
  const [width, height, mines] = size.split("x");
  return t("choice.size", { width, height, mines });
}

/** @param {string} [message] */
export function showRecords(message = "") {
  const dialog = new Dialog("records").show(t("loading.start"));

  /**
   * @param {string} title
   * @param {Entry[]} entries
   * @param {boolean} [withSizes]
   */
  function games(title, entries, withSizes) {
    const rows = entries.map(({ id, ended, size, won, assisted, replay, time, bbbv }) => {
      const outcome = t(won ? "records.won-in" : "records.lost-at", { time });
      const details = [
        withSizes && sizeName(size),
        new Date(ended).toLocaleDateString(language, { dateStyle: "medium" }),
        t("records.bbbv", { bbbv }),
        assisted && t("records.assisted"),
      ];
      const review = async () => {
        dialog.closeToBoard();
        await send("review", { id });
      };
      const note = h("p", { class: "note" }, details.filter(Boolean).join(" · "));
      const name = { "aria-label": `${t("result.review")}: ${outcome}` };
      return h(
        "li",
        {},
        h("div", {}, h("b", {}, outcome), note),
        replay && button("result.review", review, name),
      );
    });
    return rows.length
      ? h("div", {}, h("h3", {}, t(title)), h("ol", { class: "list" }, ...rows))
      : null;
  }

  /** @param {Page} page */
  function filters({ level, levels, grade, grades }) {
    return [
      select("records-level", t("choice.level"), optionsOf("level", levels), level, (level) =>
        draw({ level, grade }),
      ),
      grades.length > 0 &&
        select("records-deal", t("choice.deal"), optionsOf("grade", grades), grade, (grade) =>
          draw({ level, grade }),
        ),
    ];
  }

  /** @param {{ level?: string, grade?: string }} [filter] */
  async function draw(filter) {
    const reply = await send("records", filter);
    if (!reply) return dialog.close();
    const page = /** @type {Page} */ (reply.data);
    const wins = page.recent.filter(({ won }) => won).reverse();
    dialog.show(
      ...filters(page),
      totals(page),
      !page.recent.length && h("p", {}, t("records.none")),
      page.total && wins.length > 0 && chart(wins),
      customBests(page),
      games("records.bests", page.bests),
      games("records.recent", page.recent, !page.total),
      h("h3", {}, t("records.data")),
      row(
        button("records.export", exportAll),
        filePicker("records.import", importAll),
        button("records.erase", erase),
      ),
    );
  }

  dialog.tell(message);
  draw();
}

/** @param {Page} page */
function totals({ total, wonPercent }) {
  if (!total) return null;
  const figures = ["played", "won", "streak", "best_streak"].map((name) =>
    h(
      "div",
      {},
      h("dt", {}, t(`records.${name}`, { percent: wonPercent })),
      h("dd", {}, `${total[name]}`),
    ),
  );
  return h("dl", {}, ...figures);
}

/** @param {Page} page */
function customBests({ custom }) {
  const rows = custom.map(([size, grade, time]) =>
    h("li", {}, `${sizeName(size)} · ${t(`grade.${grade}`)}`, h("b", {}, time)),
  );
  return (
    rows.length > 0 &&
    h("div", {}, h("h3", {}, t("records.custom")), h("ul", { class: "list" }, ...rows))
  );
}

async function exportAll() {
  const reply = await send("backup", { date: today() });
  if (reply) download(/** @type {import("./files.js").Exported} */ (reply.data));
}

/** @param {File} file */
async function importAll(file) {
  const reply = await load(file, "restore");
  if (!reply || reply.error) return;
  showRecords(reply.wasStored ? reply.notice : t("records.not-stored"));
}

async function erase() {
  const reply = (await confirmation("erase", t("erase.question"))) ? await send("erase") : null;
  showRecords(reply?.notice);
}
