// Every game that is remembered, to filter, sort, chart and save.

import { button, h, row, select } from "../common/elements.js";
import { t } from "../common/texts.js";
import { trendChart } from "./chart.js";
import { decimal, gameRow } from "./game-row.js";
import { list } from "./parts.js";
import { download } from "./transfer.js";

/** @import { HistoryFilter } from "../client/protocol.js" */
/** @import { TextKey } from "../common/types.js" */

const AT_ONCE = 50;

/**
 * @param {import("./dialog.js").Context} context
 * @param {Pick<HistoryFilter, "level">} start
 */
export function showHistory(context, { level }) {
  const { client, modal } = context;
  const dialog = modal.open("history").show(t("loading.start"));
  /** @type {HistoryFilter} */
  const filter = { level, grade: "all", result: "all", sort: "date" };

  /**
   * @template {keyof HistoryFilter} Name
   * @param {Name} name
   * @param {TextKey} label
   * @param {HistoryFilter[Name][]} values
   * @param {(value: HistoryFilter[Name]) => TextKey} keyOf
   */
  const picker = (name, label, values, keyOf) =>
    select(
      `history-${name}`,
      t(label),
      values,
      (value) => t(keyOf(value)),
      filter[name],
      (value) => {
        filter[name] = value;
        draw(AT_ONCE);
      },
    );

  async function save() {
    const file = (await client.send({ type: "history-file", filter, count: 0 }))?.file;
    if (file) download(file);
  }

  /** @param {number} count */
  async function draw(count) {
    const page = (await client.send({ type: "history", filter, count }))?.history;
    if (!page) return dialog.close();
    const { levels, grades, total, games, measure, chart } = page;
    dialog.show(
      picker("level", "choice.level", ["all", ...levels], (one) =>
        one === "all" ? "history.all" : `level.${one}`,
      ),
      picker("grade", "choice.deal", ["all", ...grades], (one) =>
        one === "all" ? "history.all" : `grade.${one}`,
      ),
      picker("result", "history.result", ["all", "won", "lost"], (one) => `history.${one}`),
      picker(
        "sort",
        "history.sort",
        ["date", "time", "rate", "efficiency", "buoyless"],
        (one) => `measure.${one}`,
      ),
      chart.length > 1 &&
        trendChart(
          chart.map(([value, label]) => [value, decimal(label)]),
          t(`measure.${measure}`),
        ),
      h(
        "div",
        { class: "field choosing" },
        h("span", {}, t("history.count", { games: total })),
        button("history.csv", save),
      ),
      list(games.map((game) => gameRow(context, dialog, game))),
      total > games.length && row(button("result.more", () => draw(count + AT_ONCE))),
    );
  }

  draw(AT_ONCE);
}
