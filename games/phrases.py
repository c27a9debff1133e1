"""Words for people, as data, so that each reader can get them in their own language.

`makemessages` collects the texts given to `phrase` and `plural_phrase`, which must be literals.
"""

from collections.abc import Mapping, Sequence
from typing import Any, Self

Params = Mapping[str, str | int]


class Phrase(str):
    """A message and its parameters. As a string it is the English, which programs may rely on.

    A parameter that is itself a Phrase, such as a team's name, is translated too.
    """

    id: str
    params: Params
    plural: str  # The English for any count but 1; empty if the message counts nothing.
    number: int | None

    def __new__(
        cls, message_id: str, params: Params, plural: str = "", number: int | None = None
    ) -> Self:
        self = super().__new__(cls, (plural if plural and number != 1 else message_id) % params)
        self.id, self.params, self.plural, self.number = message_id, params, plural, number
        return self

    def __reduce__(self) -> tuple[type[Self], tuple[object, ...]]:
        return type(self), (self.id, self.params, self.plural, self.number)

    def dump(self) -> dict[str, Any]:
        """As JSON, for storing or sending. Keys that would be empty are left out."""
        dumped: dict[str, Any] = {"id": self.id}
        if self.params:
            dumped["params"] = {
                name: value.dump() if isinstance(value, Phrase) else value
                for name, value in self.params.items()
            }
        if self.plural:
            dumped |= {"plural": self.plural, "count": self.number}
        return dumped

    @classmethod
    def load(cls, dumped: Mapping[str, Any]) -> Self:
        params = {
            name: cls.load(value) if isinstance(value, Mapping) else value
            for name, value in dumped.get("params", {}).items()
        }
        return cls(dumped["id"], params, dumped.get("plural", ""), dumped.get("count"))


def phrase(message_id: str, /, **params: str | int) -> Phrase:
    """A whole sentence or label, with `%(name)s` for each parameter and `%%` for a percent sign."""
    return Phrase(message_id, params)


def plural_phrase(singular: str, plural: str, count: int, /, **params: str | int) -> Phrase:
    """A phrase whose wording follows `count`, which it can show as `%(count)s`."""
    return Phrase(singular, {"count": count, **params}, plural, count)


def as_phrase(text: str) -> Phrase:
    """Plain text, such as a name or a library's message, becomes a phrase that shows it as is."""
    return text if isinstance(text, Phrase) else Phrase("%(text)s", {"text": text})


def listed(items: Sequence[str]) -> Phrase:
    """One or more names as a list within a sentence: "Classic, Express and Duet"."""
    first, *rest = items
    if len(rest) > 1:
        return phrase("%(first)s, %(rest)s", first=first, rest=listed(rest))
    return phrase("%(first)s and %(last)s", first=first, last=rest[0]) if rest else as_phrase(first)
