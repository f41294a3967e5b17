// The form for a custom level. The engine judges the numbers and words the limits.

import { h, PRIMARY, row } from "../common/elements.js";
import { t, word } from "../common/texts.js";

/** @param {import("./dialog.js").Context} context */
export function showCustom({ client, modal }) {
  const dialog = modal.open("custom");
  const names = /** @type {const} */ (["width", "height", "mines"]);
  const inputs = names.map((name, index) =>
    h("input", {
      type: "number",
      name,
      inputmode: "numeric",
      value: client.view.choice.custom[index],
    }),
  );
  const fields = inputs.map((input, index) =>
    h("label", {}, h("span", {}, t(`custom.${names[index]}`)), input),
  );
  const verdict = h("p", { role: "status" });
  const apply = h("button", PRIMARY, t("custom.apply"));
  const form = h(
    "form",
    { novalidate: true },
    h("div", { class: "numbers" }, ...fields),
    h("p", { class: "note" }, t("custom.limits")),
    verdict,
    row(apply),
  );

  const [width, height, mines] = inputs;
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
