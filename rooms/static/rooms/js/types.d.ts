/**
 * The parts of a view, as docs/protocol.md describes them. Show a field of English, such as `label`,
 * through `wordedField`.
 */

import type { Event, Own } from "./events/types.js";

export interface Member {
  number: number;
  name: string;
  avatar: string;
  bot: string;
  screen: boolean;
  present: boolean;
  online: boolean;
}

export interface Position {
  key: string;
  label: string;
  team: string;
  /** Its team, unless everyone is on one side. */
  side: string;
  capacity: number | null;
  members: number[];
}

export interface Settings {
  game: string;
  pack: string;
  options: Record<string, string | boolean>;
  clue_seconds: number | null;
  guess_seconds: number | null;
  series_target: number | null;
  chat: boolean;
  filter: boolean;
  admission: boolean;
  seats_by_invitation: boolean;
  rotate: boolean;
  majority: boolean;
  show_meanings: boolean;
  refuse_meanings: boolean;
}

export interface Room {
  kind: string;
  /** Only in a private room. */
  can_split?: boolean;
  /** Only in an event's hall, and at its tables. */
  event?: Event;
  name: string;
  locked: boolean;
  code_hidden: boolean;
  watch_link: boolean;
  links_version: number;
  slow: boolean;
  quick_bots: boolean;
  host: number | null;
  helpers: number[];
  takeover_at: number | null;
  settings: Settings;
  series: { target: number; wins: Record<string, number>; winner: string } | null;
  custom_pack: string;
  has_meanings: boolean;
  large_team: boolean;
  no_bots: string;
  matches_played: number;
  playing: boolean;
  abandoned: boolean;
  not_ready: string;
  deals: {
    without: number[];
    joining: number[];
    stepping_up: { member: number; seat: string }[];
    not_ready: string;
  }[];
  next_up: {
    leads: { member: number; seat: string; label: string }[];
    joining: number[];
    resting: number[];
  } | null;
  suggestions: Record<string, number[]>;
  members: Member[];
  shared_devices: number[][];
  mixed_devices: number[][];
  seating: Position[];
  roster: Record<string, number[]>;
}

/** All that has been reported of one member. */
export interface Reported {
  member: number;
  name: string;
  reporters: number;
  names: string[];
  messages: { at: number; text: string }[];
  withheld: boolean;
}

export interface Order {
  muted: number[];
  waiting: { code: string; name: string; purpose: string }[];
  waiting_count: number;
  reports: Reported[];
}

export interface You {
  /** Only in an event's hall. */
  event?: Own;
  number: number;
  seat: string;
  can_sit: string[];
  may_chat: boolean;
  muted: boolean;
  lost_seat: string;
  wish: string;
  can_wish: string;
  claims: { member: number; code: string }[];
  /** Only for the host and helpers. */
  order?: Order;
  /** Only on a host's old device, after others have let a new one in. */
  vouched_by?: number[];
  /** Only on a shared device. `number` is then its holder's, or 0 between two players. */
  device?: { owner: number; players: number[] };
}

export interface Match {
  number: number;
  game: string;
  language?: string;
  board_shape: { columns: number; rows: number } | null;
  step: string;
  deadline: number | null;
  deserted: boolean;
  pause?: { by: number | null; until: number } | null;
  lost_turn?: number[];
  nudged: boolean;
  bot_may_open: boolean;
  bots_picks?: { player: number; card: number; sure: number }[];
  awaits?: string[][];
  passing_order?: string[];
  bots_excuse?: string;
  your_turn: boolean;
  channels: string[];
  outcome: {
    summary: string;
    team: string;
    draw: boolean;
    winners: string[];
    recap: string;
  } | null;
  /** Each game's module describes its own. */
  view: unknown;
}

export interface Message {
  member: number;
  name: string;
  channel: string;
  text: string;
  at: number;
}

/** A big screen and a recap have no `you` and no `chat`. */
export interface PublicView {
  room: Room;
  match: Match | null;
  you?: You;
}

export interface View extends PublicView {
  you: You;
  chat: Message[];
}

export type Command = { type: string } & Record<string, unknown>;

/** Resolves to whether the server accepted it. The reason for a refusal is shown already. */
export type Send = (command: Command) => Promise<boolean>;

/** What a game's module is given to draw. */
export interface Scene<GameView> {
  view: GameView;
  /** Empty for a watcher. */
  seat: string;
  /** This member's number; 0 on a big screen or in a recap. */
  me: number;
  /** Whether other players use this device too. */
  isShared: boolean;
  /** Whether this is the Daily Board, where one player is alone with the bot. */
  isDaily: boolean;
  /** Names this player and match, for `keepDraft`. It is empty on a shared device, which keeps none. */
  writer: string;
  /** How sure a bot on this team is that this card is right, in per cent. */
  surenessOf(member: number, card: number): number | undefined;
  nameOf(member: number): string;
  avatarOf(member: number): string;
  /** Those who hold a seat, or else the last who did. */
  nameAt(seat: string): string;
  /** All who have held a seat in this match. */
  everyoneAt(seat: string): string;
}

export interface LogItem {
  text: string;
  /** Shown in place of the text. */
  picture?: string;
  kind?: string | null;
  /** What a screen reader calls a kind that is the game's own. */
  description?: string;
}

export interface LogEntry {
  team?: string;
  title: string;
  items?: LogItem[];
  /** The cards that its clue was for, where a note could not name them. */
  meant?: LogItem[];
  notes?: string[];
  hasTimedOut?: boolean;
}

export interface Lesson {
  key: string;
  text: string;
}

/** What a game's module hands back for the stage to show. */
export interface Caption {
  /** Whose turn it is, and what to do next. */
  status: string;
  /** Said in place of the outcome's summary. */
  ending?: string;
  team?: string;
  /** Oldest first. */
  log: LogEntry[];
  /** For a game whose visible clock is not the match's deadline. */
  deadline?: number | null;
  /** What calls for this player now, if not just their turn. A new one brings the game into view. */
  calls?: string[];
  /** Shown the first time that this device is in this position. */
  lesson?: Lesson;
  /** Milliseconds that the game takes to unveil its ending. */
  suspense?: number;
}

/** Takes one of the game's actions. `together` makes it for everyone on this device. */
export type Move = (action: Command, how?: { together: boolean }) => Promise<boolean>;

/** A game's module exports `mount`. */
export type Mount<GameView> = (
  root: HTMLElement,
  move: Move,
) => (scene: Scene<GameView>) => Caption;
