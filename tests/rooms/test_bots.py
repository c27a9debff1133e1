from random import Random

import pytest

from rooms.bots.model import LOADING, RETRY_AFTER, UNAVAILABLE
from rooms.models import Move, Room
from rooms.services.bot_turns import LEASE, bots_claim_turn, bots_play
from rooms.services.locking import room_locked
from tests.games.rules.random_play import random_action
from tests.support.bots import crimson_starts, game, let_bots_play, model_held_back
from tests.support.classic import ClassicMatch

pytestmark = pytest.mark.usefixtures("model")


def against_bots(site, name="classic"):
    visitor = site.visitor()
    return visitor.connect(visitor.post("/new/", game=name, bots="").url.path.split("/")[2])


def bots_in(socket):
    return [each for each in socket.sync().room["members"] if each["bot"] and each["present"]]


def watching_bots_start(site):
    """The host, whose opponents are two bots that play first."""
    (host,) = site.room(1)
    host.do("sit", seat="indigo-guesser")
    host.do("fill_with_bots")
    crimson_starts(host)
    return host


def has_revealed(socket):
    return any(card["revealed"] for card in socket.sync().view["cards"])


@pytest.mark.parametrize(
    ("name", "bots"),
    [("classic", ["hard", "medium", "medium"]), ("express", ["medium"]), ("duet", ["hard"])],
)
def test_one_tap_starts_a_game_that_bots_see_through(site, clock, name, bots):
    player, rng = against_bots(site, name), Random(1)
    assert [each["bot"] for each in bots_in(player)] == bots
    while not player.match["outcome"]:
        let_bots_play(clock, lambda: player.sync().match["your_turn"] or player.match["outcome"])
        if offered := player.view["actions"]:
            player.ask("move", step=player.match["step"], action=random_action(offered, rng))
    assert not player.room["playing"]


@pytest.mark.parametrize("pack", ["pictures", "kids"])
def test_bots_play_a_gentle_board_of_pictures_or_childrens_words(site, clock, pack):
    (host,) = site.room(1, pack=pack, options={"gentle": True})
    host.do("sit", seat="indigo-guesser")
    host.do("fill_with_bots")
    crimson_starts(host)
    let_bots_play(clock, lambda: has_revealed(host))
    assert host.view["turns"][0]["clue"]["number"] >= 1


def test_beside_a_person_a_bot_only_picks(site, clock):
    (host,) = site.room(1)
    host.do("sit", seat="crimson-guesser")
    host.do("fill_with_bots")
    host.do("add_bot", seat="crimson-guesser", strength="easy")
    crimson_starts(host)
    let_bots_play(clock, lambda: host.sync().view["picks"] and not Room.objects.get().due_at)
    assert not has_revealed(host)

    host.do("sit", seat="indigo-guesser")
    let_bots_play(clock, lambda: has_revealed(host))


def test_a_bot_stands_in_for_a_leaver_and_gives_way_to_a_newcomer(site, clock):
    match = ClassicMatch(site.room())
    leaver, watcher = match.spymaster, match.guesser
    leaver.send("leave")
    let_bots_play(clock, lambda: watcher.sync().view["phase"] == "guess")

    site.visitor().enter(watcher.code).do("sit", seat=leaver.seat)
    assert bots_in(watcher) == []


def test_a_game_with_no_person_in_it_pauses(site, clock):
    player = against_bots(site)
    player.do("sit", seat="")
    assert player.match["deserted"]
    assert Room.objects.get().due_at is None
    player.do("sit", seat="indigo-guesser")
    let_bots_play(clock, Move.objects.exists)


def test_a_turn_claimed_by_a_process_that_died_is_taken_up(site, clock):
    player = against_bots(site)
    with room_locked(Room.objects.get().pk) as locked:
        locked.now = locked.room.match.bots_due_at
        assert bots_claim_turn(locked)
    clock.advance(seconds=2 * LEASE.total_seconds())
    player.until(lambda: player.view["phase"] == "guess")


def test_a_bot_that_outlasts_its_lease_still_moves_and_only_once(site):
    against_bots(site)
    claims = []
    for _ in range(2):
        with room_locked(Room.objects.get().pk) as locked:
            locked.now = locked.room.match.bots_due_at
            claims.append((locked, bots_claim_turn(locked)))
    for locked, turns in claims:
        bots_play(locked, turns)
        assert Move.objects.count() == 1


def test_what_a_bots_clue_meant_is_secret_until_the_game_is_over(site, clock):
    host = watching_bots_start(site)
    let_bots_play(clock, lambda: host.sync().view["phase"] == "guess")
    assert "meant" not in host.view["turns"][0]["clue"]

    host.do("add_bot", seat="indigo-guesser")
    host.do("sit", seat="crimson-guesser")
    key = game().key
    host.guess(key.index("black"))
    clue = host.view["turns"][0]["clue"]
    assert [key[card] for card in clue["meant"]] == ["crimson"] * clue["number"]


@pytest.mark.usefixtures("first_use")
def test_players_are_told_while_the_model_loads(site, clock):
    with model_held_back():
        host = watching_bots_start(site)
        let_bots_play(clock, lambda: host.sync().match["bots_excuse"] == LOADING)
    let_bots_play(clock, lambda: has_revealed(host))
    assert not host.match["bots_excuse"]


@pytest.mark.usefixtures("first_use")
def test_without_the_model_the_site_says_so_until_it_can_be_had(site, clock, settings, tmp_path):
    settings.BOT_MODEL_DIR = str(tmp_path)
    host = watching_bots_start(site)
    let_bots_play(clock, lambda: host.sync().match["bots_excuse"] == UNAVAILABLE)
    assert host.view["phase"] == "clue"

    settings.BOT_MODEL_DIR = ""
    clock.advance(seconds=RETRY_AFTER.total_seconds())
    let_bots_play(clock, lambda: has_revealed(host))


@pytest.mark.usefixtures("first_use")
def test_express_needs_no_model(site, clock, settings, tmp_path):
    settings.BOT_MODEL_DIR = str(tmp_path)
    player = against_bots(site, "express")
    if player.match["your_turn"]:
        player.move("pass")
    let_bots_play(clock, lambda: any(turn["clue"] for turn in player.sync().view["turns"]))
    assert not player.match["bots_excuse"]


def test_the_lobby_says_when_a_pack_is_beyond_the_bots(site):
    (host,) = site.room(1)
    host.do("fill_with_bots", strength="easy")
    assert {each["bot"] for each in bots_in(host)} == {"easy"}
    host.do("configure", pack="hi")
    assert "only English" in host.room["no_bots"]
    assert host.ask("start", after=0)["reason"] == host.room["no_bots"]
    assert host.ask("add_bot", seat="indigo-guesser")["code"] == "no_bots"


def test_bots_leave_when_the_room_turns_to_insider(site):
    (host,) = site.room(1)
    host.do("fill_with_bots")
    host.do("configure", game="insider")
    assert bots_in(host) == []
    assert "needs people" in site.visitor().post("/new/", game="insider", bots="").text
    assert Room.objects.count() == 1
