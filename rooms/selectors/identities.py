"""All that a player has been in rooms, under their own Member rows and their aliases."""

from django.db.models import Q, QuerySet

from accounts.models import Player
from rooms.models import Alias, Claim, Member


def members_of(player: Player | int) -> QuerySet[Member]:
    own = Member.objects.filter(player=player).values("pk")
    aliases = Alias.objects.filter(player=player).values("member")
    return Member.objects.filter(pk__in=own.union(aliases))


def members_answered_for(player: Player) -> QuerySet[Member]:
    """The player's own, and those who have shared their device."""
    return Member.objects.filter(Q(pk__in=members_of(player)) | Q(device__in=members_of(player)))


def places_of(player: Player | int) -> QuerySet[Member]:
    """The members that the player's browser plays as: its own, and those that it has claimed."""
    own = Member.objects.filter(player=player).values("pk")
    claimed = Claim.objects.filter(player=player).values("member")
    return Member.objects.filter(pk__in=own.union(claimed))


def room_ids(members: QuerySet[Member]) -> list[int]:
    """In the order in which one transaction must lock them, so that two can't deadlock."""
    return sorted(set(members.values_list("room", flat=True)))


def player_behind(member: Member) -> Player | None:
    """One who shares a device is answered for by its owner."""
    member = member.device or member
    return member.player or Player.objects.filter(aliases__member=member).first()
