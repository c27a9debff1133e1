"""O4: partners who are never online together, and alerts that bring people back."""

import secrets

import pytest

from accounts.models import OutgoingMessage, Subscription
from rooms.models import Room, SeatAlert, Strike
from rooms.services.alerts import news_tell
from tests.support.strangers import Stranger, let_pass, lose_the_match

pytestmark = pytest.mark.slow


def slow(**fields):
    return Stranger().ask_for("duet", pace="slow", stay=False, **fields)


def take_alerts(stranger, **hours):
    Subscription.objects.create(
        player_id=stranger.http.session["guest"],
        endpoint=f"https://push.example/{secrets.token_hex()}",
        language="en-gb",
        time_zone="UTC",
        **{"quiet_from": 0, "quiet_until": 0} | hours,
    )


def alerts_for(stranger):
    theirs = OutgoingMessage.objects.filter(subscription__player=stranger.http.session["guest"])
    return [each.payload["body"] for each in theirs]


def test_a_clue_waits_for_days_and_the_next_who_asks_answers_it(clock):
    first = slow(language="de")
    take_alerts(first)
    first.give_clue()
    let_pass(clock, days=10)
    assert "Waiting for a partner" in first.http.get("/").text
    assert "1 waiting for a partner" in Stranger().http.get("/open/?language=de").text
    assert not first.table["offers_bot"]

    second = slow(language="de")
    assert second.code == first.code
    assert second.view["match"]["deadline"] == clock.now().timestamp() + 2 * 24 * 3600
    second.guess(second.game()[1].keys["crimson"].index("bystander"))
    second.give_clue()
    let_pass(clock, seconds=5)
    news_tell()
    assert alerts_for(first) == ["Your turn in Duet."]
    assert "Your turn" in first.http.get("/").text


def test_nobody_is_their_own_partner_and_a_live_seat_is_kept_beside_it():
    visitor = slow()
    waiting = visitor.member
    assert visitor.ask_for("duet", pace="slow").code == waiting.room.code
    assert visitor.ask_for("duet").code != waiting.room.code
    waiting.refresh_from_db()
    assert waiting.is_present


def test_after_a_day_a_bot_is_offered_and_a_person_can_still_take_over(clock):
    first = slow()
    take_alerts(first)
    first.give_clue()
    let_pass(clock, hours=23)
    assert first.ask("accept_bot").code == "not_allowed"
    let_pass(clock, hours=1)
    assert first.table["offers_bot"]
    assert alerts_for(first) == ["Nobody has come yet. A bot can be your partner."]

    first.do("accept_bot")
    let_pass(clock, seconds=10)
    assert first.is_on_turn
    assert not first.table["offers_bot"]
    assert slow().now.seat == "indigo"


def test_someone_who_gives_no_first_clue_is_nobodys_partner(clock):
    ghost = slow()
    let_pass(clock, hours=1)
    assert slow().code != ghost.code


def test_a_clue_that_nobody_answers_is_given_up_after_two_weeks(clock):
    slow().give_clue()
    let_pass(clock, days=14)
    assert Room.objects.get().due_at is None
    assert not Room.objects.get().members.filter(status="present").exists()


def test_they_can_agree_on_a_slow_private_room_days_apart(clock):
    people = [slow(), slow()]
    lose_the_match(people)
    for each in people:
        let_pass(clock, days=1)
        each.do("play_together")
    assert people[0].follow().code == people[1].follow().code
    assert people[0].room.is_slow


def test_t3_each_partner_can_pause_once_a_match_and_the_other_can_resume(clock):
    first, second = slow(), slow()
    first.give_clue()
    second.do("pause")
    let_pass(clock, days=10)
    assert second.view["you"]["open_table"]["missed_turns"] == 0
    first.do("resume")

    assert not second.view["you"]["open_table"]["may_pause"]
    assert "once" in second.ask("pause").reason
    second.do("leave")
    assert second.ask_for("duet", pace="slow").ask("pause")
    assert first.view["you"]["open_table"]["may_pause"]
    first.do("pause")


def test_a_pause_goes_with_whoever_made_it_and_does_not_excuse_their_leaving(clock):
    first, second = slow(), slow()
    second.do("pause")
    clock.advance(seconds=1)
    second.do("leave")
    assert not first.room.match.is_paused
    assert Strike.objects.get().player == second.member.player


def test_a_paused_match_can_be_left_freely_and_gets_no_newcomer(clock):
    first, second = slow(), slow()
    second.do("pause")
    clock.advance(seconds=1)
    first.do("leave")
    assert not Strike.objects.exists()
    assert slow().code != second.code


def test_a_match_that_waits_for_a_partner_cannot_be_paused():
    assert slow().ask("pause").code == "not_allowed"


def test_partners_who_never_come_back_are_dealt_nothing_more(clock):
    people = [slow(), slow()]
    clock.advance(seconds=1)
    lose_the_match(people)
    let_pass(clock, days=3)
    assert (Room.objects.get().matches.count(), Room.objects.get().due_at) == (1, None)


def test_a_visitor_who_asked_is_told_once_when_someone_sits_down(clock):
    awake, asleep, german, cancelled = (Stranger() for _ in range(4))
    for each in awake, asleep, german, cancelled:
        each.submit("/open/alert/", language="de" if each is german else "en")
        hour = clock.now().hour
        take_alerts(each, quiet_from=hour, quiet_until=(hour + 2 * (each is asleep)) % 24)
    cancelled.submit("/open/alert/", cancel="")

    Stranger().ask_for()
    assert alerts_for(awake) == ["Someone has just sat down. Come and play!"]
    assert OutgoingMessage.objects.count() == 1
    assert SeatAlert.objects.count() == 2
