"""What must hold after every step. It keeps its own account, from what browsers are sent."""

from collections import Counter, defaultdict

from rooms.commands.people import Chat
from rooms.commands.play import Move
from rooms.commands.seats import Sit
from rooms.league.reading import seasons_of
from rooms.models import Member, Participant
from rooms.selectors.rooms import match_history
from rooms.services.league import league_catch_up
from rooms.snapshot.recaps import lineup_of


class Witness:
    def __init__(self):
        self.before = None  # The room, as it was last shown.
        self.dealt, self.moves = {}, defaultdict(set)

    def moved(self, number, seat):
        self.moves[number].add(seat)

    def accepted(self, you, command):
        if isinstance(command, Move):
            self.moved(you["number"], you["seat"])
        if isinstance(command, Chat):
            assert you["may_chat"]
        if command.needs_voice:
            assert not you["muted"] or "device" in you

    def refused(self, you, command, refusal):
        if isinstance(command, Sit) and you:
            assert command.seat not in you["can_sit"], "A seat on offer was refused."
        if refusal.code == "muted":
            assert not you["may_chat"]

    def check(self, evening):
        room, locked, before = evening.room, evening.locked, self.before or evening.room
        self.check_the_room_is_in_order(room, locked)
        if room["playing"] and not before["playing"]:
            self.note_deal(room, locked)
            self.check_the_lobby_showed_the_deal(before, locked)
        if room["playing"]:
            self.check_secrets(evening)
        elif before["playing"]:
            self.check_results(locked.room.matches.latest("number"))
            self.check_records_agree(locked.room)
        self.check_tables_follow_the_hall(locked)
        self.before = room

    def check_tables_follow_the_hall(self, hall):
        seated = Member.objects.filter(room__hall=hall.room, status="present", bot="")
        names = list(seated.values_list("number", "name"))
        assert len(set(names)) == len(names), "Someone is at two tables."
        assert set(names) <= {(each.number, each.name) for each in hall.members}
        if self.before and "event" in self.before and not names:
            self.check_records_agree(hall.room)

    def check_the_room_is_in_order(self, room, locked):
        people = [each for each in locked.members if each.is_person]
        owners = [each.number for each in people if not each.device_id]
        assert room["host"] in (owners or [None])
        assert set(room["helpers"]) <= set(owners)
        assert not any(
            each.is_helper and (each.is_muted or each.is_screen) for each in locked.members
        )
        assert len({each.person for each in people}) == len(people)
        for position in room["seating"]:
            assert len(position["members"]) <= (position["capacity"] or len(locked.members))
        for member in locked.members:
            assert not (member.place and member.is_queued)
            assert not (member.is_screen and (member.place or member.is_queued))
            assert member.place or not member.bot
            if room["playing"]:
                assert member.place == (member.seat and locked.seats[member.seat].place)

    def note_deal(self, room, locked):
        self.seats, self.dealt, self.moves = locked.seats, seats_in(room), defaultdict(set)
        self.shown = defaultdict(set)  # Seats, by browser.
        self.dealt_beside = {}  # By member: their device's owner, and all that it was dealt.
        mixed = []
        for players in room["shared_devices"]:
            seats = {each: self.dealt[each] for each in players if each in self.dealt}
            secrets = self.secrets(seats.values())
            self.dealt_beside |= dict.fromkeys(seats, (players[0], secrets))
            if any(self.secrets([seat]) != secrets for seat in seats.values()):
                mixed.append(sorted(players))
        assert sorted(map(sorted, room["mixed_devices"])) == sorted(mixed)

    def check_the_lobby_showed_the_deal(self, lobby, locked):
        placed = seats_in(lobby)
        named = {each for deal in lobby["deals"] for each in deal["joining"]}
        leads = {place.key for place in locked.room.spec.places if place.is_lead}
        for number, seat in self.dealt.items():
            place = self.seats[seat].place
            assert number in placed or number in named
            assert place not in leads or placed.get(number) == place

    def check_secrets(self, evening):
        seated, game = seats_in(evening.room), evening.locked.game
        for browser in (each for each in evening.inside if each.you):
            you, owner, shown = browser.you, browser.member.number, self.shown[browser]
            players = you.get("device", {}).get("players", [owner])
            assert you["seat"] == seated.get(you["number"], "")
            # It can be passed to any of them.
            shown |= {seated[each] for each in players if each in seated}
            for player in players:
                dealt_on, excused = self.dealt_beside.get(player, (None, set()))
                known = {
                    seat
                    for seat in shown
                    if not (dealt_on == owner and self.secrets([seat]) <= excused)
                }
                if player in seated:
                    assert self.secrets(known) <= self.secrets([seated[player]]), browser.label
                if player == you["number"] and you["may_chat"]:
                    assert all(map(game.may_chat, known)), browser.label

    def secrets(self, seats):
        return {secret for seat in seats for secret in self.seats[seat].secrets}

    def check_results(self, match):
        judged = match.participants.exclude(result="").select_related("member")
        results = {each.member.number: each.result for each in judged}
        assert len(results) == len(judged)
        if not (match.outcome and match.outcome.judges_seats):
            assert not results
            return
        seats = {**self.moves, **{number: {seat} for number, seat in self.dealt.items()}}
        assert results.keys() == seats.keys(), f"Results {results}, but seats {seats}."
        by_person = defaultdict(list)
        for each in judged.order_by("pk"):
            by_person[each.member.person].append(each.member.number)
        for first, *later in by_person.values():
            fair = {Participant.Result.of(match.outcome, seat) for seat in seats[first]}
            assert results[first] in fair
            assert all(results[number] == results[first] for number in later)

    def check_records_agree(self, room):
        league = league_catch_up(seasons_of(room)[-1])
        played, won, called_off = Counter(), Counter(), 0
        for match in match_history(room):
            called_off += bool(match.abandoned_by)
            listed = [each.member for each in match.players]
            assert len({each.person for each in listed}) == len(listed)
            assert {each for _, members in lineup_of(match) for each in members} == set(listed)
            results = {}
            for each in match.players:
                if each.result and not each.member.bot:
                    number = each.member.number
                    results.setdefault(league.tally.same_as.get(number, number), each.result)
            played.update(results.keys())
            won.update(person for person, result in results.items() if result == "won")
        totals = {number: each.total for number, each in league.tally.people.items()}
        assert {n: (each.played, each.won) for n, each in totals.items()} == {
            person: (played[person], won[person]) for person in played
        }
        assert sum(count for _, count in league.called_off) == called_off


def seats_in(room):
    return {
        number: position["key"] for position in room["seating"] for number in position["members"]
    }
