// The controls of a review. They stay in the page while it lasts, so that scrubbing is not cut off.

import { setText } from "../common/dom.js";
import { button, h, PRIMARY, row } from "../common/elements.js";
import { t, word } from "../common/texts.js";

/** @import { Seek } from "../client/protocol.js" */

const SHORTEST_WAIT = 60;
const KINDS = /** @type {const} */ (["mine", "needless", "true", "pause"]);

/** @param {import("../frame/types.js").Page} page */
export function createReviewControls({ client }) {
  const element = h("div", { id: "review", hidden: true });
  const shortScreen = matchMedia("(height <= 38rem)");
  /** @type {ReturnType<typeof build> | null} */
  let parts = null;
  let timer = 0;
  let isWatching = false;
  let drawnStep = -1;
  let drawnTimeline = "";

  /** @param {Omit<Seek, "type">} where */
  function seek(where) {
    watch(false);
    client.send({ type: "seek", ...where });
  }

  /** @param {boolean} on */
  function watch(on) {
    isWatching = on;
    clearTimeout(timer);
    if (parts) setText(parts.watch, t(on ? "review.stop" : "review.watch"));
    const { review } = client.view;
    if (!on || !review) return;
    const step = review.step === review.steps ? 0 : review.step + 1;
    const next = () => client.send({ type: "seek", step, quiet: true });
    timer = setTimeout(next, Math.max(SHORTEST_WAIT, review.wait));
  }

  function nextMark() {
    const { step = 0, timeline = [] } = client.view.review ?? {};
    seek({ step: (timeline.find(([at]) => at > step) ?? timeline[0])[0] });
  }

  function build() {
    const slider = h("input", { type: "range", min: 0, "aria-label": t("review.timeline") });
    slider.addEventListener("input", () => seek({ step: Number(slider.value), quiet: true }));
    const built = {
      slider,
      marks: h("div", { class: "marks", "aria-hidden": "true" }),
      legend: h("p", { class: "legend" }),
      watch: button("review.watch", () => watch(!isWatching), PRIMARY),
      nextMark: button("review.next-mark", nextMark),
      odds: button("menu.odds", () => client.send({ type: "odds" })),
    };
    element.replaceChildren(
      h("div", { class: "timeline" }, built.marks, slider, built.legend),
      row(
        button("review.back", () => seek({ by: -1 }), { "aria-label": t("review.back-name") }),
        built.watch,
        button("review.forward", () => seek({ by: 1 }), { "aria-label": t("review.forward-name") }),
        built.nextMark,
        built.odds,
        button("review.try-it", () => client.send({ type: "try-it" })),
      ),
    );
    return built;
  }

  function draw() {
    const { review, coach, odds } = client.view;
    const hintNeedsTheRoom = Boolean(coach) && shortScreen.matches;
    element.hidden = !review || hintNeedsTheRoom;
    if (!review) {
      watch(false);
      [parts, drawnTimeline, drawnStep] = [null, "", -1];
      return;
    }
    parts ??= build();
    const { step, steps, text, timeline } = review;
    parts.slider.max = `${steps}`;
    parts.slider.value = `${step}`;
    parts.slider.setAttribute("aria-valuetext", word(text));
    parts.odds.setAttribute("aria-pressed", `${Boolean(odds)}`);
    parts.nextMark.disabled = !timeline.length;
    if (drawnTimeline !== `${steps} ${timeline}`) {
      drawnTimeline = `${steps} ${timeline}`;
      parts.marks.replaceChildren(...timeline.map(([at, kind]) => timelineMark(at / steps, kind)));
      const used = KINDS.filter((kind) => timeline.some(([, other]) => other === kind));
      parts.legend.replaceChildren(...used.map(legendEntry));
    }
    if (coach || document.hidden || (step === steps && step !== drawnStep)) watch(false);
    if (step === drawnStep) return;
    drawnStep = step;
    watch(isWatching);
  }

  return { element, draw };
}

/** @param {(typeof KINDS)[number]} kind */
const legendEntry = (kind) =>
  h("span", {}, h("i", { "data-kind": kind, "aria-hidden": "true" }), t(`review.legend-${kind}`));

/**
 * @param {number} share
 * @param {string} kind
 */
function timelineMark(share, kind) {
  const mark = h("i", { "data-kind": kind });
  mark.style.left = `${100 * share}%`;
  return mark;
}
