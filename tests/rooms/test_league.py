"""S3: the room's league."""

from io import BytesIO

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from PIL import Image

from rooms.league.reading import seasons_of
from rooms.models import Room
from rooms.services.league import league_catch_up
from rooms.tasks import tally_leagues
from tests.support.accounts import device_link, export
from tests.support.classic import ClassicMatch
from tests.support.duet import DuetMatch
from tests.support.insider import InsiderRound
from tests.support.league import league_page, section, standings
from tests.support.sharing import shared_room, take

SEATS = "crimson-spymaster", "crimson-guesser", "indigo-spymaster", "indigo-guesser"


def play(host, *others, winner="crimson"):
    """The first two are Crimson, and the next two Indigo."""
    sockets = [host, *others]
    for socket in sockets:
        socket.do("sit", seat="")
    for socket, seat in zip(sockets, SEATS, strict=True):
        socket.do("sit", seat=seat)
    match = ClassicMatch(sockets)
    if winner:
        match.win(winner)
    return match


def records(socket, season=""):
    return {name: (played, won) for name, (_, played, won, _) in standings(socket, season).items()}


@pytest.mark.slow
def test_people_are_counted_across_changing_teams(site):
    asha, ben, cleo, dev = site.room(series_target=3)
    play(asha, ben, cleo, dev)
    standings(asha)  # The rest is added to what this stores.
    play(asha, cleo, ben, dev)
    play(ben, asha, dev, cleo)

    table, page = standings(dev), league_page(dev)
    assert {name: row[:3] for name, row in table.items()} == {
        "Asha": ("✓✓✓", 3, 3),
        "Ben": ("✓✕✓", 3, 2),
        "Cleo": ("✕✓✕", 3, 1),
        "Dev": ("✕✕✕", 3, 0),
    }
    ratings = [int(row[3]) for row in table.values()]
    assert list(table) == ["Asha", "Ben", "Cleo", "Dev"]
    assert ratings[0] > ratings[1] > 1000 > ratings[2] > ratings[3]
    assert section(page, "roles")[:3] == [
        "Asha",
        "Classic · Guesser 1 1",
        "Classic · Spymaster 2 2",
    ]
    assert section(page, "partnerships") == ["Asha Ben Won 2 of 2"]
    gains = [f"{name} {int(row[3]) - 1000:+}" for name, row in table.items()]
    assert section(page, "trends") == gains
    (series,) = section(page, "past-series")
    assert series.startswith("Series 1 Crimson won it")
    assert series.endswith("Asha Ben")
    assert export(asha.visitor)["leagues"] == [
        {"room": asha.code, "season": 1, "played": 3, "won": 3, "rating": ratings[0]}
    ]


def test_a_league_goes_by_its_rooms_name_and_never_by_its_code(site):
    (host,) = site.room(1)
    assert ">Our league</h1>" in league_page(host)
    host.do("name_room", name="Friday night")
    assert ">League of <bdi>Friday night</bdi></h1>" in league_page(host)


def test_a_large_teams_equal_partnerships_are_not_listed(site):
    sockets = site.room(8)
    for _ in range(2):
        ClassicMatch(sockets).win("crimson")
    assert [won for *_, won, _ in standings(sockets[0]).values()].count(2) == 4
    assert section(league_page(sockets[0]), "partnerships") == []


def test_a_spymaster_is_credited_with_their_own_teams_cards(site):
    match = ClassicMatch(site.room())
    first = match.spymaster.visitor.name
    for kinds in ([match.team] * 3 + [match.other_team], ["bystander"], ["black"]):
        match.give_clue()
        for kind in kinds:
            match.guesser.guess(match.cards(kind)[0])
    assert section(league_page(match.sockets[0]), "spymasters")[0] == f"{first} 2 1.5"


def test_leaving_or_changing_sides_does_not_dodge_a_loss(site):
    asha, ben, cleo, dev = site.room()
    match = play(asha, ben, cleo, dev, winner=None)
    if match.team == "indigo":
        match.give_clue()
        dev.guess(match.cards("bystander")[0])
    ewa = site.visitor("Ewa").enter(asha.code)
    ewa.do("sit", seat="indigo-guesser")
    dev.do("sit", seat="crimson-guesser")
    cleo.do("sit", seat="")
    match.win("crimson")
    assert records(asha) == {"Asha": (1, 1), "Ben": (1, 1), "Cleo": (1, 0), "Dev": (1, 0)}


def test_a_latecomer_who_made_a_move_counts_too(site):
    match = ClassicMatch(site.room())
    team, host = match.team, match.sockets[0]
    match.give_clue()
    ewa = site.visitor("Ewa").enter(host.code)
    ewa.do("sit", seat=f"{team}-guesser")
    for card in match.cards(team):
        ewa.guess(card)
    assert (len(records(host)), records(host)["Ewa"]) == (5, (1, 1))


def test_a_bot_has_no_row_and_its_match_changes_no_rating(site, clock):
    host, ben, cleo = site.room(3)
    for socket in (host, ben, cleo):
        socket.do("sit", seat="")
    for socket, seat in zip((host, ben, cleo), SEATS, strict=False):
        socket.do("sit", seat=seat)
    host.do("add_bot", seat="indigo-guesser")
    match = ClassicMatch([host, ben, cleo])
    if match.team == "indigo":
        host.do("abandon", match=1)
        match = ClassicMatch([host, ben, cleo])
    match.win("crimson")
    assert standings(host) == {
        "Asha": ("✓", 1, 1, "–"),
        "Ben": ("✓", 1, 1, "–"),
        "Cleo": ("✕", 1, 0, "–"),
    }


def test_duets_best_runs_come_first_and_change_no_rating(site):
    sockets = site.room(2, "duet")
    for found in (1, 3):
        match = DuetMatch(sockets)
        match.play("crimson", match.cards(crimson="green")[:found])
        match.play("indigo", match.cards(indigo="black")[:1])
    runs = section(league_page(sockets[0]), "runs")
    assert runs == ["Asha Ben 3 found in 2 turns", "Asha Ben 1 found in 2 turns"]
    assert standings(sockets[0])["Ben"] == ("✕✕", 2, 0, "–")


def test_insider_is_counted_by_role(site):
    game = InsiderRound(site.room(4, "insider"))
    insider, scapegoat = game.insider, game.commoners[0]
    game.open_ballot()
    for socket in game.sockets:
        socket.move("vote", seat=(insider if socket is scapegoat else scapegoat).seat)
    assert section(league_page(insider), "roles")[:2] == [
        insider.visitor.name,
        "Insider · Insider 1 1",
    ]


def test_players_who_share_a_device_each_have_a_row(site):
    device = shared_room(site, 2, "duet")
    device.start()
    black = [card["mine"] for card in take(device).view["cards"]].index("black")
    device.move("clue", word="zebrawood", number=1)
    take(device).guess(black)
    assert records(device) == {"Asha": (1, 0), "Ben": (1, 0)}


@pytest.mark.slow
def test_merged_guests_are_one_person_and_stay_one_when_deleted(site):
    asha, ben, cleo, dev = site.room()
    play(asha, ben, cleo, dev)
    dev.do("sit", seat="")
    laptop = site.visitor("Dev again").enter(asha.code, watch="")
    play(asha, laptop, cleo, ben)
    assert len(records(asha)) == 5

    laptop.visitor.post(device_link(dev.visitor))
    assert (len(records(asha)), records(asha)["Dev again"]) == (4, (2, 1))
    laptop.visitor.post("/accounts/delete/")
    assert (len(records(asha)), records(asha)["Former player"]) == (4, (2, 1))
    assert "Dev" not in league_page(asha)


@pytest.mark.slow
def test_the_host_closes_a_season_which_keeps_its_table(site):
    asha, ben, cleo, dev = site.room()
    address = f"/r/{asha.code}/league/"
    assert "No match has ended" in asha.visitor.post(address, season=1).text
    play(asha, ben, cleo, dev)
    running = play(asha, ben, cleo, dev, winner=None)
    assert "Only the host" in ben.visitor.post(address, season=1).text
    asha.visitor.post(address, season=1)
    assert "already been closed" in asha.visitor.post(address, season=1).text
    running.win("indigo")
    assert (records(ben, "1/")["Asha"], records(ben)["Asha"]) == ((1, 1), (1, 0))
    assert standings(ben, "1/")["Asha"][3] == standings(ben)["Cleo"][3]
    assert ben.visitor.get(f"{address}3/").status_code == 404


@pytest.mark.parametrize("page", ["", "1.png"])
def test_only_members_see_the_league(site, page):
    sockets = site.room()
    play(*sockets)
    assert "Your nickname" in site.visitor().get(f"/r/{sockets[0].code}/league/{page}").text


def test_the_picture_is_drawn_whatever_the_names(site):
    sockets = site.room()
    sockets[1].do("rename", name="आशा")
    play(*sockets)
    picture = sockets[0].visitor.get(f"/r/{sockets[0].code}/league/1.png").content
    assert Image.open(BytesIO(picture)).size == (1200, 630)


def test_once_the_task_has_run_no_match_is_read_again(site):
    sockets = site.room()
    play(*sockets)
    tally_leagues()
    with CaptureQueriesContext(connection) as queries:
        league = league_catch_up(seasons_of(Room.objects.get())[-1])
    assert league.tally.matches == 1
    assert not [each for each in queries if "rooms_participant" in each["sql"]]
