"""S3: History, the recap, the profile and the league tell one story."""

import re
from importlib import import_module

from django.apps import apps
from django.db import connection

from rooms.models import Move, Participant, Sighting
from tests.support.accounts import export
from tests.support.claims import leave
from tests.support.classic import ClassicMatch
from tests.support.league import league_page, section, standings


def history(socket):
    return socket.visitor.get(f"/r/{socket.code}/history/").text


def names_in(markup):
    return sorted(re.findall(r"<bdi>(\w+)</bdi>", markup))


def with_a_replaced_spymaster(site):
    """The first gives a clue that wins one card. Ewa gives one that wins the rest."""
    host, *_ = sockets = site.room()
    match = ClassicMatch(sockets)
    team, first = match.team, match.spymaster
    for kinds in ([team, "bystander"], ["bystander"]):
        match.give_clue()
        for kind in kinds:
            match.guesser.guess(match.cards(kind)[0])
    sockets.append(site.visitor("Ewa").enter(host.code))
    host.do("assign", member=5, seat=f"{team}-spymaster")
    for socket in sockets:
        socket.sync()
    match.win(team)
    return first


def test_a_replaced_spymaster_and_the_replacement_both_win_and_keep_their_own_clues(site):
    first = with_a_replaced_spymaster(site)
    name = first.visitor.name
    assert section(league_page(first), "spymasters")[:2] == ["Ewa 1 8.0", f"{name} 1 1.0"]
    winners = [each for each, row in standings(first).items() if row[2]]
    assert sorted(winners) == sorted(re.findall(r"<bdi>(\w+)</bdi> \(won\)", history(first)))
    assert {name, "Ewa"} < set(winners)
    assert [each["result"] for each in export(first.visitor)["matches"]] == ["won"]


def test_every_page_names_each_player_once_and_no_latecomer_who_never_moved(site):
    host, _, _, dev, ewa = sockets = site.room(5)
    match = ClassicMatch(sockets)
    ewa.do("sit", seat="indigo-guesser")
    ewa.do("sit", seat="")
    site.visitor("Finn").enter(host.code).do("sit", seat="indigo-guesser")
    leave(dev)
    sockets[3] = site.visitor("Dev").enter(host.code)
    sockets[3].do("sit", seat="indigo-guesser")
    match.win("indigo")

    recap = host.visitor.get(host.match["outcome"]["recap"]).text
    listed = history(host).split('class="entries"')[1], recap.split('class="lineup"')[1]
    everyone = ["Asha", "Ben", "Cleo", "Dev", "Ewa"]
    assert [*map(names_in, listed), sorted(standings(host))] == [everyone] * 3
    assert standings(host)["Ewa"][1:3] == (1, 0)


def won_by_devs_second_device(site, remove, **settings):
    """Dev goes in the middle of a match, joins again, and guesses for Indigo."""
    host, *_, dev = sockets = site.room(**settings)
    match = ClassicMatch(sockets)
    if match.team != "indigo":
        match.give_clue()
        match.guesser.guess(match.cards("bystander")[0])
    remove(host, dev)
    sockets[3] = site.visitor("Dev").enter(host.code)
    sockets[3].do("sit", seat="indigo-guesser")
    match.win("indigo")
    return host


def test_a_past_series_names_each_of_its_winners_once(site):
    host = won_by_devs_second_device(site, lambda _, dev: leave(dev), series_target=1)
    (series,) = section(league_page(host), "past-series")
    assert series.endswith("Cleo Dev")


def test_someone_whose_dead_phone_the_host_removes_is_still_one_person(site):
    def remove(host, dev):
        dev.close()
        host.do("kick", member=dev.number)

    host = won_by_devs_second_device(site, remove)
    assert names_in(history(host).split('class="entries"')[1]) == ["Asha", "Ben", "Cleo", "Dev"]
    assert len(section(league_page(host), "standings")) == 4


def test_someone_who_rejoins_on_the_winning_side_has_lost_on_every_page(site):
    host, ben, *_ = sockets = site.room()
    match = ClassicMatch(sockets)
    leave(ben)
    ben = site.visitor("Ben").enter(host.code)
    ben.do("sit", seat="indigo-guesser")
    host.do("assign", member=4, seat="")
    sockets[1:] = [sockets[2], ben, site.visitor("Ewa").enter(host.code)]
    sockets[3].do("sit", seat="crimson-guesser")
    if match.team == "crimson":
        match.give_clue()
        match.guesser.guess(match.cards("bystander")[0])
    match.win("indigo")

    assert standings(host)["Ben"][1:3] == (1, 0)
    assert [each["result"] for each in export(ben.visitor)["matches"]] == ["lost"]
    assert "Lost" in ben.visitor.get("/").text


def test_a_latecomers_pick_counts_after_the_log_of_picks_is_full(site, monkeypatch):
    monkeypatch.setattr("rooms.services.play.MAX_PICKS_LOGGED", 1)
    match = ClassicMatch(site.room())
    match.give_clue()
    match.guesser.move("pick", card=0)
    ewa = site.visitor("Ewa").enter(match.guesser.code)
    ewa.do("sit", seat=f"{match.team}-guesser")
    for card in range(3):
        ewa.move("pick", card=card)
    assert Move.objects.filter(action__type="pick").count() == 2
    match.guesser.guess(match.cards("black")[0])
    assert standings(ewa)["Ewa"][1:3] == (1, 0)


def test_history_and_the_league_say_who_called_a_match_off(site):
    match = ClassicMatch(site.room())
    host, ben, *_ = match.sockets
    match.give_clue()
    host.do("abandon", match=1)
    assert "Abandoned by <bdi>Asha</bdi>" in history(ben)
    assert section(league_page(ben), "called-off") == ["Asha 1 match"]


def test_a_rating_is_provisional_and_ranks_last_until_five_matches(site):
    host, *_ = sockets = site.room()
    for winner in ["crimson", "indigo"] * 2:
        ClassicMatch(sockets).win(winner)
    sockets.append(site.visitor("Ewa").enter(host.code))
    ClassicMatch(sockets).win("crimson")
    table = standings(host)
    assert list(table)[-1] == "Ewa"
    assert table["Ewa"][3] == max((row[3] for row in table.values()), key=int)
    assert league_page(host).count('class="provisional"') == 1


def test_matches_stored_by_earlier_releases_are_brought_under_the_same_rules(site):
    replaced = with_a_replaced_spymaster(site)
    replaced.start()
    fields = "member", "seat", "result", "is_final", "is_late"
    today = list(Participant.objects.values_list(*fields))
    shown = set(Sighting.objects.values_list("browser", "seat", "dealt_to"))
    Participant.objects.filter(is_final=False).update(result="")
    Participant.objects.update(is_final=False, is_late=False)
    Sighting.objects.all().delete()

    migration = import_module("rooms.migrations.0020_fill_in_credit")
    migration.fill_in(apps, connection.schema_editor())
    assert list(Participant.objects.values_list(*fields)) == today
    spymasters = Sighting.objects.filter(seat__endswith="spymaster")
    assert set(spymasters.values_list("browser", "seat", "dealt_to")) == shown
