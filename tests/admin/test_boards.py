"""The Daily Board's pages in the admin, and players' flags."""

import re
from datetime import timedelta
from random import Random

import pytest
from django.contrib.admin.models import LogEntry

from accounts.models import Player
from accounts.services import guest_merge, player_delete
from daily import days
from daily.dealing import PLAYER, puzzle_for
from daily.flags.services import flags_set
from daily.models import ClueFlag, DailyBoard, RetiredTheme
from daily.rota import Rota
from daily.selectors import puzzles_from, site_seed
from daily.services.boards import board_ensure
from tests.daily.daily_player import MONDAY, DailyPlayer, add_returning_players
from tests.support.accounts import export, operator

TODAY, TOMORROW = 35, 36
BOARDS, THEMES = "/admin/daily/dailyboard/", "/admin/daily/retiredtheme/"
FLAGS = f"/daily/{MONDAY.date()}/flags/"


@pytest.fixture(autouse=True)
def _same_deals_every_run(monkeypatch):
    monkeypatch.setattr("daily.services.boards.SystemRandom", lambda: Random(1))


def puzzle(number):
    return board_ensure(number).puzzle


def hand(number):
    return puzzle(number).board.hands[PLAYER]


def clues_shown(page, number):
    return {clue for clue in puzzle(number).themes if f">{clue.upper()}<" in page.text}


def logged():
    return [(each.object_repr, each.change_message) for each in LogEntry.objects.order_by("pk")]


@pytest.mark.slow
@pytest.mark.parametrize(("number", "hour"), [(TOMORROW, 12), (TODAY, 12), (TODAY - 1, 0)])
def test_a_board_that_still_counts_is_shown_only_by_permission_and_logged(
    staff, clock, number, hour
):
    clock.set(MONDAY.replace(hour=hour))
    board = board_ensure(number)
    reader, previewer = (
        staff("change_dailyboard", "add_retiredtheme"),
        staff("view_dailyboard", "preview_dailyboard"),
    )

    for path in ("", "tomorrow/", f"{number}/change/", f"{number}/history/"):
        for page in (reader.get(BOARDS + path), previewer.get(BOARDS + path)):
            assert page.status_code == 200
            assert not clues_shown(page, number)
            assert "board-key" not in page.text
    assert reader.get(f"{BOARDS}{number}/preview/").status_code == 403
    assert logged() == []

    assert clues_shown(previewer.get(f"{BOARDS}{number}/preview/"), number) == board.puzzle.themes
    assert logged() == [(str(board), "Seen early")]


def test_a_closed_board_is_no_secret(staff):
    board_ensure(TODAY - 1)
    page = staff("view_dailyboard").get(f"{BOARDS}{TODAY - 1}/change/")
    assert (len(clues_shown(page, TODAY - 1)), logged()) == (12, [])


@pytest.mark.parametrize(
    "address",
    [
        f"{BOARDS}?dealt__icontains=apple",
        f"{BOARDS}?dealt__board__key__0=black",
        "/admin/rooms/room/?memory__icontains=apple",
        "/admin/accounts/outgoingmessage/?payload__icontains=reset",
        "/admin/accounts/user/?password__startswith=a",
    ],
)
def test_no_list_can_be_filtered_by_what_it_does_not_show(admin_client, static_files, address):
    assert admin_client.get(address).status_code == 400


def test_a_lists_own_filters_work(admin_client, static_files):
    for address in ("rooms/room/?is_closed__exact=1&game=duet", "config/dailytotal/?name=players"):
        assert admin_client.get(f"/admin/{address}").status_code == 200


@pytest.mark.slow
def test_tomorrow_is_dealt_again_and_that_is_what_players_get(site, staff, clock):
    today, before = puzzle(TODAY), puzzle(TOMORROW)
    assert staff("view_dailyboard").post(f"{BOARDS}{TOMORROW}/deal_again/").status_code == 403

    page = staff("change_dailyboard").post(f"{BOARDS}{TOMORROW}/deal_again/")

    after = puzzle(TOMORROW)
    assert after.needs_no_guess
    assert after.themes.isdisjoint(before.themes | today.themes)
    assert not clues_shown(page, TOMORROW)
    assert logged() == [("Daily Board #36", "Dealt again")]
    clock.advance(days=1)
    cards = DailyPlayer(site.visitor(), clock).press().socket.view["cards"]
    assert tuple(card["word"].lower() for card in cards) == after.board.words


@pytest.mark.slow
@pytest.mark.parametrize("seconds_to_go", [119, 0, -3600, -200_000])
def test_a_board_that_is_open_or_about_to_be_is_never_dealt_again(site, clock, seconds_to_go):
    before = puzzle(TOMORROW)
    clock.set(days.opens_at(TOMORROW) - timedelta(seconds=seconds_to_go))
    boss = operator(site)

    assert "be dealt again" in boss.post(f"{BOARDS}{TOMORROW}/deal_again/").text
    boss.post(f"{THEMES}add/", clue=hand(TOMORROW)[0].clue)

    assert (puzzle(TOMORROW), RetiredTheme.objects.count()) == (before, 1)


@pytest.mark.slow
def test_a_board_that_was_begun_is_kept_though_the_clock_is_put_back(site):
    add_returning_players(TOMORROW, 1)
    before = puzzle(TOMORROW)
    operator(site).post(f"{BOARDS}{TOMORROW}/deal_again/")
    assert puzzle(TOMORROW) == before


@pytest.mark.slow
def test_a_retired_theme_leaves_tomorrow_and_later_boards_until_it_is_brought_back(site):
    usual = next(puzzles_from(TOMORROW + 1, 1))
    soon, later, boss = hand(TOMORROW)[0].clue, min(usual.themes), operator(site)

    boss.post(f"{BOARDS}{TOMORROW}/retire/", clue=soon)
    boss.post(f"{THEMES}add/", clue=f" {later.upper()} ")

    assert not any({soon, later} & each.themes for each in puzzles_from(TOMORROW, 2))
    DailyBoard.objects.all().delete()
    boss.post(f"{THEMES}{RetiredTheme.objects.get(clue=later).pk}/delete/", post="yes")
    assert next(puzzles_from(TOMORROW + 1, 1)) == usual


@pytest.mark.slow
def test_only_a_real_theme_can_be_retired_once_and_only_so_many(site, staff, monkeypatch):
    first, second = (card.clue for card in hand(TODAY)[:2])
    boss, retire = operator(site), f"{BOARDS}{TODAY}/retire/"
    assert staff("change_dailyboard").post(retire, clue=first).status_code == 403
    assert "No theme has that clue" in boss.post(retire, clue="qzx").text
    boss.post(retire, clue=first)
    assert "already retired" in boss.post(retire, clue=first).text
    monkeypatch.setattr("daily.admin.themes.MAX_RETIRED", 1)
    assert "At most 1 themes" in boss.post(retire, clue=second).text
    assert RetiredTheme.objects.get().clue == first


@pytest.mark.slow
def test_a_day_whose_own_themes_are_all_retired_borrows_others():
    retired = set(Rota(site_seed(), 30).themes)
    assert puzzle_for(site_seed(), 30, {}, retired).themes.isdisjoint(retired)


@pytest.mark.slow
def test_each_clue_shows_its_solve_rate_and_its_flags(site):
    place, card = next((n, each) for n, each in enumerate(hand(TODAY - 1)) if each.targets)
    add_returning_players(TODAY - 1, 1, solved=1 << place)
    add_returning_players(TODAY - 1, 3)
    for player in Player.objects.all()[:3]:
        flags_set(player, board_ensure(TODAY - 1), {card.clue})
    Player.objects.filter(pk=player.pk).update(is_banned=True)
    boss = operator(site)

    page = boss.get(f"{BOARDS}{TODAY - 1}/change/").text

    tile = re.search(rf'<h3><span lang="en">{card.clue.upper()}<.*?</li>', page, re.DOTALL)[0]
    assert "25% got it" in tile
    assert "2 players flagged it" in tile
    assert page.count("flagged it") == 1
    assert 'field-flag_count">2<' in boss.get(BOARDS).text


@pytest.mark.slow
def test_a_player_flags_their_own_clues_once_they_have_finished(site, clock):
    asha = DailyPlayer(site.visitor(), clock).press()
    first, second = (card.clue for card in hand(TODAY)[:2])
    assert asha.visitor.post(FLAGS, clue=first).status_code == 404
    assert site.visitor().post(FLAGS, clue=first).status_code == 404
    asha.lose()

    assert "You flagged 2 clues" in asha.visitor.post(FLAGS, clue=[first, second, first]).text
    assert "only the clues that you had" in asha.visitor.post(FLAGS, clue="qzx\0").text
    asha.visitor.post(FLAGS, clue=second)

    assert export(asha.visitor)["flagged_clues"] == [{"board": TODAY, "clue": second}]


def test_flags_follow_a_merge_without_doubling_and_go_with_their_player():
    guest, player = (Player.objects.create(first_form=name) for name in "ab")
    first, second = (card.clue for card in hand(TODAY)[:2])
    flags_set(guest, board_ensure(TODAY), {first, second})
    flags_set(player, board_ensure(TODAY), {first})

    guest_merge(guest.pk, player)
    assert sorted(player.clue_flags.values_list("clue", flat=True)) == sorted([first, second])
    player_delete(player)
    assert not ClueFlag.objects.exists()
