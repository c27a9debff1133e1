"""All that strangers can say to each other: set phrases, reactions, and words of a dictionary."""

from games.phrases import phrase
from games.rules.engine import Json, Refusal
from games.words.packs import LANGUAGES
from games.words.text import tidy
from games.words.vocabulary import is_known_word
from rooms.locked_room import LockedRoom

# A message is stored and sent as its English, and each page shows it in its reader's language.
PHRASES = (
    phrase("Hello!"),
    phrase("Good luck!"),
    phrase("I am new to this"),
    phrase("Take your time"),
    phrase("I am thinking"),
    phrase("I agree"),
    phrase("Not sure about this one"),
    phrase("Try my pick?"),
    phrase("Shall we stop here?"),
    phrase("Good clue"),
    phrase("Good guess"),
    phrase("Sorry!"),
    phrase("No problem"),
    phrase("Thank you"),
    phrase("Good game"),
    phrase("One more?"),
    phrase("Yes"),
    phrase("No, thanks"),
    phrase("I have to go. Bye!"),
)
REACTIONS = tuple("😂👏🤔😱🔥")


def check_message(text: str) -> None:
    if text not in (*PHRASES, *REACTIONS):
        raise Refusal(
            "not_allowed", phrase("With strangers, choose one of the ready-made phrases.")
        )


def check_move(locked: LockedRoom, action: Json) -> None:
    """Of a move that the engine has accepted. A clue's word is the only text that one can hold."""
    language = locked.room.pack
    if action["type"] == "clue" and not is_known_word(tidy(action["word"]), language):
        reason = phrase(
            "With strangers, a clue must be a word in our dictionary (%(language)s). "
            "Check the spelling, or try another word.",
            language=LANGUAGES[language],
        )
        raise Refusal("unknown_word", reason)
