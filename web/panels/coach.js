// A hint, a proof or a correction, one frame at a time.

import { button, h, PRIMARY, row } from "../common/elements.js";
import { t, word } from "../common/texts.js";
import { withControls, words } from "./parts.js";

/** @import { Coach } from "../client/protocol.js" */
/** @import { Page } from "../frame/types.js" */

const SPOKEN_MARKS = ["number", "broken", "wrong", "safe", "mine", "odds", "move", "if-mine"];
const MOST_SPOKEN = 8;

/**
 * @param {Page} page
 * @param {import("../dialogs/dialogs.js").Dialogs} dialogs
 * @param {Coach} coach
 * @param {import("./device.js").Device} device
 */
export function coachPanel(
  { client },
  dialogs,
  { text, frame, frames, next, skill, how, close },
  device,
) {
  const { send, view } = client;
  const turn = (/** @type {number} */ by) => () => send({ type: "turn-frame", by });
  const isLast = frame === frames - 1;
  const said = withControls(words(null, text), how, device);
  said.dataset.coach = "";
  return [
    skill && skillLink(client, skill, view.lesson?.skill === skill),
    view.study &&
      next === "play" &&
      button("position.copy", dialogs.copyHint, { class: "skill aside" }),
    said,
    row(
      frames > 1 && button("coach.back", turn(-1), { "aria-disabled": `${frame === 0}` }),
      frames > 1 &&
        h("span", { class: "count" }, t("coach.count", { step: frame + 1, steps: frames })),
      frames > 1 && button("coach.next", turn(1), isLast ? { "aria-disabled": "true" } : PRIMARY),
      next &&
        button(`coach.${next}`, () => send({ type: "hint" }), {
          "data-key": "hint",
          ...(isLast && PRIMARY),
        }),
      view.task?.offers.includes("next")
        ? button("drill.next", () => send({ type: "onward" }), isLast ? PRIMARY : {})
        : button("button.close", () => send({ type: close }), {
            "aria-label": t("button.close"),
            ...(frames === 1 && !next && PRIMARY),
          }),
    ),
  ];
}

/**
 * The pattern's name, which leads to its lesson.
 * @param {Page["client"]} client
 * @param {NonNullable<Coach["skill"]>} skill
 * @param {boolean} isInThatLesson
 */
function skillLink({ send }, skill, isInThatLesson) {
  const name = t(`skill.${skill}`);
  if (isInThatLesson) return h("p", { class: "skill" }, name);
  const attributes = { class: "skill", "aria-label": t("train.lesson-on", { skill: name }) };
  return button(`skill.${skill}`, () => send({ type: "lesson", skill }), attributes);
}

/**
 * Say where the marks are, for those who cannot see them.
 * @param {Page} page
 */
export function explain({ client, board, messages }) {
  const { coach, marks = [], clues = [] } = client.view;
  if (!coach) return messages.announce(t("coach.closed"));
  const spoken = marks
    .filter(([, kind]) => SPOKEN_MARKS.includes(kind))
    .slice(0, MOST_SPOKEN)
    .map(([place, kind, label]) =>
      t("coach.mark-at", { mark: t(`mark.${kind}`, { label }).trim(), place: board.nameOf(place) }),
    );
  const totals = clues.flatMap(({ name, mark }) =>
    name && mark
      ? t("coach.mark-at", {
          mark: t(`mark.${mark[0]}`, { label: mark[1] }).trim(),
          place: word(name),
        })
      : [],
  );
  messages.announce([word(coach.text), ...totals, ...spoken].join(" "));
}
