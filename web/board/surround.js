// What lies round and under the squares: a margin, the sides that are cut, and a photo of the board.

import { setAttribute } from "../common/dom.js";
import { h } from "../common/elements.js";
import { t } from "../common/texts.js";

/** @import { Picture, Side } from "./types.js" */

/** @type {Record<Side, [x: number, y: number]>} which way is out */
const WAYS = { left: [-1, 0], right: [1, 0], top: [0, -1], bottom: [0, 1] };
/** @type {Record<string, number[] | undefined>} */
const ARROWS = {
  ArrowLeft: WAYS.left,
  ArrowRight: WAYS.right,
  ArrowUp: WAYS.top,
  ArrowDown: WAYS.bottom,
};

/** @param {import("./board.js").Parts} parts */
export function createSurround({ lens, listeners, picture }) {
  const canvas = h("canvas", { hidden: true });
  const outside = h("div");
  const under = h("div", { id: "surround", "aria-hidden": "true" }, canvas, outside);
  const sides = /** @type {Side[]} */ (Object.keys(WAYS));
  const handles = sides.map(handleFor);
  const over = h("div", { id: "handles", hidden: true }, ...handles);
  /** @type {HTMLCanvasElement | undefined} */
  let photo;
  let drawn = "";

  /** @param {Side} side */
  function handleFor(side) {
    const [handle, [outX, outY]] = [h("button", { type: "button", "data-side": side }), WAYS[side]];
    /** @type {PointerEvent | null} */
    let grab = null;
    /** @param {PointerEvent} event */
    const squaresOut = ({ clientX, clientY }) =>
      grab
        ? Math.round(
            ((clientX - grab.clientX) * outX + (clientY - grab.clientY) * outY) / lens.shot.size,
          )
        : 0;
    /** @param {number} by */
    function preview(by) {
      handle.style.translate = `${by * outX * lens.shot.size}px ${by * outY * lens.shot.size}px`;
    }
    handle.addEventListener("pointerdown", (event) => {
      grab = event;
      handle.setPointerCapture(event.pointerId);
    });
    handle.addEventListener("pointermove", (event) => preview(squaresOut(event)));
    handle.addEventListener("pointerup", (event) => listeners.onEdge(side, squaresOut(event)));
    handle.addEventListener("lostpointercapture", () => {
      grab = null;
      preview(0);
    });
    handle.addEventListener("keydown", (event) => {
      const way = ARROWS[event.key];
      if (!way) return;
      event.preventDefault();
      listeners.onEdge(side, way[0] * outX + way[1] * outY);
    });
    return handle;
  }

  /** @param {Picture} shown */
  function paint({ width, height, photo: frame }) {
    if (!photo || !frame) return;
    const [x, y, across, down] = frame;
    Object.assign(canvas, { width: (width + 2) * across, height: (height + 2) * down });
    canvas.getContext("2d")?.drawImage(photo, across - x, down - y);
  }

  function draw() {
    const shown = picture();
    if (!shown) return;
    const { width, height, margin, cut = [], beyond = [], photo: frame } = shown;
    const state = JSON.stringify([
      width,
      height,
      margin,
      cut,
      beyond,
      frame,
      frame && t("side.top"),
    ]);
    if (state === drawn) return;
    drawn = state;
    setAttribute(lens.layer, "data-margin", margin ? `${margin}` : undefined);
    lens.layer.classList.toggle("photo", Boolean(frame));
    canvas.hidden = over.hidden = !frame;
    paint(shown);
    const marks = beyond.map(([[x, y], kind, label]) => {
      const mark = h("i", {
        "data-state": "closed",
        "data-mark": kind,
        "data-label": label || false,
      });
      mark.style.translate = `${100 * (x + 1)}% ${100 * (y + 1)}%`;
      return mark;
    });
    outside.replaceChildren(...cut.map((side) => h("div", { "data-side": side })), ...marks);
    for (const [at, side] of frame ? sides.entries() : []) {
      handles[at].setAttribute("aria-label", t("shape.edge", { side: t(`side.${side}`) }));
    }
  }

  return {
    under,
    over,
    draw,
    /** @param {HTMLCanvasElement} next */
    usePhoto(next) {
      [photo, drawn] = [next, ""];
      draw();
    },
  };
}
