// Inlined in the page as ES5, and apart from every other script, so that any browser can run it.

/** Tell a browser that is older than `oldestBrowsers` in package.json, or has no WebAssembly. */
export function turnAwayIfTooOld() {
  // Safari 16.4 brought CompressionStream, Chrome 104 `scale`, and Firefox 114 `infinity`.
  if (window.WebAssembly && window.CompressionStream && CSS.supports("scale:calc(infinity)"))
    return;
  var byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
  document.body.setAttribute("data-engine", "failed");
  byId("failure").hidden = byId("failure-browser").hidden = false;
  byId("failure-cause").hidden = byId("retry").hidden = true;
  // It may not know the style sheet's `inset` or grid either.
  byId("failure").style.cssText = "position:fixed;top:0;right:0;bottom:0;left:0;z-index:5";
}
