"""Giving and solving clues, through the pages or straight through the services."""

import html
import re
import secrets
from datetime import timedelta

from django.utils import timezone

from accounts.models import Player
from daily.challenges.ladder import challenge_dealt_as, next_offer
from daily.challenges.models import Challenge, LadderRecord
from daily.challenges.selectors import record_of
from daily.challenges.services.giving import clue_give
from daily.challenges.services.solving import go_make, ladder_go_make
from daily.challenges.tickets import GiversTicket, LadderTicket, read_ticket, signed
from games.challenges.rules import Board, Face
from games.rules.clue_giving import Clue

WORDS = "apple lemon cherry drum baker tank moon chair sock river pilot bomb".split()  # noqa: SIM905
KEY = (*["green"] * 4, *["bystander"] * 7, "black")
BOARD = Board("en", "en", tuple(map(Face, WORDS)), KEY)
FRUIT, MISSES, BLACK = [0, 1, 2], [4, 5, 6], 11


def field(page, name):
    return html.unescape(re.search(rf'name="{name}" value="([^"]*)"', page)[1])


def text_of(response):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", response.text)).split())


def give(visitor, clue="fruit", cards=FRUIT, board=BOARD, path="/challenges/new/", **fields):
    """Returns the page that it leads to."""
    ticket = signed(GiversTicket(None, board))
    return visitor.post(
        path, ticket=ticket, clue=clue, card=cards, **(fields or {"for_ladder": ""})
    )


def served(visitor, **query):
    """The ladder's ticket, and the challenge behind it, with the key that no solver gets."""
    ticket = field(visitor.get("/challenges/", **query).text, "ticket")
    return ticket, challenge_dealt_as(read_ticket(ticket, LadderTicket).deal)


def solve_next(visitor):
    ticket, challenge = served(visitor)
    return visitor.post("/challenges/", ticket=ticket, card=challenge.meant)


def guest():
    return Player.objects.create(first_form=secrets.token_hex())


def regular(**fields):
    """An established player."""
    player, began = guest(), timezone.now() - timedelta(days=2)
    record = {"first_go_at": began, "goes": 12, "cards_asked": 30, "cards_found": 24, **fields}
    LadderRecord.objects.create(player=player, **record)
    return player


def clue_by(giver, word="fruit", board=BOARD, meant=FRUIT, **fields):
    clue = Clue(word, len(meant), tuple(meant))
    challenge = clue_give(giver, GiversTicket(giver.pk, board), clue, for_ladder=True)
    Challenge.objects.filter(pk=challenge.pk).update(**fields or {"clue": word})
    return Challenge.objects.get(pk=challenge.pk)


def ladder_go(player, challenge, picks):
    """As if the ladder had served it."""
    return go_make(player, challenge, picks, bookmarks={})


def climb(player, pick=lambda challenge: challenge.meant, language="en"):
    """Have a go at whatever the ladder serves."""
    offer = next_offer(record_of(player), language)
    ticket = LadderTicket.of(player.pk, offer)
    return ladder_go_make(player, offer.challenge, pick(offer.challenge), ticket)
