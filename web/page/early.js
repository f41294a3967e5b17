// Inlined in the head. It runs before the first paint, and even where modules cannot load.

try {
  const { theme, look } = JSON.parse(localStorage.getItem("sea-mines:settings") ?? "{}");
  Object.assign(document.documentElement.dataset, { theme, look });
} catch {
  // The settings module reports blocked or damaged storage.
}

addEventListener("DOMContentLoaded", () => {
  const byId = (/** @type {string} */ id) =>
    /** @type {HTMLElement} */ (document.getElementById(id));
  byId("retry").addEventListener("click", () => location.reload());
  const fromFile = location.protocol === "file:";
  // Modules have had their turn by now, so an empty board means that they could not run.
  if (!fromFile && byId("board").firstChild) return;
  document.body.dataset.engine = "failed";
  byId("failure").hidden = false;
  byId("failure-file").hidden = !fromFile;
  byId("failure-cause").hidden = byId("retry").hidden = fromFile;
});
