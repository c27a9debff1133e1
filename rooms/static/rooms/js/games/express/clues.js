/** The clues that everyone may see: those broadcast so far, and at the end both hands. */

import { part, setData, setText, showText, syncList } from "../../../../shared/dom.js";
import { fill, gettext, inARow } from "../../../../shared/i18n.js";
import { capital } from "../../words.js";

/** @import { Say } from "./sides.js" */
/** @import { ExpressView } from "./view.js" */

/**
 * @param {HTMLElement} root
 * @param {ExpressView} view
 * @param {string[]} teams Whose broadcasts to list.
 * @param {Say} say
 */
export function drawAired(root, view, teams, say) {
  const rows = teams.map((team) => ({ team, clues: airedBy(team, view) }));
  const shown = view.hands ? [] : rows.filter(({ clues }) => clues.length);
  syncList(part(root, "aired"), shown, {
    template: "aired-clues",
    update(row, { team, clues }) {
      setData(row, "team", team);
      setText(part(row, "title"), say(team, "clues"));
      syncList(part(row, "clues"), clues, {
        template: "aired-clue",
        update(chip, [word, isFake]) {
          setData(chip, "state", isFake ? "fake" : "");
          setText(part(chip, "word"), word.toUpperCase());
          part(chip, "fake").hidden = !isFake;
        },
      });
    },
  });
}

/**
 * Each clue once, and whether it proved to be a fake.
 * @param {string} team
 * @param {ExpressView} view
 */
function airedBy(team, { turns }) {
  /** @type {Map<string, boolean>} */
  const clues = new Map();
  for (const turn of turns) {
    if (turn.team === team && turn.clue) clues.set(turn.clue.word, turn.ending === "fake");
  }
  return [...clues];
}

/**
 * @param {HTMLElement} root
 * @param {ExpressView} view
 * @param {Say} say
 */
export function drawExposed(root, { hands, cards }, say) {
  const exposed = part(root, "exposed");
  const words = (/** @type {number[]} */ places) =>
    inARow(places.map((card) => capital(cards[card].word)));
  exposed.hidden = !hands;
  syncList(exposed, Object.entries(hands ?? {}), {
    template: "exposed-hand",
    update(section, [team, hand]) {
      setData(section, "team", team);
      setText(part(section, "title"), say(team, "clues"));
      const fakesLast = [...hand].sort((one, other) => Number(one.fake) - Number(other.fake));
      syncList(part(section, "clues"), fakesLast, {
        template: "exposed-clue",
        update(item, { clue, fake, targets, decoys, fits = [] }) {
          const glosses = inARow(fits.map(({ gloss }) => gloss));
          showText(part(item, "glosses"), glosses);
          const lure = decoys.length
            ? fill(gettext("Fake: it fits only %(cards)s"), { cards: words(decoys) })
            : gettext("Fake");
          setData(item, "state", fake ? "fake" : "");
          setText(part(item, "word"), clue.toUpperCase());
          setText(part(item, "cards"), fake ? lure : words(targets));
        },
      });
    },
  });
}
