"""An evening, summed up to share."""

import html
import re

from tests.rooms.test_league import play
from tests.support.classic import CLUE, ClassicMatch


def summary(socket):
    """The lines of the text to share."""
    page = socket.visitor.get(f"/r/{socket.code}/summary/").text
    found = re.search(r"<textarea[^>]*>(.*?)</textarea>", page, re.DOTALL)
    return html.unescape(found[1]).splitlines() if found else []


def test_it_has_the_matches_who_won_most_and_the_best_clue_but_no_way_in(site):
    asha, ben, cleo, dev = site.room()
    assert summary(dev) == []
    match = play(asha, ben, cleo, dev, winner=None)
    giver, team = match.spymaster.visitor.name, match.team
    match.spymaster.move("clue", word=" Splendid\u202e ", number=9)
    for card in match.cards(team):
        match.guesser.guess(card)
    play(asha, cleo, ben, dev, winner=team)
    play(asha, ben, cleo, dev, winner=None)
    asha.do("abandon", match=3)

    *lines, link = summary(dev)
    assert lines == [
        "We played 2 matches on Cluehouse.",
        f"🏆 Most wins: {'Asha' if team == 'crimson' else 'Dev'}, with 2 wins.",
        f"💡 Best clue: “Splendid” by {giver}, which found 9 cards.",
    ]
    assert re.fullmatch(r"https?://[^/]+/", link)


def test_a_long_break_starts_a_new_evening_and_a_new_season_does_not(site, clock):
    asha, ben, cleo, dev = site.room()
    play(asha, ben, cleo, dev)
    clock.advance(hours=4)
    play(asha, ben, cleo, dev, winner="indigo")
    asha.visitor.post(f"/r/{asha.code}/league/", season=1)
    clock.advance(hours=3)
    play(asha, ben, cleo, dev, winner="indigo")
    assert summary(asha)[:2] == [
        "We played 2 matches on Cluehouse.",
        "🏆 Most wins: Cleo and Dev, with 2 wins.",
    ]


def test_a_match_under_way_gives_nothing_away(site):
    match = ClassicMatch(site.room())
    match.give_clue()
    match.guesser.guess(match.cards(match.team)[0])
    assert CLUE not in match.guesser.visitor.get(f"/r/{match.guesser.code}/summary/").text


def test_only_members_see_it(site):
    (host,) = site.room(1)
    assert "Your nickname" in site.visitor().get(f"/r/{host.code}/summary/").text
