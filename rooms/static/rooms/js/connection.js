/** The room's socket. It mends itself, and resends each command until the server answers. */

import { wordedField } from "../../shared/i18n.js";
import { setServerTime } from "./time.js";

/** @import { Command, View } from "./types.js" */

const NOT_A_MEMBER = 4403;
const PING_AFTER_MS = 3500;
const GIVE_UP_AFTER_MS = 8000;
const LONGEST_RETRY_MS = 3000;

/**
 * @typedef {object} Listener
 * @property {(view: View) => void} onView
 * @property {(isLive: boolean) => void} onLiveness
 * @property {(reason: string) => void} onRefusal
 * @property {() => void} onShutOut
 * @property {() => void} onOutdated
 */

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<string, {command: Command, settle: (wasAccepted: boolean) => void}>} */
  #unanswered = new Map();
  #view = /** @type {View} */ ({});
  #version = 0;
  #failures = 0;
  #timer = 0;
  #openedHidden = false;
  #path;
  #listener;

  /**
   * @param {string} path
   * @param {Listener} listener
   */
  constructor(path, listener) {
    this.#path = path;
    this.#listener = listener;
    this.#open();
    addEventListener("online", () => this.#wake());
    document.addEventListener("visibilitychange", () => {
      if (this.#version) this.#write({ type: "look", hidden: document.hidden });
      if (!document.hidden) this.#wake();
    });
  }

  /**
   * @param {Command} command
   * @returns {Promise<boolean>} Whether it was accepted.
   */
  send = async (command) => {
    // Only the last counts: picking one card, another, and the first again is no double tap.
    const last = [...this.#unanswered.values()].pop();
    if (JSON.stringify(last?.command) === JSON.stringify(command)) return false;
    // crypto.randomUUID is missing on a plain-HTTP home network.
    const id = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
    return new Promise((settle) => {
      this.#unanswered.set(id, { command, settle });
      if (this.#version) this.#write({ ...command, id });
    });
  };

  get isIdle() {
    return !this.#unanswered.size;
  }

  #open() {
    const url = new URL(this.#path, location.href);
    url.protocol = url.protocol.replace("http", "ws");
    url.searchParams.set("chat", "new");
    url.searchParams.set("pulse", "");
    this.#openedHidden = document.hidden;
    if (document.hidden) url.searchParams.set("hidden", "");
    this.#socket = new WebSocket(url);
    this.#socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    this.#socket.onclose = (event) => {
      if (event.code !== NOT_A_MEMBER) return this.#retry();
      clearTimeout(this.#timer);
      this.#listener.onShutOut();
    };
    this.#after(GIVE_UP_AFTER_MS, () => this.#retry());
  }

  #retry() {
    if (this.#socket) {
      this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = null;
    this.#version = 0;
    this.#listener.onLiveness(false);
    // Spread out, so that a restarted server is not met by everyone at once.
    const longest = Math.min(250 * 2 ** this.#failures++, LONGEST_RETRY_MS);
    this.#after(longest * Math.random(), () => this.#open());
  }

  #wake() {
    if (!this.#socket) this.#open();
    else if (this.#version) this.#ping();
  }

  #ping() {
    this.#write({ type: "ping" });
    this.#after(GIVE_UP_AFTER_MS - PING_AFTER_MS, () => this.#retry());
  }

  /** @param {any} frame */
  #receive(frame) {
    this.#after(PING_AFTER_MS, () => this.#ping());
    if (frame.now) setServerTime(frame.now);
    if (frame.type === "view") this.#show(frame);
    else if (frame.type === "outdated") this.#listener.onOutdated();
    else if (frame.type !== "pong") this.#settle(frame);
    else if (frame.version !== this.#version) this.#write({ type: "sync" });
  }

  /** @param {any} frame */
  #show({ type: _type, now: _now, version, whole, new_chat: newChat, ...parts }) {
    const isFirst = !this.#version;
    if (
      version !== this.#version + 1 &&
      !(whole || ("room" in parts && "match" in parts && "chat" in parts))
    ) {
      // A frame went missing, and this one holds only what changed after it.
      this.#write({ type: "sync" });
      if (isFirst) return;
    }
    this.#version = version;
    // A name that the site gave is shown in the reader's language.
    for (const each of parts.room?.members ?? []) each.name = wordedField(each, "name");
    if (newChat) {
      const kept = this.#view.chat.filter((_, place) => !newChat.drop.includes(place));
      parts.chat = [...kept, ...newChat.add];
    }
    this.#view = { ...this.#view, ...parts };
    if (isFirst) {
      this.#failures = 0;
      if (document.hidden !== this.#openedHidden)
        this.#write({ type: "look", hidden: document.hidden });
      this.#listener.onLiveness(true);
      for (const [id, { command }] of this.#unanswered) this.#write({ ...command, id });
    }
    this.#listener.onView(this.#view);
  }

  /** @param {{type: string, id: string, reason: string}} answer */
  #settle(answer) {
    const { type, id } = answer;
    if (type === "refusal") this.#listener.onRefusal(wordedField(answer, "reason"));
    this.#unanswered.get(id)?.settle(type === "ack");
    this.#unanswered.delete(id);
  }

  /** @param {Command} frame */
  #write(frame) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    // A field's length limit can cut an emoji in half, which JSON can't carry.
    const whole = (/** @type {string} */ _, /** @type {unknown} */ value) =>
      typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\uFFFD") : value;
    this.#socket.send(JSON.stringify(frame, whole));
  }

  /**
   * One thing is awaited at a time.
   * @param {number} milliseconds
   * @param {() => void} then
   */
  #after(milliseconds, then) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, milliseconds);
  }
}
