// Inlined in the head. It runs before the first paint, and even where modules cannot load.

import { byId, hasLink, isBare } from "../common/dom.js";
import { readJson } from "../common/files.js";
import { filesOf, languageFor, languageInAddress } from "../common/languages.js";
import { declareLanguage } from "../common/page-language.js";

const LONGEST_LOAD = 40_000;
const LONGEST_RETRY = 10_000;

function storedSettings() {
  try {
    return JSON.parse(localStorage.getItem("sea-mines:settings") ?? "") ?? {};
  } catch {
    return {}; // the settings module reports blocked or damaged storage
  }
}

const { theme, look, language: chosen } = storedSettings();
Object.assign(document.documentElement.dataset, { theme, look });
document.documentElement.toggleAttribute("data-bare", isBare());
document.documentElement.toggleAttribute("data-linked", hasLink());

// The page has no words until its own language's come, so none shows in English first.
const { languages } = JSON.parse(byId("release").textContent);
const language = languageFor(languages, languageInAddress(), chosen);
declareLanguage(languages, language);
if (!IS_SINGLE_FILE) window.firstWords = readJson(filesOf(languages, language).firstScreen);

const reload = () => location.reload();

/** A plain reload would get the same cached files. First let a newer release in, or check these. */
async function retry() {
  const registration = await navigator.serviceWorker.getRegistration();
  const worker = registration?.waiting ?? registration?.active;
  if (!worker || registration?.scope !== new URL(".", location.href).href) return reload();
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data: isTakingOver }) => isTakingOver || reload();
  navigator.serviceWorker.oncontrollerchange = reload;
  setTimeout(reload, LONGEST_RETRY);
  worker.postMessage(registration.waiting ? "take over" : "recheck", [port2]);
}

/** Modules have had their turn by now, so a page that is not drawn means that they could not run. */
function checkStarted() {
  byId("retry").onclick = () => retry().catch(reload);
  const fromFile = !IS_SINGLE_FILE && location.protocol === "file:";
  if (!fromFile && "drawn" in document.body.dataset) return;
  document.body.dataset.engine = "failed";
  byId("failure").hidden = false;
  if (byId("failure-browser").hidden) {
    byId("failure-file").hidden = !fromFile;
    byId("failure-cause").hidden = byId("retry").hidden = fromFile;
  }
  window.firstWords?.then(({ entries }) => {
    for (const part of document.querySelectorAll("[data-text]")) {
      part.textContent = entries[`${part.getAttribute("data-text")}`] ?? part.textContent;
    }
  });
}

addEventListener("DOMContentLoaded", async () => {
  await window.firstWords?.catch(() => {});
  setTimeout(checkStarted);
});
setTimeout(checkStarted, LONGEST_LOAD); // a stalled file holds that back
