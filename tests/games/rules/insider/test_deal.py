from collections import Counter
from itertools import pairwise

import pytest

from games.rules.engine import SPECTATOR, Refusal
from games.rules.insider import Insider
from games.words.insider_words import insider_words
from games.words.packs import Card, Pack, built_in_pack
from tests.games.rules.insider.rounds import ANN, SWITCHES, Match, deal

CUSTOM = Pack("custom", "", tuple(Card(f"thing {number}") for number in range(25)))


def games_in_one_room(count, **setup):
    memory = {}
    for seed in range(count):
        dealt = deal(seed, memory=memory, **setup)
        memory = {**memory, **dealt.memory}
        yield dealt.game


def words_in_one_room(count, **setup):
    return [game.layout()["word"] for game in games_in_one_room(count, **setup)]


def layouts_through_every_new_deal(game):
    match = Match(game)
    yield match.game.layout()
    while "redeal" in match.offered(ANN):
        match.play(ANN, "redeal")
        yield match.game.layout()


@pytest.mark.parametrize("players", range(4, 9))
def test_deal_makes_one_public_master_one_insider_and_commoners(players):
    game = deal(players=players).game
    roles = game.layout()["roles"]
    assert Counter(roles) == {"master": 1, "insider": 1, "commoner": players - 2}
    assert game.view(SPECTATOR)["master"] == game.seats[roles.index("master")].key


@pytest.mark.parametrize("players", [0, 3, 9])
def test_too_few_or_too_many_players_are_told_how_many_it_takes(players):
    with pytest.raises(Refusal, match="Insider takes 4 to 8 players"):
        deal(players=players)


def test_seats_follow_the_lineup_whatever_the_roles():
    deals = [deal(seed, players=4) for seed in range(20)]
    assert len({each.game.seats for each in deals}) == 1
    for each in deals:
        assert each.seating == {10: "seat-1", 11: "seat-2", 12: "seat-3", 13: "seat-4"}


def test_no_seat_is_open_to_someone_who_has_held_another():
    seats = deal().game.seats
    assert not any(a.secrets <= b.secrets for a in seats for b in seats if a != b)


def test_roles_are_drawn_afresh_so_an_insider_can_be_one_twice_running():
    roles = [game.layout()["roles"] for game in games_in_one_room(100)]
    insiders = [each.index("insider") for each in roles]
    assert set(insiders) == {each.index("master") for each in roles} == set(range(5))
    assert any(first == second for first, second in pairwise(insiders))


@pytest.mark.parametrize(("options", "tier"), [({}, "easy"), ({"tier": "hard"}, "hard")])
def test_room_meets_every_word_of_its_tier_before_any_repeats(options, tier):
    words = insider_words(tier)
    assert sorted(words_in_one_room(len(words), **options)) == sorted(words)


def test_custom_pack_goes_round_again_with_never_the_same_word_twice_running():
    words = words_in_one_room(200, pack=CUSTOM)
    assert set(words[:25]) == set(words[25:50]) == {card.word for card in CUSTOM.cards}
    assert all(first != second for first, second in pairwise(words))


def test_another_language_uses_its_own_list_whatever_the_tier():
    pack = built_in_pack("hi")
    assert set(words_in_one_room(10, pack=pack, tier="hard")) <= set(insider_words("hi"))


def test_new_deal_draws_the_roles_again():
    layouts = [list(layouts_through_every_new_deal(deal(seed).game)) for seed in range(200)]
    insiders = {tuple(each["roles"].index("insider") for each in run[:2]) for run in layouts}
    assert len(insiders) == 5 * 5


def test_new_deal_always_changes_the_word_even_as_the_pack_runs_out():
    for game in games_in_one_room(60, pack=CUSTOM):
        assert len({layout["word"] for layout in layouts_through_every_new_deal(game)}) == 4


@pytest.mark.parametrize("new_deals", range(4))
def test_words_played_through_new_deals_are_struck_off_and_unplayed_spares_are_not(new_deals):
    memory, words = {}, []
    for seed in range(50):
        dealt = deal(seed, memory=memory, pack=CUSTOM)
        match = Match(dealt.game)
        words.append(match.game.layout()["word"])
        for _ in range(new_deals):
            match.play(ANN, "redeal")
            words.append(match.game.layout()["word"])
        memory = {**dealt.memory, **match.game.remember(dealt.memory)}
    assert set(words[:25]) == {card.word for card in CUSTOM.cards}
    assert all(first != second for first, second in pairwise(words))


def test_objects_that_a_master_types_are_not_remembered():
    match = Match(deal(everyday_objects=True).game)
    match.play(ANN, "redeal")
    assert match.game.remember({}) == {}


def test_lobby_labels_the_variations_as_suggestions_and_the_vote_as_a_house_rule():
    options = {option.key: option for option in Insider.spec.options}
    assert len(SWITCHES) == 5
    assert all(options[key].explanation.startswith("House suggestion") for key in SWITCHES)
    assert Insider.spec.note.startswith("House rule")
    assert options["tier"].default == "easy"
