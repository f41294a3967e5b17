// Today's three boards.

import { send } from "../page/game.js";
import { t } from "../page/texts.js";
import { Dialog } from "./dialog.js";
import { button, h, PRIMARY, row } from "./elements.js";
import { copy } from "./sharing.js";

/**
 * @typedef {object} Dailies
 * @property {string} streak
 * @property {{ level: string, action: string, status: string, share: string | null }[]} levels
 */

/** The player's local date, as YYYY-MM-DD. */
export function today() {
  const date = new Date();
  return new Date(date.getTime() - 60_000 * date.getTimezoneOffset()).toISOString().slice(0, 10);
}

export async function showDaily() {
  const dialog = new Dialog("daily").show(t("loading.start"));
  const date = today();
  const reply = await send("dailies", { date });
  if (!reply) return dialog.close();
  const { streak, levels } = /** @type {Dailies} */ (reply.data);
  const rows = levels.map(({ level, action, status, share }) => {
    const name = t(`level.${level}`);
    const start = () => {
      dialog.closeToBoard();
      send("daily", { date, level });
    };
    const key = `daily.${action}`;
    const label = { "aria-label": `${t(key)} ${name}`, ...(action !== "again" && PRIMARY) };
    return h(
      "li",
      {},
      h("div", {}, h("b", {}, name), h("p", { class: "note" }, status)),
      row(share && button("daily.copy", () => copy(share)), button(key, start, label)),
    );
  });
  dialog.show(
    h("p", {}, t("daily.about", { date })),
    h("ul", { class: "list" }, ...rows),
    h("p", {}, streak),
  );
}
