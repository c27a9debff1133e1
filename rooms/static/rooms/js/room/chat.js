import { onSubmit, part, setData, setText, showText, syncList } from "../../../shared/dom.js";
import { gettext } from "../../../shared/i18n.js";
import { keepDraft } from "../drafts.js";
import { offerReport } from "./reporting.js";

/** @import { Send, View } from "../types.js" */

const ROOM_CHANNEL = "room";

/**
 * @param {Send} send
 * @returns {(view: View) => void}
 */
export function chat(send) {
  const form = part(document, "chat-form", HTMLFormElement);
  const text = part(form, "chat-text", HTMLInputElement);
  const audience = part(form, "audience", HTMLSelectElement);
  const messages = part(document, "messages");
  let teamChannel = "";
  let writer = 0;

  onSubmit(form, async () => {
    const typed = text.value;
    const channel = (audience.value === "team" && teamChannel) || ROOM_CHANNEL;
    text.value = "";
    if (!(await send({ type: "chat", text: typed, channel }))) text.value ||= typed;
  });

  return (view) => {
    const channels = view.match?.channels ?? [ROOM_CHANNEL];
    // Teams end with their match: in the lobby, an old teammate may be the next opponent.
    const team = (view.room.playing && channels.find((each) => each !== ROOM_CHANNEL)) || "";
    // A draft for one team must not go to anyone else.
    if (teamChannel && team !== teamChannel && audience.value === "team") text.value = "";
    teamChannel = team;
    // Nor does a draft pass on with a shared device.
    if (view.you.number !== writer && view.you.device) text.value = "";
    writer = view.you.number;
    audience.hidden = !teamChannel;
    form.hidden = !view.you.may_chat;
    keepDraft(
      "chat",
      !(form.hidden || view.you.device) && `${writer} ${team && view.match?.number} ${team}`,
      () => [text.value, audience.value],
      (draft) => {
        [text.value, audience.value] = draft;
      },
    );
    showText(part(document, "muted"), form.hidden && view.you.number > 0 && whySilent(view));
    syncList(messages, view.chat, {
      template: "message",
      key: ({ at, member }, index) => {
        const twins = view.chat.slice(0, index).filter((earlier) => earlier.at === at);
        return `${at} ${member} ${twins.length}`;
      },
      create: (element, { member, at }) =>
        offerReport(part(element, "report"), { member, at }, send),
      update(element, message) {
        const isPrivate = message.channel !== ROOM_CHANNEL;
        setData(element, "team", isPrivate ? message.channel : "");
        const sender = view.room.members.find(({ number }) => number === message.member);
        setData(part(element, "avatar"), "avatar", sender?.avatar);
        setText(part(element, "name"), message.name);
        showText(part(element, "audience"), isPrivate && gettext("to the team"));
        setText(part(element, "text"), message.text);
        part(element, "report").hidden = message.member === view.you.number;
      },
    });
  };
}

/** @param {View} view */
function whySilent({ room, you }) {
  if (you.muted) return gettext("You are muted in this room. You can still play.");
  if (!room.settings.chat) return gettext("Chat is off in this room.");
  const isInHall = you.event !== undefined;
  return isInHall
    ? gettext("This chat is closed until the round is over.")
    : gettext("Your role keeps you out of the chat for now.");
}
