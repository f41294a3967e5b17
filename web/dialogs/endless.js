// Endless: the rules, size and grade of fresh puzzles, and a set of them to hand out.

import { button, h, PRIMARY, row, select } from "../common/elements.js";
import { t } from "../common/texts.js";
import { showLinks } from "./sharing.js";

/** @import { EndlessChoice } from "../client/protocol.js" */

const NAMES = /** @type {const} */ ({
  land: "chapter.islands",
  fog: "chapter.fog",
  lines: "chapter.lines",
  zones: "chapter.zones",
  lighthouses: "chapter.lighthouses",
});

/** @param {import("./dialog.js").Context} context */
export function showEndless(context) {
  const { client, modal } = context;
  const dialog = modal.open("endless").show(t("loading.start"));
  const set = h("details", {}, h("summary", {}, t("endless.set")));
  let count = 10;

  async function makeSet() {
    const progress = h("progress", { max: count, value: 0, "aria-label": t("wait.working") });
    dialog.show(progress);
    while (modal.current === dialog) {
      const links = (await client.send({ type: "add-to-set" }))?.links;
      if (!links) return dialog.close();
      if (++progress.value === count && modal.current === dialog) showLinks(context, links);
    }
  }

  /** @param {EndlessChoice} [wanted] the engine answers with the nearest that it can make */
  async function offer(wanted) {
    const page = (await client.send({ type: "offer-endless", ...(wanted && { choice: wanted }) }))
      ?.endless;
    if (!page) return dialog.close();
    const { choice, rules, sides, grades, counts, unfinished } = page;
    const change = (/** @type {Partial<EndlessChoice>} */ part) =>
      offer(Object.assign(choice, part));
    const switches = rules.map((rule) => {
      const isOn = choice.rules.includes(rule);
      const toggle = () =>
        change({
          rules: isOn ? choice.rules.filter((one) => one !== rule) : [...choice.rules, rule],
        });
      return button(NAMES[rule], toggle, { "aria-pressed": `${isOn}` });
    });
    set.replaceChildren(
      set.children[0],
      select("count", t("endless.count"), counts, String, count, (value) => {
        count = value;
      }),
      row(button("endless.share", makeSet)),
    );
    dialog.show(
      row(...switches),
      select(
        "side",
        t("endless.size"),
        sides,
        (side) => `${side}×${side}`,
        choice.side,
        (side) => change({ side }),
      ),
      select("grade", t("endless.grade"), grades, String, choice.grade, (grade) =>
        change({ grade }),
      ),
      button("button.play", dialog.sends({ type: "endless" }), PRIMARY),
      unfinished &&
        button("endless.continue", dialog.sends({ type: "link", fragment: unfinished })),
      set,
    );
  }

  offer();
}
