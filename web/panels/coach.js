// A hint, a proof or a correction, one frame at a time.

import { button, h, PRIMARY, row } from "../common/elements.js";
import { t, word } from "../common/texts.js";
import { words } from "./parts.js";

/** @import { Coach } from "../client/protocol.js" */
/** @import { Page } from "../frame/types.js" */

const SPOKEN_MARKS = ["number", "broken", "wrong", "safe", "mine", "odds"];
const MOST_SPOKEN = 8;

/**
 * @param {Page} page
 * @param {Coach} coach
 */
export function coachPanel({ client: { send } }, { text, frame, frames, next, close }) {
  const turn = (/** @type {number} */ by) => () => send({ type: "turn-frame", by });
  const isLast = frame === frames - 1;
  const said = words(null, text);
  said.dataset.coach = "";
  return [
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
      button("button.close", () => send({ type: close })),
    ),
  ];
}

/**
 * Say where the marks are, for those who cannot see them.
 * @param {Page} page
 */
export function explain({ client, board, messages }) {
  const { coach, marks = [] } = client.view;
  if (!coach) return messages.announce(t("coach.closed"));
  const spoken = marks
    .filter(([, kind]) => SPOKEN_MARKS.includes(kind))
    .slice(0, MOST_SPOKEN)
    .map(([place, kind, label]) =>
      t("coach.mark-at", { mark: t(`mark.${kind}`, { label }).trim(), place: board.nameOf(place) }),
    );
  messages.announce([word(coach.text), ...spoken].join(" "));
}
