"""M1 to M3 and G4 across an event's tables, its end, and rooms that split for a while."""

import pytest

from accounts.models import Player
from accounts.services import player_delete
from games.rules.engine import Refusal
from rooms.events.halls import event_delete
from rooms.league.counting import tally_of
from rooms.league.reading import seasons_of
from rooms.models import CustomPack, Event, Match, Member, Message, Report, Room, RoomKind
from rooms.moderation.bans import player_ban, room_close, room_reopen
from rooms.selectors.records import rooms_export
from rooms.services.claims import claim_ask
from rooms.services.cleanup import rooms_prune
from rooms.services.locking import room_locked
from tests.support.events import Phone

pytestmark = pytest.mark.slow


def two_guessers(event):
    [table] = event.tables
    return table.at("crimson-guesser")[0], table.at("indigo-guesser")[0]


def say(phone, text="Hello"):
    return phone.ask("chat", to=phone.at_table, text=text)


def test_chat_starts_off_and_the_filter_on_and_the_hosts_changes_reach_every_table(make_event):
    event = make_event(people=4).start()
    guesser, _ = two_guessers(event)
    assert say(guesser) == "muted"
    event.host.do("configure", chat=True)
    assert (say(guesser), say(guesser, "bullshit")) == (None, "filtered")
    assert event.tables[0].on_turn("spymaster").try_move("clue", word="bullshit", number=1)

    event.host.do("mute", member=guesser.number, muted=True)
    event.host.do("rename_member", member=guesser.number, name="Sam")
    assert (say(guesser), guesser.at_table.name) == ("muted", "Sam")


def test_a_spymaster_cannot_reach_their_team_in_the_halls_chat(make_event):
    event = make_event(people=4, has_chat=True).start()
    spymaster = event.tables[0].on_turn("spymaster")
    assert spymaster.ask("chat", text="Top left") == "muted"
    event.finish()
    spymaster.do("chat", text="Sorry")


def test_a_new_name_reaches_a_table_that_its_bearer_has_left(make_event):
    event = make_event(people=8, has_chat=True).start()
    first, second = event.tables
    rude = first.on_turn("guesser")
    rude.do("rename", name="Smelly Teacher")
    say(rude)
    event.host.do("assign", member=rude.number, seat=second.key)
    event.host.do("rename_member", member=rude.number, name="Sam")
    view = first.phones[0].view()
    assert view["chat"][0]["name"] == "Sam"
    assert "Smelly" not in str(view)


def test_removing_someone_takes_them_and_their_messages_from_their_table(make_event):
    event = make_event(people=4, has_chat=True).start()
    rude, other = two_guessers(event)
    at_table = rude.at_table
    say(rude)
    event.host.do("remove", member=rude.number, messages=True)
    assert rude.ask("chat", to=at_table, text="Still here") == "not_a_member"
    assert other.view()["chat"] == []
    assert at_table.number not in event.host.view()["room"]["event"]["tables"][0]["members"]


def test_the_host_sees_what_is_reported_at_a_table_and_can_delete_it(make_event):
    event = make_event(people=4, has_chat=True).start()
    rude, other = two_guessers(event)
    say(other, "Before")
    event.wait(1)
    say(rude, "You smell")
    at = other.view()["chat"][-1]["at"]
    other.do("report", to=other.at_table, member=rude.number, at=at)
    event.wait()
    [reported] = event.host.view()["you"]["order"]["reports"]
    assert (reported["member"], reported["messages"][0]["text"]) == (rude.number, "You smell")

    event.host.do("delete_message", member=rude.number, at=at)

    assert [each["text"] for each in other.view()["chat"]] == ["Before"]
    event.finish()
    assert [each.text for each in Report.objects.get().lines.all()] == ["Before"]


def test_a_report_reaches_the_host_during_a_pause_and_only_once(
    make_event, django_capture_on_commit_callbacks
):
    event = make_event(people=4).start()
    rude, other = two_guessers(event)
    event.host.do("pause_round", paused=True)
    for _ in range(2):
        with django_capture_on_commit_callbacks(execute=True):
            other.do("report", to=other.at_table, member=rude.number)
    assert [each["member"] for each in event.host.view()["you"]["order"]["reports"]] == [
        rude.number
    ]
    assert Report.objects.count() == 1


def test_one_pupil_cannot_fill_the_hall_with_reports(make_event, monkeypatch):
    monkeypatch.setattr("rooms.moderation.reports.MAX_REPORTS_BY_MEMBER", 1)
    event = make_event(people=4).start()
    reporter, first, second, _ = event.phones
    reporter.do("report", to=reporter.at_table, member=first.number)
    event.wait()
    assert reporter.ask("report", to=reporter.at_table, member=second.number) == "too_many_reports"


def test_keeping_the_seats_stops_only_newcomers_from_playing(make_event):
    event = make_event("duet", people=6)
    event.host.do("configure", seats_by_invitation=True)
    event.join()
    event.start()
    assert [bool(each.at_table) for each in event.phones] == [True] * 6 + [False]


def test_a_removed_pupil_who_comes_back_as_someone_new_waits_for_the_host(site):
    host = site.visitor()
    code = host.post("/events/new/", nickname="Ms Rao", game="duet").url.path.split("/")[2]
    removed, again = site.visitor(), site.visitor()
    removed.post(f"/e/{code}/", nickname="Asha")
    site.visitor().post(f"/e/{code}/", nickname="Ben")
    hall = host.connect(code)
    hall.do("start_round", after=0)
    hall.do("remove", member=2, admission=True)
    assert "The host removed you" in removed.get(f"/e/{code}/table/").text

    assert again.post(f"/e/{code}/", nickname="Zed").status_code == 202
    assert again.get(f"/e/{code}/table/").status_code == 202
    [waiting] = hall.sync().you["order"]["waiting"]
    hall.do("admit", code=waiting["code"], grant=True)
    assert again.connect(code).room["seating"][0]["members"] == [4]


def test_a_table_goes_by_its_name_and_never_by_its_code(make_event):
    [table] = make_event(people=4).start().tables
    assert str(Room.objects.get(pk=table.room_id)) == "Mango"


def test_closing_the_hall_closes_its_tables(make_event):
    event = make_event(people=4).start()
    room_close(event.hall_id)
    assert not Room.objects.filter(is_closed=False).exists()


def test_only_a_helper_can_take_over_or_let_a_device_in_as_the_host(make_event):
    event = make_event(people=4).start()
    event.finish()
    pupil, helper = event.phones[:2]
    event.host.switch(on=False)
    event.wait(120)
    with room_locked(event.hall_id) as hall:
        claim_ask(hall, Phone(event).player, "Teacher")
    assert (pupil.view()["you"]["claims"], pupil.ask("take_over")) == ([], "not_allowed")
    event.host.do("appoint_helper", member=helper.number, helper=True)
    assert helper.view()["you"]["claims"]
    helper.do("take_over")


def test_an_event_never_falls_to_a_pupil(make_event):
    event = make_event(people=2)
    assert event.host.ask("leave") == "not_allowed"
    player_delete(event.host.player)
    hall = Room.objects.get()
    assert (hall.host, hall.is_closed) == (None, True)


def test_nor_does_an_event_that_the_operator_reopens(make_event):
    event = make_event(people=4)
    player_ban(event.host.player)
    room_reopen(event.hall_id)
    assert event.join().in_hall.is_present
    assert event.row.hall.host is None


@pytest.mark.parametrize("by_host", [True, False])
def test_an_event_is_deleted_with_all_that_is_in_it(make_event, clock, by_host):
    words = CustomPack.objects.create(name="Ours", words=[f"word{n}x" for n in range(30)])
    event = make_event(people=4, has_chat=True, pack="custom", custom_pack=words).start()
    event.finish()
    event.start()
    rude, other = two_guessers(event)
    say(rude)
    other.do("report", to=other.at_table, member=rude.number)
    assert rooms_export(rude.player)["matches"]
    event.host.do("pause_round", paused=True)
    Member.objects.update(is_online=False)

    if by_host:
        event_delete(event.row.hall)
    else:
        clock.advance(days=89)
        assert rooms_prune() == 0
        clock.advance(days=2)
        rooms_prune()

    for model in (Room, Event, Member, Match, Message, Report, CustomPack):
        assert not model.objects.exists(), model


def test_a_name_that_is_given_at_an_event_is_kept_nowhere_else(site):
    code = site.visitor().post("/events/new/", nickname="Ms Rao").url.path.split("/")[2]
    site.visitor().post(f"/e/{code}/", nickname="Asha")
    assert list(Player.objects.values_list("nickname", flat=True)) == ["", ""]


def test_a_room_that_has_outgrown_duet_splits_and_comes_back_with_its_league(site, clock):
    host, *others = site.room(2, "duet")
    assert host.room["can_split"] is False
    host.start()
    host.do("abandon", match=1)
    others += [site.visitor(name).enter(host.code) for name in ("Cleo", "Dev")]
    assert host.sync().room["can_split"]
    seating = host.room["seating"]

    host.do("split")
    assert host.ask("start", after=1)["code"] == "not_allowed"
    assert others[0].visitor.get(f"/r/{host.code}/").url.path == f"/e/{host.code}/"
    clock.advance(seconds=10)
    host.until(lambda: host.room["event"]["stage"] == "playing")
    host.do("reunite")

    room = Room.objects.get()
    assert (room.kind, host.room["seating"], room.due_at) == (RoomKind.PRIVATE, seating, None)
    assert [each.total.played for each in tally_of(seasons_of(room)[-1]).people.values()] == [1] * 4
    assert others[0].visitor.get(f"/e/{host.code}/table/").url.path == f"/r/{host.code}/"
    host.start()
    assert host.match["number"] == 4


def test_a_split_room_is_kept_as_long_as_any_other(site, clock):
    host, *_ = site.room(4, "duet")
    host.do("split")
    clock.advance(seconds=10)
    host.until(lambda: host.room["event"]["stage"] == "playing")
    for _ in range(2):
        host.do("end_round", round=1)
    Member.objects.update(is_online=False)
    clock.advance(days=100)
    assert rooms_prune() == 0


def test_a_hall_holds_two_hundred_players(make_event, monkeypatch):
    event = make_event(people=0)
    room, now = event.row.hall, event.clock.now()
    Member.objects.bulk_create(
        Member(room=room, number=n, name=f"Guest {n}", seen_at=now) for n in range(2, 210)
    )
    event.join()
    with pytest.raises(Refusal, match="it holds 210"):
        event.join()
