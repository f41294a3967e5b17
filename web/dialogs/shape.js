// A position's size, its mine count, and the sides that are cut.

import { button, h, PRIMARY, row } from "../common/elements.js";
import { t } from "../common/texts.js";
import { note, sizeFields } from "./parts.js";

const SIDES = /** @type {const} */ (["left", "right", "top", "bottom"]);

/** @param {import("./dialog.js").Context} context */
export function showShape({ client, modal }) {
  const { view } = client;
  const { element, width, height, mines } = sizeFields([view.width, view.height, view.mines]);
  const cut = new Set(view.cut);
  const dialog = modal.open("shape");

  async function apply() {
    /** @type {[number, number]} */
    const sides = [width.valueAsNumber, height.valueAsNumber];
    const count = mines.value && !cut.size ? mines.valueAsNumber : null;
    const outcome = await client.send({ type: "reshape", sides, mines: count, cut: [...cut] });
    if (!outcome?.error) dialog.closeToBoard();
  }

  const switches = SIDES.map((side) =>
    button(`side.${side}`, () => {
      if (!cut.delete(side)) cut.add(side);
      follow();
    }),
  );

  function follow() {
    for (const [at, side] of SIDES.entries())
      switches[at].setAttribute("aria-pressed", `${cut.has(side)}`);
    mines.disabled = cut.size > 0;
  }

  element.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault(); // or it would go on to press whatever gets the focus
    apply();
  });
  dialog.show(
    element,
    h("p", {}, t("shape.cut")),
    row(...switches),
    note(t("shape.note")),
    button("shape.apply", apply, PRIMARY),
  );
  follow();
  if (view.study && !cut.size) mines.focus();
}
