/** Between matches: starting the next one. */

import { all, enable, onPress, part, setText, showText } from "../dom.js";

/** @import { Send, View } from "../types.js" */

/**
 * @param {Send} send
 * @returns {(view: View) => void}
 */
export function lobby(send) {
  const root = part(document, "lobby");
  const start = part(root, "start");
  const recap = part(root, "recap", HTMLAnchorElement);
  let after = 0;
  let wasPlaying = true;
  let company = "";
  onPress(start, () => send({ type: "start", after }));
  onPress(part(root, "shuffle"), () => send({ type: "shuffle" }));
  onPress(part(root, "fill-with-bots"), () => {
    send({ type: "fill_with_bots", strength: part(root, "bot-strength", HTMLSelectElement).value });
  });

  return ({ room, you, match }) => {
    after = room.matches_played;
    part(document, "loading").hidden = true;
    if (room.playing && !wasPlaying) scrollTo(0, 0);
    wasPlaying = room.playing;
    root.hidden = room.playing;
    // For the parts of the lobby that other apps supply.
    const present = JSON.stringify(room.members.map((each) => each.present && each.name));
    if (present !== company) document.dispatchEvent(new Event("members-changed"));
    company = present;

    const isHost = room.host === you.number;
    for (const control of all(document, "[data-host-only]")) control.hidden = !isHost;
    const isSeated = room.seating.some((bench) => bench.members.includes(you.number));
    const obstacle = room.not_ready || (isSeated || isHost ? "" : "Take a seat to play.");
    enable(start, !obstacle);
    setText(start, match ? (room.series?.winner ? "Start a new series" : "Rematch") : "Start");
    showText(part(root, "not-ready"), obstacle);
    const isShort = room.seating.some((bench) => !bench.members.length);
    part(root, "fill-with-bots").hidden = !(isHost && isShort && !room.no_bots);
    part(root, "bot-choice").hidden = Boolean(room.no_bots);
    showText(part(root, "no-bots"), room.no_bots);
    recap.hidden = !match?.outcome;
    recap.href = match?.outcome?.recap ?? "";
  };
}
