"""M2: the one check that all text typed in a room goes through."""

from games.phrases import phrase
from games.rules.engine import Actor, Json, Refusal
from games.rules.typed import LOOKS_RUDE, check_inoffensive, typed_text
from games.words.packs import LANGUAGES, PICTURES
from games.words.profanity.insults import is_insult
from games.words.vocabulary import is_known_word
from rooms.models import Room
from rooms.packs import room_pack


def check_clean(room: Room, text: str) -> None:
    if room.has_filter:
        _check_inoffensive(room, text)


def clean_text(room: Room, text: str, what: str, limit: int, *, required: bool = True) -> str:
    """`typed_text`, for what others in the room will read."""
    text = typed_text(text, what, limit, required=required)
    check_clean(room, text)
    return text


def check_move(room: Room, actor: Actor, action: Json) -> None:
    """A muted player must still give clues, so theirs must be known words, as strangers' must."""
    needs_known_word = room.is_open_table or actor.is_muted
    if not (room.has_filter or needs_known_word):
        return
    for text in (each for each in action.values() if isinstance(each, str)):
        _check_inoffensive(room, text)
    if room.is_open_table and action["type"] == "clue" and is_insult(action["word"], room.pack):
        raise Refusal("filtered", LOOKS_RUDE)
    if needs_known_word and action["type"] == "clue" and not _is_known(room, action["word"]):
        raise Refusal("unknown_word", _why_known_words(room))
    # Everyone reads an Insider Master's word in the end, and it stays in the recap.
    if actor.is_muted and action["type"] == "set_word" and not _is_known(room, action["text"]):
        reason = phrase("You are muted, so you must choose a word that is in our dictionary.")
        raise Refusal("unknown_word", reason)


def _why_known_words(room: Room) -> str:
    if not room.is_open_table:
        return phrase("You are muted, so your clue must be a word in our dictionary.")
    return phrase(
        "With strangers, a clue must be a word in our dictionary (%(language)s). "
        "Check the spelling, or try another word.",
        language=LANGUAGES[room.pack],
    )


def _check_inoffensive(room: Room, text: str) -> None:
    """It reads the whole pack and never the deal, so a refusal gives no secret away."""
    pack = room_pack(room)
    check_inoffensive(text, pack.by_word, pack.language)


def _is_known(room: Room, word: str) -> bool:
    """For pictures, or a list that names no language, any of the interface's will do."""
    language = "" if room.pack == PICTURES else room_pack(room).language
    return is_known_word(word, language or PICTURES)
