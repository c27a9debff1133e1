"""All that strangers can say to each other, other than clues: set phrases and reactions."""

from games.phrases import phrase
from games.rules.engine import Refusal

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
