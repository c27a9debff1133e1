import { gettext } from "../../../shared/i18n.js";
import { board } from "../play/board.js";

const KINDS = { lantern: gettext("the lantern"), shadow: gettext("a shadow") };

export function mount(root, move) {
  const drawBoard = board(root, (card) => move({ type: "flip", card }));
  return ({ view: { cards, flipped, actions } }) => {
    drawBoard(
      cards.map((card, place) => ({
        ...card,
        description: KINDS[card.kind],
        canTap: Boolean(actions.flip?.card.includes(place)),
      })),
    );
    return {
      status: actions.flip ? gettext("Your turn: flip a card.") : gettext("The search goes on."),
      log: flipped.map((place) => ({
        title: gettext("Flipped"),
        items: [
          {
            text: cards[place].word,
            kind: cards[place].kind,
            description: KINDS[cards[place].kind],
          },
        ],
      })),
    };
  };
}
