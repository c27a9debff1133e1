"""Give the matches that have already ended their stored outcomes.

It reads only what release 1 wrote, and no engine, since the engines may have changed since.
"""

import re
from typing import Any

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

BATCH = 500
SUMMARIES = [
    "Abandoned.",
    "%(winner)s wins: %(loser)s revealed the Black Chit.",
    "%(winner)s wins: all its cards are revealed.",
    "%(winner)s wins %(high)s to %(low)s: all of %(finisher)s's cards are revealed.",
    "%(winner)s wins %(high)s to %(low)s: four turns in a row went by without a tap.",
    "A draw at %(score)s each: four turns in a row went by without a tap.",
    "Both win: all %(agents)s agents are found.",
    "Both lose: a Black Chit was revealed.",
    "Both lose: a bystander was revealed in sudden death.",
    "Both lose: time ran out in sudden death.",
    "The Master and the Commoners win: they caught the Insider.",
    "The Insider wins: the vote accused someone else.",
    "The Insider wins: the vote singled nobody out.",
    "Everyone loses: time ran out before the word was found.",
    "The round is void: the Master was gone for a minute.",
]
PATTERNS = {
    message: re.compile(re.sub(r"%\\\((\w+)\\\)s", r"(?P<\1>\\S+)", re.escape(message)))
    for message in SUMMARIES
}
DRAWS = ("A draw at ", "The round is void")
LEADERS = {"classic": "spymaster", "express": "operator"}


def phrase_of(summary: str) -> dict[str, Any]:
    for message, pattern in PATTERNS.items():
        if found := pattern.fullmatch(summary):
            params = {name: parameter(name, text) for name, text in found.groupdict().items()}
            return {"id": message, "params": params} if params else {"id": message}
    return {"id": "%(text)s", "params": {"text": summary}}


def parameter(name: str, text: str) -> object:
    if name in ("winner", "loser", "finisher"):
        return {"id": text}
    return int(text) if name == "agents" else text


def winning_seats(match: Any) -> list[str]:
    """Participants can't say, because a seat that was empty at the end has no result."""
    if match.game in LEADERS and match.winner:
        return [f"{match.winner}-guesser", f"{match.winner}-{LEADERS[match.game]}"]
    if match.game == "duet" and match.summary.startswith("Both win"):
        return ["crimson", "indigo"]
    if match.game == "insider":
        played = match.state["state"]["state"]
        insider = {played["cast"]["insider"]}
        winners = {"caught": set(played["players"]) - insider, "escaped": insider}
        return sorted(winners.get(played["ending"], ()))
    return []


def fill_in_outcomes(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    matches = apps.get_model("rooms", "Match").objects.using(schema_editor.connection.alias)
    ended = matches.exclude(ended_at=None).order_by("pk")
    last = 0
    while batch := list(ended.filter(pk__gt=last)[:BATCH]):
        for match in batch:
            match.summary_phrase = phrase_of(match.summary)
            match.winning_seats = winning_seats(match)
            match.is_draw = match.summary.startswith(DRAWS)
        matches.bulk_update(batch, ["summary_phrase", "winning_seats", "is_draw"])
        last = batch[-1].pk


class Migration(migrations.Migration):
    dependencies = [("rooms", "0003_stored_outcome")]

    operations = [migrations.RunPython(fill_in_outcomes, migrations.RunPython.noop)]
