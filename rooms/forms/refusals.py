"""Showing the referee's refusals as a form's errors."""

from collections.abc import Iterator
from contextlib import contextmanager

from django import forms

from games.rules.engine import Refusal
from games.rules.typed import typed_text
from games.wording import worded


@contextmanager
def refusals_shown_on(form: forms.BaseForm) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        form.add_error(None, forms.ValidationError(worded(refusal.reason), refusal.code))


def cleaned_text(text: str, what: str, limit: int) -> str:
    try:
        return typed_text(text, what, limit)
    except Refusal as refusal:
        raise forms.ValidationError(worded(refusal.reason)) from None
