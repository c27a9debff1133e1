"""What a result is worth, and the places that points earn. These are pure."""

from collections.abc import Mapping

WIN, LEVEL = 3, 1
AGENTS_FOR_A_POINT = 10


def points_for(result: str, feats: Mapping[str, int]) -> int:
    """`result` is a participant's, and `feats` are their seat's."""
    if result == "won":
        return WIN
    return LEVEL if result == "drawn" or feats.get("agents", 0) >= AGENTS_FOR_A_POINT else 0


def places_by(points: Mapping[int, int]) -> dict[int, int]:
    """Teammates tie all the time, so a tie skips no place: a podium has three steps."""
    totals = sorted(set(points.values()), reverse=True)
    return {person: 1 + totals.index(total) for person, total in points.items()}
