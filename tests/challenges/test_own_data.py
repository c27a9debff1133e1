"""The alert, merging, the download and deletion."""

import pytest
from django.db.models import QuerySet

from accounts.models import Player
from accounts.services import guest_merge, player_delete
from accounts.tasks import deliver_alerts
from daily.challenges import tasks
from daily.challenges.ladder import next_offer
from daily.challenges.models import Challenge, Go, LadderRecord
from daily.challenges.selectors import record_of
from daily.challenges.services.solving import go_make
from games.rules.engine import Refusal
from tests.challenges.people import (
    FRUIT,
    MISSES,
    climb,
    clue_by,
    give,
    guest,
    ladder_go,
    regular,
    solve_next,
    text_of,
)
from tests.support.accounts import export, sign_in, sign_up

pytestmark = pytest.mark.usefixtures("db", "clock")


def alerts_after(clock, inbox, **wait):
    clock.advance(**wait)
    tasks.alert_givers()
    deliver_alerts()
    return inbox.lines()


@pytest.mark.slow
def test_a_giver_hears_of_new_goes_at_most_once_a_day(site, push, clock):
    asha, ben = site.visitor(), site.visitor()
    link = give(asha).url.path
    inbox, challenge = push.subscribe(asha), Challenge.objects.get()
    assert alerts_after(clock, inbox, hours=1) == []
    ben.post(link, card=FRUIT)
    ben.post(f"{link}vote/", vote="praise")
    go_make(guest(), challenge, MISSES)
    assert alerts_after(clock, inbox, minutes=15) == [
        "2 people tried your clues, and found 50% of the cards. Praise: 1."
    ]
    go_make(guest(), challenge, FRUIT)
    assert alerts_after(clock, inbox, hours=23) == []
    assert alerts_after(clock, inbox, hours=1) == [
        "1 person tried your clues, and found 100% of the cards."
    ]
    assert alerts_after(clock, inbox, days=2) == []


def test_a_giver_who_turns_alerts_on_late_does_not_wait_a_day(site, push, clock):
    asha = site.visitor()
    give(asha)
    go_make(guest(), Challenge.objects.get(), FRUIT)
    clock.advance(hours=1)
    tasks.alert_givers()
    inbox = push.subscribe(asha)
    go_make(guest(), Challenge.objects.get(), FRUIT)
    assert len(alerts_after(clock, inbox, minutes=15)) == 1


def test_the_alert_waits_out_the_quiet_hours(site, push, clock):
    clock.set(clock.now().replace(hour=23, minute=0))
    asha = site.visitor()
    give(asha)
    inbox = push.subscribe(asha, quiet_from=22, quiet_until=8)
    go_make(guest(), Challenge.objects.get(), FRUIT)
    assert alerts_after(clock, inbox, hours=1) == []
    assert len(alerts_after(clock, inbox, hours=9)) == 1


@pytest.mark.parametrize("giver_is_guest", [True, False])
def test_a_merge_undoes_a_go_at_what_proves_to_be_ones_own_clue(giver_is_guest):
    giver, solver = guest(), regular()
    challenge = clue_by(giver)
    assert ladder_go(solver, challenge, FRUIT).giver_gain
    merged, kept = (giver, solver) if giver_is_guest else (solver, giver)
    guest_merge(merged.pk, kept)

    challenge, record = Challenge.objects.get(), record_of(kept)
    assert not Go.objects.exists()
    assert (challenge.giver, challenge.solvers, challenge.counted_goes) == (kept, 0, 0)
    assert sum(challenge.times_picked) == 0
    assert {each.points for each in (challenge.rating, record.as_solver, record.as_giver)} == {1000}
    with pytest.raises(Refusal, match="your own clue"):
        go_make(kept, challenge, FRUIT)


@pytest.mark.parametrize("first_is_guest", [True, False])
def test_after_a_merge_the_go_that_came_first_counts(clock, first_is_guest):
    first, second, challenge = guest(), guest(), clue_by(guest())
    go_make(first, challenge, [0, 4, 5])
    clock.advance(minutes=1)
    ladder_go(second, challenge, FRUIT)
    merged, kept = (first, second) if first_is_guest else (second, first)
    guest_merge(merged.pk, kept)
    assert Go.objects.values_list("player", "score").get() == (kept.pk, 1)
    assert Challenge.objects.values_list("solvers", "total_score").get() == (1, 1)
    assert record_of(kept).as_solver.points == 1000


def test_a_go_that_loses_a_race_with_a_merge_is_refused():
    giver, solver = guest(), guest()
    as_it_was = clue_by(giver)
    guest_merge(giver.pk, solver)
    with pytest.raises(Refusal, match="out of date"):
        go_make(solver, as_it_was, FRUIT)


def test_a_merged_player_keeps_the_surer_rating_and_sees_nothing_again():
    keen, account = guest(), guest()
    seen = {climb(keen).challenge for _ in range(4)}
    rating = record_of(keen).as_solver
    guest_merge(keen.pk, account)
    assert record_of(account).as_solver == rating
    assert next_offer(record_of(account), "en").challenge.deal not in {each.deal for each in seen}


def test_signing_in_brings_a_guests_clues_along(site):
    owner, phone = sign_up(site.visitor("Asha")), site.visitor("Asha")
    link = give(phone).url.path
    sign_in(phone)
    assert "Send it to a friend" in text_of(owner.get(link))


def test_the_download_holds_clues_goes_and_ratings(site):
    asha = site.visitor()
    give(asha)
    asha.post(f"{solve_next(asha).url.path}vote/", vote="praise")
    data = export(asha)["challenges"]
    (clue,), (go,) = data["clues"], data["goes"]
    assert (clue["clue"], clue["meant"]) == ("fruit", ["apple", "lemon", "cherry"])
    assert (go["score"], go["vote"]) == (len(go["picks"]), "praise")
    assert len(data["solver_ratings"]) == 2


def test_deleting_a_player_takes_their_clues_goes_and_ratings(site):
    leaver, other = guest(), guest()
    theirs, others = clue_by(leaver), clue_by(other)
    ladder_go(other, theirs, FRUIT)
    ladder_go(leaver, others, FRUIT)
    player_delete(leaver)
    assert list(Challenge.objects.all()) == [others]
    assert not Go.objects.exists()
    assert LadderRecord.objects.get().player == other
    gone = site.visitor().get(theirs.get_absolute_url())
    assert (gone.status_code, "Solve another clue" in gone.text) == (404, True)


def test_deleting_a_giver_takes_the_same_locks_in_the_same_order_as_a_go(monkeypatch):
    """SQLite has no row locks, so this watches for them being asked for."""
    giver, locked, lock = guest(), [], QuerySet.select_for_update

    def note(rows, **options):
        locked.append(rows.model)
        return lock(rows, **options)

    monkeypatch.setattr(QuerySet, "select_for_update", note)
    go_make(guest(), clue_by(giver), FRUIT)
    player_delete(giver)
    assert locked == [Player, Challenge] * 2
