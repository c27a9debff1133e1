import json
from typing import Any

from django.db import models

from games.phrases import Phrase
from rooms.encoding import encoded


class QuickEncoder(json.JSONEncoder):
    """For what is written with every move."""

    def encode(self, o: Any) -> str:
        return encoded(o)


class PhraseField(models.JSONField):
    """A phrase, kept as its message and parameters so that it can be read in any language."""

    def from_db_value(self, value: Any, expression: Any, connection: Any) -> Phrase | None:
        return self.to_python(super().from_db_value(value, expression, connection))

    def to_python(self, value: Any) -> Phrase | None:
        return Phrase.load(value) if isinstance(value, dict) else value

    def get_prep_value(self, value: Any) -> Any:
        return super().get_prep_value(value.dump() if isinstance(value, Phrase) else value)

    def value_to_string(self, obj: models.Model) -> Any:
        return self.get_prep_value(self.value_from_object(obj))
