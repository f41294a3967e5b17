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

  async function validSize() {
    const [width, height, mines] = inputs.map((input) => input.valueAsNumber);
    /** @type {[number, number, number]} */
    const size = [width, height, mines];
    const check = (await client.send({ type: "check-custom", size }))?.customCheck;
    verdict.textContent = check ? word(check.text) : "";
    verdict.classList.toggle("problem", !check?.valid);
    return check?.valid && size;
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
