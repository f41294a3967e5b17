// The time, the clicks and their pace, during a game. None of it depends on where the mines are.

import { byId, setText } from "../common/dom.js";
import { h } from "../common/elements.js";
import { t } from "../common/texts.js";

const EVERY = 47; // often enough to look alive, and odd so that the last digit varies

/**
 * @param {import("./types.js").Page} page
 * @param {import("../client/clock.js").Clock} clock
 */
export function showLiveStatistics({ client, settings }, clock) {
  const line = h("p", { id: "live", hidden: true });
  byId("title").append(line);
  let timer = 0;

  function draw() {
    const { scene, phase, clicks } = client.view;
    clearTimeout(timer);
    document.body.toggleAttribute("data-live", settings.values.live);
    line.toggleAttribute("hidden", !settings.values.live || scene !== "game" || phase === "ready");
    if (line.hidden) return;
    const seconds = Math.floor(clock.elapsed / 10) / 100;
    const [time, rate] = [seconds, seconds && clicks / seconds].map((one) => one.toFixed(2));
    setText(line, t("result.live", { time: ["decimal", time], clicks, rate: ["decimal", rate] }));
    if (clock.isRunning) timer = setTimeout(draw, EVERY);
  }

  client.onUpdate(draw);
}
