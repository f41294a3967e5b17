// The controls of a review. They stay in the page while it lasts, so that scrubbing is not cut off.

import { formatClock } from "../client/clock.js";
import { setText } from "../common/dom.js";
import { button, h, PRIMARY, row } from "../common/elements.js";
import { language, t, word, written } from "../common/texts.js";
import { createPlayback } from "./playback.js";

/** @import { Seek } from "../client/protocol.js" */

const SPEEDS = { "¼×": 0.25, "½×": 0.5, "1×": 1, "2×": 2, "4×": 4 };
const KINDS = /** @type {const} */ (["mine", "needless", "true", "pause"]);

/** @param {import("../frame/types.js").Page} page */
export function createReviewControls(page) {
  const { client } = page;
  const playback = createPlayback(page, drawTime);
  const element = h("div", { id: "review", hidden: true });
  const shortScreen = matchMedia("(height <= 38rem)");
  /** @type {ReturnType<typeof build> | null} */
  let parts = null;
  let builtIn = "";
  /** @type {import("../client/protocol.js").Review | undefined} */
  let drawn;
  let drawnTimeline = "";

  /** @param {Omit<Seek, "type">} where */
  function seek(where) {
    playback.stop();
    client.send({ type: "seek", ...where });
  }

  /**
   * @param {number} time
   * @param {boolean} isPlaying
   */
  function drawTime(time, isPlaying) {
    if (!parts) return;
    const hundredths = `${Math.floor(time / 10) % 100}`.padStart(2, "0");
    setText(parts.time, written(["decimal", `${formatClock(time)}.${hundredths}`]));
    setText(parts.watch, t(isPlaying ? "review.stop" : "review.watch"));
  }

  function speedChoice() {
    const options = Object.entries(SPEEDS).map(([name, value]) =>
      h("option", { value, selected: value === playback.speed }, name),
    );
    const choice = h(
      "select",
      { name: "speed", dir: "ltr", "aria-label": t("review.speed") },
      ...options,
    );
    choice.addEventListener("change", () => {
      playback.speed = Number(choice.value);
    });
    return choice;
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
      time: h("b"),
      statistics: h("span"),
      details: h("p"),
      player: h("bdi"),
      marks: h("div", { class: "marks", "aria-hidden": "true" }),
      legend: h("p", { class: "legend" }),
      watch: button("review.watch", playback.toggle, PRIMARY),
      nextMark: button("review.next-mark", nextMark),
      odds: button("menu.odds", () => client.send({ type: "odds" })),
    };
    const summary = h("span", {}, built.time, " ", built.player, " ", built.statistics);
    element.replaceChildren(
      h(
        "div",
        { class: "figures" },
        h("details", { class: "statistics" }, h("summary", {}, summary), built.details),
        speedChoice(),
      ),
      h(
        "div",
        { class: "timeline", dir: "ltr" },
        button("review.back", () => seek({ by: -1 }), { "aria-label": t("review.back-name") }),
        h("div", { class: "track" }, built.marks, slider),
        button("review.forward", () => seek({ by: 1 }), { "aria-label": t("review.forward-name") }),
      ),
      built.legend,
      row(
        built.watch,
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
    if (!review || builtIn !== language()) [parts, drawnTimeline, builtIn] = [null, "", language()];
    if (review) parts ??= build();
    if (review || drawn) playback.follow(drawn);
    drawn = review;
    if (!review || !parts) return;
    const { step, steps, text, timeline } = review;
    setText(parts.player, review.player);
    setText(parts.statistics, word(review.statistics));
    setText(parts.details, word(review.details));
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
