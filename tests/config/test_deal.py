import json
from collections import Counter
from io import StringIO

import pytest
from django.core.management import CommandError, call_command


def deal(*arguments):
    printed = StringIO()
    call_command("deal", *arguments, stdout=printed)
    return [json.loads(line) for line in printed.getvalue().splitlines()]


@pytest.mark.parametrize("game", ["classic", "express", "duet"])
def test_a_seed_gives_the_same_deals_each_of_25_words(game):
    deals = deal(game, "--count", "3", "--seed", "7")
    assert deals == deal(game, "--count", "3", "--seed", "7") != deal(game, "--count", "3")
    assert [len(set(each["words"])) for each in deals] == [25] * 3


def test_classic_prints_its_key():
    (dealt,) = deal("classic")
    assert sorted(Counter(dealt["key"]).values()) == [1, 7, 8, 9]


def test_express_prints_each_hand_with_its_targets():
    (dealt,) = deal("express")
    owner = dict(zip(dealt["words"], dealt["key"], strict=True))
    for team in ("crimson", "indigo"):
        hand = dealt["hands"][team]
        assert sorted(len(card["targets"]) for card in hand) == [0, 0, 3, 3, 3, 3]
        assert {owner[word] for card in hand for word in card["targets"]} == {team}


def test_duet_prints_both_keys():
    (dealt,) = deal("duet")
    assert [Counter(key) for key in dealt["keys"]] == [
        {"green": 9, "bystander": 13, "black": 3}
    ] * 2


def test_express_says_why_it_cannot_deal_another_language():
    with pytest.raises(CommandError, match="English"):
        deal("express", "--pack", "de")
