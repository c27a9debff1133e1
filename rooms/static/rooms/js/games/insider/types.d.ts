/** Insider's view, as games/rules/insider/view.py describes it. Players are named by seat. */

import type { Move, Scene } from "../../types.js";

export type Role = "master" | "insider" | "commoner";
export type Reply = "yes" | "no" | "unknown";

/** Something that was done from a seat, by whoever held it then. */
export interface Act {
  seat: string;
  player?: number;
}

export interface Entry extends Act {
  kind: "question" | "proposal";
  at?: number;
  /** Empty if it was deleted, or was a muted player's miss. */
  text: string;
  reply: Reply | null;
}

export interface Suspicion extends Act {
  suspect: string;
  entry: number | null;
  text: string;
}

export interface Reveal {
  ending: "caught" | "escaped" | "timeout" | "void";
  roles: Record<string, Role>;
  votes: Record<string, string | null>;
  voters?: Record<string, number>;
  suspicions: Suspicion[];
}

export interface InsiderView {
  phase: "choosing" | "briefing" | "hunt" | "discussion" | "ballot" | "over";
  variations: { in_order: boolean; suspicions: boolean };
  players: string[];
  master: string;
  guesser: string | null;
  redeals: number;
  redeals_left: number;
  done: string[];
  on_turn: string | null;
  ends_at: { hunt?: number; turn?: number; master_away?: number };
  paused: boolean;
  log: Entry[];
  solve: (Act & { entry: number | null }) | null;
  word: string | null;
  meaning?: string;
  limits: { word: number; question: number };
  you: {
    role: Role;
    word: string | null;
    meaning?: string;
    vote: string | null;
    suspicion: Suspicion | null;
  } | null;
  reveal: Reveal | null;
  actions: {
    set_word?: object;
    choose_guesser?: { seat: string[] };
    ready?: object;
    redeal?: object;
    ask?: object;
    propose?: object;
    pass?: object;
    answer?: { entry: number[] };
    accept?: { entry: number[] };
    name_solver?: { seat: string[] };
    call_vote?: object;
    suspect?: { seat: string[] };
    vote?: { seat: string[] };
  };
}

export type Round = Scene<InsiderView>;

/** One part of the screen: wired up once, then drawn with every view. */
export type Piece = (root: HTMLElement, move: Move) => (round: Round) => void;
