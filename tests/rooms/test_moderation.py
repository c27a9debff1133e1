"""Players' reports, and the operator's admin."""

import re

import pytest
from django.apps import apps
from django.contrib import admin
from django.contrib.auth.models import Permission
from django.urls import reverse

from accounts.models import Player, User
from rooms.models import Report, Room
from rooms.moderation.reports import MAX_REPORTS_BY_MEMBER
from tests.support.accounts import SHUT_OUT, is_shut_out, operator, present, sign_up
from tests.support.classic import ClassicMatch
from tests.support.express import ExpressMatch


def say(socket, text, **fields):
    """Returns the fields that report the message."""
    socket.do("chat", text=text, **fields)
    return {"member": socket.number, "at": socket.chat[-1]["at"]}


def act(visitor, action, row):
    page = f"/admin/{row._meta.app_label}/{row._meta.model_name}/"
    return visitor.post(page, action=action, _selected_action=row.pk)


def reports():
    return list(Report.objects.order_by("pk").values_list("name", "message"))


def test_a_report_keeps_the_name_or_message_as_it_stood(site, clock):
    asha, ben = site.room(2)
    clock.advance(microseconds=123_457)
    rude = say(ben, "<b>Rude</b>")
    clock.advance(microseconds=1)
    say(ben, "Polite")
    for _ in range(2):
        asha.do("report", member=ben.number)
        asha.do("report", **rude)
    ben.do("rename", name="Angel")

    assert reports() == [("Ben", ""), ("Ben", "<b>Rude</b>")]
    assert "&lt;b&gt;Rude" in operator(site).get("/admin/rooms/report/").text


def test_a_message_can_be_reported_after_its_author_has_gone(site):
    asha, ben = site.room(2)
    rude = say(ben, "Rude")
    asha.do("kick", member=ben.number)
    asha.do("report", **rude)
    assert reports() == [("Ben", "Rude")]


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"member": 1}, "not_allowed"),
        ({"member": 2**70}, "no_such_member"),
        ({"member": 2, "at": 1e300}, "no_such_message"),
        ({"member": 2, "at": "noon"}, "malformed"),
    ],
)
def test_a_report_of_nothing_is_refused(site, fields, code):
    asha, _ = site.room(2)
    assert asha.ask("report", **fields)["code"] == code
    assert reports() == []


def test_reporting_does_not_reveal_that_a_private_message_exists(site):
    match = ExpressMatch(site.room(game="express"))
    guesser, rival = match.at("crimson-guesser"), match.at("indigo-guesser")
    before = rival.ask("report", member=guesser.number, at=1.5)
    secret = say(guesser, "Between us", channel="crimson")
    assert rival.ask("report", **secret) | {"id": ""} == before | {"id": ""}


def test_a_member_has_only_so_many_reports_waiting(site):
    asha, ben = site.room(2)
    for count in range(MAX_REPORTS_BY_MEMBER):
        asha.do("report", member=ben.number)
        ben.do("rename", name=f"Ben {count}")
    assert asha.ask("report", member=ben.number)["code"] == "too_many_reports"

    act(operator(site), "settle", Report.objects.first())
    asha.do("report", member=ben.number)


def test_an_operator_finds_a_room_by_its_link_and_a_player_by_any_name(site):
    asha, ben = site.room(2)
    other = sign_up(ben.visitor).create_room()
    ben.visitor.connect(other).do("rename", name="Renamed")
    search = operator(site).get

    found = search("/admin/rooms/room/", q=f"{site.url}/r/{asha.code.lower()}/").text
    assert (asha.code in found, other in found) == (True, False)
    for term in ("Ben", "ben@example.org"):
        found = search("/admin/accounts/player/", q=term).text
        assert ("Renamed" in found, "Asha" in found) == (True, False)


def test_closing_a_room_shuts_its_sockets_and_its_page_until_it_is_reopened(site):
    sockets = ClassicMatch(site.room(clue_seconds=15)).sockets
    boss, asha = operator(site), sockets[0]

    act(boss, "close", Room.objects.get())

    assert all(socket.close_code() in SHUT_OUT for socket in sockets)
    assert asha.visitor.get(f"/r/{asha.code}/").status_code == 404
    assert Room.objects.get().due_at is None
    act(boss, "reopen", Room.objects.get())
    assert len(present(asha.visitor.connect(asha.code))) == 4


@pytest.mark.parametrize("by_report", [False, True])
def test_a_ban_takes_a_player_out_of_every_room_at_once(site, by_report):
    asha, ben = site.room(2)
    elsewhere = asha.visitor.connect(asha.visitor.create_room())
    ben.do("report", member=asha.number)
    boss, player = operator(site), Player.objects.get(nickname="Asha")

    act(boss, "ban", Report.objects.get() if by_report else player)

    assert all(socket.close_code() in SHUT_OUT for socket in (asha, elsewhere))
    assert present(ben) == ["Ben"]
    assert ben.room["host"] == ben.number
    assert is_shut_out(asha.visitor, asha.code)
    assert "banned" in asha.visitor.post("/new/", nickname="Again").text
    act(boss, "unban", player)
    assert asha.visitor.enter(asha.code).number == asha.number


def test_no_admin_page_shows_a_secret(site):
    match = ExpressMatch(site.room(game="express"))
    reporter, author = match.operator("crimson"), match.at("crimson-guesser")
    reporter.do("report", **say(author, "Reported line", channel="crimson"))
    say(author, "Private line", channel="crimson")
    boss = operator(site)

    pages = []
    for model in filter(admin.site.is_registered, apps.get_models()):
        name = f"admin:{model._meta.app_label}_{model._meta.model_name}"
        pages.append(boss.get(reverse(f"{name}_changelist")))
        pages += [boss.get(reverse(f"{name}_change", args=[row.pk])) for row in model.objects.all()]

    assert {page.status_code for page in pages} == {200}
    shown = "".join(page.text for page in pages)
    assert "Reported line" in shown
    assert not re.search("Private line|bystander", shown)
    # The admin's own text has a few everyday words, such as HOME, that a board may have too.
    words = {card["word"].upper() for card in reporter.view["cards"]}
    assert not words <= set(re.findall(r"\w+", shown.upper()))


def test_the_admin_is_for_staff_and_its_actions_for_those_permitted(site):
    (asha,) = site.room(1)
    assert asha.visitor.get("/admin/rooms/room/").url.path == "/accounts/login/"
    reader = sign_up(site.visitor("Reader"))
    assert reader.get("/admin/rooms/room/").status_code == 403

    User.objects.update(is_staff=True)
    User.objects.get().user_permissions.add(Permission.objects.get(codename="view_room"))
    assert asha.code in act(reader, "close", Room.objects.get()).text
    assert not Room.objects.get().is_closed


def test_signing_out_of_the_admin_closes_the_operators_sockets(site):
    boss = operator(site)
    socket = boss.connect(boss.create_room())
    boss.post("/admin/logout/")
    assert socket.close_code() in SHUT_OUT
