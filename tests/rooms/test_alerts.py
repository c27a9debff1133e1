"""Who is alerted to what, and the slow pace (T3)."""

import json
import re

import pytest

from rooms.models import Member
from rooms.services.schedule import room_advance, rooms_due
from tests.support.classic import CLUE, ClassicMatch
from tests.support.duet import DuetMatch
from tests.support.push import let_news_out
from tests.support.slow import go_away
from tests.support.waiting import wait_until

DAY = 24 * 60 * 60
SLOW = {"clue_seconds": DAY, "guess_seconds": DAY}
YOUR_TURN = "Your turn in Classic."

pytestmark = pytest.mark.usefixtures("clock")


def look(socket, *, hidden):
    socket.connection.send(json.dumps({"type": "look", "hidden": hidden}))
    socket.sync()


def away_guesser(site, push, clock, *, hours=None, **settings):
    """A match whose first guesser takes alerts and has gone, and their inbox."""
    match = ClassicMatch(site.room(**settings))
    spymaster, guesser = match.spymaster, match.guesser
    inbox = push.subscribe(guesser.visitor, **hours or {})
    go_away(guesser)
    let_news_out(clock)
    return spymaster, guesser, inbox


def test_one_alert_for_a_turn_opens_its_room_and_holds_no_secret(site, push, clock):
    spymaster, guesser, inbox = away_guesser(site, push, clock)
    teammate = site.visitor().enter(guesser.code)
    teammate.do("sit", seat=guesser.seat)
    spymaster.move("clue", word=CLUE, number=3, meant=[1])
    let_news_out(clock)
    title = f"Room {guesser.code[:5]}-{guesser.code[5:]}"
    assert inbox.take() == [
        {"title": title, "body": YOUR_TURN, "path": f"/r/{guesser.code}/", "badge": 1}
    ]

    kinds = [card["kind"] for card in spymaster.view["cards"]]
    teammate.guess(kinds.index(spymaster.view["team"]))
    let_news_out(clock, hours=1)
    assert inbox.take() == []


def test_nobody_is_alerted_while_any_tab_of_theirs_is_in_sight(site, push, clock):
    match = DuetMatch(site.room(2, "duet"))
    inbox = push.subscribe(match.indigo.visitor)
    second_tab = match.indigo.visitor.connect(match.indigo.code)
    look(match.indigo, hidden=True)
    match.play("indigo", match.cards(indigo="green")[:1])
    match.crimson.move("clue", word=CLUE, number=1)
    let_news_out(clock)
    assert inbox.lines() == []

    match.indigo.guess(match.cards(crimson="bystander")[0])
    match.indigo.move("clue", word=CLUE, number=1)
    match.crimson.guess(match.cards(indigo="bystander")[-1])
    second_tab.close()
    wait_until(lambda: Member.objects.get(number=match.indigo.number).is_hidden)
    match.crimson.move("clue", word=CLUE, number=1)
    let_news_out(clock)
    assert inbox.lines() == ["Your turn in Duet."]


def test_a_socket_that_opens_out_of_sight_is_not_looking(site, push, clock):
    spymaster, guesser, inbox = away_guesser(site, push, clock)
    guesser.visitor.connect(guesser.code, suffix="?hidden" + "&x" * 2000)
    spymaster.move("clue", word=CLUE, number=1)
    let_news_out(clock)
    assert inbox.lines() == [YOUR_TURN]


@pytest.mark.slow
def test_an_ending_and_a_rematch_are_told_but_not_to_whoever_saw_them(site, push, clock):
    match = ClassicMatch(site.room())
    inboxes = [push.subscribe(each.visitor) for each in match.sockets]
    host, *others = match.sockets
    for each in others:
        look(each, hidden=True)
    clock.advance(seconds=1)
    match.win("crimson")
    summary = host.match["outcome"]["summary"]
    look(host, hidden=True)
    let_news_out(clock)
    assert [each.lines() for each in inboxes] == [[], *[[f"Classic is over. {summary}"]] * 3]

    host.start()
    let_news_out(clock)
    for socket, inbox in zip(match.sockets, inboxes, strict=True):
        began = "A new match of Classic has begun."
        assert inbox.lines() == [YOUR_TURN if socket.sync().match["your_turn"] else began]


@pytest.mark.parametrize("overtaken_by", ["nothing", "a look", "a teammate"])
def test_an_alert_that_waited_out_the_night_goes_only_if_it_is_still_news(
    site, push, clock, overtaken_by
):
    hour = clock.now().hour
    night = {"quiet_from": hour, "quiet_until": (hour + 8) % 24}
    spymaster, guesser, inbox = away_guesser(site, push, clock, hours=night, **SLOW)
    spymaster.move("clue", word=CLUE, number=1)
    let_news_out(clock)
    clock.advance(seconds=1)
    if overtaken_by == "a look":
        go_away(guesser.visitor.connect(guesser.code))
    if overtaken_by == "a teammate":
        teammate = site.visitor().enter(guesser.code)
        teammate.do("sit", seat=guesser.seat)
        teammate.guess([card["kind"] for card in spymaster.view["cards"]].index("bystander"))
    assert inbox.lines() == []
    let_news_out(clock, hours=8)
    assert inbox.lines() == [YOUR_TURN] * (overtaken_by == "nothing")


def test_a_slow_turn_has_one_reminder_and_then_passes(site, push, clock):
    spymaster, _, inbox = away_guesser(site, push, clock, **SLOW)
    spymaster.move("clue", word=CLUE, number=1)
    heard = []
    for wait in ({"minutes": 1}, {"hours": 17}, {"hours": 1}, {"hours": 1}):
        let_news_out(clock, **wait)
        heard.append(inbox.lines())
    assert heard == [[YOUR_TURN], [], ["Your turn runs out in about 6 hours."], []]
    clock.advance(hours=5)
    for room_id in rooms_due():
        room_advance(room_id)
    assert spymaster.sync().view["turns"][0]["ending"] == "timeout"


def test_a_nudge_reaches_whoever_is_awaited_once_a_turn(site, push, clock):
    spymaster, guesser, inbox = away_guesser(site, push, clock, **SLOW)
    assert "who is waiting" in spymaster.ask("nudge")["reason"]
    spymaster.move("clue", word=CLUE, number=1)
    let_news_out(clock)
    inbox.take()
    spymaster.do("nudge")
    assert spymaster.match["nudged"]
    assert "once this turn" in spymaster.ask("nudge")["reason"]
    let_news_out(clock)
    assert inbox.lines() == [f"{spymaster.visitor.name} is waiting for your move."]

    back = guesser.visitor.connect(guesser.code)
    back.guess([card["kind"] for card in spymaster.view["cards"]].index("bystander"))
    assert not back.match["nudged"]


def test_a_nudge_that_would_reach_nobody_says_why(site):
    match = ClassicMatch(site.room(**SLOW))
    spymaster, guesser = match.spymaster, match.guesser
    assert "has the room open" in guesser.ask("nudge")["reason"]
    go_away(spymaster)
    assert f"Alerts are off for {spymaster.visitor.name}" in guesser.ask("nudge")["reason"]
    assert "slow match" in ClassicMatch(site.room()).guesser.ask("nudge")["reason"]


def test_a_shared_device_hears_of_any_of_its_players_turns(site, push, clock):
    host, other = site.room(2, "duet", **SLOW)
    other.do("sit", seat="")
    other.do("add_player", name="Gran")
    inbox = push.subscribe(other.visitor)
    go_away(other)
    host.do("deal", after=0)
    let_news_out(clock)
    assert [(each["body"], each["badge"]) for each in inbox.take()] == [("Your turn in Duet.", 1)]


def test_a_room_can_be_made_slow_but_not_for_insider(site):
    visitor = site.visitor()
    page = visitor.post("/new/", nickname="Asha", game="insider", turn_seconds=DAY)
    assert "Insider has no slow pace" in page.text
    page = visitor.post("/new/", nickname="Asha", game="duet", turn_seconds=DAY)
    room = visitor.connect(page.url.path.split("/")[2]).room
    assert (room["slow"], room["settings"]["guess_seconds"]) == (True, DAY)


def test_in_a_slow_room_being_away_costs_no_seat_and_no_hosting(site, clock):
    host, ben, *others = site.room(**SLOW)
    go_away(host, *others)
    clock.advance(days=13)
    assert ben.ask("take_over")["code"] == "not_allowed"
    assert [each["without"] for each in ben.room["deals"]] == [[]]
    ben.do("deal", after=0, without=[1])
    assert sorted(number for each in ben.room["roster"].values() for number in each) == [1, 2, 3, 4]
    clock.advance(days=1)
    ben.do("take_over")


@pytest.mark.slow
def test_your_games_puts_the_most_urgent_turn_first_with_its_time_left(site, clock):
    visitor, codes = site.visitor("Asha"), []
    for seconds in (8 * 3600, DAY, DAY, None):
        code = visitor.create_room("duet")
        host = visitor.connect(code)
        site.visitor("Ben").enter(code)
        if seconds:
            host.do("configure", clue_seconds=seconds, guess_seconds=seconds)
            host.start()
        if len(codes) == 2:
            host.move("clue", word=CLUE, number=1)
        codes.append(code)
        clock.advance(hours=1)
    page = visitor.get("/").text.replace("\xa0", " ")
    assert re.findall(r'href="/r/(\w+)/"', page) == codes
    assert re.findall(r"\d+ hours left|Your turn|In play", page) == [
        *("4 hours left", "Your turn", "21 hours left", "Your turn", "22 hours left", "In play")
    ]
    assert visitor.get("/badge.json").json() == {"count": 2}
