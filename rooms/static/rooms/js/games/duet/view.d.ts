/** What the server shows one seat of a game of Duet. A side is a seat, and also names its key. */

import type { Clue } from "../../play/clues.js";
import type { GuessingView, Mark } from "../../play/guessing.js";

export type Kind = "green" | "bystander" | "black";

export interface Guess extends Mark {
  /** The side whose key judged it. */
  key: string;
  kind: Kind;
}

/** Sudden death comes after the last, with no giver and no clue. */
export interface Turn {
  giver: string | null;
  clue: Clue | null;
  guesses: Guess[];
  ending: "" | "stopped" | "miss" | "key_done" | "timeout";
}

export interface Card {
  word: string;
  picture?: string;
  meaning?: string;
  found: boolean;
  covered: boolean;
  /** The sides on whose keys it has proved to be a bystander. */
  marks: string[];
  mine: Kind | null;
  /** Both, once the game is over. */
  keys: Record<string, Kind> | null;
}

export interface DuetView {
  phase: "clue" | "guess" | "sudden_death" | "over";
  side: string | null;
  giver: string | null;
  cards: Card[];
  turn_limit: number;
  turns_left: number;
  agents_left: number;
  my_agents_left: number | null;
  keys_done: string[];
  picks: Mark[];
  turns: Turn[];
  actions: GuessingView["actions"] & { clue?: object };
}
