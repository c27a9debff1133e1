/** What the server shows one seat of a game of Express. */

import type { GuessingView, Mark } from "../../play/guessing.js";

export interface Turn {
  team: string;
  clue: { word: string } | null;
  guesses: (Mark & { points: number })[];
  ending: "" | "stopped" | "miss" | "limit" | "timeout" | "fake" | "pass";
}

export interface HandCard {
  clue: string;
  state: "fresh" | "used" | "done" | "fake";
}

export interface ExposedCard extends HandCard {
  fake: boolean;
  targets: number[];
  decoys: number[];
  /** Boards of version 1.0 have no glosses. */
  fits?: { card: number; gloss: string }[];
}

export interface ExpressView {
  phase: "clue" | "guess" | "over";
  team: string;
  cards: { word: string; revealed: boolean; kind: string | null }[];
  left: Record<string, number>;
  scores: Record<string, number>;
  bonus: { team: string; points: number } | null;
  target_points: number;
  idle_turns: number;
  idle_turns_to_end: number;
  guesses_left: number | null;
  picks: Mark[];
  turns: Turn[];
  /** Only an Operator has one. */
  hand: HandCard[] | null;
  /** Both, once the game is over. */
  hands: Record<string, ExposedCard[]> | null;
  actions: GuessingView["actions"] & { broadcast?: { card: number[] }; pass?: object };
}
