"""T3: a slow game is fair to sleepers, can be paused, and tells everyone what has happened."""

from datetime import UTC, datetime, timedelta
from importlib import import_module

import pytest
from django.apps import apps

from accounts.models import Subscription
from accounts.push.hours import after_waking_time
from rooms.models import Match, Room
from tests.support.claims import leave
from tests.support.classic import CLUE, ClassicMatch
from tests.support.duet import DuetMatch
from tests.support.push import let_news_out
from tests.support.slow import HOUR, go_away, hours_left, let_time_pass, paced

NIGHT = {"quiet_from": 22, "quiet_until": 8}


def set_time(clock, hour, minute=0):
    clock.set((clock.now() + timedelta(days=1)).replace(hour=hour, minute=minute, second=0))


def clue_for_a_sleeper(site, push, clock, at, hours=8):
    set_time(clock, *at)
    match = ClassicMatch(site.room(**paced(hours)))
    spymaster, guesser = match.spymaster, match.guesser
    inbox = push.subscribe(guesser.visitor, **NIGHT)
    go_away(guesser)
    spymaster.move("clue", word=CLUE, number=1)
    return spymaster, guesser, inbox


def endings(socket):
    return [turn["ending"] for turn in socket.sync().view["turns"]]


@pytest.mark.parametrize(
    ("at", "limit", "given"),
    [((23, 30), 8, 10.5), ((21, 0), 8, 12), ((19, 0), 8, 8), ((12, 0), 1, 1), ((21, 30), 1, 12)],
)
def test_a_turn_lasts_until_a_sleeper_has_had_two_waking_hours(site, push, clock, at, limit, given):
    spymaster, *_ = clue_for_a_sleeper(site, push, clock, at, limit)
    let_news_out(clock)
    assert hours_left(spymaster, clock) == given
    let_time_pass(clock, hours=given, minutes=-1)
    assert endings(spymaster) == [""]
    let_time_pass(clock, minutes=1)
    assert endings(spymaster) == ["timeout", ""]


def test_quiet_hours_count_even_if_they_become_known_during_the_turn(site, push, clock):
    set_time(clock, 23, 30)
    match = ClassicMatch(site.room(**paced(8)))
    match.give_clue()
    let_time_pass(clock, hours=7)
    assert hours_left(match.spymaster, clock) == 1
    push.subscribe(match.guesser.visitor, **NIGHT)
    let_time_pass(clock, hours=1)
    assert (endings(match.spymaster), hours_left(match.spymaster, clock)) == ([""], 2.5)


def test_only_the_quiet_hours_of_those_on_turn_count_and_only_in_a_slow_room(site, push, clock):
    set_time(clock, 23, 30)
    slow, live = (ClassicMatch(site.room(**paced(8))), ClassicMatch(site.room(clue_seconds=60)))
    for socket in (slow.guesser, live.spymaster):
        push.subscribe(socket.visitor, **NIGHT)
    let_time_pass(clock, hours=8)
    assert [endings(each.sockets[0])[0] for each in (slow, live)] == ["timeout"] * 2


def test_a_duet_guessers_clue_has_waking_hours_of_its_own(site, push, clock):
    set_time(clock, 17)
    match = DuetMatch(site.room(2, "duet", **paced(8)))
    push.subscribe(match.indigo.visitor, **NIGHT)
    match.crimson.move("clue", word=CLUE, number=1)
    let_time_pass(clock, hours=6)
    match.indigo.guess(match.cards(crimson="bystander")[0])
    let_news_out(clock)
    assert hours_left(match.crimson, clock) == 11


def test_waking_hours_follow_the_sleepers_own_clock_across_a_change():
    sleeper = Subscription(time_zone="Europe/London", **NIGHT)
    eve = datetime(2027, 3, 27, 21, tzinfo=UTC)
    awake_until = after_waking_time(sleeper, eve, timedelta(hours=2))
    assert awake_until == datetime(2027, 3, 28, 8, tzinfo=UTC)


def test_a_reminder_that_waited_for_the_morning_says_what_is_left_then(site, push, clock):
    _, _, inbox = clue_for_a_sleeper(site, push, clock, (23, 30))
    let_news_out(clock)
    let_time_pass(clock, hours=8)
    assert inbox.lines() == []
    let_time_pass(clock, hours=2)
    assert inbox.lines() == ["Your turn runs out in 30 minutes."]


def test_whoever_is_given_a_seat_that_is_on_turn_is_alerted(site, push, clock):
    match = ClassicMatch(site.room(**paced(24)))
    match.give_clue()
    waiting = site.visitor("Ewa").enter(match.guesser.code)
    inbox = push.subscribe(waiting.visitor)
    go_away(waiting)
    let_time_pass(clock, hours=1)
    leave(match.guesser)
    let_news_out(clock)
    assert inbox.lines() == ["Your turn in Classic."]


def test_a_sleeper_who_has_lost_the_seat_is_not_woken_to_its_turn(site, push, clock):
    set_time(clock, 23, 30)
    match = ClassicMatch(site.room(**paced(24)))
    host, guesser = match.sockets[0], match.guesser
    inbox = push.subscribe(guesser.visitor, **NIGHT)
    go_away(guesser)
    match.give_clue()
    let_news_out(clock)
    host.do("assign", member=guesser.number, seat="")
    let_time_pass(clock, hours=9)
    assert inbox.lines() == []


def everyone_away(site, push, clock, **settings):
    """A match, and each seat's name and inbox. Only a watcher stays."""
    match = ClassicMatch(site.room(**settings))
    teams = {"first": match.team, "second": match.other_team}
    parts = {
        f"{order} {role}": match.at(f"{team}-{role}")
        for order, team in teams.items()
        for role in ("spymaster", "guesser")
    }
    inboxes = {part: push.subscribe(socket.visitor) for part, socket in parts.items()}
    watcher = site.visitor().enter(match.sockets[0].code, watch="")
    go_away(*match.sockets)
    let_news_out(clock)
    heard(inboxes)
    return parts, inboxes, watcher


def heard(inboxes):
    return {part: lines for part, inbox in inboxes.items() if (lines := inbox.lines())}


@pytest.mark.slow
def test_everyone_is_told_of_a_lost_turn_once(site, push, clock):
    parts, inboxes, watcher = everyone_away(site, push, clock, **paced(8))
    loser = parts["first spymaster"]
    let_time_pass(clock, hours=8)
    lost = f"Time ran out for {loser.visitor.name}."
    assert heard(inboxes) == {
        "first spymaster": ["You ran out of time."],
        "first guesser": [lost],
        "second spymaster": [f"{lost} Your turn in Classic."],
        "second guesser": [lost],
    }
    assert watcher.sync().match["lost_turn"] == [loser.number]

    parts["second spymaster"].visitor.connect(watcher.code).move("clue", word=CLUE, number=1)
    let_news_out(clock)
    assert heard(inboxes) == {"second guesser": ["Your turn in Classic."]}
    assert watcher.sync().match["lost_turn"] == []


def test_a_turn_lost_in_the_night_is_still_told_when_a_later_alert_replaces_it(site, push, clock):
    set_time(clock, 17)
    match = ClassicMatch(site.room(**paced(8)))
    loser, sleeper = match.spymaster, match.at(f"{match.other_team}-guesser")
    giver = match.at(f"{match.other_team}-spymaster")
    inbox = push.subscribe(sleeper.visitor, **NIGHT)
    go_away(sleeper)
    let_time_pass(clock, hours=8)
    giver.move("clue", word=CLUE, number=1)
    let_news_out(clock)
    let_time_pass(clock, hours=7)
    lost = f"Time ran out for {loser.visitor.name}."
    assert inbox.lines() == [f"{lost} Your turn runs out in about 2 hours."]


@pytest.mark.slow
def test_everyone_is_told_when_four_timeouts_pause_the_game(site, push, clock):
    parts, inboxes, watcher = everyone_away(site, push, clock, **paced(8))
    for _ in range(4):
        heard(inboxes)
        let_time_pass(clock, hours=8)
    told = ["Classic is paused, because too many turns ran out. Any player can resume it."]
    assert heard(inboxes) == dict.fromkeys(parts, told)
    visitor = parts["first guesser"].visitor
    page = visitor.get("/").text
    assert ("Paused" in page, "In play" in page) == (True, False)

    visitor.connect(watcher.code).move("resume")
    assert "In play" in visitor.get("/").text


def test_a_game_that_timeouts_paused_before_the_upgrade_is_listed_as_paused(site, clock):
    match = ClassicMatch(site.room(**paced(8)))
    for _ in range(4):
        let_time_pass(clock, hours=8)
    Match.objects.update(interruption="", interrupted_at=None)
    import_module("rooms.migrations.0021_pauses").mark_paused_matches(apps, None)
    assert "Paused" in match.sockets[0].visitor.get("/").text


@pytest.mark.slow
def test_a_pause_stops_the_clock_and_the_moves_and_everyone_hears_of_it(site, push, clock):
    parts, inboxes, watcher = everyone_away(site, push, clock, **paced(24))
    clock.advance(hours=4)
    pauser = parts["second guesser"].visitor.connect(watcher.code)
    assert watcher.ask("pause")["code"] == "not_seated"
    pauser.do("pause")
    until = (clock.now() + timedelta(days=14)).timestamp()
    assert watcher.sync().match["pause"] == {"by": pauser.number, "until": until}
    assert pauser.ask("pause")["code"] == "paused"
    let_time_pass(clock, days=13)
    told = [f"{pauser.visitor.name} has paused Classic. Any player can resume it."]
    assert heard(inboxes) == {part: told for part in parts if part != "second guesser"}
    assert "Paused" in pauser.visitor.get("/").text

    spymaster = parts["first spymaster"].visitor.connect(watcher.code)
    assert (spymaster.match["deadline"], spymaster.view["actions"]) == (None, {})
    assert spymaster.try_move("clue", word=CLUE, number=1)["code"] == "paused"
    assert spymaster.visitor.get("/badge.json").json() == {"count": 0}
    spymaster.do("resume")
    assert (hours_left(watcher, clock), watcher.match["pause"]) == (20, None)
    assert spymaster.ask("resume")["code"] == "not_allowed"
    let_news_out(clock)
    told = ["Classic is no longer paused."]
    assert heard(inboxes) == {"first guesser": told, "second spymaster": told}
    spymaster.move("clue", word=CLUE, number=1)


def test_a_pause_ends_after_fourteen_days_with_time_to_play(site, push, clock):
    match = DuetMatch(site.room(2, "duet", **paced(8)))
    match.crimson.move("clue", word=CLUE, number=1)
    inbox = push.subscribe(match.indigo.visitor)
    clock.advance(hours=8, minutes=-1)
    match.indigo.do("pause")
    go_away(match.indigo)
    let_time_pass(clock, days=14)
    assert (match.crimson.sync().match["pause"], hours_left(match.crimson, clock)) == (None, 2)
    assert inbox.lines() == ["Duet is no longer paused. Your turn in Duet."]


def test_a_clock_stays_stopped_while_the_match_is_paused_or_deserted(site, clock):
    host, other = site.room(2, "duet", **paced(24))
    host.start()
    seat = host.seat
    host.do("pause")
    for socket in (host, other):
        socket.do("sit", seat="")
    let_time_pass(clock, days=14)
    let_time_pass(clock, days=2)
    host.do("sit", seat=seat)
    assert (hours_left(host, clock), endings(host)) == (24, [""])


def test_bots_rest_through_a_pause(site, clock):
    (host,) = site.room(1, "duet", **paced(8))
    host.do("fill_with_bots")
    host.start()
    host.do("pause")
    assert host.ask("first_clue", by="bot")["code"] == "stale"
    assert Room.objects.get().due_at == clock.now() + timedelta(days=14)
    host.do("resume")
    assert Room.objects.get().due_at == clock.now() + timedelta(minutes=1)


def test_only_a_slow_match_can_be_paused(site):
    assert "slow" in ClassicMatch(site.room(clue_seconds=60)).guesser.ask("pause")["reason"]


def test_the_slowest_pace_is_three_days_a_move(site):
    visitor = site.visitor()
    page = visitor.post("/new/", nickname="Asha", game="duet", turn_seconds=72 * HOUR)
    host = visitor.connect(page.url.path.split("/")[2])
    assert (host.room["slow"], host.room["settings"]["clue_seconds"]) == (True, 72 * HOUR)
    host.do("configure", **paced(72))


def test_your_games_says_whom_a_game_waits_for_and_how_it_ended(site):
    match = ClassicMatch(site.room(**paced(8)))
    host, spymaster, guesser = match.sockets[0], match.spymaster, match.guesser
    assert f"Waiting for {spymaster.visitor.name}" in guesser.visitor.get("/").text
    assert "Waiting for" not in spymaster.visitor.get("/").text

    match.win(match.team)
    page = guesser.visitor.get("/").text
    assert (guesser.match["outcome"]["summary"] in page, ">Won<" in page) == (True, True)
    host.start()
    host.do("abandon", match=2)
    assert "The last match was abandoned." in guesser.visitor.get("/").text
