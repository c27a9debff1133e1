"""Custom packs: saving one, sharing it, and giving it to a room."""

from itertools import chain, count

from django.db import transaction

from accounts.models import Player
from games.phrases import phrase
from games.rules.engine import Refusal
from games.words.packs import BUILT_IN_PACKS
from rooms.locked_room import LockedRoom
from rooms.models import CustomPack, Member, Room
from rooms.models.match import new_slug
from rooms.models.pack import CUSTOM, MAX_PACK_NAME_LENGTH
from rooms.selectors.filtering import check_clean
from rooms.services.locking import room_locked
from rooms.services.rooms import room_create

MAX_PACKS_KEPT = 50


def room_choose_pack(locked: LockedRoom, pack: str) -> None:
    if pack not in BUILT_IN_PACKS and not (pack == CUSTOM and locked.room.custom_pack_id):
        raise Refusal("bad_setting", phrase("There is no such pack."))
    locked.update_room(pack=pack)


def room_show_meanings(locked: LockedRoom, are_shown: bool) -> None:
    locked.update_room(shows_meanings=are_shown)


def room_refuse_meanings(locked: LockedRoom, are_refused: bool) -> None:
    locked.update_room(refuses_meanings=are_refused)


def pack_unsaved(
    owner: Player, like: CustomPack, replacing: CustomPack | None = None
) -> CustomPack:
    """The owner's pack with the same name and cards, which may not have been saved yet."""
    content = {"words": like.words, "meanings": like.meanings, "language": like.language}
    for saved in owner.packs.filter(name=like.name):
        if all(getattr(saved, field) == value for field, value in content.items()):
            return saved
    if not replacing and owner.packs.count() >= MAX_PACKS_KEPT:
        raise Refusal(
            "too_many_packs",
            phrase("You can keep %(limit)s lists. Forget one first.", limit=MAX_PACKS_KEPT),
        )
    return CustomPack(owner=owner, name=free_pack_name(owner, like.name, replacing), **content)


def free_pack_name(owner: Player, name: str, replacing: CustomPack | None = None) -> str:
    """The name, or "Vocab 2" if another of the owner's packs is "Vocab"."""
    others = owner.packs.exclude(pk=replacing.pk) if replacing else owner.packs.all()
    taken = {each.casefold() for each in others.values_list("name", flat=True)}
    numbered = (f"{name[: MAX_PACK_NAME_LENGTH - 4].rstrip()} {number}" for number in count(2))
    return next(each for each in chain([name], numbered) if each.casefold() not in taken)


@transaction.atomic
def pack_keep(pack: CustomPack, replacing: CustomPack | None) -> None:
    """Put it on its owner's list, with the place and the link of the one that it is an edit of."""
    if pack.pk is None:
        pack.save()
    if replacing and replacing != pack:
        pack_forget(replacing)
        CustomPack.objects.filter(pk=pack.pk, slug=None).update(slug=replacing.slug)


def packs_merge(guest: Player, player: Player) -> None:
    """Both may have a list of one name, as every pasted list is offered the same."""
    for pack_id, name in guest.packs.order_by("pk").values_list("pk", "name"):
        guest.packs.filter(pk=pack_id).update(owner=player, name=free_pack_name(player, name))


def pack_share(pack: CustomPack) -> str:
    """The slug of its link, which is made if it has none."""
    CustomPack.objects.filter(pk=pack.pk, slug=None).update(slug=new_slug())
    pack.refresh_from_db(fields=["slug"])
    return str(pack.slug)


def pack_withdraw(pack: CustomPack) -> None:
    pack.slug = None
    pack.save(update_fields=["slug"])


def room_create_with_pack(
    player: Player, pack: CustomPack, *, nickname: str, game: str, turn_seconds: int | None
) -> Room:
    room = room_create(player, nickname, game, turn_seconds=turn_seconds)
    with room_locked(room.pk) as locked:
        locked.update_room(pack=CUSTOM, custom_pack=pack, mixed_with=pack.usual_mix)
    return room


def room_use_custom_pack(member: Member, pack: CustomPack, mixed_with: str) -> None:
    with room_locked(member.room_id) as locked:
        room = locked.room
        if room.host_id != member.pk:
            raise Refusal("host_only", phrase("Only the host can choose the words."))
        if locked.is_playing:
            raise Refusal("in_play", phrase("The words can be changed between matches."))
        check_clean(room, pack.name)
        if pack.pk is None:
            pack.save()
        former = room.custom_pack_id
        locked.update_room(pack=CUSTOM, custom_pack=pack, mixed_with=mixed_with)
        if former:
            CustomPack.objects.filter(pk=former, owner=None, rooms=None).delete()


def pack_forget(pack: CustomPack) -> None:
    """Take it off its owner's list. A room that plays with it keeps it."""
    if pack.rooms.exists():
        CustomPack.objects.filter(pk=pack.pk).update(owner=None, slug=None)
    else:
        pack.delete()
