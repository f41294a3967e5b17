// The form for a custom level. The engine judges the numbers and words the limits.

import { choose } from "../page/controls.js";
import { send, view } from "../page/game.js";
import { t } from "../page/texts.js";
import { Dialog } from "./dialog.js";
import { h, row } from "./elements.js";

export function showCustom() {
  const dialog = new Dialog("custom");
  const names = ["width", "height", "mines"];
  const inputs = names.map((name, index) =>
    h("input", { type: "number", name, inputmode: "numeric", value: view.choice.custom[index] }),
  );
  const fields = inputs.map((input, index) =>
    h("label", {}, h("span", {}, t(`custom.${names[index]}`)), input),
  );
  const verdict = h("p", { role: "status" });
  const form = h(
    "form",
    { novalidate: true },
    h("div", { class: "numbers" }, ...fields),
    h("p", { class: "note" }, t("custom.limits")),
    verdict,
    row(h("button", { class: "primary" }, t("custom.apply"))),
  );

  async function validSize() {
    const size = /** @type {Size} */ (inputs.map((input) => input.valueAsNumber));
    const reply = await send("check-custom", { size });
    const { valid, text } = /** @type {{ valid?: boolean, text?: string }} */ (reply?.data ?? {});
    verdict.textContent = text ?? "";
    verdict.classList.toggle("problem", !valid);
    return valid && size;
  }

  form.addEventListener("input", validSize);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const custom = await validSize();
    if (!custom) return;
    await choose({ level: "custom", custom });
    dialog.close();
  });
  dialog.show(form);
  validSize();
}
