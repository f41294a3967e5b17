// The Records dialog.

import { isAtRisk } from "../client/persistence.js";
import { button, h, row, select } from "../common/elements.js";
import { t, word, written } from "../common/texts.js";
import { decimal, gameRow, sizeName } from "./game-row.js";
import { showHistory } from "./history.js";
import { list, note, section } from "./parts.js";
import { skillTrends } from "./skills.js";
import { contentOf, download, filePicker, upload } from "./transfer.js";

/** @import { Outcome } from "../client/client.js" */
/** @import { PlayedGame, RecordsFilter, RecordsPage } from "../client/protocol.js" */
/** @import { TextKey } from "../common/types.js" */
/** @import { Context } from "./dialog.js" */

const RECENT_SHOWN = 5;

/**
 * @param {Context} context
 * @param {string} [message]
 * @param {RecordsFilter} [firstFilter]
 */
export function showRecords(context, message = "", firstFilter = {}) {
  const { client, modal } = context;
  const dialog = modal.open("records").show(t("loading.start"));

  /** @type {(title: TextKey, rows: HTMLElement[]) => HTMLElement | false} */
  const games = (title, rows) => rows.length > 0 && section(title, list(rows));
  /** @type {(game: PlayedGame, heading?: string) => HTMLElement} */
  const rowOf = (game, heading) => gameRow(context, dialog, game, heading);

  /** @param {RecordsPage} page */
  function tops({ tops, means }) {
    const rows = tops.map(([measure, game]) => {
      const figures = {
        rate: decimal(`${game.rate?.toFixed(2)}`),
        efficiency: t("report.percent", { percent: game.efficiency }),
        buoyless: decimal(game.time),
      };
      return rowOf(game, `${t(`measure.${measure}`)} · ${figures[measure]}`);
    });
    for (const [wins, time] of means)
      rows.push(h("li", {}, t("records.mean", { wins }), h("b", {}, decimal(time))));
    return games("records.tops", rows);
  }

  /** @param {RecordsPage} page */
  function filters({ level, levels, grade, grades }) {
    return [
      select(
        "records-level",
        t("choice.level"),
        levels,
        (value) => t(`level.${value}`),
        level,
        (level) => draw({ level, grade }),
      ),
      grades.length > 0 &&
        select(
          "records-deal",
          t("choice.deal"),
          grades,
          (value) => t(`grade.${value}`),
          grade,
          (grade) => draw({ level, grade }),
        ),
    ];
  }

  async function exportAll() {
    const file = (await client.send({ type: "backup" }))?.file;
    if (file) download(file);
  }

  /** @param {RecordsFilter} filter */
  async function draw(filter) {
    const page = (await client.send({ type: "records", ...filter }))?.records;
    if (!page) return dialog.close();
    const skills = (await client.send({ type: "skills" }))?.skills;
    dialog.show(
      ...filters(page),
      totals(page),
      !page.recent.length && h("p", {}, t("records.none")),
      button("history.title", () => showHistory(context, page)),
      customBests(page),
      tops(page),
      games(
        "records.bests",
        page.bests.map((game) => rowOf(game)),
      ),
      games(
        "records.recent",
        page.recent.slice(0, RECENT_SHOWN).map((game) => rowOf(game)),
      ),
      skillTrends(dialog, skills),
      h("h3", {}, t("records.data")),
      h("p", {}, word(page.habit)),
      (await isAtRisk()) && note(t("records.at-risk")),
      "standalone" in navigator && note(t("records.own-storage")), // iOS
      row(
        button("export.title", exportAll),
        filePicker("records.import", async ([file]) =>
          showImported(
            context,
            await upload(context, async () =>
              client.send({ type: "restore", ...(await contentOf(file)) }),
            ),
          ),
        ),
        button("records.erase", () => erase(context)),
      ),
    );
  }

  dialog.tell(message);
  draw(firstFilter);
}

/** @param {RecordsPage} page */
function totals({ total }) {
  if (!total) return null;
  /** @type {(key: TextKey, value: number) => HTMLElement} */
  const figure = (key, value) =>
    h("div", {}, h("dt", {}, t(key, { percent: total.wonPercent })), h("dd", {}, written(value)));
  return h(
    "dl",
    {},
    figure("records.played", total.played),
    figure("records.won", total.won),
    figure("records.streak", total.streak),
    figure("records.best-streak", total.bestStreak),
  );
}

/** @param {RecordsPage} page */
function customBests({ custom }) {
  const rows = custom.map(([size, grade, time]) =>
    h("li", {}, `${sizeName(size)} · ${t(`grade.${grade}`)}`, h("b", {}, decimal(time))),
  );
  return rows.length > 0 && section("records.custom", list(rows));
}

/**
 * If a file was one of records, show what it brought.
 * @param {Context} context
 * @param {Outcome | null} outcome
 */
export function showImported(context, outcome) {
  if (!outcome?.imported || !outcome.notice) return;
  const { imported, notice, unstored } = outcome;
  const said = [word(notice)];
  if (unstored.includes("records")) said.push(t("records.not-stored"));
  else if (unstored.length) said.push(t("records.replays-not-stored", { count: unstored.length }));
  context.messages.withdrawNotice(); // the dialog shows it too
  showRecords(context, said.join(" "), imported);
}

/** @param {Context} context */
async function erase(context) {
  const isSure = await context.modal.confirm("erase", t("erase.question"));
  const notice = isSure && (await context.client.send({ type: "erase" }))?.notice;
  // The question may have been closed by another, which must not be closed in its turn.
  if (!context.modal.current) showRecords(context, notice ? word(notice) : "");
}
