// A position to answer: a drill, or one from a review.

import { formatClock, now } from "../client/clock.js";
import { setText } from "../common/dom.js";
import { button, h, PRIMARY, row } from "../common/elements.js";
import { t } from "../common/texts.js";
import { withControls, words } from "./parts.js";

/** @import { Task } from "../client/protocol.js" */
/** @import { Page } from "../frame/types.js" */

const SHOW_RIGHT_FOR = 600;

/** @param {Page} page */
export function createTaskPanel({ client }) {
  const { send } = client;
  const clock = h("b", { class: "countdown", role: "timer" });
  /** @type {Task["rush"]} */
  let followed;
  let timer = 0;

  /** @param {number} endsAt */
  function countDown(endsAt) {
    const left = endsAt - now();
    setText(clock, formatClock(Math.max(0, left) + 999));
    if (left < 0) send({ type: "onward" });
    else timer = setTimeout(countDown, (left % 1000) + 5, endsAt);
  }

  return {
    /** Carry Rush's clock forward between replies, and go on after a right answer. */
    follow() {
      const rush = client.view.task?.rush;
      if (rush === followed) return;
      followed = rush;
      clearTimeout(timer);
      if (rush?.running) countDown(now() + rush.left);
      else if (rush) setText(clock, formatClock(rush.left + 999));
      if (rush?.goesOn) timer = setTimeout(send, SHOW_RIGHT_FOR, { type: "onward" });
    },

    /**
     * @param {Task} task
     * @param {import("./device.js").Device} device
     */
    parts({ title, text, how, offers, again, rush }, device) {
      const said = withControls(words(title, text), how, device);
      clock.setAttribute("aria-label", t("drill.time-left"));
      if (rush) said.prepend(clock);
      const buttons = [
        offers.includes("next") && button("drill.next", () => send({ type: "onward" }), PRIMARY),
        offers.includes("play-on") && button("answer.play-on", () => send({ type: "play-on" })),
        again && button("button.try-again", () => send(again), PRIMARY),
        again && button("button.leave", () => send({ type: "leave" })),
      ];
      return [said, buttons.some(Boolean) && row(...buttons)];
    },
  };
}
