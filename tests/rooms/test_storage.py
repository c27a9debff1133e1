"""What one address, and one member, may store in an hour."""

import re
from collections import Counter
from datetime import timedelta
from random import Random

import pytest
from django.contrib.sessions.models import Session
from django.core.cache import cache

from accounts.limits import Allowance
from accounts.models import IdempotencyRecord
from daily import days
from daily.models import Attempt
from games.rules.engine import Refusal
from rooms.models import Match, Message
from tests.daily.daily_player import let_the_bot_move
from tests.daily.players import perfect
from tests.support.accounts import PASSWORD
from tests.support.classic import CLUE
from tests.support.direct import DirectVisitor, direct_room, on_turn


@pytest.fixture(autouse=True)
def _fresh(db, clock, static_files):
    cache.clear()


@pytest.fixture
def use_up(settings, monkeypatch):
    monkeypatch.setattr("accounts.limits.BATCH", 1)

    def use_up(limit="storage"):
        settings.RATE_LIMITS = settings.RATE_LIMITS | {limit: (0, 3600)}

    return use_up


@pytest.mark.parametrize(
    ("limit", "cause"), [("storage", "Your network has"), ("member storage", "You have")]
)
def test_a_command_that_stores_is_refused_and_changes_nothing(use_up, limit, cause):
    host, *_ = direct_room()
    use_up(limit)
    for refusal in (
        host.ask("start", after=0),
        host.ask("chat", text="Hello"),
        host.ask("add_player", name="Gran"),
        host.ask("report", member=2),
    ):
        assert refusal.code == "too_fast"
        assert f"{cause} stored too much for now. Try again in" in refusal.reason
    assert (Match.objects.count(), Message.objects.count(), host.newest_member()) == (0, 0, 4)


def test_people_can_still_leave_and_stop_a_match(use_up):
    host, ben, cleo, _ = direct_room()
    host.start()
    use_up()
    ben.do("leave")
    host.do("kick", member=cleo.member.number)
    host.abandon()


@pytest.mark.slow
def test_a_match_can_be_finished_once_its_network_has_stored_too_much(use_up):
    players = direct_room()
    players[0].start()
    use_up()
    play_classic_to_the_end(players, chat_lines=0)
    assert players[0].ask("start", after=1).code == "too_fast"


def test_one_player_cannot_spend_the_reserve_for_moves(use_up, settings):
    players, neighbours = direct_room(), direct_room()
    for room in players, neighbours:
        room[0].start()
    on_turn(players, "spymaster").move("clue", word=CLUE, number=1)
    use_up()
    settings.RATE_LIMITS |= {"member move reserve": (500, 3600)}

    guesser = on_turn(players, "guesser")
    guesser.move("pick", card=0)
    guesser.move("pick", card=1)
    with pytest.raises(Refusal, match="Your network has stored too much"):
        guesser.move("pick", card=2)
    on_turn(neighbours, "spymaster").move("clue", word=CLUE, number=1)

    use_up("move reserve")
    with pytest.raises(Refusal, match="Your network has stored too much"):
        on_turn(neighbours, "guesser").move("pick", card=0)


def test_signing_in_has_a_reserve_of_its_own(use_up):
    form = {"login": "asha@example.org", "password": PASSWORD}
    DirectVisitor().submit("/accounts/signup/", email=form["login"], password1=PASSWORD)
    use_up()
    use_up("move reserve")
    DirectVisitor().submit("/accounts/login/", **form)
    use_up("sign-in reserve")
    assert DirectVisitor().post("/accounts/login/", **form).status_code == 429


def test_moves_seldom_touch_the_cache(monkeypatch):
    players = direct_room()
    players[0].start()
    on_turn(players, "spymaster").move("clue", word=CLUE, number=1)
    guesser, spent = on_turn(players, "guesser"), []
    monkeypatch.setattr(Allowance, "spend", lambda allowance, amount: spent.append(amount))
    for card in range(20):
        guesser.move("pick", card=card)
    assert len(spent) <= 1


def test_a_form_is_refused_and_leaves_no_record(use_up):
    use_up()
    response = DirectVisitor().post("/accounts/logout/")
    assert (response.status_code, "stored too much" in response.text) == (429, True)
    assert not IdempotencyRecord.objects.exists()


def test_a_guests_huge_forms_do_not_use_up_their_neighbours_storage(settings):
    settings.RATE_LIMITS = settings.RATE_LIMITS | {"storage": (100_000, 3600)}
    assert DirectVisitor().post("/new/", nickname="a" * 200_000).status_code == 200
    DirectVisitor().create_room()


def test_people_can_still_sign_out_and_delete_their_data(use_up):
    account, guest = DirectVisitor(), DirectVisitor().create_room()
    account.submit("/accounts/signup/", email="asha@example.org", password1=PASSWORD)
    use_up()
    account.submit("/accounts/logout/")
    guest.submit("/accounts/delete/")


@pytest.mark.parametrize(("method", "path"), [("get", "/"), ("post", "/nowhere/")])
def test_a_page_that_would_make_a_session_is_refused(use_up, method, path):
    guest = DirectVisitor().create_room()
    del guest.http.cookies["sessionid"]
    use_up()
    assert getattr(guest.http, method)(path).status_code == 429
    assert Session.objects.count() == 1
    assert DirectVisitor().http.get("/").status_code == 200


@pytest.fixture
def spending(monkeypatch):
    """What has been spent of each limit since the last look, by the address and by the rest."""
    spent, made = Counter(), Allowance.__init__

    def note(allowance, limit, spender):
        made(allowance, limit, spender)
        allowance.spend = allowance.spend_in_batches = lambda amount=1: spent.update(
            {limit: amount}
        )

    def since_last_look(*, times):
        scaled = Counter({limit: amount * times for limit, amount in spent.items()})
        spent.clear()
        return scaled

    monkeypatch.setattr(Allowance, "__init__", note)
    return since_last_look


def play_classic_to_the_end(players, *, chat_lines):
    """A long match: a card a turn, with three picks and some chat for each."""
    host = players[0]
    while not (game := host.game()[1]).outcome:
        spymaster, guesser = on_turn(players, "spymaster"), on_turn(players, "guesser")
        view = game.view("crimson-spymaster")
        hidden = [n for n, card in enumerate(view["cards"]) if not card["revealed"]]
        own = next(n for n in hidden if view["cards"][n]["kind"] == view["team"])
        spymaster.move("clue", word=CLUE, number=1)
        for card in (*[n for n in hidden if n != own][:2], own):
            guesser.move("pick", card=card)
        for _ in range(chat_lines):
            guesser.do("chat", text="I think it might be that one, unless it is the other")
        guesser.move("lock", card=own)
        if not host.game()[1].outcome:
            guesser.move("end_turn")


def limits_met(settings, spent):
    an_hour = {
        name: most * 3600 / seconds for name, (most, seconds) in settings.RATE_LIMITS.items()
    }
    return {name: amount for name, amount in spent.items() if amount > an_hour[name]}


def by_the_address(spent):
    return {name: spent[name] for name in spent.keys() - {"member storage", "messages"}}


@pytest.mark.slow
def test_a_hall_of_200_plays_for_an_hour_and_meets_no_limit(settings, spending):
    """One table of four plays once. The hall is fifty tables, each with ten matches."""
    players = direct_room()
    for number, player in enumerate(players):
        player.post("/accounts/login/", login=f"{number}@example.org", password="a slip")
        DirectVisitor().submit(
            "/accounts/signup/", email=f"{number}@example.org", password1=PASSWORD
        )
    arriving = spending(times=50)
    players[0].start()
    play_classic_to_the_end(players, chat_lines=2)
    a_table = spending(times=10)
    hall = arriving + Counter({name: 50 * amount for name, amount in a_table.items()})
    assert hall["storage"] > 10_000_000
    assert limits_met(settings, by_the_address(hall)) == {}
    assert limits_met(settings, a_table) == {}


def test_a_hall_of_200_practises_for_an_hour_and_meets_no_limit(settings, spending, clock):
    """Each plays a board every five minutes."""
    visitor = DirectVisitor()
    visitor.submit("/daily/play/")
    arriving = spending(times=200)
    visitor.submit(f"/daily/{days.day_of(days.todays_number()) - timedelta(days=1)}/practice/")
    visitor.now_in(Attempt.objects.get(is_practice=True).match.room.code)
    while not (game := let_the_bot_move(visitor.code, clock)).outcome:
        for action in perfect(game, Random(0)):
            visitor.do("move", step=f"1.{game.step}", action=action)
    assert limits_met(settings, by_the_address(arriving + spending(times=200 * 12))) == {}


def test_a_hall_of_200_can_all_slip_as_they_arrive(settings):
    def most(name):
        return int(re.match(r"\d+", settings.ACCOUNT_RATE_LIMITS[name])[0])

    assert settings.RATE_LIMITS["wrong room codes"][0] >= 3 * 200
    assert settings.RATE_LIMITS["claims"][0] >= 2 * 200
    assert min(most("signup"), most("login")) >= 2 * 200
    assert most("login_failed") > 200
