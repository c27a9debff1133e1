"""Orders of events that a short random evening seldom reaches. The witness checks each step."""

from rooms.moderation.admission import Purpose, arrive
from rooms.services.claims import claim_ask


def test_a_merge_that_waits_for_the_match_still_tells_the_room(begin):
    """A helper stops seeing a report once it is about another of their own devices."""
    evening = begin(1, lambda line: None, "classic", 5)
    host, helper, reported, *_ = evening.browsers
    evening.send(host, "deal", after=0, without=[])
    evening.send(host, "appoint_helper", member=2, helper=True)
    evening.send(host, "report", member=3)
    assert helper.you["order"]["reports"]

    evening.merge(reported, helper)

    assert not helper.you["order"]["reports"]


def test_a_given_up_name_that_a_merge_brings_back_is_another_person(begin):
    evening = begin(1, lambda line: None, "classic", 4)
    host, asker, guest = evening.host, evening.new_browser(), evening.new_browser()
    evening.send(host, "deal", after=0, without=[])
    with evening.changing("Cleo's other phone asks, and two people join") as locked:
        claim_ask(locked, asker.player, "Cleo")
        arrive(locked, asker.player, Purpose.PLAY, "Ewa")
        arrive(locked, guest.player, Purpose.WATCH, "Finn")
    evening.send(asker, "sit", seat="crimson-guesser")
    evening.send(host, "answer_claim", **host.you["claims"][0], grant=True)
    assert asker.member.name == "Cleo"

    evening.merge(guest, asker)

    assert [each.person for each in evening.locked.members] == [1, 2, 3, 4, 5]


def test_signing_in_on_a_browser_that_saw_the_key_withdraws_the_offer_of_seats(begin):
    evening = begin(1, lambda line: None, "classic", 4)
    host, claimant, guest = evening.host, evening.new_browser(), evening.new_browser()
    evening.send(host, "deal", after=0, without=[])
    with evening.changing("A Spymaster's other phone asks, and someone watches") as locked:
        claim_ask(locked, claimant.player, "Cleo")
        arrive(locked, guest.player, Purpose.WATCH, "Finn")
    evening.send(host, "answer_claim", **host.you["claims"][0], grant=True)
    evening.send(claimant, "leave")
    assert "crimson-guesser" in guest.you["can_sit"]

    evening.merge(guest, claimant)

    assert "crimson-guesser" not in guest.you["can_sit"]
