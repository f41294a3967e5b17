// Injected by the tests before the page's own scripts. It watches the traffic to the worker, so
// that a test can wait for replies, and compare the page with the engine's last view.
(() => {
  const probe = { workers: [], unanswered: [], reply: null, vibrations: 0, announcements: [] };
  window.probe = probe;

  // A test then gets the same boards on every run, however its other commands fall in between.
  const sent = {};
  function seeded(message) {
    const request = JSON.parse(message);
    const { type } = request.command ?? {};
    sent[type] = (sent[type] ?? 0) + 1;
    if (type === "start") window.name = `${Number(window.name) + 1}`; // it outlasts a reload
    const parts = [window.tabSeed, window.name, type, sent[type]].join(" ");
    const seed = Array.from(parts, (letter) => letter.charCodeAt(0).toString(16)).join("");
    return JSON.stringify({ ...request, seed });
  }

  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener("message", ({ data }) => {
        if (data.failure) probe.failure = `${data.detail}, on ${probe.unanswered[0]}`;
        if (!data.reply) return;
        probe.unanswered.shift();
        probe.reply = data.reply;
      });
    }

    postMessage(message) {
      if (typeof message === "string") probe.unanswered.push(message);
      else if (!message.onlySnapshot && !message.giveUp) {
        probe.workers.push(this);
        probe.unanswered = [];
      }
      const isSeeded = window.tabSeed && message.includes?.('"seed"');
      super.postMessage(isSeeded ? seeded(message) : message);
    }
  };
  // Records waits for this answer too, so it must come at once for a test to know when it is drawn.
  if (navigator.storage) navigator.storage.persisted = async () => false;
  navigator.vibrate = () => ++probe.vibrations > 0;
  addEventListener("DOMContentLoaded", () => {
    const announcer = document.getElementById("announcer");
    const observer = new MutationObserver((changes) => {
      for (const { addedNodes } of changes) probe.announcements.push(addedNodes[0].textContent);
    });
    if (announcer) observer.observe(announcer, { childList: true });
  });
})();
