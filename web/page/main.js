// Draws the first screen at once, then brings in the engine and everything behind the menu.

import "./double-press.js";
import "./keyboard.js";
import "./touch.js";
import { relabel } from "./board.js";
import { setClock } from "./clock.js";
import { byId, release } from "./dom.js";
import { connect, preferences, send, show, view } from "./game.js";
import { warn } from "./messages.js";
import { firstView } from "./preview.js";
import { refit } from "./screen.js";
import { loadSettings, onSettings } from "./settings.js";
import { language, loadCatalogue, t, wordPage } from "./texts.js";

let settingsProblem = loadSettings();

const progress = /** @type {HTMLProgressElement} */ (byId("progress"));

/** @param {"loading" | "ready" | "failed"} state */
function setEngineState(state) {
  document.body.dataset.engine = state;
  byId("failure").hidden = state !== "failed";
}

/** @param {number} share */
function onProgress(share) {
  progress.value = share;
  const percent = Math.floor(100 * share);
  byId("loading-text").textContent = t(share < 1 ? "loading.percent" : "loading.start", {
    percent,
  });
}

/**
 * @param {string} cause
 * @param {string} detail
 */
function onFailed(cause, detail) {
  setEngineState("failed");
  const message = byId("failure-cause");
  message.removeAttribute("data-text");
  message.textContent = t(`failure.${cause}`) + (detail && ` (${detail.slice(0, 160)})`);
  if (cause === "download") {
    addEventListener("online", () => byId("failure").hidden || location.reload());
  }
}

function onStarted() {
  setEngineState("ready");
  // Only now, so that what the engine says of its own stored data does not replace it.
  if (settingsProblem) warn(t(`settings.${settingsProblem}`));
  settingsProblem = undefined;
}

function reword() {
  wordPage();
  relabel();
  show({ view });
}

async function loadLater() {
  const styles = document.createElement("link");
  const styled = new Promise((onload, onerror) => {
    Object.assign(styles, { rel: "stylesheet", href: release.laterStyles, onload, onerror });
  });
  document.head.append(styles);
  const [later] = await Promise.all([import("../later/index.js"), loadCatalogue(), styled]);
  if (language !== "en") reword();
  later.setUp();
  return later;
}

function start() {
  if (typeof WebAssembly !== "object" || typeof DecompressionStream !== "function") {
    return onFailed("browser", "");
  }
  const pageLoaded = loadLater().catch(() => {
    onFailed("download", "");
    return /** @type {Promise<never>} */ (new Promise(() => {}));
  });
  connect({
    onProgress,
    pageLoaded,
    onFailed,
    onRestarting: () => setEngineState("loading"),
    onStarted,
    // Any sooner, and the service worker would download the large files a second time.
    onCached: async () => (await pageLoaded).settleIn(),
  });
  // The menu's code may still be on its way when its button is first pressed.
  byId("menu").addEventListener("click", async () => (await pageLoaded).showMenu());
}

wordPage();
show({ view: firstView() });
setClock(view.clock, null);
if (location.protocol !== "file:") start();

new ResizeObserver(refit).observe(document.body);
onSettings((byOtherTab) => {
  reword();
  refit();
  send("configure", { ...preferences(), byOtherTab });
});
