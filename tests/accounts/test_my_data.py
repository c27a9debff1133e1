"""The profile, the download, and deleting it all."""

import json
import re

import pytest
from django.apps import apps
from django.core import serializers

from accounts.models import Player, User
from rooms.models import CustomPack
from tests.support.accounts import (
    SHUT_OUT,
    export,
    is_signed_in,
    present,
    reauthenticate,
    second_device,
    sign_in,
    sign_up,
)
from tests.support.classic import ClassicMatch
from tests.support.packs import link_of, use_words

WORDS = [f"WORD{letter}" for letter in "ABCDEFGHIJKLMNOPQRSTUVWXY"]


def results(visitor):
    """Played, won, lost and drawn, by game."""
    rows = re.findall(r'<th scope="row">(\w+)</th>(.*)', visitor.get("/accounts/profile/").text)
    return {game: [int(each) for each in re.findall(r"\d+", cells)] for game, cells in rows}


def everything_stored():
    return serializers.serialize(
        "json", [row for model in apps.get_models() for row in model.objects.all()]
    )


def delete(visitor):
    if is_signed_in(visitor):
        reauthenticate(visitor)
    assert "has been deleted" in visitor.post("/accounts/delete/").text


def test_looking_at_the_pages_makes_no_player(site):
    visitor = site.visitor()
    for path in ("/accounts/profile/", "/accounts/export/", "/accounts/delete/", "/privacy/"):
        assert visitor.get(path).status_code == 200
    assert not Player.objects.exists()


@pytest.mark.slow
def test_the_profile_counts_finished_matches_by_game(site):
    sockets = site.room()
    for winner in ("crimson", "crimson", "indigo"):
        ClassicMatch(sockets).win(winner)
    ClassicMatch(sockets)
    sockets[0].do("abandon", match=4)
    assert results(sockets[0].visitor) == {"Classic": [3, 2, 1, 0]}
    assert results(sockets[2].visitor) == {"Classic": [3, 1, 2, 0]}


@pytest.mark.slow
def test_the_download_holds_what_is_mine_and_nothing_of_others(site):
    sockets = asha, ben, *_ = site.room()
    sign_up(asha.visitor)
    asha = sockets[0] = asha.visitor.connect(asha.code)
    use_words(asha, WORDS)
    link = link_of(asha)
    asha.do("chat", text="नमस्ते <b>")
    ben.do("chat", text="From somebody else")
    ClassicMatch(sockets).win("crimson")

    response = asha.visitor.get("/accounts/export/")

    data = response.json()
    assert response.headers["Content-Disposition"].startswith("attachment")
    assert data["account"]["addresses"][0]["email"] == "asha@example.org"
    assert [(each["code"], each["nickname"]) for each in data["rooms"]] == [(asha.code, "Asha")]
    assert [(each["seat"], each["result"]) for each in data["matches"]] == [(asha.seat, "won")]
    assert [each["text"] for each in data["messages"]] == ["नमस्ते <b>"]
    assert [(each["words"], each["link"]) for each in data["packs"]] == [(WORDS, link)]
    assert "Ben" not in response.text
    assert User.objects.get().password not in response.text


@pytest.mark.slow
@pytest.mark.parametrize(("game", "players"), [("classic", 4), ("duet", 2), ("insider", 5)])
def test_dealing_a_match_adds_nothing_to_the_download(site, game, players):
    sockets = site.room(players, game)
    before = [export(socket.visitor) for socket in sockets]
    sockets[0].start()
    assert [export(socket.visitor) for socket in sockets] == before


@pytest.mark.parametrize("has_account", [False, True])
def test_a_deleted_player_leaves_history_whole_but_no_trace_of_themselves(site, has_account):
    sockets = asha, ben, *_ = site.room(series_target=2)
    asha.do("rename", name="Asha Unique")
    asha.do("chat", text="My own words")
    ben.do("chat", text="Ben's words")
    ben.do("report", member=asha.number)
    ClassicMatch(sockets).win("crimson")
    recap = ben.match["outcome"]["recap"]
    if has_account:
        sign_up(asha.visitor)
        asha = second_device(asha.visitor).connect(asha.code)

    delete(sockets[0].visitor)

    assert asha.close_code() in SHUT_OUT
    assert present(ben) == ["Ben", "Cleo", "Dev"]
    assert ben.room["host"] == ben.number
    assert ben.room["series"]["wins"] == {"crimson": 1, "indigo": 0}
    assert [message["text"] for message in ben.chat] == ["Ben's words"]
    assert "Unique" not in json.dumps(ben.room)
    for page in (recap, f"/r/{ben.code}/history/"):
        assert "Former player" in ben.visitor.get(page).text
    assert not re.search("Asha Unique|asha@|My own words", everything_stored())


def test_a_match_goes_on_when_a_player_deletes_themselves(site):
    watcher = site.visitor("Ewa")
    match = ClassicMatch(site.room())
    leaver, seat = match.guesser, match.guesser.seat
    match.sockets.remove(leaver)
    match.sockets.append(newcomer := watcher.enter(leaver.code))

    delete(leaver.visitor)

    newcomer.do("sit", seat=seat)
    match.win("crimson")
    assert newcomer.match["outcome"]["team"] == "crimson"


def test_deleting_an_account_asks_for_its_password(site):
    asha = sign_up(site.visitor("Asha"))
    assert asha.post("/accounts/delete/").url.path == "/accounts/reauthenticate/"
    assert User.objects.exists()

    reauthenticate(asha, then="/accounts/delete/")
    assert "not correct" in sign_in(asha).text


def test_a_deletion_given_up_at_the_password_is_not_carried_out_by_a_later_look(site):
    asha = sign_up(site.visitor("Asha"))
    asha.post("/accounts/delete/")

    assert asha.get("/accounts/delete/").url.path == "/accounts/delete/"
    reauthenticate(asha, then="/accounts/email/")

    assert is_signed_in(asha)


@pytest.mark.slow
def test_a_deleted_players_pack_stays_only_while_a_room_plays_with_it(site):
    asha, ben = site.room(2)
    use_words(asha, [*WORDS, "DISCARDED"])
    use_words(asha, WORDS)
    link = link_of(asha)
    delete(asha.visitor)
    assert ben.visitor.get(link).status_code == 404
    assert list(CustomPack.objects.values_list("owner", "words")) == [(None, WORDS)]
    assert ben.sync().room["settings"]["pack"] == "custom"
