// The report on the game that has just ended.

import { button, h } from "../common/elements.js";
import { t, word } from "../common/texts.js";
import { progressChart } from "./chart.js";
import { item, list, note, section } from "./parts.js";

/** @param {import("./dialog.js").Context} context */
export async function showReport({ client, modal }) {
  const dialog = modal.open("report").show(t("loading.start"));
  const report = (await client.send({ type: "report" }))?.report;
  if (!report) return dialog.close();
  const rows = report.skills.map(([skill, count, seconds]) => {
    const name = t(`skill.${skill}`);
    const drills = button("train.drills", dialog.sends({ type: "drills", skill }), {
      "aria-label": t("train.drills-of", { skill: name }),
    });
    return item(name, [note(t("report.skill", { count, seconds }))], drills);
  });
  dialog.show(
    progressChart(report.progress, report.best),
    h("ul", {}, ...report.facts.map((fact) => h("li", {}, word(fact)))),
    rows.length > 0 && section("report.skills", note(t("report.skills-note")), list(rows)),
  );
}
