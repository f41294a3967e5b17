// A press can uncover the board, or put a panel over it. The second half of a double press must not
// act on what has just appeared there: it could open a mine, or throw a result away.

const SOON = 400;
const NEAR = 48;

/** @param {(target: EventTarget | null) => boolean} isOnBoard */
export function guardAgainstDoublePresses(isOnBoard) {
  /** @type {{ x: number, y: number, pointerType: string, onBoard: boolean, liftedAt: number } | null} */
  let last = null;
  let landsOnSomethingNew = false;
  let isStray = false;

  /** @param {PointerEvent} event */
  function onPress({ clientX: x, clientY: y, target, timeStamp, pointerType }) {
    const onBoard = isOnBoard(target);
    landsOnSomethingNew =
      last?.pointerType === pointerType &&
      onBoard !== last.onBoard &&
      timeStamp - last.liftedAt < SOON &&
      Math.hypot(x - last.x, y - last.y) < NEAR &&
      onBoard === isOnBoard(document.elementFromPoint(last.x, last.y));
    isStray = landsOnSomethingNew && pointerType !== "mouse";
    last = { x, y, pointerType, onBoard, liftedAt: timeStamp };
  }

  /** @param {MouseEvent} event */
  function dropIfStray(event) {
    // A mouse says for itself whether a press is a double one. A key's click has no detail at all.
    if (event.type === "mousedown" && event.detail > 1) isStray ||= landsOnSomethingNew;
    const isSamePress = last && event.timeStamp - last.liftedAt < SOON;
    if (isStray && isSamePress && (event.type !== "click" || event.detail)) event.stopPropagation();
  }

  addEventListener("pointerdown", onPress, true);
  addEventListener("pointerup", ({ timeStamp }) => {
    if (last) last.liftedAt = timeStamp;
  });
  for (const type of /** @type {const} */ (["pointerdown", "mousedown", "click"])) {
    addEventListener(type, dropIfStray, true);
  }
}
