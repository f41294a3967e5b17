// The Records dialog.

import { dayOf } from "../client/clock.js";
import { isAtRisk } from "../client/persistence.js";
import { button, h, row, select } from "../common/elements.js";
import { t, word, written } from "../common/texts.js";
import { trendChart } from "./chart.js";
import { item, list, note, section } from "./parts.js";
import { showShare } from "./sharing.js";
import { skillTrends } from "./skills.js";
import { contentOf, download, filePicker, upload } from "./transfer.js";

/** @import { Outcome } from "../client/client.js" */
/** @import { PlayedGame, RecordsFilter, RecordsPage } from "../client/protocol.js" */
/** @import { TextKey } from "../common/types.js" */
/** @import { Context } from "./dialog.js" */

/** @param {string} text a time or a rate, with a decimal point */
const decimal = (text) => written(["decimal", text]);

/** @param {string} size */
function sizeName(size) {
  const [width, height, mines] = size.split("x");
  return t("choice.size", { width, height, mines });
}

/**
 * @param {Context} context
 * @param {string} [message]
 * @param {RecordsFilter} [firstFilter]
 */
export function showRecords(context, message = "", firstFilter = {}) {
  const { client, modal } = context;
  const dialog = modal.open("records").show(t("loading.start"));

  /**
   * @param {TextKey} title
   * @param {PlayedGame[]} entries
   * @param {boolean} [withSizes]
   */
  function games(title, entries, withSizes) {
    const rows = entries.map(({ id, ended, size, won, assisted, origin, replay, time, bbbv }) => {
      const outcome = t(won ? "records.won-in" : "records.lost-at", { time: decimal(time) });
      const details = [
        origin && origin !== "dealt" && t(`records.from-${origin}`),
        withSizes && sizeName(size),
        written(["date", dayOf(new Date(ended))]),
        t("records.bbbv", { bbbv }),
        assisted && t("records.assisted"),
      ];
      const review = dialog.sends({ type: "review", id });
      const named = (/** @type {TextKey} */ key) => ({ "aria-label": t(key, { outcome }) });
      const share = () => showShare(context, { id });
      const buttons = row(
        won && button("result.share", share, named("records.share-game")),
        button("result.review", review, named("records.review-game")),
      );
      return item(outcome, [note(details.filter(Boolean).join(" · "))], replay && buttons);
    });
    return rows.length > 0 && section(title, h("ol", { class: "list" }, ...rows));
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
      ...trends(page),
      skillTrends(dialog, skills),
      customBests(page),
      games("records.bests", page.bests),
      games("records.recent", page.recent, !page.total),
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
function trends({ total, recent }) {
  const wins = total ? recent.filter(({ won }) => won).reverse() : [];
  const timed = wins.filter(({ rate }) => rate);
  return [
    wins.length > 0 &&
      trendChart(
        wins.map(({ seconds, time }) => [seconds, decimal(time)]),
        (times) => t("records.chart-name", { times }),
        (fastest, slowest) => t("records.chart", { fastest, slowest }),
      ),
    timed.length > 1 &&
      trendChart(
        timed.map(({ rate }) => [Number(rate), decimal(Number(rate).toFixed(2))]),
        (rates) => t("records.rate-chart-name", { rates }),
        (lowest, highest) => t("records.rate-chart", { lowest, highest }),
      ),
  ];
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
