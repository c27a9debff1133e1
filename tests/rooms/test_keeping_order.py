"""M1, M3 and G4: the host's controls, and the helpers who share them."""

import json

import pytest

from accounts.models import Player
from accounts.services import guest_merge, player_delete
from rooms.models import Report
from rooms.moderation.bans import player_ban
from rooms.moderation.reports import MAX_REPORTS_BY_MEMBER
from tests.support.accounts import SHUT_OUT
from tests.support.claims import answer, ask_to_claim, claimed, leave
from tests.support.classic import ClassicMatch
from tests.support.express import ExpressMatch


def say(socket, text, **fields):
    """Returns the fields that name the message."""
    socket.do("chat", text=text, **fields)
    return {"member": socket.number, "at": socket.chat[-1]["at"]}


def lines(socket):
    return [each["text"] for each in socket.sync().chat]


def name_of(socket):
    members = socket.sync().room["members"]
    return next(each["name"] for each in members if each["number"] == socket.number)


def reports(socket):
    return socket.sync().you["order"]["reports"]


def appoint(host, socket):
    host.do("appoint_helper", member=socket.number, helper=True)


def test_a_muted_player_has_no_voice_but_plays_on(site):
    match = ClassicMatch(site.room(5))
    host, pupil = match.sockets[0], match.guesser
    host.do("mute", member=pupil.number, muted=True)

    for command, fields in {
        "chat": {"text": "😂"},
        "rename": {"name": "Rude"},
        "dress": {"avatar": "cat"},
        "add_player": {"name": "Rude"},
        "suggest": {"game": "duet"},
        "nudge": {},
        "take_over": {},
    }.items():
        assert pupil.ask(command, **fields)["code"] == "muted"
    assert (pupil.you["muted"], pupil.you["may_chat"]) == (True, False)
    assert host.you["order"]["muted"] == [pupil.number]
    match.give_clue()
    pupil.guess(0)
    host.do("mute", member=pupil.number, muted=False)
    pupil.do("chat", text="Sorry")


@pytest.mark.parametrize("on_another_device", [False, True])
def test_leaving_and_coming_back_changes_neither_a_mute_nor_the_name(site, on_another_device):
    host, ben = site.room(2)
    ben = claimed(site, ben) if on_another_device else ben
    host.do("mute", member=ben.number, muted=True)
    leave(ben)
    assert "You are muted" in ben.visitor.post(f"/r/{host.code}/me/", nickname="Asha").text
    ben = ben.visitor.enter(host.code, nickname="Rude")
    assert (name_of(ben), ben.you["muted"]) == ("Ben", True)


@pytest.mark.parametrize(
    "ruling", [{"type": "mute", "muted": True}, {"type": "rename_member", "name": "Ben"}]
)
def test_coming_back_as_a_big_screen_does_not_shed_a_name(site, ruling):
    host, ben = site.room(2)
    say(ben, "Rude")
    host.do(**ruling, member=ben.number)
    leave(ben)
    ben.visitor.post("/tv/", code=host.code)
    assert host.sync().chat[0]["name"] == "Ben"
    assert name_of(ben.visitor.enter(host.code, nickname="Rude")) == "Ben"


def test_the_host_is_told_that_it_is_the_asker_who_has_since_been_muted(site):
    host, _ = site.room(2)
    asker = ask_to_claim(site, host.code).enter(host.code)
    host.do("mute", member=asker.number, muted=True)
    assert "That device has been muted" in answer(host)["reason"]


def test_a_new_browser_that_takes_a_muted_leavers_name_is_muted(site):
    host, ben = site.room(2)
    leave(ben)
    host.do("mute", member=ben.number, muted=True)
    assert site.visitor("Ben").enter(host.code).you["muted"]


def test_signing_in_keeps_a_mute_and_a_helpers_powers(site):
    host, ben, cleo, dev, ewa = site.room(5)
    host.do("mute", member=ben.number, muted=True)
    appoint(host, dev)
    for guest, account in (("Ben", "Cleo"), ("Dev", "Ewa")):
        guest_merge(Player.objects.get(nickname=guest).pk, Player.objects.get(nickname=account))
    assert cleo.sync().you["muted"]
    assert host.sync().room["helpers"] == [ewa.number]


def test_a_mute_covers_a_shared_device_unless_it_is_the_hosts(site):
    host, ben = site.room(2)
    ben.do("add_player", name="Gran")
    host.do("add_player", name="Tot")
    for companion in (3, 4):
        host.do("mute", member=companion, muted=True)
    ben.do("drop_player", member=3)
    assert ben.ask("chat", text="Rude")["code"] == "muted"
    assert host.sync().you["order"]["muted"] == [ben.number, 4]


def test_a_mute_covers_a_shared_device_that_has_left(site):
    host, ben = site.room(2)
    ben.do("add_player", name="Gran")
    leave(ben)
    host.do("mute", member=3, muted=True)
    assert ben.visitor.enter(host.code).ask("chat", text="Rude")["code"] == "muted"


def test_a_name_that_the_host_gives_stays_unless_they_say_otherwise(site):
    host, ben = site.room(2)
    say(ben, "Hello")
    host.do("rename_member", member=ben.number, name="Player 2")
    assert host.chat[0]["name"] == "Player 2"
    assert ben.ask("rename", name="Rude")["code"] == "not_allowed"
    leave(ben)
    ben = ben.visitor.enter(host.code, nickname="Rude")
    assert name_of(ben) == "Player 2"
    assert not Player.objects.filter(nickname="Player 2").exists()
    host.do("rename_member", member=ben.number, name="Ben", fixed=False)
    ben.do("rename", name="Benjamin")


def test_a_new_name_covers_the_matches_played_in_an_earlier_browser(site):
    host, *_, dev = sockets = site.room(4)
    dev.do("rename", name="Smelly")
    say(dev, "Hello")
    ClassicMatch(sockets).win("crimson")
    leave(dev)
    again = site.visitor("Smelly").enter(host.code)
    host.do("rename_member", member=again.number, name="Sam")
    assert "Smelly" not in json.dumps([host.room, host.chat])
    for path in (f"/r/{host.code}/history/", host.match["outcome"]["recap"]):
        assert "Smelly" not in host.visitor.get(path).text


def test_a_deleted_message_leaves_every_page_and_reaches_no_newcomer(site, clock):
    host, ben = site.room(2)
    follower = ben.visitor.connect(host.code, suffix="?chat=new")
    clock.advance(microseconds=123_457)
    rude = say(ben, "Rude")
    clock.advance(microseconds=1)
    say(ben, "Polite")
    follower.until(lambda: len(follower.chat) == 2)

    host.do("delete_message", **rude)

    follower.until(lambda: [each["text"] for each in follower.chat] == ["Polite"])
    assert lines(site.visitor().enter(host.code)) == ["Polite"]
    for at in (rude["at"], 1e300):
        assert host.ask("delete_message", member=ben.number, at=at)["code"] == "no_such_message"


def test_chat_can_be_turned_off_during_a_match_in_every_channel(site):
    match = ExpressMatch(site.room(game="express"))
    host, guesser = match.sockets[0], match.at("crimson-guesser")
    host.do("configure", chat=False)
    for channel in ("room", "crimson"):
        assert guesser.ask("chat", text="Hello", channel=channel)["code"] == "muted"
    assert not guesser.you["may_chat"]
    host.do("configure", chat=True)
    guesser.do("chat", text="Hello")


@pytest.mark.parametrize(("command", "is_thorough"), [("kick", False), ("remove", True)])
def test_only_remove_takes_messages_and_makes_newcomers_wait(site, command, is_thorough):
    host, ben = site.room(2)
    ben.do("add_player", name="Gran")
    say(ben, "Rude")
    ben.do("pass_device", member=3)
    say(ben, "Ruder")
    extras = {"messages": True, "admission": True} if is_thorough else {}
    host.do(command, member=2, **extras)
    assert ben.close_code() in SHUT_OUT
    assert lines(host) == ([] if is_thorough else ["Rude", "Ruder"])
    assert host.room["settings"]["admission"] is is_thorough


def test_someone_who_says_their_piece_and_leaves_can_still_be_removed(site):
    host, ben = site.room(2)
    say(ben, "Rude")
    leave(ben)
    host.do("remove", member=ben.number, messages=True)
    assert lines(host) == []
    assert "removed you" in ben.visitor.join(host.code).text


def test_with_seats_by_invitation_only_those_chosen_play(site):
    match = ClassicMatch(site.room())
    host = match.sockets[0]
    early = site.visitor("Early").enter(host.code)
    host.do("configure", seats_by_invitation=True)
    late = site.visitor("Late").enter(host.code)

    assert late.you["can_sit"] == []
    assert late.ask("sit", seat="crimson-guesser")["code"] == "not_allowed"
    assert late.ask("wish", turn="next")["code"] == "not_allowed"
    host.do("abandon", match=1)
    assert host.room["deals"][0]["joining"] == []
    host.do("assign", member=early.number, seat="crimson-guesser")
    host.do("deal", after=1)
    assert (early.sync().seat, late.sync().seat) == ("crimson-guesser", "")


def test_helpers_share_the_powers_of_order_and_no_others(site):
    host, helper, other, pupil = site.room()
    said = say(pupil, "Rude")
    powers = [
        ("mute", {"member": pupil.number, "muted": True}),
        ("rename_member", {"member": pupil.number, "name": "Pupil"}),
        ("delete_message", said),
        ("assign", {"member": pupil.number, "seat": ""}),
        ("configure", {"chat": False, "admission": True, "seats_by_invitation": True}),
        ("decline_all", {}),
        ("dismiss_reports", {"member": pupil.number}),
        ("kick", {"member": pupil.number}),
        ("remove", {"member": pupil.number}),
    ]
    for command, fields in powers:
        assert helper.ask(command, **fields)["code"] == "host_only"
    assert "order" not in helper.you
    appoint(host, helper)
    appoint(host, other)
    for command, fields in powers:
        helper.do(command, **fields)

    for command, fields in [
        ("configure", {"game": "duet"}),
        ("configure", {"filter": False}),
        ("appoint_helper", {"member": other.number, "helper": False}),
        ("kick", {"member": host.number}),
        ("remove", {"member": other.number}),
        ("mute", {"member": host.number, "muted": True}),
        ("dismiss_reports", {"member": other.number}),
    ]:
        assert helper.ask(command, **fields)["code"] == "host_only"


def test_a_helper_who_is_muted_or_leaves_is_one_no_longer(site):
    host, ben, cleo = site.room(3)
    appoint(host, ben)
    appoint(host, cleo)
    host.do("mute", member=ben.number, muted=True)
    leave(cleo)
    cleo.visitor.enter(host.code)
    assert host.sync().room["helpers"] == []


def test_only_a_helper_takes_over_and_the_old_host_still_helps(site, clock):
    host, ben, cleo = site.room(3)
    appoint(host, cleo)
    host.close()
    clock.advance(seconds=61)
    assert ben.ask("take_over")["code"] == "not_allowed"
    cleo.do("take_over")
    assert (cleo.room["host"], cleo.room["helpers"]) == (cleo.number, [host.number])


def test_a_helper_is_the_heir_of_a_host_who_leaves(site):
    host, _, cleo = site.room(3)
    appoint(host, cleo)
    leave(host)
    assert cleo.sync().room["host"] == cleo.number


def test_one_helper_and_nobody_else_lets_a_device_in_as_an_offline_host(site):
    host, ben, cleo, dev = ClassicMatch(site.room()).sockets
    appoint(host, cleo)
    appoint(host, dev)
    host.close()
    phone = ask_to_claim(site, host.code, "Asha")
    assert "Ask a helper" in phone.get(f"/r/{host.code}/me/").text
    [claim] = cleo.sync().you["claims"]
    assert ben.ask("answer_claim", **claim, grant=True)["code"] == "host_only"
    assert answer(cleo)["type"] == "ack"
    assert phone.connect(host.code).number == host.number
    assert host.visitor.connect(host.code).you["vouched_by"] == [cleo.number]


def test_reports_reach_those_who_keep_order_but_never_their_subject(site):
    host, helper, cleo, dev = site.room()
    appoint(host, helper)
    host.do("add_player", name="Tot")
    rude = say(dev, "Rude")
    for subject in (rude, {"member": host.number}, {"member": helper.number}, {"member": 5}):
        cleo.do("report", **subject)
    helper.do("report", **rude)

    assert [each["name"] for each in reports(host)] == ["Dev", "Ben"]
    assert [each["name"] for each in reports(helper)] == ["Dev", "Asha", "Tot"]
    assert reports(host)[0] == {
        "member": dev.number,
        "name": "Dev",
        "reporters": 2,
        "names": [],
        "messages": [{"at": rude["at"], "text": "Rude"}],
        "withheld": False,
    }
    assert host.ask("dismiss_reports", member=host.number)["code"] == "not_allowed"


def test_a_report_about_a_guest_is_not_shown_to_the_helper_whom_they_sign_in_as(site):
    host, helper, guest = site.room(3)
    appoint(host, helper)
    host.do("report", member=guest.number)
    guest_merge(Player.objects.get(nickname="Cleo").pk, Player.objects.get(nickname="Ben"))
    assert (len(reports(host)), reports(helper)) == (1, [])


def test_dealing_with_a_report_clears_it_for_the_room_but_not_the_operator(site):
    host, ben, cleo = site.room(3)
    rude = say(ben, "Rude")
    cleo.do("report", **rude)
    host.do("delete_message", **rude)
    assert reports(host) == []
    for count in range(MAX_REPORTS_BY_MEMBER):
        cleo.do("report", member=ben.number)
        host.do("rename_member", member=ben.number, name=f"Ben {count}")
    assert reports(host) == []
    assert Report.objects.filter(is_settled=False).count() == MAX_REPORTS_BY_MEMBER + 1


@pytest.mark.parametrize("end", [player_delete, player_ban])
def test_a_reported_message_goes_when_its_author_is_deleted_or_banned(site, end):
    host, ben, cleo = site.room(3)
    cleo.do("report", **say(ben, "Rude"))
    end(Player.objects.get(nickname="Ben"))
    assert reports(host) == []


def test_a_report_of_a_teams_chat_is_read_only_by_that_team(site):
    match = ExpressMatch(site.room(6, game="express"))
    host = match.sockets[0]
    team = "indigo" if host.seat.startswith("crimson") else "crimson"
    author, reporter, helper = (each for each in match.sockets if each.seat.startswith(team))
    appoint(host, helper)
    secret = say(author, "Between us", channel=team)
    reporter.do("report", **secret)

    assert reports(helper)[0]["messages"] == [{"at": secret["at"], "text": "Between us"}]
    assert (reports(host)[0]["messages"], reports(host)[0]["withheld"]) == ([], True)
    assert host.ask("delete_message", **secret)["code"] == "no_such_message"
    host.do("abandon", match=1)
    host.do("assign", member=host.number, seat=team)
    host.start()
    assert reports(host)[0]["withheld"]
    assert "Between us" not in json.dumps(host.frames)


def test_a_report_in_insider_says_the_same_whatever_the_subjects_role(site):
    host, *others = site.room(5, game="insider")
    host.start()
    for subject, reporter in zip(others, reversed(others), strict=True):
        reporter.do("report", member=subject.number)
    anonymous = [each | {"member": 0, "name": "", "names": []} for each in reports(host)]
    assert anonymous == anonymous[:1] * len(others)
