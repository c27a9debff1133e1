"""Putting members in seats."""

from collections.abc import Mapping
from random import SystemRandom

from games.phrases import phrase
from games.rules.engine import SPECTATOR, Refusal
from games.rules.lineups import NEXT, seat_everyone
from rooms.locked_room import LockedRoom
from rooms.models import Member, Participant
from rooms.selectors.seats import Position, position_named, refusal_to_seat, who_gives_way
from rooms.selectors.turns import is_leading, lineup_without_stand_ins
from rooms.services.play import game_attend, turn_tell_again
from rooms.services.sightings import sightings_note
from rooms.services.storage import BOTS_MOVES_BYTES, ROW_BYTES


def member_sit(locked: LockedRoom, member: Member, key: str, *, by_host: bool = False) -> None:
    keeps_turn = locked.is_missing(member) and not locked.room.seats_by_invitation
    if key != SPECTATOR:
        _take(locked, member, key, by_host=by_host)
    elif by_host and member.place and keeps_turn:
        member_unseat(locked, member)
    else:
        member_stand(locked, member)
    game_attend(locked)


def member_stand(locked: LockedRoom, member: Member) -> None:
    """Give up a seat. A bot has no reason to stay and watch."""
    locked.update_member(member, place=SPECTATOR, seat=SPECTATOR, is_queued=False, wish="")
    if member.bot:
        locked.members.remove(member)
        locked.update_member(member, status=Member.Status.LEFT)


def member_unseat(locked: LockedRoom, member: Member) -> None:
    """Someone who loses a seat without asking to still wants to play."""
    member_stand(locked, member)
    locked.update_member(member, is_queued=not member.bot)


def _take(locked: LockedRoom, member: Member, key: str, *, by_host: bool) -> None:
    position = position_named(locked, key)
    if member in position.sitters:
        return
    if refusal := refusal_to_seat(locked, member, key):
        raise refusal
    if position.is_full:
        leaver = who_gives_way(position, by_host=by_host)
        if leaver is None:
            raise Refusal(
                "seat_taken", phrase("There is no room there. %(rule)s", rule=position.rule)
            )
        member_unseat(locked, leaver)

    if locked.is_playing:
        _take_in_match(locked, member, position)
    else:
        locked.update_member(member, place=key, is_queued=False)
        # A lead who was chosen keeps the place, whoever asks to be next.
        locked.update_member(member, wish=NEXT if is_leading(locked, member) else "")
        stand_ins_relieve(locked)


def seat_join(locked: LockedRoom, member: Member, key: str) -> None:
    """In a match, beside any person who holds it. The caller has asked `refusal_to_seat`."""
    _take_in_match(locked, member, position_named(locked, key))


def _take_in_match(locked: LockedRoom, member: Member, position: Position) -> None:
    match, _ = locked.in_play()
    key = position.key
    locked.update_member(member, seat=key, place=locked.seats[key].place, is_queued=False)
    if is_leading(locked, member):
        locked.update_member(member, waits_from=match.number + 1, wish="")
    if key not in locked.seats_held_by(member):
        late = Participant.objects.create(match=match, member=member, seat=key, is_late=True)
        locked.participants.append(late)
        locked.bytes_stored += BOTS_MOVES_BYTES if member.bot else ROW_BYTES
    sightings_note(locked)
    if member.is_person and key in match.waiting_for:
        turn_tell_again(locked)
    for sitter in position.sitters:
        if sitter.is_stand_in and sitter.seat and not member.bot:
            member_stand(locked, sitter)


def places_set(locked: LockedRoom, lineup: Mapping[int, str]) -> None:
    """Between matches. Whoever loses their place waits for another."""
    for member in list(locked.members):
        if member.place == (place := lineup.get(member.number, SPECTATOR)):
            continue
        if member.bot and not place:
            member_stand(locked, member)
        else:
            locked.update_member(member, place=place, is_queued=not place)


def stand_ins_relieve(locked: LockedRoom) -> None:
    """Between matches, a bot that stood in for someone gives way to a person."""
    if not locked.is_playing and any(each.is_stand_in for each in locked.members):
        places_set(locked, lineup_without_stand_ins(locked))


def places_shuffle(locked: LockedRoom) -> None:
    if locked.is_playing:
        raise Refusal("in_play", phrase("Teams can be shuffled between matches."))
    if locked.room.spec.is_for_one_screen:
        raise Refusal("not_allowed", phrase("In one-screen mode, you choose the teams yourselves."))
    players = list(locked.lineup)
    SystemRandom().shuffle(players)
    places_fill(locked, dict.fromkeys(players, ""))


def places_fill(locked: LockedRoom, teams: dict[int, str]) -> None:
    """Seat these members afresh, each on the team given if there is room."""
    places_set(locked, seat_everyone(locked.room.spec.places, teams))
    stand_ins_relieve(locked)
