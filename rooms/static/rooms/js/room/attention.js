/** Calling a player back when it is their turn: in the tab's title, and by sound if they like. */

import { part } from "../dom.js";
import { fill, gettext } from "../i18n.js";

/** @import { View } from "../types.js" */

const SOUND_SETTING = "cluehouse-sound";
const TURN_NOTES = [660, 880];
const END_NOTES = [523, 659, 784, 1047];
const TOO_LATE_MS = 1000;

/** @returns {(view: View) => void} */
export function attention() {
  const title = document.title;
  const sound = part(document, "sound", HTMLInputElement);
  sound.checked = localStorage.getItem(SOUND_SETTING) === "true";
  sound.addEventListener("change", () => {
    localStorage.setItem(SOUND_SETTING, String(sound.checked));
    if (sound.checked) chime(TURN_NOTES);
  });
  // Safari lets sound start only during a gesture, and stops it again when the phone sleeps.
  for (const gesture of ["touchend", "click", "keydown"]) {
    addEventListener(gesture, () => sound.checked && wakeAudio(), { capture: true });
  }

  /** @type {View["match"] | undefined} Undefined until the first view, which makes no sound. */
  let before;
  return ({ match }) => {
    document.title = match?.your_turn ? fill(gettext("Your turn! %(title)s"), { title }) : title;
    if (sound.checked && before !== undefined && match) {
      if (match.your_turn && !before?.your_turn) chime(TURN_NOTES);
      if (match.outcome && !before?.outcome) chime(END_NOTES);
    }
    before = match;
  };
}

/** @type {AudioContext | undefined} */
let audio;

/** Settles once the browser allows sound, which may be at some later tap. */
async function wakeAudio() {
  audio ??= new AudioContext();
  if (audio.state !== "running") await audio.resume();
  return audio;
}

/** @param {number[]} notes In hertz. */
async function chime(notes) {
  const due = performance.now();
  const audio = await wakeAudio();
  if (performance.now() - due > TOO_LATE_MS) return;
  for (const [index, frequency] of notes.entries()) {
    const start = audio.currentTime + index * 0.12;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0.2 });
    volume.gain.setTargetAtTime(0, start, 0.08);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.5);
  }
}
