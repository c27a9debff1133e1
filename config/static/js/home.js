/** Helps a group to choose: say how many you are, and the games that don't suit step back. */

import { all, onPress } from "../shared/dom.js";

const counts = all(document, "[data-people]");
const games = all(document, "[data-fewest]");

for (const button of counts) {
  onPress(button, () => {
    const people = Number(button.dataset.people);
    for (const each of counts) each.ariaPressed = String(each === button);
    for (const game of games) {
      const { fewest, most } = game.dataset;
      game.toggleAttribute(
        "data-unsuited",
        people < Number(fewest) || people > Number(most || people),
      );
    }
    const suited = games.filter((game) => !("unsuited" in game.dataset));
    if (!suited.some((game) => game.querySelector(":checked"))) suited[0]?.click();
  });
}
