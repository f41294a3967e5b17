// Seeded random input. Gives the first way in which the page differs from the engine's last view.
window.monkey = async (seed, count) => {
  let state = seed;
  const below = (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  const oneOf = (items) => items[below(items.length)];
  const all = (selector) => [...document.querySelectorAll(selector)];
  const fire = (target, Kind, type, details) =>
    target.dispatchEvent(new Kind(type, { bubbles: true, cancelable: true, ...details }));
  const square = () => oneOf(all("[role=gridcell]"));
  const keys = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Home", "End", "Enter"];
  const leavesThePage = /^(Save|Export$|Import|Choose|Copy)/;

  const click = () => {
    const [target, button] = [square(), oneOf([0, 0, 1, 2])];
    fire(target, MouseEvent, "mousedown", { button, buttons: [1, 4, 2][button] });
    fire(below(8) ? target : square(), MouseEvent, "mouseup", { button });
  };
  const tap = () => {
    const [target, finger] = [square(), { pointerType: "touch", pointerId: 2, isPrimary: true }];
    fire(target, PointerEvent, "pointerdown", finger);
    fire(target, PointerEvent, below(8) ? "pointerup" : "pointercancel", finger);
  };
  // A pen's button does what a hold does, without the wait.
  const hold = () => {
    const pen = { pointerType: "pen", pointerId: 3, isPrimary: true, button: 2 };
    fire(square(), PointerEvent, "pointerdown", pen);
  };
  const key = () =>
    fire(document.activeElement, KeyboardEvent, "keydown", {
      key: oneOf([...keys, ..." bfpnohhhhhh", below(4) ? "h" : "F2"]),
    });
  const control = () => {
    const root = document.querySelector("dialog") ?? document;
    const usable = [...root.querySelectorAll("button, select")].filter(
      (one) => one.checkVisibility() && !one.disabled && !leavesThePage.test(one.textContent),
    );
    const target = oneOf(usable);
    target.focus();
    if (!target.options) return target.click();
    target.selectedIndex = below(target.options.length);
    fire(target, Event, "change");
  };

  const names = { ".": "closed", b: "buoy", m: "mine", h: "hit", w: "wrong" };
  Object.assign(names, { "?": "closed", l: "land", f: "fog", t: "lighthouse" });
  for (const [at, finished] of [..."ABCDEFGH"].entries()) names[finished] = `${at + 1}`;
  function difference() {
    const { view, save } = JSON.parse(probe.reply);
    const cells = all("[role=gridcell]");
    const wrong = cells.find(({ dataset }) => {
      const mark = view.squares[dataset.y * view.width + Number(dataset.x)];
      return dataset.state !== (names[mark] ?? mark);
    });
    const dataOf = (text) => JSON.stringify(JSON.parse(text)?.data);
    const checks = {
      size: cells.length === view.squares.length,
      squares: !wrong,
      phase: document.body.dataset.phase === (view.puzzle ?? view).phase,
      level: document.getElementById("level").value === view.choice.level,
      marks: all("[role=gridcell][data-mark]").length === (view.marks?.length ?? 0),
      save:
        dataOf(localStorage.getItem("sea-mines:game")) ===
        dataOf(view.locked ? `${save.beforeClock}0${save.afterClock}` : null),
      "tab stops": all("[role=gridcell][tabindex='0']").length === 1,
    };
    return Object.keys(checks).find((name) => !checks[name]);
  }

  for (let done = 0; done < count; ) {
    // Bursts land while earlier input is still with the engine.
    for (let burst = 1 + below(3); burst; burst--, done++) {
      const isModal = document.querySelector("dialog");
      oneOf(isModal ? [control] : [click, tap, below(3) ? tap : hold, key, key, key, control])();
    }
    do await new Promise((next) => setTimeout(next));
    while (probe.unanswered.length && document.body.dataset.engine === "ready");
    const problem = probe.workers.length > 1 ? `engine lost: ${probe.failure}` : difference();
    if (problem) return `${problem}, after ${done} inputs`;
  }
  return null;
};
