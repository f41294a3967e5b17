// The controls of a review. They stay in the page while it lasts, so that scrubbing is not cut off.

import { cells } from "../page/board.js";
import { setText } from "../page/dom.js";
import { send, view } from "../page/game.js";
import { t } from "../page/texts.js";
import { button, h, PRIMARY, row } from "./elements.js";

const SHORTEST_WAIT = 60;
const SHORT_SCREEN = matchMedia("(height <= 36rem)");

export const reviewControls = h("div", { id: "review", hidden: true });

/** @type {ReturnType<typeof build> | null} */
let parts = null;
let timer = 0;
let isWatching = false;
let drawnStep = -1;
let drawnTimeline = "";

/** @param {Record<string, unknown>} where */
function seek(where) {
  watch(false);
  send("seek", where);
}

/** @param {boolean} on */
function watch(on) {
  isWatching = on;
  clearTimeout(timer);
  if (parts) setText(parts.watch, t(on ? "review.stop" : "review.watch"));
  const review = view.review;
  if (!on || !review) return;
  const isAtEnd = review.step === review.steps;
  const next = () => send("seek", { step: isAtEnd ? 0 : review.step + 1, quiet: true });
  timer = setTimeout(next, Math.max(SHORTEST_WAIT, review.wait));
}

function nextMark() {
  const { step = 0, timeline = [] } = view.review ?? {};
  seek({ step: (timeline.find(([at]) => at > step) ?? timeline[0])[0] });
}

function build() {
  const slider = h("input", { type: "range", min: 0, "aria-label": t("review.timeline") });
  slider.addEventListener("input", () => seek({ step: Number(slider.value), quiet: true }));
  const step = (/** @type {string} */ key, /** @type {number} */ by) =>
    button(key, () => seek({ by }), { "aria-label": t(`${key}-name`) });
  const built = {
    slider,
    marks: h("div", { class: "marks", "aria-hidden": "true" }),
    watch: button("review.watch", () => watch(!isWatching), PRIMARY),
    nextMark: button("review.next-mark", nextMark),
    odds: button("menu.odds", () => send("odds")),
  };
  const legend = ["needless", "true", "pause"].map((kind) =>
    h("span", {}, h("i", { "data-kind": kind, "aria-hidden": "true" }), t(`review.${kind}`)),
  );
  reviewControls.replaceChildren(
    h("div", { class: "timeline" }, built.marks, slider, h("p", { class: "legend" }, ...legend)),
    row(
      step("review.back", -1),
      built.watch,
      step("review.forward", 1),
      built.nextMark,
      built.odds,
    ),
  );
  return built;
}

export function drawReview() {
  const review = view.review;
  const hintNeedsTheRoom = Boolean(view.coach) && SHORT_SCREEN.matches;
  reviewControls.hidden = !review || hintNeedsTheRoom;
  if (!review) {
    watch(false);
    [parts, drawnTimeline, drawnStep] = [null, "", -1];
    return;
  }
  parts ??= build();
  const { step, steps, text, timeline } = review;
  parts.slider.max = `${steps}`;
  parts.slider.value = `${step}`;
  parts.slider.setAttribute("aria-valuetext", text);
  parts.odds.setAttribute("aria-pressed", `${Boolean(view.odds)}`);
  parts.nextMark.disabled = !timeline.length;
  if (drawnTimeline !== `${steps} ${timeline}`) {
    drawnTimeline = `${steps} ${timeline}`;
    parts.marks.replaceChildren(...timeline.map(([at, kind]) => timelineMark(at / steps, kind)));
  }
  if (view.coach || document.hidden || (step === steps && step !== drawnStep)) watch(false);
  if (step === drawnStep) return;
  drawnStep = step;
  watch(isWatching);
  const [place] = view.marks?.find(([, kind]) => kind === "move") ?? [-1];
  cells[place]?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/**
 * @param {number} share
 * @param {string} kind
 */
function timelineMark(share, kind) {
  const mark = h("i", { "data-kind": kind });
  mark.style.left = `${100 * share}%`;
  return mark;
}
