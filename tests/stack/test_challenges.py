import re
from concurrent.futures import ThreadPoolExecutor

from tests.challenges.people import field
from tests.support.waiting import wait_until

NEW = "/challenges/new/"


def give_a_clue(visitor, clue):
    page = visitor.get(NEW).text
    greens = re.findall(r'name="card" value="(\d+)"', page)[:2]
    given = visitor.post(NEW, ticket=field(page, "ticket"), clue=clue, card=greens)
    return given.url.path, greens


def test_goes_that_race_count_once_each_and_a_worker_tries_the_clues(stack, site, model):
    visitors = [site.visitor() for _ in range(4)]
    # No card is a form of this.
    clues = [give_a_clue(visitor, "zzyzx") for visitor in visitors]
    # Everyone solves every clue twice, their own too, so that locks are wanted in every order.
    goes = [(visitor, visitor.form_token(), *clue) for clue in clues * 2 for visitor in visitors]

    def send(visitor, token, link, greens):
        return visitor.post(link, csrfmiddlewaretoken=token, card=greens).status_code

    with ThreadPoolExecutor(16) as pool:
        assert set(pool.map(send, *zip(*goes, strict=True))) == {200}
    totals = "SELECT solvers, total_score FROM challenges_challenge WHERE clue = 'zzyzx'"
    assert stack.query(totals) == [(3, 6)] * 4
    wait_until(lambda: "A bot tried it" in visitors[0].get(clues[0][0]).text, patience=120)

    climber = site.visitor()
    page = climber.get("/challenges/").text
    picks = list(range(int(re.search(r'data-most="(\d)"', page)[1])))
    assert "Rating" in climber.post("/challenges/", ticket=field(page, "ticket"), card=picks).text
