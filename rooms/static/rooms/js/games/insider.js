import { part, setData } from "../../../shared/dom.js";
import { answering } from "./insider/answering.js";
import { asking } from "./insider/asking.js";
import { ballot } from "./insider/ballot.js";
import { briefing } from "./insider/briefing.js";
import { discussion } from "./insider/discussion.js";
import { LESSONS, status, story } from "./insider/narration.js";
import { peek } from "./insider/peek.js";
import { players } from "./insider/players.js";
import { questions } from "./insider/questions.js";
import { reveal } from "./insider/reveal.js";
import { sideClock } from "./insider/side-clock.js";

/** @import { Mount } from "../types.js" */
/** @import { InsiderView } from "./insider/types.js" */

// For each player's vote, and then their role.
const UNVEILING_MS = 700;
const PIECES = [
  briefing,
  peek,
  sideClock,
  asking,
  answering,
  discussion,
  ballot,
  reveal,
  players,
  questions,
];

/** @type {Mount<InsiderView>} */
export function mount(root, move) {
  const pieces = PIECES.map((piece) => piece(root, move));
  return (scene) => {
    const { phase, ends_at, redeals, actions } = scene.view;
    setData(part(root, "round"), "phase", phase);
    for (const draw of pieces) draw(scene);
    // Not each question for the Master, who may be reaching for an entry further down.
    const calls = [`${phase} ${redeals}`, ...(actions.pass ? ["turn"] : [])];
    // The hunt's own clock stays in the banner while a shorter one is running.
    const suspense = scene.view.solve ? UNVEILING_MS * scene.view.players.length : 0;
    // A lesson would show to one player only, and every turn with a shared device looks the same.
    const lesson = scene.view.you && !scene.isShared ? LESSONS[phase] : undefined;
    return {
      status: status(scene),
      log: story(scene),
      deadline: ends_at.hunt,
      calls,
      suspense,
      lesson,
    };
  };
}
