/** The corner of a live page: the rules, and the mute. */

import "../room/rules.js";
import { onPress, part } from "../../../shared/dom.js";
import { isSoundOn, switchSound } from "../../../shared/moments.js";

const sound = part(document, "sound");
sound.ariaPressed = String(isSoundOn());
onPress(sound, () => {
  switchSound(!isSoundOn());
  sound.ariaPressed = String(isSoundOn());
});
