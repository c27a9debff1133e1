"""Coming back on another device."""

from tests.support.claims import answer, ask_to_claim
from tests.support.classic import ClassicMatch


def test_a_taken_name_offers_thats_me_and_another_fault_does_not(site):
    host, _ = site.room(2)
    assert "That's me" in site.visitor("Ben").join(host.code).text
    assert "That's me" not in site.visitor(" ").join(host.code).text


def test_the_host_or_the_names_own_device_is_asked_and_sees_the_claimants_code(site):
    host, ben, cleo = site.room(3)
    phone = ask_to_claim(site, host.code)
    [claim] = host.sync().you["claims"]
    assert claim["code"] in phone.get(f"/r/{host.code}/me/").text
    assert (ben.sync().you["claims"], cleo.sync().you["claims"]) == ([claim], [])
    assert cleo.ask("answer_claim", **claim, grant=True)["code"] == "host_only"
    assert phone.open_socket(host.code).close_code() == 4403


def test_an_approved_device_plays_the_seat_in_a_locked_room_and_gets_nothing_else(site):
    match = ClassicMatch(site.room())
    host, ben, *_ = match.sockets
    other_room = ben.visitor.create_room()
    host.do("lock_room", locked=True)
    phone = ask_to_claim(site, host.code)
    answer(ben)
    back = phone.connect(host.code)
    assert (back.you["number"], back.view) == (ben.number, ben.sync().view)
    assert host.code in phone.get("/").text
    assert phone.open_socket(other_room).close_code() == 4403
    assert phone.get("/accounts/export/").json()["rooms"] == []


def test_a_declined_or_unanswered_request_lets_nobody_in(site, clock):
    host, _ = site.room(2)
    phone = ask_to_claim(site, host.code)
    answer(host, grant=False)
    assert "declined" in phone.get(f"/r/{host.code}/me/?asked").text
    phone = ask_to_claim(site, host.code)
    [claim] = host.sync().you["claims"]
    clock.advance(minutes=10)
    assert host.ask("answer_claim", **claim, grant=True)["code"] == "stale"
    assert phone.open_socket(host.code).close_code() == 4403


def test_a_device_that_has_seen_the_key_cannot_claim_a_guesser(site):
    match = ClassicMatch(site.room())
    spymaster, guesser = match.at("indigo-spymaster"), match.at("indigo-guesser")
    spymaster.send("leave")
    spymaster.close_code()
    page = spymaster.visitor.post(f"/r/{guesser.code}/me/", nickname=guesser.visitor.name)
    assert "held another seat" in page.text


def test_removing_a_member_shuts_out_the_devices_that_claimed_them(site):
    host, ben = site.room(2)
    phone = ask_to_claim(site, host.code)
    answer(host)
    back = phone.connect(host.code)
    host.do("kick", member=ben.number)
    assert back.close_code() == 4403
    assert "The host removed you" in phone.join(host.code).text


def test_a_claimant_who_deletes_their_data_leaves_the_member_in_the_room(site):
    host, ben = site.room(2)
    phone = ask_to_claim(site, host.code)
    answer(host)
    back = phone.connect(host.code)
    phone.post("/accounts/delete/")
    assert back.close_code()
    assert [each["name"] for each in ben.sync().room["members"]] == ["Asha", "Ben"]


def test_a_name_that_nobody_has_is_refused(site):
    [host] = site.room(1)
    assert (
        "Nobody here is called Ewa"
        in site.visitor().post(f"/r/{host.code}/me/", nickname="Ewa").text
    )
