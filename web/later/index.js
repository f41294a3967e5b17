// Everything that the first screen can do without. It loads while Python does.

import { byId } from "../page/dom.js";
import { onUpdate, send } from "../page/game.js";
import { usePanel } from "../page/screen.js";
import { showCustom } from "./custom.js";
import { confirmation } from "./dialog.js";
import { acceptDropsAndPastes } from "./files.js";
import { drawPanel } from "./panel.js";
import { askToPersist } from "./persistence.js";
import { watchAddress } from "./sharing.js";
import { goOffline } from "./updates.js";

export { showMenu } from "./menu.js";

let hasSettledIn = false;

export function setUp() {
  usePanel(drawPanel);
  acceptDropsAndPastes();
  watchAddress();
  const level = /** @type {HTMLSelectElement} */ (byId("level"));
  level.addEventListener("change", () => level.value === "custom" && showCustom());
  byId("custom").addEventListener("click", showCustom);
  onUpdate(async ({ ask }) => {
    if (ask) send("confirm", { yes: await confirmation("replace", ask) });
  });
}

export async function settleIn() {
  if (hasSettledIn) return;
  hasSettledIn = true;
  askToPersist();
  await goOffline();
}
