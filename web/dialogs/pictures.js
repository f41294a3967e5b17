// Pictures in and out. The browser decodes, scales and encodes them, and the engine does the rest.

import { button, h, PRIMARY, row } from "../common/elements.js";
import { t, word } from "../common/texts.js";
import { shareAddress } from "./address.js";
import { copy } from "./sharing.js";
import { base64Of, download } from "./transfer.js";

/** @import { Context } from "./dialog.js" */

const SHARPER = 2;

/**
 * Only its size is known by then: it is decoded when it is first drawn.
 * @param {Blob} file
 * @returns {Promise<HTMLImageElement | null>} null if it is no picture
 */
export async function imageOf(file) {
  const image = new Image();
  const address = URL.createObjectURL(file);
  const isPicture = await new Promise((settle) => {
    image.onload = () => settle(image.width > 0);
    image.onerror = () => settle(false);
    image.src = address;
  });
  URL.revokeObjectURL(address);
  return isPicture ? image : null;
}

/**
 * @param {HTMLImageElement} image
 * @param {number} scale
 */
function drawn(image, scale) {
  const [width, height] = [image.width, image.height].map((side) =>
    Math.max(1, Math.round(side * scale)),
  );
  const canvas = h("canvas", { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  Object.assign(context, { fillStyle: "#fff", imageSmoothingQuality: "high" });
  context.fillRect(0, 0, width, height);
  context.drawImage(image, 0, 0, width, height);
  return { canvas, context, width, height };
}

/**
 * @param {Context} context
 * @param {HTMLImageElement} image
 */
export async function sendPicture({ client, board }, image) {
  const asked = await client.send({
    type: "picture-size",
    width: image.width,
    height: image.height,
  });
  if (!asked?.scale) return asked;
  const { canvas, context, width, height } = drawn(image, asked.scale);
  const { data } = context.getImageData(0, 0, width, height);
  const pixels = new Uint8Array(3 * width * height);
  for (let at = 0; at < pixels.length; at++) pixels[at] = data[at + Math.floor(at / 3)];
  const outcome = await client.send({
    type: "picture",
    width,
    height,
    rgb: await base64Of(new Blob([pixels])),
  });
  if (outcome && !outcome.error) board.usePhoto(canvas);
  return outcome;
}

/**
 * The hint as a picture and a sentence, to answer whoever asked. Both go to the clipboard, and can
 * also be had apart, since most forums paste only one of them.
 * @param {Context} context
 */
export async function copyHint(context) {
  const made = (await context.client.send({ type: "illustrate" }))?.illustration;
  const image = made && (await imageOf(new Blob([made.svg], { type: "image/svg+xml" })));
  if (!image) return;
  const { canvas } = drawn(image, SHARPER);
  /** @type {Blob} */
  const png = await new Promise((settle) => canvas.toBlob((blob) => blob && settle(blob)));
  const text = `${word(made.text)} ${shareAddress(context.release)}${made.link}`;
  const dialog = context.modal.open("answer");

  /** @param {Record<string, Blob>} parts */
  async function write(parts) {
    await navigator.clipboard.write([new ClipboardItem(parts)]);
    dialog.tell(t("share.copied"));
  }

  const save = async () => download({ name: "sea-mines-hint.png", bytes: await base64Of(png) });
  dialog.show(
    h("img", { src: canvas.toDataURL(), alt: word(made.text) }),
    h("p", {}, text),
    row(
      button("answer.copy-picture", () => write({ "image/png": png }).catch(save), PRIMARY),
      button("answer.copy-words", () => copy(context, text)),
    ),
  );
  const words = new Blob([text], { type: "text/plain" });
  write({ "image/png": png, "text/plain": words }).catch(() => {}); // the buttons are still there
}
