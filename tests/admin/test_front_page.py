"""The daily totals, and the page that shows them."""

import re
import secrets
from datetime import timedelta

import pytest
from django.core.mail import EmailMessage
from django.utils import timezone

from accounts.mail.delivery import mail_enqueue
from accounts.models import OutgoingMessage, Player
from accounts.outbox import message_back_off
from config.models import DailyTotal
from config.tasks import count_totals
from config.totals.charts import charts_by_section
from daily import days
from daily.models import DailyBoard
from rooms.models import Event, Room, RoomKind
from rooms.services.cleanup import rooms_prune
from tests.support.accounts import operator
from tests.support.classic import ClassicMatch


@pytest.fixture(autouse=True)
def _a_short_past(monkeypatch):
    monkeypatch.setattr("config.totals.services.FIRST_DAYS", 1)


def totals(days_ago=0):
    day = timezone.now().date() - timedelta(days=days_ago)
    return dict(DailyTotal.objects.filter(day=day, total__gt=0).values_list("name", "total"))


def play_daily(*players):
    board, _ = DailyBoard.objects.get_or_create(number=days.todays_number(), dealt={})
    for player in players:
        player.attempts.create(board=board, started_at=timezone.now())


def test_a_person_counts_once_a_day_and_a_bot_or_a_watcher_never(site):
    asha, *_ = sockets = site.room(3)
    asha.do("add_bot", seat="indigo-guesser")
    site.visitor("Watcher").enter(asha.code, watch="")
    asha.start()
    asha.do("abandon", match=1)
    play_daily(Player.objects.get(nickname="Asha"), Player.objects.create(first_form="new"))

    count_totals()

    assert totals() == {"players": len(sockets) + 1, "daily board": 2}


def test_in_a_slow_game_a_player_counts_on_the_day_that_they_move(site, clock):
    match = ClassicMatch(site.room(clue_seconds=200_000))
    clock.advance(days=1)
    match.give_clue()

    count_totals()

    assert (totals(1), totals()) == ({"players": 4}, {"players": 1, "back next day": 1})


@pytest.mark.slow
def test_days_that_were_missed_are_counted_and_outlive_their_rooms(site, clock):
    count_totals()
    ClassicMatch(site.room()).win("crimson")
    clock.advance(days=3)

    count_totals()
    assert totals(3) == {"players": 4, "classic": 1}

    clock.advance(days=401)
    Room.objects.get().members.update(is_online=False)
    assert rooms_prune() == 1
    assert totals(404) == {"players": 4, "classic": 1}


@pytest.mark.slow
def test_matches_at_open_tables_and_events_are_also_counted_apart(site):
    for _ in range(2):
        ClassicMatch(site.room()).win("crimson")
    first, second = Room.objects.order_by("pk")
    Room.objects.filter(pk=first.pk).update(kind=RoomKind.OPEN)
    event = Event.objects.create(hall=second, rounds=1, minutes=5)
    event.tables.create(round=1, number=1, match=second.match)

    count_totals()

    assert totals() == {"players": 8, "classic": 2, "at open tables": 1, "at events": 1}


def test_a_total_does_not_fall_when_a_room_goes_on_the_same_day(site):
    ClassicMatch(site.room()).win("crimson")
    count_totals()
    Room.objects.all().delete()
    count_totals()
    assert totals() == {"players": 4, "classic": 1}


@pytest.mark.slow
def test_coming_back_is_a_share_of_the_day_that_they_first_played(clock):
    players = [Player.objects.create(first_form=secrets.token_hex()) for _ in range(4)]
    count_totals()
    play_daily(*players)
    for wait, player in zip([1, 6, 1], players, strict=False):  # Days 1, 7 and 8.
        clock.advance(days=wait)
        play_daily(player)

    count_totals()

    _, next_day, in_a_week = charts_by_section()["People"]
    first_day = timezone.now().date() - timedelta(days=8)
    assert [(bar.day, bar.value) for bar in next_day.bars if bar.value] == [(first_day, 25)]
    assert (in_a_week.bars[-1].day, in_a_week.headline) == (first_day, 50)


def queues(page):
    return {title: int(n) for n, title in re.findall(r">(\d+)</b> ([^<]+)</a>", page.text)}


def test_it_shows_waiting_reports_and_mail_that_has_failed_or_lies_unsent(site, clock):
    asha, ben = site.room(2)
    asha.do("report", member=ben.number)
    boss = operator(site)
    for _ in range(2):
        mail_enqueue(EmailMessage(to=["asha@example.org"]))
    message_back_off(OutgoingMessage.objects.first(), "451")

    page = boss.get("/admin/")

    assert "The name Ben" in page.text
    assert queues(page).items() >= {("Reports waiting", 1), ("Mail that is stuck", 1)}
    clock.advance(minutes=6)
    assert queues(boss.get("/admin/"))["Mail that is stuck"] == 2


def test_each_part_needs_the_permission_of_its_own_page(site, staff):
    asha, ben = site.room(2)
    asha.do("report", member=ben.number)

    counter, moderator = (
        staff("view_dailytotal").get("/admin/"),
        staff("view_report").get("/admin/"),
    )

    assert (queues(counter), "Ben" in counter.text, '<svg class="chart' in counter.text) == (
        {},
        False,
        True,
    )
    assert (queues(moderator), '<svg class="chart' in moderator.text) == (
        {"Reports waiting": 1},
        False,
    )
