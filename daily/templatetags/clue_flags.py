from typing import Any

from django import template

from daily.explaining import Answer
from daily.models import Attempt, ClueFlag

register = template.Library()


@register.inclusion_tag("daily/flag_form.html")
def clue_flag_form(attempt: Attempt, answers: list[Answer]) -> dict[str, Any]:
    flags = ClueFlag.objects.filter(player=attempt.player_id, board=attempt.board_id)
    flagged = set(flags.values_list("clue", flat=True))
    return {"attempt": attempt, "answers": answers, "flagged": flagged}
