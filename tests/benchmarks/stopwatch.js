// Injected before the page's scripts. It times the start-up, and each click until its board shows.
(() => {
  const watch = { ready: 0, opened: 0, updated: 0, painted: 0 };
  window.stopwatch = watch;
  new MutationObserver(() => {
    if (document.body.dataset.engine === "ready") watch.ready ||= performance.now();
    if (document.body.dataset.phase === "playing") watch.opened ||= performance.now();
  }).observe(document, { attributeFilter: ["data-engine", "data-phase"], subtree: true });

  let clickedAt = 0;
  addEventListener("pointerup", (event) => {
    clickedAt = event.timeStamp;
    watch.painted = 0;
  });
  // Observers run once the task that drew and saved the move has ended.
  new MutationObserver(() => {
    const start = clickedAt;
    if (!start) return;
    clickedAt = 0;
    document.getElementById("board").getBoundingClientRect();
    watch.updated = performance.now() - start;
    requestAnimationFrame(() => {
      const afterPaint = new MessageChannel();
      afterPaint.port1.onmessage = () => {
        watch.painted = performance.now() - start;
      };
      afterPaint.port2.postMessage(null);
    });
  }).observe(document, { attributeFilter: ["data-state"], subtree: true });
})();
