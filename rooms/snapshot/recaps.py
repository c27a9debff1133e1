"""A finished match, in the shape of a live view, so that the same client draws both."""

from django.db.models import prefetch_related_objects

from games.rules.engine import SPECTATOR, Json, Seat
from rooms.models import Match, Member
from rooms.snapshot.parts.match import outcome_entry
from rooms.snapshot.parts.room import member_entry


def recap_of(match: Match) -> Json:
    game = match.engine.load(match.state)
    participants = list(match.participants.select_related("member"))
    roster: dict[str, list[int]] = {seat.key: [] for seat in game.seats}
    for each in sorted(participants, key=lambda each: each.is_final):
        roster[each.seat].append(each.member.number)
    # Anyone with the link may read this, so it does not say who is in the room now.
    members = [
        member_entry(each.member) | {"present": True, "online": True} for each in participants
    ]
    return {
        "room": {"members": members, "roster": roster},
        "match": {
            "number": match.number,
            "game": match.game,
            "board_shape": game.board_shape and game.board_shape.view(),
            "language": game.word_language,
            "outcome": outcome_entry(match),
            "view": game.view(SPECTATOR),
        },
    }


def meanings_in(recap: Json) -> list[Json]:
    return [card for card in recap["match"]["view"].get("cards", ()) if "meaning" in card]


def lineup_of(match: Match) -> list[tuple[Seat, list[Member]]]:
    """Each seat that was held, with those whom it counts for. History names the same people."""
    prefetch_related_objects([match], "participants__member")
    players = match.players
    held = (
        (seat, [each.member for each in players if each.seat == seat.key])
        for seat in match.engine.load(match.state).seats
    )
    return [(seat, members) for seat, members in held if members]


def remarks_of(match: Match) -> list[tuple[Member, str]]:
    """Why each bot did what it did, in order."""
    bots = {each.member.number: each.member for each in match.participants.select_related("member")}
    said = (
        match.moves.filter(remark__isnull=False)
        .order_by("pk")
        .values_list("member_number", "remark")
    )
    return [(bots[number], remark) for number, remark in said if number and remark]
