/** On a shared device: who has it, and the screen that hides everything between two players. */

import { all, onPress, part, setData, setText, showText, syncList } from "../../../shared/dom.js";
import { fill, gettext } from "../../../shared/i18n.js";
import { confirmed } from "../guard.js";
import { isolated } from "../words.js";
import { sharers } from "./device.js";

/** @import { Member, Send, View } from "../types.js" */

/**
 * @param {Send} send
 * @returns {(view: View) => void}
 */
export function handOver(send) {
  const screen = part(document, "hand-over-screen");
  const holding = part(document, "holding");
  const take = part(screen, "take");
  const look = part(screen, "look");
  /** @type {Member | undefined} */
  let next;
  let wasDown = false;

  const passTo = (/** @type {number | null} */ member) => send({ type: "pass_device", member });
  onPress(part(holding, "put-down"), () => passTo(null));
  onPress(take, () => next && passTo(next.number));
  onPress(look, () => showTable(look.ariaExpanded !== "true"));
  part(document, "stage").addEventListener("drawn", () => screen.hidden || copyLastTurn(screen));

  /** @param {boolean} isShown */
  function showTable(isShown) {
    look.ariaExpanded = String(isShown);
    setText(look, isShown ? gettext("Hide the table") : gettext("Show the table"));
  }

  /** @param {Member} player */
  function takeOutOfTurn({ name, number }) {
    const question = gettext("Are you %(name)s? This shows all that %(name)s may know.");
    if (confirmed(fill(question, { name: isolated(name) }))) passTo(number);
  }

  return (view) => {
    const { room, you } = view;
    const players = sharers({ room, you });
    const holder = players.find(({ number }) => number === you.number);
    const isDown = Boolean(you.device) && !holder;
    screen.hidden = !isDown;
    holding.hidden = !(holder && room.playing);
    if (holder) drawPlayer(holding, holder, gettext("%(name)s has this device"));
    const hasChanged = isDown !== wasDown;
    wasDown = isDown;
    if (hasChanged) scrollTo(0, 0);
    if (!isDown) return;

    next = nextOf(players, view);
    part(screen, "avatar").hidden = take.hidden = !next;
    if (next) drawPlayer(screen, next, gettext("Pass the device to %(name)s"));
    else setText(part(screen, "who"), gettext("Nobody on this device is needed yet"));
    showText(take, next && fill(gettext("I'm %(name)s"), { name: isolated(next.name) }));
    const others = players.filter((each) => each !== next);
    part(screen, "or").hidden = !others.length;
    syncList(part(screen, "others"), others, {
      template: "other-holder",
      key: ({ number, name }) => `${number} ${name}`,
      create: (button, player) => onPress(button, () => takeOutOfTurn(player)),
      update: (button, { name }) => setText(button, name),
    });
    copyLastTurn(screen);
    if (!hasChanged) return;
    showTable(false);
    for (const dialog of all(document, "dialog")) /** @type {HTMLDialogElement} */ (dialog).close();
    part(screen, "who").focus({ preventScroll: true });
  };
}

/**
 * @param {Member[]} players
 * @param {View} view
 */
function nextOf(players, { room, match }) {
  const due = (match?.passing_order ?? []).flatMap(
    (seat) => room.seating.find(({ key }) => key === seat)?.members ?? [],
  );
  return due.flatMap((number) => players.filter((each) => each.number === number))[0];
}

/**
 * @param {HTMLElement} root
 * @param {Member} player
 * @param {string} wording
 */
function drawPlayer(root, { name, avatar }, wording) {
  setData(part(root, "avatar"), "avatar", avatar);
  setText(part(root, "who"), fill(wording, { name: isolated(name) }));
}

/**
 * Whoever has just guessed must see how it went.
 * @param {HTMLElement} screen
 */
function copyLastTurn(screen) {
  const last = document.querySelector(".board") && part(document, "log").firstElementChild;
  part(screen, "last-turn").replaceChildren(...(last ? [last.cloneNode(true)] : []));
}
