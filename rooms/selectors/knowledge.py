"""What each person and browser has been shown in the running match, and what that rules out.

Sitting, chatting, claiming a name and merging all ask here. See docs/seats.md.
"""

from collections import defaultdict
from collections.abc import Iterable

from rooms.locked_room import LockedRoom
from rooms.models import Alias, Member


def browsers_of(locked: LockedRoom, owner: Member) -> set[int]:
    """The keys of all the players who are shown what this member's device is."""
    if owner.bot:
        return set()
    own = owner.player_id or _guest_behind(owner)
    claimants = {each.player_id for each in locked.claims if each.member_id == owner.pk}
    return claimants | {own} if own else claimants


def _guest_behind(member: Member) -> int | None:
    return Alias.objects.filter(member=member).values_list("guest_id", flat=True).first()


class Knowledge:
    """As things stand: make another after a change. Between matches, nobody knows anything."""

    def __init__(self, locked: LockedRoom) -> None:
        self._locked = locked
        self._seats = locked.seats if locked.is_playing else {}
        self._owners = {each.pk: each for each in locked.members}
        self._players: defaultdict[int, list[Member]] = defaultdict(list)  # By owner's key.
        self._held: defaultdict[int, set[str]] = defaultdict(set)  # By person.
        self._shown: defaultdict[int, set[str]] = defaultdict(set)  # By browser.
        self._dealt: defaultdict[int | None, set[str]] = defaultdict(set)  # By owner's number.
        self._dealt_in: set[int] = set()
        self._on_device: dict[Member, set[str]] = {}
        for member in locked.members:
            self._players[member.device_id or member.pk].append(member)
        for each in locked.participants if self._seats else ():
            self._held[each.member.person].add(each.seat)
            if not each.is_late:
                self._dealt_in.add(each.member_id)
        for sighting in locked.sightings:
            self._shown[sighting.browser].add(sighting.seat)
            self._dealt[sighting.dealt_to].add(sighting.seat)

    def knows_too_much(self, member: Member, seat: str) -> bool:
        """Whether they, or their device, have been shown what this seat must not know."""
        return bool(self._seats) and not self._secrets(self._known(member)) <= self._secrets([seat])

    def would_show_too_much(self, member: Member, seat: str) -> bool:
        """Whether this seat would bring to their device what another player on it must not know."""
        if not self._seats:
            return False
        brought = self._secrets([seat]) - self._dealt_beside(member)
        others = (each for each in self._players[member.device_id or member.pk] if each != member)
        return any(not brought <= self._secrets([each.seat]) for each in others if each.seat)

    def may_sit(self, member: Member, seat: str) -> bool:
        return not (self.knows_too_much(member, seat) or self.would_show_too_much(member, seat))

    def may_chat(self, member: Member) -> bool:
        """Standing up does not unsee the key, so every seat that they know of has a say."""
        game = self._locked.game
        return game is None or all(map(game.may_chat, {member.seat, *self._known(member)}))

    def may_claim(self, browser: int, member: Member) -> bool:
        """An owner's name comes with all who share their device. A companion's comes alone."""
        players = [member] if member.device_id else self._players[member.pk]
        known = self._secrets(self._shown[browser])
        held = (self._held[each.person] for each in players)
        return all(known <= self._secrets(seats) for seats in held if seats)

    def has_part_in_match(self, owner: Member) -> bool:
        players = [owner, *self._players[owner.pk]]
        return bool(self._shown_on(owner)) or any(self._held[each.person] for each in players)

    def mixed_devices(self) -> list[list[Member]]:
        """The players of each device that the deal gave a secret which one of them may not know."""
        shared = (players for players in self._players.values() if self._seats and players[1:])
        return [players for players in shared if any(map(self._must_look_away, players))]

    def _must_look_away(self, member: Member) -> bool:
        return bool(member.seat and self._dealt_beside(member) - self._secrets([member.seat]))

    def _known(self, member: Member) -> set[str]:
        """The seats that they have held, and those shown on their device."""
        excused = self._dealt_beside(member)
        shown = self._shown_on(self._owner(member))
        unexcused = {seat for seat in shown if not self._secrets([seat]) <= excused}
        return self._held[member.person] | unexcused

    def _dealt_beside(self, member: Member) -> frozenset[str]:
        """Those whom the deal seated on one device are trusted to look away from each other."""
        if member.pk not in self._dealt_in:
            return frozenset()
        return self._secrets(self._dealt[self._owner(member).number])

    def _shown_on(self, owner: Member) -> set[str]:
        if owner not in self._on_device:
            browsers = browsers_of(self._locked, owner) if self._locked.sightings else ()
            self._on_device[owner] = {seat for each in browsers for seat in self._shown[each]}
        return self._on_device[owner]

    def _owner(self, member: Member) -> Member:
        return self._owners[member.device_id] if member.device_id else member

    def _secrets(self, seats: Iterable[str]) -> frozenset[str]:
        return frozenset(secret for seat in seats for secret in self._seats[seat].secrets)
