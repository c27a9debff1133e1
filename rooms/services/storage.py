"""What a change to a room stores, in bytes, and who pays for it. See docs/limits.md.

The sizes are estimates, with indexes, which tests.benchmarks.growth.repeats checks.
"""

from accounts.limits import Allowance, TooFast
from games.rules.engine import Refusal

ROW_BYTES = 130
MEMBER_BYTES = 500
MATCH_BYTES = 1000
# All of a bot's moves in a match, which no visitor sends.
BOTS_MOVES_BYTES = 3000


def size_of(content: object) -> int:
    return len(str(content).encode())


def storage_spend(amount: int, *, member_id: int, address: str) -> None:
    """The sender has a share of their own, so that a loop stops them before their neighbours."""
    if not amount:
        return
    try:
        Allowance("member storage", member_id).spend_in_batches(amount)
        Allowance("storage", address).spend_in_batches(amount)
    except TooFast as limit:
        raise Refusal("too_fast", limit.reason) from None
