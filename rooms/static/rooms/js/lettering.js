/** Finishes a picture whose words the server has no font for. See rooms/images/drawing.py. */

import { part } from "../../shared/dom.js";

/**
 * @typedef {object} Lettering
 * @property {string} text
 * @property {[number, number]} at
 * @property {number} size
 * @property {number} width The most that it may take.
 * @property {string} colour
 * @property {"l" | "m" | "r"} anchor
 * @property {boolean} bold
 */

/** @type {Record<Lettering["anchor"], CanvasTextAlign>} */
const ALIGNMENTS = { l: "left", m: "center", r: "right" };

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Lettering} lettering
 */
function write(pen, { text, at, size, width, colour, anchor, bold }) {
  const { fontFamily } = getComputedStyle(document.body);
  const setSize = (/** @type {number} */ pixels) => {
    pen.font = `${bold ? 700 : 500} ${pixels}px ${fontFamily}`;
  };
  setSize(size);
  setSize(size * Math.min(1, width / pen.measureText(text).width));
  pen.direction = /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}]/u.test(text) ? "rtl" : "ltr";
  pen.fillStyle = colour;
  pen.textAlign = ALIGNMENTS[anchor];
  pen.textBaseline = "middle";
  pen.fillText(text, ...at);
}

/** @param {HTMLImageElement} picture */
async function finish(picture) {
  const address = new URL(picture.src);
  address.searchParams.set("lettering", "");
  const answer = await fetch(address).catch(() => null);
  if (!answer?.ok) return; // The server's own picture stays.
  /** @type {{png: string, lettering: Lettering[]}} */
  const { png, lettering } = await answer.json();
  const bytes = Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0));
  const ground = await createImageBitmap(new Blob([bytes], { type: "image/png" }));
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: ground.width, height: ground.height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.drawImage(ground, 0, 0);
  for (const each of lettering) write(pen, each);
  canvas.toBlob((finished) => {
    if (!finished) return;
    picture.src = URL.createObjectURL(finished);
    part(document, "save-picture", HTMLAnchorElement).href = picture.src;
  });
}

finish(part(document, "shared-picture", HTMLImageElement));
