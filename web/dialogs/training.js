// The path of lessons, each skill's standing, and the ways in to Train and Rush.

import { button, h, PRIMARY } from "../common/elements.js";
import { t, word } from "../common/texts.js";
import { item, list, note, section } from "./parts.js";

/** @import { LessonRow, SkillRow, TrainingPage } from "../client/protocol.js" */

/** @param {import("./dialog.js").Context} context */
export async function showTraining({ client, modal }) {
  const dialog = modal.open("train").show(t("loading.start"));
  const page = (await client.send({ type: "training" }))?.training;
  if (!page) return dialog.close();
  const { lessons, next, skills, positions, rush } = page;

  /** @param {LessonRow} lesson */
  function step({ key, title, done, skill }) {
    const standing = skills.find((row) => row.skill === skill);
    const open = h(
      "button",
      { type: "button", class: "step", "aria-current": key === next && "step" },
      word(title),
      done && h("span", { class: "unseen" }, ` (${t("train.done")})`),
      standing?.now && h("span", { class: "note" }, standingOf(standing)),
    );
    open.addEventListener("click", dialog.sends({ type: "lesson", key }));
    const named = { "aria-label": t("train.drills-of", { skill: word(title) }) };
    const drills = skill && button("train.drills", dialog.sends({ type: "drills", skill }), named);
    return h("li", { "data-done": done }, open, drills);
  }

  const coming = lessons.find(({ key }) => key === next);
  const toNext = dialog.sends({ type: "lesson" });
  const mix = [t("train.train-note"), positions && t("train.positions", { count: positions })];
  dialog.show(
    coming &&
      button({ key: "train.next", values: { lesson: coming.title } }, toNext, {
        class: "primary wraps",
      }),
    offer(
      mix.filter(Boolean).join(" "),
      button("train.train", dialog.sends({ type: "drills" }), coming ? {} : PRIMARY),
    ),
    offer(
      t("train.rush-note", { best: rush }),
      button("train.rush", dialog.sends({ type: "drills", rush: true })),
    ),
    h("h3", {}, t("train.path")),
    h("ol", { class: "list path" }, ...lessons.map(step)),
  );
}

/**
 * @param {string} text
 * @param {HTMLElement} start
 */
const offer = (text, start) => h("div", { class: "field" }, note(text), start);

/** @param {NonNullable<SkillRow["now"]>} figures */
function figuresOf([percent, seconds]) {
  const time = seconds === null ? [] : [t("train.time", { seconds })];
  return [t("train.accuracy", { percent }), ...time].join(" · ");
}

/** @param {SkillRow} row */
const standingOf = ({ level, now }) => `${t("train.level", { level })} · ${now && figuresOf(now)}`;

/**
 * For the Records dialog: how each skill that has been drilled is going.
 * @param {TrainingPage | undefined} page
 */
export function skillTrends(page) {
  const drilled = page?.skills.filter(({ now }) => now) ?? [];
  const rows = drilled.map((row) =>
    item(t(`skill.${row.skill}`), [
      h("p", {}, standingOf(row)),
      row.earlier && note(t("train.earlier", { figures: figuresOf(row.earlier) })),
    ]),
  );
  return rows.length > 0 && section("train.skills", note(t("train.skills-note")), list(rows));
}
