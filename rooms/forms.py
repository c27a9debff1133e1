from collections.abc import Iterator
from contextlib import contextmanager

from django import forms

from accounts.models import MAX_NAME_LENGTH
from games.rules.engine import Refusal
from games.rules.registry import GAMES
from rooms.codes import read_code
from rooms.models import Room
from rooms.selectors import public_rooms
from rooms.typed import typed_text


@contextmanager
def refusals_shown_on(form: forms.BaseForm) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        form.add_error(None, refusal.reason)


class JoinForm(forms.Form):
    nickname = forms.CharField(
        label="Your nickname",
        error_messages={"required": "A nickname can't be blank."},
        widget=forms.TextInput({"maxlength": MAX_NAME_LENGTH, "autocomplete": "nickname"}),
    )

    def clean_nickname(self) -> str:
        try:
            return typed_text(self.cleaned_data["nickname"], "A nickname", MAX_NAME_LENGTH)
        except Refusal as refusal:
            raise forms.ValidationError(refusal.reason) from None


class NewRoomForm(JoinForm):
    game = forms.ChoiceField(
        choices=[(name, name) for name in GAMES], required=False, initial=next(iter(GAMES))
    )

    def clean_game(self) -> str:
        return str(self.cleaned_data["game"] or self.fields["game"].initial)


class FindRoomForm(forms.Form):
    code = forms.CharField(
        label="Room code",
        widget=forms.TextInput(
            {"autocomplete": "off", "autocapitalize": "characters", "spellcheck": "false"}
        ),
    )

    def clean_code(self) -> Room:
        room = public_rooms().filter(code=read_code(self.cleaned_data["code"])).first()
        if room is None:
            raise forms.ValidationError("No room has that code. Check it with whoever invited you.")
        return room
