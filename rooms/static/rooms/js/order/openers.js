/** The buttons beside names and messages that open a member's controls. */

import { all, copyOf, onPress, part } from "../../../shared/dom.js";
import { mayActOn } from "./powers.js";

/** @import { View } from "../types.js" */
/** @import { Open } from "./member-dialog.js" */

/**
 * It adds to the rows that the rest of the page has just drawn.
 * @param {Open} open
 * @returns {(view: View) => void}
 */
export function openers(open) {
  const [messages, people] = [part(document, "messages"), part(document, "people")];
  const stage = part(document, "stage");
  /** @type {View} */
  let latest;

  /** @param {HTMLElement} row */
  function openMessage(row) {
    const { member, name, text, at } = latest.chat[[...messages.children].indexOf(row)];
    open({ member, name, message: { text, at }, isTrouble: true });
  }

  /** @param {HTMLElement} row */
  const openMember = (row) =>
    open({ member: Number(row.dataset.key), name: row.querySelector("bdi")?.textContent ?? "" });

  /** @param {HTMLElement} row */
  function openLine(row) {
    const member = Number(row.dataset.saidBy);
    const name = latest.room.members.find(({ number }) => number === member)?.name ?? "";
    const text = row.querySelector("bdi")?.textContent ?? "";
    open({ member, name, message: { text, at: Number(row.dataset.saidAt) }, isTrouble: true });
  }

  /** Lines typed in a match, such as Insider's questions. */
  function drawLines() {
    for (const row of all(stage, 'li:has([data-part="report"])')) {
      const author = Number(row.dataset.saidBy);
      keep(row, "more", author > 0 && mayActOn(latest, author), () =>
        part(row, "report").after(opener("beside-message", () => openLine(row))),
      );
    }
  }

  // A game's script may load after the view that needs it.
  stage.addEventListener("drawn", () => latest && drawLines());

  return (view) => {
    latest = view;
    drawLines();
    all(messages, ":scope > *").forEach((row, index) => {
      const message = view.chat[index];
      keep(row, "more", message && mayActOn(view, message.member), () =>
        row.append(opener("beside-message", () => openMessage(row))),
      );
    });
    for (const row of all(people, ":scope > *")) {
      const number = Number(row.dataset.key);
      keep(row, "more", mayActOn(view, number), () =>
        part(row, "kick").before(opener("beside-person", () => openMember(row))),
      );
      keep(row, "muted-badge", view.you.order?.muted.includes(number), () =>
        part(row, "role").after(" ", copyOf("muted-badge")),
      );
    }
    for (const row of all(document, '[data-part="sitters"] > *, [data-part="teammates"] > *')) {
      keep(row, "more", mayActOn(view, Number(row.dataset.key)), () => {
        const label = row.querySelector(".grow") ?? row;
        const button = opener("around-name", () => openMember(row));
        button.append(...label.childNodes);
        label.append(button);
      });
    }
  };
}

/**
 * @param {string} template
 * @param {() => void} handler
 */
function opener(template, handler) {
  const button = copyOf(template);
  onPress(button, handler);
  return button;
}

/**
 * Add a part to a row, or take it out and leave any elements that it was put around.
 * @param {HTMLElement} row
 * @param {string} name
 * @param {boolean | undefined} isWanted
 * @param {() => void} add
 */
function keep(row, name, isWanted, add) {
  const found = row.querySelector(`[data-part="${name}"]`);
  if (isWanted && !found) add();
  if (!isWanted && found) found.replaceWith(...(found.children.length ? found.childNodes : []));
}
