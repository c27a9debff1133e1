"""What solvers are charged for storage, against what they store."""

import pytest
from django.core.cache import cache

from accounts.limits import Allowance
from accounts.models import IdempotencyRecord
from daily.challenges.ladder import challenge_dealt_as
from daily.challenges.tickets import GiversTicket, LadderTicket, read_ticket, signed
from tests.challenges.people import BOARD, FRUIT, clue_by, field, guest
from tests.support.direct import DirectVisitor


@pytest.fixture
def charges(db, clock, static_files, monkeypatch):
    cache.clear()
    amounts = []
    monkeypatch.setattr(Allowance, "spend", lambda allowance, amount=0: amounts.append(amount))
    return amounts


def solve_next(visitor):
    ticket = field(visitor.http.get("/challenges/").text, "ticket")
    meant = challenge_dealt_as(read_ticket(ticket, LadderTicket).deal).meant
    return visitor.submit("/challenges/", ticket=ticket, card=meant)


@pytest.mark.slow
def test_a_hall_of_200_solves_for_an_hour_and_meets_no_limit(settings, charges):
    """Each has a go every 20 seconds, votes on every third, and gives ten clues."""
    visitor = DirectVisitor()
    solve_next(visitor)
    arriving = sum(charges)
    charges.clear()
    links = [solve_next(visitor) for _ in range(3)]
    visitor.submit(f"{links[0]}vote/", vote="praise")
    a_minute = sum(charges)
    charges.clear()
    ticket = signed(GiversTicket(None, BOARD))
    visitor.submit("/challenges/new/", ticket=ticket, clue="fruit", card=FRUIT)
    hall = 200 * (arriving + 60 * a_minute + 10 * sum(charges))
    assert hall < settings.RATE_LIMITS["storage"][0]


def test_a_go_or_a_vote_keeps_no_answer_and_only_a_new_session_is_charged_more(charges):
    visitor, link = DirectVisitor(), clue_by(guest(), status="private").get_absolute_url()
    solve_next(visitor)
    IdempotencyRecord.objects.all().delete()  # The go that made the guest keeps its answer.
    del visitor.http.cookies["sessionid"]
    visitor.submit(link, card=FRUIT)
    assert charges[-1] > 3000
    visitor.submit(f"{link}vote/", vote="praise")
    visitor.submit("/challenges/?" + "x" * 4000, ticket="nonsense")
    assert max(charges[-2:]) < 1000
    assert not IdempotencyRecord.objects.exists()
