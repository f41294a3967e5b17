// A press can put something new under the finger: the board, a panel, or another button. The second
// half of a double press must not act on that: it could open a mine, or throw a result away.

const SOON = 400;
const NEAR = 48;
const TO_SEE_AN_ENDING = 600;

/** @param {(target: EventTarget | null) => boolean} isOnBoard */
export function guardAgainstDoublePresses(isOnBoard) {
  /** @type {{ x: number, y: number, pointerType: string, on: string, liftedAt: number } | null} */
  let last = null;
  let landsOnSomethingNew = false;
  let isStray = false;
  let [wasOver, endedAt] = [false, -Infinity];

  /**
   * A name for what a press there would act on. It outlasts the redrawing of the same button.
   * @param {EventTarget | null} target
   */
  function nameOf(target) {
    if (isOnBoard(target)) return "a square";
    const control =
      target instanceof Element && target.closest("button, a, label, summary, dialog");
    return control ? control.id || `${control.tagName} ${control.textContent}` : "";
  }

  /** @param {PointerEvent} event */
  function onPress({ clientX: x, clientY: y, target, timeStamp, pointerType }) {
    const on = nameOf(target);
    landsOnSomethingNew =
      last?.pointerType === pointerType &&
      on !== last.on &&
      timeStamp - last.liftedAt < SOON &&
      Math.hypot(x - last.x, y - last.y) < NEAR &&
      nameOf(document.elementFromPoint(last.x, last.y)) !== last.on;
    // A quick player's next tap is already on its way, and may land anywhere on the ending.
    const isOver = ["won", "lost"].includes(`${document.body.dataset.phase}`);
    if (isOver && !wasOver && last) endedAt = last.liftedAt;
    wasOver = isOver;
    const isOnEnding =
      target instanceof Element &&
      Boolean(target.closest("[data-panel=result] #side, [data-ending]"));
    const isTooSoon = isOnEnding && timeStamp - endedAt < TO_SEE_AN_ENDING;
    isStray = (landsOnSomethingNew || isTooSoon) && pointerType !== "mouse";
    last = { x, y, pointerType, on, liftedAt: timeStamp };
  }

  /** @param {MouseEvent} event */
  function dropIfStray(event) {
    // A mouse says for itself whether a press is a double one. A key's click has no detail at all.
    if (event.type === "mousedown" && event.detail > 1) isStray ||= landsOnSomethingNew;
    const isSamePress = last && event.timeStamp - last.liftedAt < SOON;
    if (!isStray || !isSamePress || (event.type === "click" && !event.detail)) return;
    event.stopPropagation();
    event.preventDefault(); // or a select would still open, and a box be ticked
  }

  addEventListener("pointerdown", onPress, true);
  addEventListener("pointerup", ({ timeStamp }) => {
    if (last) last.liftedAt = timeStamp;
  });
  for (const type of /** @type {const} */ (["pointerdown", "mousedown", "click"])) {
    addEventListener(type, dropIfStray, true);
  }
}
