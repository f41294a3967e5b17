// Classic's bevelled frame, with its two red counters and the face that restarts.

import { byId, setAttribute } from "../common/dom.js";
import { h, svg } from "../common/elements.js";
import { t } from "../common/texts.js";

const NARROWEST = 144;
/** Each digit's lit segments, from these: top, its right and left, middle, and the same below. */
const SEGMENTS = [
  "M2 1h9l-2 2H4z",
  "M12 2v8l-1 1-1-1V4z",
  "M1 2v8l1 1 1-1V4z",
  "M3 11.5l1-1h5l1 1-1 1H4z",
  "M12 21v-8l-1-1-1 1v6z",
  "M1 21v-8l1-1 1 1v6z",
  "M2 22h9l-2-2H4z",
];
const DIGITS = [
  "012456",
  "14",
  "01356",
  "01346",
  "1234",
  "02346",
  "023456",
  "014",
  "0123456",
  "012346",
];

/** Three digits, which stop at 999. */
function counter() {
  const digits = [0, 1, 2].map((at) =>
    svg("g", { transform: `translate(${13 * at})` }, ...SEGMENTS.map((d) => svg("path", { d }))),
  );
  const element = svg(
    "svg",
    { viewBox: "0 0 39 23", class: "counter", "aria-hidden": "true" },
    ...digits,
  );
  /** @param {number} value */
  function show(value) {
    const text = `${Math.min(999, value)}`.padStart(3, "0");
    if (element.dataset.value === text) return;
    element.dataset.value = text;
    digits.forEach(({ children }, at) => {
      for (const [segment, path] of [...children].entries()) {
        path.classList.toggle("on", DIGITS[Number(text[at])].includes(`${segment}`));
      }
    });
  }
  return { element, show };
}

/**
 * @param {import("./types.js").Page} page
 * @param {import("../client/clock.js").Clock} clock
 */
export function showClassicFrame({ client, settings, board }, clock) {
  const [flags, seconds, stage] = [counter(), counter(), byId("stage")];
  const face = h("button", { type: "button", id: "face" });
  const frame = h(
    "div",
    { id: "classic", hidden: true },
    h("div", {}, flags.element, face, seconds.element),
  );
  stage.prepend(frame);
  let timer = 0;

  /** It holds as much of the board as is in sight. */
  function follow() {
    if (frame.hidden) return;
    const [room, box] = [stage.getBoundingClientRect(), board.box];
    const [left, top] = [Math.max(box.left, room.left), Math.max(box.top, room.top)];
    const width = Math.min(box.right, room.right) - left;
    const spare = Math.max(0, Math.ceil((NARROWEST - width) / 2));
    const height = Math.min(box.bottom, room.bottom) - top;
    const place = {
      left: left - room.left - spare,
      top: top - room.top,
      width: width + 2 * spare,
      height,
    };
    for (const [name, pixels] of Object.entries(place))
      frame.style.setProperty(name, `${pixels}px`);
  }

  function tick() {
    clearTimeout(timer);
    seconds.show(Math.floor(clock.elapsed / 1000));
    if (clock.isRunning) timer = setTimeout(tick, 1001 - (clock.elapsed % 1000));
  }

  function draw() {
    const isHidden = settings.values.look !== "classic" || !client.view.can.includes("new-game");
    if (frame.hidden !== isHidden) {
      frame.hidden = isHidden;
      follow();
    }
    if (isHidden) return clearTimeout(timer);
    setAttribute(face, "aria-label", t("button.new-game"));
    flags.show(client.view.buoys);
    tick();
  }

  face.addEventListener("click", () => client.send({ type: "new-game" }));
  // The face holds its breath while a square is down.
  addEventListener("mousedown", ({ button, target }) =>
    face.classList.toggle("tense", !button && board.contains(target)),
  );
  addEventListener("mouseup", () => face.classList.remove("tense"));
  board.onMoved(follow);
  client.onUpdate(draw);
  draw();
}
