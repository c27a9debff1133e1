/** The chits, in a grid whose shape the stage sets. */

import {
  all,
  enable,
  onPress,
  part,
  setData,
  setText,
  showText,
  syncList,
} from "../../../shared/dom.js";
import { fill, gettext, inARow, listed, ngettext } from "../../../shared/i18n.js";
import { capital, KIND_NAMES, markLanguage } from "../words.js";
import { showFitted } from "./fitting.js";
import { meanings } from "./meanings.js";
import { labelOf, showPicture } from "./pictures.js";

/**
 * @typedef {object} Face
 * @property {string} word
 * @property {string} [picture] Shown in place of the word.
 * @property {string} [meaning]
 * @property {string | null} kind What this player knows it to be.
 * @property {boolean} revealed
 * @property {boolean} canTap
 * @property {boolean} [isChosen] This player has picked or marked it.
 * @property {string[]} [pickers] The names of those who have picked it.
 * @property {string[]} [fingers] Their avatars.
 * @property {number} [count] How many picks it has, where that is worth showing.
 * @property {string | null} [flag] A kind that it has on some other key, shown small.
 * @property {string} [note] A few characters for its corner.
 * @property {{text: string, more?: string, kind?: string}[]} [tags] Labels that share its lower
 *   edge. Only a wide screen adds `more` to the text.
 * @property {string} [description] What a screen reader says in place of all these signs.
 */

const MOST_FINGERS = 2;

/**
 * `root` holds games/shared/board.html.
 * @param {HTMLElement} root
 * @param {(card: number) => void} onTap
 * @returns {(faces: Face[]) => void}
 */
export function board(root, onTap) {
  const grid = part(root, "board");
  const style = getComputedStyle(grid);
  const columns = Number(style.getPropertyValue("--columns"));
  const rows = Number(style.getPropertyValue("--rows"));
  const label = gettext("The board: %(rows)s rows of %(columns)s. Arrow keys move between cards.");
  grid.ariaLabel = fill(label, { rows, columns });
  steerWithArrows(grid, columns);
  const glance = meanings(root);
  // Nobody can hold a card on a TV, so there each tells its meaning as it is turned over.
  const isTelling = Boolean(root.closest("[data-tells-meanings]"));
  return (faces) => {
    syncList(grid, faces, {
      template: "card",
      create(card, { word, picture }, index) {
        card.tabIndex = index ? -1 : 0;
        showPicture(card, picture, labelOf({ word, picture }).text);
        markLanguage(part(card, "word"));
        if (!picture) showFitted(part(card, "word"), capital(word), card);
        onPress(card, () => onTap(index));
      },
      update(card, face) {
        const isTurning = face.revealed && card.dataset.state === "open";
        drawFace(card, face);
        if (isTelling && isTurning && face.meaning) glance(card);
      },
    });
  };
}

/**
 * @param {HTMLElement} card
 * @param {Face} face
 */
function drawFace(card, face) {
  const { kind, revealed, canTap, isChosen = false, pickers = [], count, note } = face;
  if (revealed && card.dataset.state === "open") card.classList.add("flipped");
  setData(card, "state", revealed ? "revealed" : "open");
  setData(card, "kind", kind);
  setData(card, "translation", face.meaning); // A `data-meaning` is the tap guard's.
  enable(card, canTap);
  card.ariaPressed = canTap ? String(isChosen) : null;
  showText(part(card, "pickers"), inARow(pickers));
  showText(part(card, "pick-count"), String(count || ""));
  syncList(part(card, "fingers"), face.fingers?.slice(0, MOST_FINGERS) ?? [], {
    template: "finger",
    update: (finger, avatar) => setData(finger, "avatar", avatar),
  });
  showText(part(card, "note"), note);
  setData(part(card, "flag"), "kind", face.flag);
  syncList(part(card, "tags"), face.tags ?? [], {
    template: "card-tag",
    update(element, tag) {
      setData(element, "kind", tag.kind);
      setText(part(element, "text"), tag.text);
      setText(part(element, "tag-more"), tag.more ?? "");
    },
  });
  card.ariaLabel = inARow([
    labelOf(face).text,
    face.meaning,
    face.description ?? (kind && KIND_NAMES[kind]),
    revealed && gettext("revealed"),
    count ? fill(ngettext("%(count)s pick", "%(count)s picks", count), { count }) : "",
    pickers.length > 0 && fill(gettext("picked by %(names)s"), { names: listed(pickers) }),
  ]);
}

/**
 * The board is one stop for the Tab key.
 * @param {HTMLElement} grid
 * @param {number} columns
 */
function steerWithArrows(grid, columns) {
  /** @type {Record<string, number>} */
  const arrows = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns };
  grid.addEventListener("keydown", (event) => {
    if (!(event.key in arrows)) return;
    event.preventDefault();
    const cards = all(grid, ".card");
    cards[cards.indexOf(/** @type {HTMLElement} */ (event.target)) + arrows[event.key]]?.focus();
  });
  grid.addEventListener("focusin", (event) => {
    for (const card of all(grid, ".card")) card.tabIndex = card === event.target ? 0 : -1;
  });
}
