"""The secret from which a site's boards are dealt."""

import hashlib
import hmac
from random import Random
from typing import NamedTuple, Self

from django.utils.crypto import salted_hmac


class Seed(NamedTuple):
    rota_key: bytes
    board_key: bytes

    @classmethod
    def from_secret(cls, secret: str) -> Self:
        """Neither key reveals the secret."""
        rota_key = salted_hmac("daily rota", "", secret, algorithm="sha256").digest()
        return cls(rota_key, hashlib.sha256(f"daily board{secret}".encode()).digest())

    def random_for(self, number: int) -> Random:
        return Random(hmac.digest(self.board_key, str(number).encode(), "sha256"))
