// A recorded player's pointer, drawn over the squares. Its halves light up as the buttons go down.

/** @param {import("./squares.js").Squares} squares */
export function createPointer(squares) {
  const element = Object.assign(document.createElement("div"), { id: "pointer", hidden: true });

  /** @param {import("./types.js").Pointer | null} pointer */
  function show(pointer) {
    const { width, height, turned } = squares.shape;
    const [x, y] = pointer ? [pointer.x / width, pointer.y / height] : [-1, -1];
    element.hidden = Math.min(x, y) < 0 || Math.max(x, y) >= 1;
    if (!pointer || element.hidden) return;
    element.style.left = `${100 * (turned ? y : x)}%`;
    element.style.top = `${100 * (turned ? x : y)}%`;
    element.classList.toggle("left", pointer.left);
    element.classList.toggle("right", pointer.right);
  }

  return { element, show };
}
