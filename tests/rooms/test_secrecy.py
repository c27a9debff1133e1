"""Two matches that differ only in what a seat may not know send that seat the same bytes."""

import re
from dataclasses import replace
from random import Random

import pytest

from games.rules.classic import Classic
from rooms.models import Match
from tests.support.classic import CLUE, ClassicMatch


def played_with(site, monkeypatch, *, key_seed, meant):
    """Everything that each member receives in a short match. Only cards 0 and 1 are revealed."""
    deal = Classic.deal

    def rigged(setup, _):
        dealt = deal(replace(setup, memory={"last-start": ("indigo",)}), Random(1))
        rest = ["crimson"] * 8 + ["indigo"] * 8 + ["bystander"] * 6 + ["black"]
        key = ("crimson", "bystander", *Random(key_seed).sample(rest, len(rest)))
        return replace(dealt, game=replace(dealt.game, key=key))

    players = site.room()
    code = players[0].code
    watcher = site.visitor().enter(code, watch="")
    screen = players[0].visitor.connect(code, suffix="screen/")
    everyone = [*players, watcher, screen]
    for socket in everyone:
        socket.sync().frames.clear()

    def then(act):
        act()
        for socket in everyone:
            socket.sync()

    spymaster, guesser, _, rival = players
    with monkeypatch.context() as patch:
        patch.setattr(Classic, "deal", rigged)
        then(spymaster.start)
    then(lambda: spymaster.move("clue", word=CLUE, number=2, meant=meant))
    for card in range(25):
        for socket in (guesser, rival, watcher):
            socket.try_move("lock", card=card)
    for card in (0, 1):
        then(lambda card=card: guesser.move("pick", card=card))
        then(lambda card=card: guesser.move("lock", card=card))

    def received(socket):
        frames = [{**frame, "id": None} for frame in socket.frames]
        page = socket.visitor.get(f"/r/{code}/").text
        return frames, re.sub(f'{code}|{code[:5]}-{code[5:]}|value="\\w{{64}}"', "", page)

    return [received(socket) for socket in everyone]


def test_the_key_reaches_only_the_spymasters(site, monkeypatch):
    one, other = (played_with(site, monkeypatch, key_seed=seed, meant=[]) for seed in (1, 2))
    assert [a == b for a, b in zip(one, other, strict=True)] == [False, True, False, *[True] * 3]


def test_the_cards_meant_reach_only_the_giver(site, monkeypatch):
    one, other = (played_with(site, monkeypatch, key_seed=1, meant=[card]) for card in (3, 4))
    assert [a == b for a, b in zip(one, other, strict=True)] == [False, *[True] * 5]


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
