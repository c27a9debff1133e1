"""Visitors come and go at random, and are paired by the site's own `choose_table`.

python -m tests.benchmarks.open_tables.simulation
"""

import heapq
from dataclasses import dataclass, field
from itertools import count
from random import Random
from statistics import median

from games.rules.registry import GAMES
from rooms.open_tables import pairing, timing
from rooms.open_tables.pools import OPEN_GAMES

HOUR = 3600
# A fifth of visitors look and go. Each stay is drawn from an exponential distribution.
GLANCING_SHARE, GLANCE_SECONDS, STAY_SECONDS = 0.2, 45, 15 * 60
CLOSING_THE_TAB = 0.5  # Their seat is then kept for a while. The rest press Leave.
# When only one bot is left to give way: how often it is on turn, and how many moves remain.
BOT_ON_TURN, MOST_BOT_MOVES = 0.25, 19
SWEEP_SECONDS = 0.25
# A bot that keeps someone waiting is due at once. It is allowed one sweep to think.
BOT_MOVE_SECONDS = 2 * SWEEP_SECONDS
VISITORS = 20_000


@dataclass(eq=False)
class Visitor:
    key: int
    came_at: float
    table: "Table | None" = None
    wait: float | None = None
    went_at: float | None = None
    is_seated: bool = False
    has_met: bool = False

    @property
    def is_there(self):
        return self.went_at is None


@dataclass(eq=False)
class Table:
    key: int
    game: str
    people: list[Visitor] = field(default_factory=list)
    deals_at: float | None = None  # None during a match.
    has_played: bool = False
    is_shared: bool = False  # In this match.

    @property
    def has_newcomer(self):
        return not all(each.is_seated for each in self.people)

    def listed(self):
        keys = [each.key for each in self.people]
        free = pairing.capacity(GAMES[self.game].spec) - len(keys)
        rank = pairing.rank_of(len(keys), is_held_up=False)
        return pairing.Table(self.key, rank, free, frozenset(keys), tuple(map(str, keys)))


class Simulation:
    """Each visitor picks one of the three games blindly, so the home page's counts don't help."""

    def __init__(self, rate, visitors=VISITORS, seed=1):
        self.rng, self.keys, self.events, self.now = Random(seed), count(), [], 0.0
        self.tables, self.listing = {}, {game: {} for game in OPEN_GAMES}
        self.counted, self.matches = [], []
        # An hour's visitors before and after are not counted, so that the site is never new.
        self.counts_from, self.counts_until = HOUR, HOUR + visitors * HOUR / rate
        moment = 0.0
        while (moment := moment + self.rng.expovariate(rate / HOUR)) < self.counts_until + HOUR:
            self.at(moment, self.arrive)
        while self.events:
            self.now, _, happen, subject = heapq.heappop(self.events)
            happen(*subject)

    def at(self, moment, happen, *subject):
        heapq.heappush(self.events, (moment, next(self.keys), happen, subject))

    @property
    def is_counting(self):
        return self.counts_from <= self.now < self.counts_until

    def arrive(self):
        visitor, game = Visitor(next(self.keys), self.now), self.rng.choice(OPEN_GAMES)
        if self.is_counting:
            self.counted.append(visitor)
        mean = GLANCE_SECONDS if self.rng.random() < GLANCING_SHARE else STAY_SECONDS
        self.at(self.now + self.rng.expovariate(1 / mean), self.go, visitor)
        if not (table := self.choose(game, [visitor])):
            table = Table(next(self.keys), game)
            self.tables[table.key] = table
            self.plan_deal(table, timing.GATHERING)
        self.join(visitor, table)

    def choose(self, game, people):
        keys = [each.key for each in people]
        party = pairing.Party(frozenset(keys), tuple(map(str, keys)))
        chosen = pairing.choose_table(GAMES[game].spec, party, self.listing[game].values())
        return chosen and self.tables[chosen.key]

    def relist(self, table):
        listed = table.listed()
        if listed.free_seats and any(each.is_there for each in table.people):
            self.listing[table.game][table.key] = listed
        else:
            self.listing[table.game].pop(table.key, None)

    def join(self, visitor, table):
        visitor.table, visitor.is_seated = table, False
        table.people.append(visitor)
        self.relist(table)
        if table.deals_at is not None:
            self.plan_deal(table, timing.NEWCOMER_WAITS if table.has_played else timing.GATHERING)
            return
        is_last_bot = len(table.people) == GAMES[table.game].spec.fewest_players
        wait = 0
        if is_last_bot and self.rng.random() < BOT_ON_TURN:
            wait = self.rng.randint(1, MOST_BOT_MOVES) * BOT_MOVE_SECONDS
        self.at(self.now + wait, self.sit, visitor, table)

    def sit(self, visitor, table):
        if visitor.table is not table or table.deals_at is not None or not visitor.is_there:
            return
        visitor.is_seated = True
        if visitor.wait is None:
            visitor.wait = self.now - visitor.came_at
        if len(together := [each for each in table.people if each.is_seated and each.is_there]) > 1:
            table.is_shared = True
            for each in together:
                each.has_met = True

    def plan_deal(self, table, wait):
        moment = self.now + wait.total_seconds() + SWEEP_SECONDS
        if table.deals_at is None or moment < table.deals_at:
            table.deals_at = moment
            self.at(moment, self.deal, table)

    def deal(self, table):
        if table.deals_at != self.now:
            return
        is_attended = any(each.is_there for each in table.people)
        cutoff = self.now - (timing.RELOAD.total_seconds() if is_attended else 0)
        gone = [each for each in table.people if not each.is_there and each.went_at <= cutoff]
        for each in gone:
            self.unseat(each)
        spec, people = GAMES[table.game].spec, list(table.people)
        may_merge = people and not table.has_newcomer and pairing.is_thin(spec, len(people))
        if may_merge and (other := self.choose(spec.name, people)):
            for each in people:
                self.unseat(each)
                self.join(each, other)
        elif gone and len(people) >= spec.fewest_players and any(p.is_lead for p in spec.places):
            table.deals_at = self.now + timing.LEAD_SHOWN.total_seconds() + SWEEP_SECONDS
            self.at(table.deals_at, self.deal, table)  # At worst, it was a Spymaster who went.
        elif people:
            table.deals_at, table.has_played, table.is_shared = None, True, False
            for each in people:
                self.sit(each, table)
            self.at(self.now + 60 * spec.minutes * self.rng.uniform(0.25, 1.25), self.end, table)

    def end(self, table):
        if self.is_counting:
            self.matches.append(table.is_shared)
        self.plan_deal(table, timing.GATHERING if table.has_newcomer else timing.BETWEEN_MATCHES)

    def go(self, visitor):
        visitor.went_at = self.now
        self.relist(visitor.table)
        kept = timing.AWAY.total_seconds() if self.rng.random() < CLOSING_THE_TAB else 0
        self.at(self.now + kept, self.unseat, visitor)

    def unseat(self, visitor):
        if table := visitor.table:
            table.people.remove(visitor)
            visitor.table = None
            self.relist(table)

    def figures(self):
        waits = sorted(each.wait for each in self.counted if each.wait is not None)
        return {
            "visitors": len(self.counted),
            "median wait": median(waits),
            "99th percentile": waits[len(waits) * 99 // 100],
            "longest wait": waits[-1],
            "met a person": 100 * sum(each.has_met for each in self.counted) / len(self.counted),
            "shared matches": 100 * sum(self.matches) / len(self.matches),
        }


if __name__ == "__main__":
    for rate in 10, 100, 10_000:
        figures = Simulation(rate).figures()
        print(f"{rate} an hour:", ", ".join(f"{name} {n:.1f}" for name, n in figures.items()))
