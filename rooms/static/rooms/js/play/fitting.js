/** Fitting a word to its box: by shrinking it, and failing that with hyphens. */

import { setText } from "../../../shared/dom.js";

// In pixels, not rem: with large system text, a card is no wider.
const SMALLEST_TYPE = 7;
const HYPHENATED_TYPE = 10;
const SOFT_HYPHEN = "\u00ad";
const UNBROKEN_RUNS = /[^ \u00ad-]+[\u00ad-]?/g;
const LETTERS = /\P{M}\p{M}*/gu;

/** @type {Map<Element, {holder: HTMLElement, text: string}>} */
const boxes = new Map();
const watcher = new ResizeObserver((entries) => refit(entries.map((entry) => entry.target)));
document.fonts.addEventListener("loadingdone", () => refit([...boxes.keys()]));

/**
 * Show `text` in `holder`, and keep its --fitting-type at the largest size that fits `box`.
 * @param {HTMLElement} holder
 * @param {string} text
 * @param {HTMLElement} box Its width must not depend on the text.
 */
export function showFitted(holder, text, box) {
  if (boxes.get(box)?.text === text) return;
  setText(holder, text);
  boxes.set(box, { holder, text });
  // Observing anew reports the size before the next paint, even if it has not changed.
  watcher.unobserve(box);
  watcher.observe(box);
}

/** @param {Element[]} changed */
function refit(changed) {
  // All reading comes before any writing, so that only the ruler is laid out again and again.
  const fits = changed.flatMap((box) => {
    const content = boxes.get(box);
    if (content && box.clientWidth) return [{ ...content, ...fitted(content, box) }];
    if (!box.isConnected) forget(box);
    return [];
  });
  ruler.textContent = "";
  for (const { holder, text, size } of fits) {
    setText(holder, text);
    holder.style.setProperty("--fitting-type", `${size}px`);
  }
}

/** @param {Element} box */
function forget(box) {
  boxes.delete(box);
  watcher.unobserve(box);
}

/**
 * @param {{holder: HTMLElement, text: string}} content
 * @param {Element} box
 */
function fitted({ holder, text }, box) {
  const { paddingLeft, paddingRight } = getComputedStyle(box);
  const room = box.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) - 2;
  const ems = rulerFor(holder);
  const shown = text.replace(UNBROKEN_RUNS, (run) =>
    ems(run) * SMALLEST_TYPE > room
      ? hyphenated(run, Math.ceil((ems(run) * HYPHENATED_TYPE) / room))
      : run,
  );
  const longestRun = Math.max(1, ...(shown.match(UNBROKEN_RUNS) ?? []).map(ems));
  const onTwoLines = Math.max((2 * room) / ems(text), HYPHENATED_TYPE);
  return { text: shown, size: Math.min(room / longestRun, onTwoLines) };
}

// Not a canvas, which can't be told a word's language, and so may pick another font for it.
const ruler = document.createElement("span");
ruler.style.cssText = "position: fixed; top: 0; visibility: hidden; white-space: pre";
document.body.append(ruler);

/**
 * @param {HTMLElement} holder
 * @returns {(text: string) => number} The width of a text there, in ems.
 */
function rulerFor(holder) {
  ruler.lang = holder.closest("[lang]")?.getAttribute("lang") ?? "";
  ruler.style.font = `700 100px ${getComputedStyle(holder).fontFamily}`;
  return (text) => {
    ruler.textContent = text.replace(SOFT_HYPHEN, "-");
    return ruler.getBoundingClientRect().width / 100;
  };
}

/**
 * @param {string} run
 * @param {number} lines
 */
function hyphenated(run, lines) {
  const letters = run.match(LETTERS) ?? [];
  const length = Math.ceil(letters.length / lines);
  return letters.map((each, at) => (at && at % length === 0 ? SOFT_HYPHEN + each : each)).join("");
}
