/** What an open table adds to a view, as docs/open-tables.md describes it. */

import type { Room, View, You } from "../types.js";

export interface TableView extends View {
  room: Room & {
    open_table: {
      deals_at: number | null;
      people_needed: number;
      bots_fill_in: boolean;
      offers_bot: boolean;
      ready: number[];
      together: number[];
      votes_needed: number | null;
      votes: Record<number, number>;
    };
  };
  you: You & {
    open_table: {
      blocked: number[];
      voted_out: number[];
      missed_turns: number;
      may_pause: boolean;
      may_go_private: boolean;
    };
  };
}
