"""Who will play the next match, and who will lead."""

from collections.abc import Collection, Mapping

from games.rules.engine import Place
from games.rules.lineups import (
    NEXT,
    PASS,
    People,
    Standing,
    holder_of,
    line_for,
    regroup,
    relieve,
    rotate,
    waiting_list,
)
from rooms.locked_room import LockedRoom
from rooms.models import Member


def is_rotating(locked: LockedRoom) -> bool:
    room = locked.room
    return room.rotates and not (room.spec.is_for_one_screen or room.is_daily_board or room.is_hall)


def leads(locked: LockedRoom) -> list[Place]:
    return [place for place in locked.room.spec.places if place.is_lead]


def is_leading(locked: LockedRoom, member: Member) -> bool:
    return any(member.place == lead.key for lead in leads(locked))


def people_there(locked: LockedRoom) -> People:
    return {
        each.number: Standing(each.waits_from, each.sat_out, each.wish)
        for each in locked.members
        if each.is_person and (each.place or each.is_queued) and not locked.is_missing(each)
    }


def people_waiting(locked: LockedRoom) -> list[int]:
    return waiting_list(locked.lineup, people_there(locked))


def seated_but_away(locked: LockedRoom) -> list[int]:
    """Those whom a deal may leave out. A table's shared screen stays so, even while it sleeps."""
    if locked.room.spec.is_for_one_screen:
        return []
    return [each.number for each in locked.members if each.place and locked.is_missing(each)]


def lineup_without_stand_ins(locked: LockedRoom) -> dict[int, str]:
    """Each gives way to someone who is waiting, or goes if a person is there in its place."""
    stand_ins = [each.number for each in locked.members if each.is_stand_in and each.place]
    people = people_there(locked)
    lineup = relieve(locked.lineup, stand_ins, people)
    manned = {place for each, place in lineup.items() if each in people}
    spare = {each for each in stand_ins if lineup.get(each) in manned}
    return {each: place for each, place in lineup.items() if each not in spare}


def lineup_rotated(locked: LockedRoom) -> dict[int, str]:
    bots = [each.number for each in locked.members if each.bot]
    lineup = lineup_without_stand_ins(locked)
    return rotate(locked.room.spec.places, lineup, people_there(locked), bots)


def lineup_gathered(locked: LockedRoom, without: Collection[int] = ()) -> dict[int, str]:
    """The lineup with the queue seated, and without those of these members who are away."""
    leavers = [number for number in seated_but_away(locked) if number in without]
    return regroup(locked.room.spec.places, locked.lineup, leavers, people_waiting(locked))


def new_leads(locked: LockedRoom, lineup: Mapping[int, str]) -> dict[int, Place]:
    """Those who lead in this lineup, but whom the lobby does not show there."""
    holders = ((holder_of(lineup, lead), lead) for lead in leads(locked))
    return {each: lead for each, lead in holders if each and locked.lineup.get(each) != lead.key}


def lineup_to_deal(locked: LockedRoom, without: Collection[int]) -> dict[int, str]:
    """Nobody is dealt in as a lead unless the lobby shows them there."""
    lineup = lineup_gathered(locked, without)
    unshown = new_leads(locked, lineup)
    return {each: place for each, place in lineup.items() if each not in unshown}


def lineup_expected(locked: LockedRoom) -> dict[int, str]:
    """That of the next match, if nothing changes."""
    if locked.is_playing:
        return lineup_rotated(locked)
    return locked.lineup | lineup_gathered(locked, seated_but_away(locked))


def wishes_on_offer(locked: LockedRoom) -> dict[int, str]:
    """By member: to pass, for those who are next, and to be next, for those who are not."""
    if not is_rotating(locked):
        return {}
    people, places = people_there(locked), locked.room.spec.places
    lineup = lineup_rotated(locked) if locked.is_playing else locked.lineup
    offers: dict[int, str] = {}
    if resting := people.keys() - lineup_expected(locked).keys():
        offers = {each: NEXT if each in resting else PASS for each in people}
    for lead in leads(locked):
        holder = holder_of(lineup, lead)
        if holder is None or locked.member(holder).bot:
            continue
        others = [each for each in line_for(lead, places, lineup, people) if each != holder]
        offers |= {each: NEXT for each in others if not is_leading(locked, locked.member(each))}
        if any(people[each].wish != PASS for each in others):
            offers[holder] = PASS
    return offers
