// Inlined in the head. It runs before the first paint, and even where modules cannot load.

try {
  const { theme, look } = JSON.parse(localStorage.getItem("sea-mines:settings") ?? "{}");
  Object.assign(document.documentElement.dataset, { theme, look });
} catch {
  // The settings module reports blocked or damaged storage.
}

const LONGEST_LOAD = 40_000;
const LONGEST_RETRY = 10_000;

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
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
  const fromFile = location.protocol === "file:";
  if (!fromFile && "drawn" in document.body.dataset) return;
  document.body.dataset.engine = "failed";
  byId("failure").hidden = false;
  byId("failure-file").hidden = !fromFile;
  byId("failure-cause").hidden = byId("retry").hidden = fromFile;
}

addEventListener("DOMContentLoaded", checkStarted);
setTimeout(checkStarted, LONGEST_LOAD); // a stalled script holds that event back
