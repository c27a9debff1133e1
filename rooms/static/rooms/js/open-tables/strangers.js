/** Who is at the table: blocking, reporting and voting them out, and leaving. */

import { enable, onPress, part, setText, showText, syncList } from "../../../shared/dom.js";
import { fill, gettext } from "../../../shared/i18n.js";
import { confirmed } from "../guard.js";
import { drawName, seatName } from "../room/names.js";

/** @import { Member, Send } from "../types.js" */
/** @import { TableView } from "./types.js" */

/**
 * @param {Send} send
 * @returns {(view: TableView) => void}
 */
export function strangers(send) {
  let isWalkingOut = false;
  onPress(part(document, "leave"), () => {
    const question = gettext(
      "Leave in the middle of this match? If you do that often, you must wait before the next.",
    );
    if (!isWalkingOut || confirmed(question)) send({ type: "leave" });
  });

  return (view) => {
    const { room, you } = view;
    // Someone who has left this match can still be blocked or reported.
    const listed = room.members.filter(({ present, bot }) => present || !bot);
    const others = listed.filter((each) => each.present && !each.bot && each.number !== you.number);
    isWalkingOut = room.playing && Boolean(you.seat && others.length);
    syncList(part(document, "people"), listed, {
      template: "stranger",
      key: ({ number }) => number,
      create: (element, { number }) => wire(element, number, send),
      update: (element, member) => draw(element, member, view),
    });
  };
}

/**
 * @param {HTMLElement} element
 * @param {number} member
 * @param {Send} send
 */
function wire(element, member, send) {
  const [block, report, vote] = ["block", "report", "vote-out"].map((name) => part(element, name));
  onPress(block, () => send({ type: "block", member, blocked: !("on" in block.dataset) }));
  onPress(vote, () => send({ type: "vote_out", member, vote: !("on" in vote.dataset) }));
  onPress(report, async () => {
    if (!(await send({ type: "report", member }))) return;
    enable(report, false);
    setText(report, gettext("Reported"));
  });
}

/**
 * @param {HTMLElement} element
 * @param {Member} member
 * @param {TableView} view
 */
function draw(element, member, { room, you }) {
  const { number, present, bot } = member;
  drawName(element, member, you.number, room);
  const position = room.seating.find(({ members }) => members.includes(number));
  setText(part(element, "role"), present ? seatName(room, position?.key ?? "") : "");
  if (!present) setText(part(element, "remark"), gettext("(has left)"));
  part(element, "actions").hidden = Boolean(bot) || number === you.number;

  const [block, vote] = [part(element, "block"), part(element, "vote-out")];
  const isBlocked = block.toggleAttribute("data-on", you.open_table.blocked.includes(number));
  const hasVoted = vote.toggleAttribute("data-on", you.open_table.voted_out.includes(number));
  const { votes, votes_needed: needed } = room.open_table;
  setText(block, isBlocked ? gettext("Unblock") : gettext("Block"));
  const voting = hasVoted ? gettext("Take back my vote") : gettext("Vote out");
  showText(vote, present && needed !== null && voting);

  const count = votes[number];
  const lines = [
    isBlocked && gettext("Blocked. You will not be seated together again."),
    count &&
      needed &&
      fill(gettext("Votes to remove: %(count)s of %(needed)s."), { count, needed }),
  ];
  showText(part(element, "standing"), lines.filter(Boolean).join(" "));
}
