// Follows a link to a board or a position in the page's own address.

import { today } from "../client/clock.js";

/** @param {import("../client/client.js").Client} client */
export function followAddress(client) {
  // A link stays in the address until its game has begun, to outlast a reload if nothing is stored.
  let isPending = false;

  async function follow() {
    if (!/^#[bp]/i.test(location.hash)) return; // even a link that is cut very short starts so
    isPending = true;
    const outcome = await client.send({ type: "link", fragment: location.hash, date: today() });
    isPending = false;
    if (outcome?.error) clear();
    else tidy();
  }

  function tidy() {
    if (!isPending && !client.view.awaitsLink) clear();
  }

  function clear() {
    if (location.hash) history.replaceState(history.state, "", location.pathname + location.search);
  }

  addEventListener("hashchange", follow);
  follow();
  client.onUpdate(tidy);
}
