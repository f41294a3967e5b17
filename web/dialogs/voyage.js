// The Voyage's chart: one chapter at a time, with the ways in to Train, Rush and Endless.

import { button, h, PRIMARY, row, stars, svg } from "../common/elements.js";
import { t, word } from "../common/texts.js";
import { showEndless } from "./endless.js";
import { note, turnButton } from "./parts.js";

/** @import { ChapterPage } from "../client/protocol.js" */

const ROW = 62; // pixels from one stop to the next
const [SWING, BEND] = [27, 0.95]; // of the course, in percent of the width and radians a stop

/** @param {import("./dialog.js").Context} context */
export async function showVoyage(context) {
  const { client, modal } = context;
  const dialog = modal.open("voyage").show(t("loading.start"));
  const chart = (await client.send({ type: "chart" }))?.chart;
  if (!chart) return dialog.close();
  const { chapters, next } = chart;

  /** @type {(stop: ChapterPage["stops"][number], isOpen: boolean) => HTMLElement} */
  function stopButton(stop, isOpen) {
    if ("lesson" in stop) {
      const name = { key: "train.lesson-on", values: { skill: stop.title } };
      const named = stop.done && { "aria-label": `${word(name)} (${t("train.done")})` };
      const open = dialog.sends({ type: "lesson", key: stop.lesson });
      return button(name, open, { class: "lesson", "data-done": stop.done, ...named });
    }
    const { id, number, stars: earned } = stop;
    const tally = earned ? stars(earned) : null;
    const name = [t("voyage.puzzle", { number }), tally?.getAttribute("aria-label")];
    const looks = { "data-done": earned > 0, "aria-current": id === next?.[0] && "step" };
    const named = { "aria-label": name.filter(Boolean).join(", "), disabled: !isOpen };
    const element = h(
      "button",
      { type: "button", class: "stop", ...looks, ...named },
      `${number}`,
      tally,
    );
    element.addEventListener("click", dialog.sends({ type: "puzzle", id }));
    return element;
  }

  /** @param {number} at */
  function show(at) {
    const { name, isOpen, stops } = chapters[at];
    const across = stops.map((_, place) => 50 + SWING * Math.sin(place * BEND + at * 2));
    const items = stops.map((stop, place) => {
      const item = h("li", {}, stopButton(stop, isOpen));
      item.style.setProperty("--across", `${across[place]}%`);
      // An island lies wherever the course has swung well to the other side.
      if (Math.abs(across[place] - 50) > 0.9 * SWING)
        item.className = across[place] > 50 ? "west" : "east";
      return item;
    });
    const points = across.map((x, place) => `${x},${(place + 0.5) * ROW}`).join(" ");
    const box = { viewBox: `0 0 100 ${stops.length * ROW}`, preserveAspectRatio: "none" };
    const course = svg("svg", { ...box, "aria-hidden": "true" }, svg("polyline", { points }));
    const sea = h(
      "div",
      { class: "sea", "data-chapter": at },
      h("div", {}, course, h("ol", {}, ...items)),
    );
    sea.style.setProperty("--row", `${ROW}px`);
    /** @type {(key: "voyage.earlier" | "voyage.later", to: number) => HTMLElement} */
    const turn = (key, to) => turnButton(key, chapters[to] && (() => show(to)));
    const place = t("voyage.chapter", { number: at + 1, total: chapters.length });
    const heading = h(
      "div",
      { role: "status" },
      h("h3", {}, word(name)),
      note(`${place} · ★ ${chart?.stars}`),
    );
    const toNext = dialog.sends({ type: "puzzle" });
    dialog.show(
      h(
        "div",
        { class: "chapter" },
        turn("voyage.earlier", at - 1),
        heading,
        turn("voyage.later", at + 1),
      ),
      !isOpen && note(t("voyage.locked")),
      sea,
      row(
        next && button(next[1], toNext, PRIMARY),
        button("train.train", dialog.sends({ type: "drills" })),
        button("train.rush", dialog.sends({ type: "drills", rush: true })),
        button("endless.title", () => showEndless(context), next ? {} : PRIMARY),
      ),
    );
    const current = sea.querySelector("[aria-current]")?.parentElement;
    sea.scrollTop = (current?.offsetTop ?? 0) - (sea.clientHeight - ROW) / 2;
  }

  show(chart.current);
}
