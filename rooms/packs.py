"""The words that a room plays with: a built-in pack, a custom one, or the two mixed."""

from dataclasses import replace
from functools import lru_cache

from games.words.packs import LANGUAGES, Card, Pack, built_in_pack
from games.words.spellings import Spellings
from games.words.text import fold
from rooms.models import CustomPack, Room
from rooms.models.pack import CUSTOM


def room_pack(room: Room) -> Pack:
    if room.pack == CUSTOM and room.custom_pack_id:
        return _custom_pack(room.custom_pack_id, room.mixed_with)
    return built_in_pack(room.pack)


def custom_pack_name(room: Room) -> str:
    if room.custom_pack_id is None:
        return ""
    name = CustomPack.objects.values_list("name", flat=True).get(pk=room.custom_pack_id)
    return f"{name} + {LANGUAGES[room.mixed_with]}" if room.mixed_with else name


@lru_cache(64)
def _custom_pack(pack_id: int, mixed_with: str) -> Pack:
    pack = CustomPack.objects.get(pk=pack_id)
    key, language = f"{CUSTOM}-{pack_id}", pack.language or mixed_with
    built_in = built_in_pack(mixed_with).cards if mixed_with else ()
    # A word in both is the list's own card, with the built-in one's category. But Spanish RED is a
    # net, and no colour.
    categories = {fold(card.word): card.category for card in built_in if language == mixed_with}
    own = [
        Card(word, categories.get(fold(word), ""), meaning=pack.meanings.get(word, ""))
        for word in pack.words
    ]
    if not built_in:
        return Pack(key, language, tuple(own))
    taken = Spellings(language, pack.words)
    others = (card for card in built_in if card.word not in taken)
    if mixed_with == "en" != language:  # No other dictionary is sure to be loaded for the room.
        others = (replace(card, language=mixed_with) for card in others)
    return Pack(key, language, (*own, *others), dealt_first=tuple(pack.words))
