/** The first time in a role, one short lesson on what to do next. */

import { onPress, part, setText } from "../../../shared/dom.js";
import { remember, remembered } from "../../../shared/storage.js";

/** @import { Lesson } from "../types.js" */

const STORE = "lessons-learnt";

/**
 * @param {HTMLElement} root
 * @returns {(lesson: Lesson | undefined) => void}
 */
export function coach(root) {
  const learnt = () => remembered(STORE, /** @type {string[]} */ ([]));
  let showing = "";

  function finish() {
    if (showing) remember(STORE, [...learnt(), showing]);
    showing = "";
    root.hidden = true;
  }

  onPress(part(root, "got-it"), finish);
  return (lesson) => {
    // Whoever has done the thing has learnt it.
    if (lesson?.key !== showing) finish();
    if (!lesson || learnt().includes(lesson.key)) return;
    showing = lesson.key;
    root.hidden = false;
    setText(part(root, "lesson"), lesson.text);
  };
}
