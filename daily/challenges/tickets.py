"""What a form carries in place of a row, so that showing a board stores nothing.

A ticket is signed, not sealed: it holds only what its page shows anyway.
"""

import secrets
import zlib
from typing import TypeVar

import msgspec
from django.core import signing

from daily.challenges.ladder import Offer
from games.challenges.rules import Board, Question
from games.phrases import phrase
from games.rules.engine import Refusal


class GiversTicket(msgspec.Struct, frozen=True, array_like=True, tag="giver"):
    player: int | None  # None for someone who has yet to become a guest.
    board: Board
    deal: str = msgspec.field(default_factory=lambda: secrets.token_hex(12))


class LadderTicket(msgspec.Struct, frozen=True, array_like=True, tag="ladder"):
    """It does not lead to the challenge's link, where a second browser could get the key."""

    player: int | None
    deal: str
    checksum: int  # A bot's board is dealt again, and an upgrade may have changed the deck.
    bookmarks: dict[str, int]

    @classmethod
    def of(cls, player: int | None, offer: Offer) -> "LadderTicket":
        challenge = offer.challenge
        return cls(player, challenge.deal, checksum_of(challenge.question), offer.bookmarks)


Ticket = TypeVar("Ticket", GiversTicket, LadderTicket)


def checksum_of(question: Question) -> int:
    return zlib.crc32(msgspec.json.encode(question))


def signed(ticket: GiversTicket | LadderTicket) -> str:
    return _signer().sign_object(msgspec.to_builtins(ticket))


def read_ticket(text: str, kind: type[Ticket]) -> Ticket:
    try:
        return msgspec.convert(_signer().unsign_object(text), kind)
    except (signing.BadSignature, msgspec.ValidationError):
        raise out_of_date() from None


def out_of_date() -> Refusal:
    return Refusal("stale", phrase("That page was out of date, so nothing was saved. Try again."))


def _signer() -> signing.Signer:
    return signing.Signer(salt="daily.challenges.tickets")
