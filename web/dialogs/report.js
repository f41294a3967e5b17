// The report on the game that has just ended.

import { button, h } from "../common/elements.js";
import { t, word } from "../common/texts.js";
import { progressChart } from "./chart.js";

/** @param {import("./dialog.js").Context} context */
export async function showReport({ client, modal }) {
  const dialog = modal.open("report").show(t("loading.start"));
  const report = (await client.send({ type: "report" }))?.report;
  if (!report) return dialog.close();
  const rows = report.skills.map(([skill, count, seconds]) => {
    const name = t(`skill.${skill}`);
    const practise = () => {
      dialog.closeToBoard();
      client.send({ type: "drills", skill });
    };
    const figures = h("p", { class: "note" }, t("report.skill", { count, seconds }));
    const drills = button("train.drills", practise, {
      "aria-label": t("train.drills-of", { skill: name }),
    });
    return h("li", {}, h("div", {}, h("b", {}, name), figures), drills);
  });
  dialog.show(
    progressChart(report.progress, report.best),
    h("ul", {}, ...report.facts.map((fact) => h("li", {}, word(fact)))),
    rows.length > 0 &&
      h(
        "div",
        {},
        h("h3", {}, t("report.skills")),
        h("p", { class: "note" }, t("report.skills-note")),
        h("ul", { class: "list" }, ...rows),
      ),
  );
}
