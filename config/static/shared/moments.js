/** A quiet sound, a buzz and a flourish for what happens. None of them holds anything up. */

import { remember, remembered } from "./storage.js";

const SOUND_SETTING = "cluehouse-sound";
const NOTE_SECONDS = 0.11;
const TOO_LATE_MS = 1000;
const CONFETTI = 44;
const FLOURISH_MS = 3000;

/** Notes in hertz, and a pattern of buzzes in milliseconds. */
const MOMENTS = {
  turn: { notes: [660, 880], buzz: [60] },
  clue: { notes: [784], buzz: [20] },
  hit: { notes: [587, 784], buzz: [20] },
  miss: { notes: [311, 262], buzz: [70] },
  tick: { notes: [988], buzz: [10] },
  unveil: { notes: [392, 392, 392, 392], buzz: [20, 90, 20, 90, 20] },
  black: { notes: [196, 185, 131, 98], buzz: [400] },
  lose: { notes: [392, 330, 262], buzz: [150] },
  win: { notes: [523, 659, 784, 1047], buzz: [40, 60, 40, 60, 120] },
  series: { notes: [523, 659, 784, 1047, 784, 1047, 1319], buzz: [60, 60, 60, 60, 300] },
};

/** @typedef {keyof typeof MOMENTS} Moment */

export const isSoundOn = () => remembered(SOUND_SETTING, true);
export const mayMove = () => !matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {boolean} isOn */
export function switchSound(isOn) {
  remember(SOUND_SETTING, isOn);
  play("turn");
}

/** @type {AudioContext | undefined} Browsers allow neither sound nor buzz before a first tap. */
let audio;

// Safari lets sound start only during a gesture, and stops it again when the phone sleeps.
for (const gesture of ["touchend", "click", "keydown"]) {
  addEventListener(gesture, (event) => event.isTrusted && isSoundOn() && wake(), { capture: true });
}

/** Settles once the browser allows sound, which may be at some later tap. */
async function wake() {
  audio ??= new AudioContext();
  if (audio.state !== "running") await audio.resume();
  return audio;
}

/** @param {Moment} moment */
export async function play(moment) {
  if (!(audio && isSoundOn())) return;
  const { notes, buzz } = MOMENTS[moment];
  if ("vibrate" in navigator) navigator.vibrate(buzz);
  const due = performance.now();
  const context = await wake();
  if (performance.now() - due > TOO_LATE_MS) return;
  for (const [index, frequency] of notes.entries()) {
    const start = context.currentTime + index * NOTE_SECONDS;
    const tone = new OscillatorNode(context, { frequency, type: "triangle" });
    const volume = new GainNode(context, { gain: 0.12 });
    volume.gain.setTargetAtTime(0, start, 0.07);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + 0.5);
  }
}

/** @param {Moment} [moment] */
export function celebrate(moment = "win") {
  play(moment);
  const count = moment === "series" ? 2 * CONFETTI : CONFETTI;
  flourish("confetti")?.append(...Array.from({ length: count }, fallingChit));
}

export function stopTheRoom() {
  play("black");
  flourish("blackout");
}

/** @param {string} className */
function flourish(className) {
  if (!mayMove()) return null;
  const layer = document.body.appendChild(document.createElement("div"));
  layer.className = className;
  setTimeout(() => layer.remove(), FLOURISH_MS);
  return layer;
}

/**
 * @param {unknown} _
 * @param {number} index
 */
function fallingChit(_, index) {
  const chit = document.createElement("i");
  chit.dataset.kind = ["crimson", "indigo", "green", "gold"][index % 4];
  const flight = {
    across: `${Math.random() * 100}%`,
    drift: `${Math.random() * 30 - 15}vw`,
    spin: `${Math.random() * 3 - 1.5}turn`,
    wait: `${Math.random()}s`,
  };
  for (const [name, value] of Object.entries(flight)) chit.style.setProperty(`--${name}`, value);
  return chit;
}
