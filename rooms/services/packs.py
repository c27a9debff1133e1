"""Custom packs: saving one, and giving it to a room."""

from collections.abc import Sequence

from django.db import transaction

from accounts.models import Player
from games.phrases import phrase
from games.rules.engine import Refusal
from games.words.packs import BUILT_IN_PACKS
from rooms.locked_room import LockedRoom
from rooms.models import CustomPack, Member
from rooms.models.pack import CUSTOM
from rooms.services.locking import room_locked

MAX_PACKS_KEPT = 50


def room_choose_pack(locked: LockedRoom, pack: str) -> None:
    if pack not in BUILT_IN_PACKS and not (pack == CUSTOM and locked.room.custom_pack_id):
        raise Refusal("bad_setting", phrase("There is no such pack."))
    locked.update_room(pack=pack)


def pack_unsaved(
    owner: Player,
    name: str,
    words: Sequence[str],
    language: str = "",
    replacing: CustomPack | None = None,
) -> CustomPack:
    """The owner's pack of this name and these words, which may not have been saved yet."""
    if saved := owner.packs.filter(name=name, words=list(words), language=language).first():
        return saved
    if not replacing and owner.packs.count() >= MAX_PACKS_KEPT:
        raise Refusal(
            "too_many_packs",
            phrase("You can keep %(limit)s lists. Forget one first.", limit=MAX_PACKS_KEPT),
        )
    return CustomPack(owner=owner, name=name, words=list(words), language=language)


@transaction.atomic
def pack_keep(pack: CustomPack, replacing: CustomPack | None) -> None:
    """Put it on its owner's list, in the place of the one that it is an edit of."""
    if pack.pk is None:
        pack.save()
    if replacing and replacing != pack:
        pack_forget(replacing)


def room_use_custom_pack(member: Member, pack: CustomPack, mixed_with: str) -> None:
    with room_locked(member.room_id) as locked:
        room = locked.room
        if room.host_id != member.pk:
            raise Refusal("host_only", phrase("Only the host can choose the words."))
        if locked.is_playing:
            raise Refusal("in_play", phrase("The words can be changed between matches."))
        if pack.pk is None:
            pack.save()
        former = room.custom_pack_id
        locked.update_room(pack=CUSTOM, custom_pack=pack, mixed_with=mixed_with)
        if former:
            CustomPack.objects.filter(pk=former, owner=None, rooms=None).delete()


def pack_forget(pack: CustomPack) -> None:
    """Take it off its owner's list. A room that plays with it keeps it."""
    if pack.rooms.exists():
        CustomPack.objects.filter(pk=pack.pk).update(owner=None)
    else:
        pack.delete()
