// Draws the first screen at once, then brings in the engine and everything behind the menu.

import "./keyboard.js";
import "./touch.js";
import { relabel } from "./board.js";
import { setClock } from "./clock.js";
import { byId, release } from "./dom.js";
import { connect, preferences, send, show, view } from "./game.js";
import { notify } from "./messages.js";
import { firstView } from "./preview.js";
import { refit } from "./screen.js";
import { loadSettings, onSettings } from "./settings.js";
import { language, loadCatalogue, t, wordPage } from "./texts.js";

const progress = /** @type {HTMLProgressElement} */ (byId("progress"));

/** @param {"loading" | "ready" | "failed"} state */
function setEngineState(state) {
  document.body.dataset.engine = state;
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
  byId("failure").hidden = false;
  if (cause === "download") addEventListener("online", () => location.reload());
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
    onStarted: () => setEngineState("ready"),
    // Any sooner, and the service worker would download the large files a second time.
    onCached: async () => (await pageLoaded).settleIn(),
  });
  // The menu's code may still be on its way when its button is first pressed.
  byId("menu").addEventListener("click", async () => (await pageLoaded).showMenu());
}

const settingsProblem = loadSettings();
wordPage();
show({ view: firstView() });
setClock(view.clock, null);
if (settingsProblem) notify(t(`settings.${settingsProblem}`), { important: true });
if (location.protocol !== "file:") start();

new ResizeObserver(refit).observe(document.body);
onSettings(() => {
  reword();
  refit();
  send("configure", preferences());
});
