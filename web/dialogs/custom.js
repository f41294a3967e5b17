// The form for a custom level. The engine judges the numbers and words the limits.

import { h, PRIMARY, row } from "../common/elements.js";
import { t, word } from "../common/texts.js";
import { note, sizeFields } from "./parts.js";

/** @param {import("./dialog.js").Context} context */
export function showCustom({ client, modal }) {
  const dialog = modal.open("custom");
  const { element, width, height, mines } = sizeFields(client.view.choice.custom);
  const verdict = h("p", { role: "status" });
  const apply = h("button", PRIMARY, t("custom.apply"));
  const form = h(
    "form",
    { novalidate: true },
    element,
    note(t("custom.limits")),
    verdict,
    row(apply),
  );
  let followsSize = true;

  async function validSize() {
    const count = followsSize ? {} : { mines: mines.valueAsNumber };
    /** @type {[number, number]} */
    const sides = [width.valueAsNumber, height.valueAsNumber];
    const check = (await client.send({ type: "check-custom", sides, ...count }))?.customCheck;
    verdict.textContent = check ? word(check.text) : "";
    verdict.classList.toggle("problem", !check?.size);
    if (check?.size && followsSize && mines.valueAsNumber !== check.size[2]) {
      mines.valueAsNumber = check.size[2];
      if (document.activeElement === mines) mines.select(); // what is typed next replaces it
    }
    return check?.size;
  }

  for (const type of ["input", "change"]) {
    mines.addEventListener(type, () => {
      followsSize = false;
    });
  }
  form.addEventListener("input", validSize);
  // Enter clicks it too. A frame without allow-forms would never send "submit".
  apply.addEventListener("click", async (event) => {
    event.preventDefault();
    const custom = await validSize();
    if (!custom) return;
    await client.send({ type: "choose", choice: { level: "custom", custom } });
    dialog.close();
  });
  dialog.show(form);
  validSize();
}
