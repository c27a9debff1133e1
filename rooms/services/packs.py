"""Custom packs: saving one, and giving it to a room."""

from collections.abc import Sequence

from accounts.models import Player
from games.rules.engine import Refusal
from games.words.packs import LANGUAGES
from rooms.models import CustomPack, Member
from rooms.models.pack import CUSTOM
from rooms.services.locking import room_locked
from rooms.table import Table

MAX_PACKS_KEPT = 50


def room_choose_pack(table: Table, pack: str) -> None:
    if pack not in LANGUAGES and not (pack == CUSTOM and table.room.custom_pack_id):
        raise Refusal("bad_setting", "There is no such pack.")
    table.update_room(pack=pack)


def pack_unsaved(owner: Player, name: str, words: Sequence[str]) -> CustomPack:
    """The owner's pack of this name and these words, which may not have been saved yet."""
    if saved := owner.packs.filter(name=name, words=list(words)).first():
        return saved
    if owner.packs.count() >= MAX_PACKS_KEPT:
        raise Refusal("too_many_packs", f"You can keep {MAX_PACKS_KEPT} lists. Forget one first.")
    return CustomPack(owner=owner, name=name, words=list(words))


def room_use_custom_pack(member: Member, pack: CustomPack, mixed_with: str) -> None:
    with room_locked(member.room_id) as table:
        room = table.room
        if room.host_id != member.pk:
            raise Refusal("host_only", "Only the host can choose the words.")
        if table.is_playing:
            raise Refusal("in_play", "The words can be changed between matches.")
        if pack.pk is None:
            pack.save()
        former = room.custom_pack_id
        table.update_room(pack=CUSTOM, custom_pack=pack, mixed_with=mixed_with)
        if former:
            CustomPack.objects.filter(pk=former, owner=None, rooms=None).delete()


def pack_forget(pack: CustomPack) -> None:
    """Take it off its owner's list. A room that plays with it keeps it."""
    if pack.rooms.exists():
        CustomPack.objects.filter(pk=pack.pk).update(owner=None)
    else:
        pack.delete()
