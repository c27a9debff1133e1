/** What an event adds to a view. docs/events.md describes it. */

export interface TableName {
  key: string;
  name: string;
  picture: string;
}

export interface Table extends TableName {
  members: number[];
  finished: boolean;
  sides: { kind: string; done: number; total: number; label: string }[];
  summary: string;
  stuck: string;
}

export interface Standing {
  member: number;
  name: string;
  avatar: string;
  place: number;
  points: number;
  gained: number;
}

export interface Event {
  stage: "lobby" | "gathering" | "playing" | "results" | "standings" | "podium";
  round: number;
  rounds: number;
  minutes: number;
  ends_at: number | null;
  paused: boolean;
  announcement: string;
}

export interface InHall extends Event {
  tables: Table[];
  standings: Standing[];
  not_ready: string;
}

export interface AtTable extends Event {
  table: TableName;
  deals_at: number | null;
  /** False while the table plays again for fun. */
  counts: boolean;
}

export interface Own {
  table: (TableName & { finished: boolean }) | null;
  standings: Standing[];
}
