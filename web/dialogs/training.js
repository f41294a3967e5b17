// The path of lessons, each skill's standing, and the ways in to Train and Rush.

import { button, h, PRIMARY } from "../common/elements.js";
import { t, word } from "../common/texts.js";

/** @import { Command, LessonRow, SkillRow, TrainingPage } from "../client/protocol.js" */

/** @param {import("./dialog.js").Context} context */
export async function showTraining({ client, modal }) {
  const dialog = modal.open("train").show(t("loading.start"));
  const page = (await client.send({ type: "training" }))?.training;
  if (!page) return dialog.close();
  const { lessons, next, skills, positions, rush } = page;

  /** @param {Command} command */
  const go = (command) => () => {
    dialog.closeToBoard();
    client.send(command);
  };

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
    open.addEventListener("click", go({ type: "lesson", key }));
    const named = { "aria-label": t("train.drills-of", { skill: word(title) }) };
    const drills = skill && button("train.drills", go({ type: "drills", skill }), named);
    return h("li", { "data-done": done }, open, drills);
  }

  const coming = lessons.find(({ key }) => key === next);
  const onward =
    coming &&
    h(
      "button",
      { type: "button", class: "primary wraps" },
      t("train.next", { lesson: coming.title }),
    );
  onward?.addEventListener("click", go({ type: "lesson" }));
  const mix = [t("train.train-note"), positions && t("train.positions", { count: positions })];
  dialog.show(
    onward,
    offer(
      mix.filter(Boolean).join(" "),
      button("train.train", go({ type: "drills" }), coming ? {} : PRIMARY),
    ),
    offer(
      t("train.rush-note", { best: rush }),
      button("train.rush", go({ type: "drills", rush: true })),
    ),
    h("h3", {}, t("train.path")),
    h("ol", { class: "list path" }, ...lessons.map(step)),
  );
}

/**
 * @param {string} note
 * @param {HTMLElement} start
 */
const offer = (note, start) => h("div", { class: "field" }, h("p", { class: "note" }, note), start);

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
  const rows = page?.skills.filter(({ now }) => now) ?? [];
  const item = (/** @type {SkillRow} */ row) =>
    h(
      "li",
      {},
      h(
        "div",
        {},
        h("b", {}, t(`skill.${row.skill}`)),
        h("p", {}, standingOf(row)),
        row.earlier &&
          h("p", { class: "note" }, t("train.earlier", { figures: figuresOf(row.earlier) })),
      ),
    );
  return (
    rows.length > 0 &&
    h(
      "div",
      {},
      h("h3", {}, t("train.skills")),
      h("p", { class: "note" }, t("train.skills-note")),
      h("ul", { class: "list" }, ...rows.map(item)),
    )
  );
}
