// Puts a shot on the screen. The viewport is a scrolling box, so the browser does the panning.

import { prefersStillness } from "../common/dom.js";
import { extent } from "./geometry.js";

/** @import { Box, Room, Shot } from "./framing.js" */
/** @import { Shape } from "./geometry.js" */

const GLIDE = { duration: 240, easing: "cubic-bezier(0.3, 0, 0.2, 1)" };

/** @param {string} id */
const box = (id) => Object.assign(document.createElement("div"), { id });

export class Lens {
  viewport = box("viewport");
  /** Holds the board and what is drawn over it, and moves as one. */
  layer = box("board-layer");
  #area = box("scroll-area");
  /** @type {Shot} the shot when the viewport is not scrolled */
  #origin = { size: 0, x: 0, y: 0 };
  /** @type {Shot | null} */
  #previewed = null;
  /** @type {Animation | null} */
  #glide = null;
  #stillSince = 0;

  constructor() {
    this.viewport.tabIndex = -1;
    this.#area.append(this.layer);
    this.viewport.append(this.#area);
  }

  /** @returns {Shot} */
  get shot() {
    return this.#previewed ?? this.#laidOut;
  }

  get #laidOut() {
    const { size, x, y } = this.#origin;
    return { size, x: x - this.viewport.scrollLeft, y: y - this.viewport.scrollTop };
  }

  get isPreviewing() {
    return this.#previewed !== null;
  }

  /**
   * Whether the squares were anywhere but where they are now, at the time of an event.
   * @param {number} timeStamp
   */
  wasMoving(timeStamp) {
    return Boolean(this.#glide || this.#previewed) || timeStamp < this.#stillSince;
  }

  /**
   * @param {Shape} shape
   * @param {Shot} shot
   * @param {Box} range where panning may take the board's corner; it grows to include the shot
   * @param {Room} room
   */
  set(shape, shot, range, room) {
    const [left, top] = [Math.min(range.left, shot.x), Math.min(range.top, shot.y)];
    const [x, y] = [Math.max(range.right, shot.x), Math.max(range.bottom, shot.y)].map(Math.round);
    const [width, height] = extent(shape).map((count) => `${count * shot.size}px`);
    if (this.#previewed) {
      this.#previewed = null;
      this.layer.style.transform = "";
      this.viewport.classList.remove("zooming");
    }
    if (shot.size !== this.#origin.size) {
      this.layer.style.setProperty("--size", `${shot.size}px`);
      this.layer.style.setProperty("--rim", `${Math.ceil(shot.size / 12)}px`);
      this.layer.classList.toggle("small", shot.size < 14);
      this.layer.classList.toggle("tiny", shot.size < 10);
    }
    this.#origin = { size: shot.size, x, y };
    Object.assign(this.layer.style, { left: `${x}px`, top: `${y}px`, width, height });
    this.#area.style.width = `${room.width + x - Math.round(left)}px`;
    this.#area.style.height = `${room.height + y - Math.round(top)}px`;
    this.viewport.scrollTo(x - shot.x, y - shot.y);
  }

  /**
   * Show a shot by a transform alone, which is cheap enough for every frame of a pinch.
   * @param {Shot} shot
   */
  preview(shot) {
    this.stop();
    this.layer.style.transform = this.#transformTo(shot);
    this.#previewed = shot;
  }

  /** End a pan that the browser has begun, for as long as the preview lasts. */
  stopPanning() {
    this.viewport.classList.toggle("zooming", true);
  }

  /**
   * Move smoothly to the shot that is set, from this one.
   * @param {Shot} from
   */
  glideFrom(from) {
    this.stop();
    const to = this.shot;
    const distance = Math.abs(to.x - from.x) + Math.abs(to.y - from.y);
    if ((distance < 2 && to.size === from.size) || prefersStillness()) return;
    const transform = [this.#transformTo(from), "none"];
    this.#glide = this.layer.animate({ transform }, GLIDE);
    this.#glide.onfinish = () => this.stop();
    this.viewport.toggleAttribute("data-moving", true);
  }

  stop() {
    if (!this.#glide) return;
    this.#glide.cancel();
    [this.#glide, this.#stillSince] = [null, performance.now()];
    this.viewport.toggleAttribute("data-moving", false);
  }

  /** @param {Shot} shot */
  #transformTo({ size, x, y }) {
    const now = this.#laidOut;
    return `translate(${x - now.x}px, ${y - now.y}px) scale(${size / now.size})`;
  }
}
