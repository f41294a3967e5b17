// For the Records dialog: how each skill that has been drilled is going.

import { button, h } from "../common/elements.js";
import { t } from "../common/texts.js";
import { item, list, note, section } from "./parts.js";

/** @import { SkillRow } from "../client/protocol.js" */

/** @param {NonNullable<SkillRow["now"]>} figures */
function figuresOf([percent, seconds]) {
  const time = seconds === null ? [] : [t("train.time", { seconds })];
  return [t("train.accuracy", { percent }), ...time].join(" · ");
}

/**
 * @param {import("./dialog.js").Dialog} dialog
 * @param {SkillRow[]} [skills]
 */
export function skillTrends(dialog, skills = []) {
  const rows = skills.flatMap(({ skill, level, now, earlier }) => {
    if (!now) return [];
    const name = t(`skill.${skill}`);
    const named = { "aria-label": t("train.drills-of", { skill: name }) };
    const figures = [
      h("p", {}, `${t("train.level", { level })} · ${figuresOf(now)}`),
      earlier && note(t("train.earlier", { figures: figuresOf(earlier) })),
    ];
    return item(
      name,
      figures,
      button("train.drills", dialog.sends({ type: "drills", skill }), named),
    );
  });
  return rows.length > 0 && section("train.skills", note(t("train.skills-note")), list(rows));
}
