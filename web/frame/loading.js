// How far the engine has got, and why it failed if it did.

import { byId } from "../common/dom.js";
import { t } from "../common/texts.js";

/** @import { Cause } from "../client/worker-line.js" */

/** @param {"loading" | "ready" | "failed"} state */
export function showEngineState(state) {
  document.body.dataset.engine = state;
  byId("failure").hidden = state !== "failed";
}

/** @param {number} share */
export function showProgress(share) {
  /** @type {HTMLProgressElement} */ (byId("progress")).value = share;
  const key = share < 1 ? "loading.percent" : "loading.start";
  byId("loading-text").textContent = t(key, { percent: Math.floor(100 * share) });
}

/**
 * @param {Cause} cause
 * @param {string} [detail]
 */
export function showFailure(cause, detail = "") {
  showEngineState("failed");
  const message = byId("failure-cause");
  message.removeAttribute("data-text");
  message.textContent = t(`failure.${cause}`) + (detail && ` (${detail.slice(0, 160)})`);
  if (cause === "download") {
    addEventListener("online", () => byId("failure").hidden || location.reload());
  }
}

/** @param {string} href */
export function loadStyles(href) {
  return new Promise((onload, onerror) => {
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
  });
}
