"""Two matches that differ only in what a seat may not know send that seat the same bytes."""

from dataclasses import replace
from random import Random

import pytest

from games.rules.classic import Classic
from rooms.models import Match
from tests.support.audience import Audience, who_can_tell
from tests.support.classic import CLUE, ClassicMatch


def played_with(site, monkeypatch, *, key_seed, meant):
    """Everything that each member receives in a short match. Only cards 0 and 1 are revealed."""
    rest = ["crimson"] * 8 + ["indigo"] * 8 + ["bystander"] * 6 + ["black"]
    key = ("crimson", "bystander", *Random(key_seed).sample(rest, len(rest)))
    audience = Audience(site, site.room())
    audience.deal(monkeypatch, Classic, lambda game: replace(game, key=key))
    audience.move("crimson-spymaster", "clue", word=CLUE, number=2, meant=meant)
    for card in range(25):
        for seat in ("crimson-guesser", "indigo-guesser", ""):
            audience.at(seat).try_move("lock", card=card)
    for card in (0, 1):
        audience.guess("crimson-guesser", card)
    return audience.received()


def test_the_key_reaches_only_the_spymasters(site, monkeypatch):
    one, other = (played_with(site, monkeypatch, key_seed=seed, meant=[]) for seed in (1, 2))
    assert who_can_tell(one, other) == {"crimson-spymaster", "indigo-spymaster"}


def test_the_cards_meant_reach_only_the_giver(site, monkeypatch):
    one, other = (played_with(site, monkeypatch, key_seed=1, meant=[card]) for card in (3, 4))
    assert who_can_tell(one, other) == {"crimson-spymaster"}


def test_whoever_has_seen_the_key_can_neither_guess_nor_chat(site):
    spymaster = ClassicMatch(site.room()).at("indigo-spymaster")
    assert spymaster.ask("chat", text="Try the top left")["code"] == "muted"
    spymaster.do("sit", seat="")
    assert spymaster.ask("sit", seat="indigo-guesser")["code"] == "seen_secrets"
    assert spymaster.ask("chat", text="Try the top left")["code"] == "muted"


def test_leaving_and_joining_again_does_not_unsee_the_key(site):
    spymaster = ClassicMatch(site.room()).at("indigo-spymaster")
    spymaster.send("leave")
    spymaster.close_code()
    back = spymaster.visitor.enter(spymaster.code, nickname="Someone new")
    assert back.ask("sit", seat="indigo-guesser")["code"] == "seen_secrets"


@pytest.mark.parametrize("is_abandoned", [False, True])
def test_an_unfinished_match_has_no_recap(site, is_abandoned):
    host, *_ = site.room()
    host.start()
    if is_abandoned:
        host.do("abandon", match=1)
    assert host.visitor.get(Match.objects.get().get_absolute_url()).status_code == 404
