"""What a change to a room stores, in bytes, and who pays for it. See docs/limits.md.

The sizes are estimates, with indexes, which tests.benchmarks.growth.repeats checks.
"""

from accounts.limits import Allowance, TooFast
from games.rules.engine import Refusal

ROW_BYTES = 130
MEMBER_BYTES = 500
ADDRESS_BYTES = 300
MATCH_BYTES = 1000
# All of a bot's moves in a match, which no visitor sends.
BOTS_MOVES_BYTES = 3000


def size_of(content: object) -> int:
    return len(str(content).encode())


def storage_spend(
    amount: int, member_id: int, address: str, *, is_move: bool = False, is_departure: bool = False
) -> None:
    """The sender has a share of their own, so that a loop stops them before their neighbours.

    A departure pays what it can, and is never refused.
    """
    if not amount:
        return
    try:
        Allowance("member storage", member_id).spend_in_batches(amount)
        _charge_address(amount, member_id, address, is_move=is_move)
    except TooFast as limit:
        if not is_departure:
            raise Refusal("too_fast", limit.reason) from None


def _charge_address(amount: int, member_id: int, address: str, *, is_move: bool) -> None:
    """Only moves can use the reserve, so that running matches can finish."""
    try:
        Allowance("storage", address).spend_in_batches(amount)
    except TooFast:
        if not is_move:
            raise
        Allowance("member move reserve", member_id).spend(amount)
        Allowance("move reserve", address).spend(amount)
