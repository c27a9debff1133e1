from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from games.words.packs import BUILT_IN_PACKS
from rooms.events.controls import MINUTES
from rooms.events.halls import USUAL_MINUTES, USUAL_ROUNDS
from rooms.events.rounds import MAX_ROUNDS
from rooms.events.selectors import event_specs
from rooms.forms.entering import JoinForm
from rooms.models.room import MAX_ROOM_NAME_LENGTH


class NewEventForm(JoinForm):
    """All but the nickname may be left out, and then has its initial value."""

    game = forms.ChoiceField(
        choices=lambda: [(spec.name, spec.name) for spec in event_specs()],
        required=False,
        initial="classic",
    )
    pack = forms.ChoiceField(choices=[(key, key) for key in BUILT_IN_PACKS], required=False)
    rounds = forms.IntegerField(
        label=_("Rounds"), min_value=1, max_value=MAX_ROUNDS, required=False, initial=USUAL_ROUNDS
    )
    minutes = forms.IntegerField(
        label=_("Minutes for each round"),
        min_value=min(MINUTES),
        max_value=max(MINUTES),
        required=False,
        initial=USUAL_MINUTES,
    )
    name = forms.CharField(
        label=_("A name for the event, if you like"),
        required=False,
        widget=forms.TextInput({"maxlength": MAX_ROOM_NAME_LENGTH, "dir": "auto"}),
    )
    to_play = forms.BooleanField(required=False)
    own_words = forms.BooleanField(required=False)

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        for name in data.keys() & {"game", "pack", "rounds", "minutes"}:
            data[name] = data[name] or self[name].initial
        if spec := next((each for each in event_specs() if each.name == data.get("game")), None):
            if data.get("own_words") and not spec.takes_any_pack:
                self.add_error("game", _("This game can't be played with your own words."))
            data["pack"] = data.get("pack") if spec.takes_any_pack else "en"
        return data
