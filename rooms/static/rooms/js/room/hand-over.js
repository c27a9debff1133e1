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
  /** @type {View} */
  let latest;
  let wasDown = false;
  /** The holder who has asked to hide. That happens at once, however long the server takes. */
  let hiding = 0;
  /** Who put the device down unasked, and so means it for someone else. */
  let passer = 0;

  /** @param {number} member */
  async function passTo(member) {
    if (!(await send({ type: "pass_device", member }))) return;
    hiding = 0;
    draw(latest);
  }

  onPress(part(holding, "put-down"), () => {
    hiding = passer = latest.you.number;
    draw(latest);
    send({ type: "pass_device", member: null });
  });
  onPress(take, () => next && passTo(next.number));
  onPress(look, () => showTable(look.ariaExpanded !== "true"));
  part(document, "stage").addEventListener("drawn", () => screen.hidden || copyLastTurn());

  /** Whoever has just guessed must see how it went. The last holder's log may hold secrets. */
  function copyLastTurn() {
    const isPublic = !hiding && document.querySelector(".board");
    const last = isPublic && part(document, "log").firstElementChild;
    part(screen, "last-turn").replaceChildren(...(last ? [last.cloneNode(true)] : []));
  }

  /** @param {boolean} isShown */
  function showTable(isShown) {
    look.ariaExpanded = String(isShown);
    setText(look, isShown ? gettext("Hide the match") : gettext("Show the match"));
  }

  /** @param {Member} player */
  function takeOutOfTurn({ name, number }) {
    const question = gettext("Are you %(name)s? This shows all that %(name)s may know.");
    if (confirmed(fill(question, { name: isolated(name) }))) passTo(number);
  }

  /** @param {View} view */
  function draw(view) {
    latest = view;
    const { room, you } = view;
    if (hiding !== you.number) hiding = 0;
    if (you.number && !hiding) passer = 0;
    const players = sharers({ room, you });
    const holder = hiding ? undefined : players.find(({ number }) => number === you.number);
    look.hidden = Boolean(hiding);
    const isDown = Boolean(you.device) && !holder;
    screen.hidden = !isDown;
    holding.hidden = !(holder && room.playing);
    if (holder) drawPlayer(holding, holder, gettext("%(name)s has this device"));
    const hasChanged = isDown !== wasDown;
    wasDown = isDown;
    if (hasChanged) scrollTo(0, 0);
    if (!isDown) return;

    next = nextOf(players, view, passer);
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
    copyLastTurn();
    if (!hasChanged) return;
    showTable(false);
    for (const dialog of all(document, "dialog")) /** @type {HTMLDialogElement} */ (dialog).close();
    part(screen, "who").focus({ preventScroll: true });
  }

  return draw;
}

/**
 * @param {Member[]} players
 * @param {View} view
 * @param {number} passer
 */
function nextOf(players, { room, match }, passer) {
  const due = (match?.passing_order ?? []).flatMap(
    (seat) => room.seating.find(({ key }) => key === seat)?.members ?? [],
  );
  const here = due.flatMap((number) => players.filter((each) => each.number === number));
  return here[here.findIndex(({ number }) => number === passer) + 1] ?? here[0];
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
