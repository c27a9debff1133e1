import type { Phrase } from "../../../../shared/i18n.js";
import type { Clue } from "../../play/clues.js";
import type { GuessingView, Mark } from "../../play/guessing.js";

export interface Turn {
  team: string;
  clue: Clue | null;
  guesses: Mark[];
  hint: { kind: "category" | "initial"; text: string } | null;
  /** Its text. */
  hint_phrase?: Phrase;
  ending: string;
}

export interface ClassicView {
  phase: "clue" | "guess" | "paused" | "over";
  team: string;
  gentle: boolean;
  cards: {
    word: string;
    picture?: string;
    meaning?: string;
    revealed: boolean;
    kind: string | null;
  }[];
  left: Record<string, number>;
  chai: Record<string, boolean>;
  guesses_left: number | null;
  picks: Mark[];
  turns: Turn[];
  actions: GuessingView["actions"] & { clue?: object; chai?: object; resume?: object };
}
