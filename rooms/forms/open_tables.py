from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.words.packs import LANGUAGES
from rooms.open_tables.pools import OPEN_GAMES, SLOW_GAME


class LanguageForm(forms.Form):
    language = forms.ChoiceField(
        choices=LANGUAGES.items(),
        required=False,
        error_messages={"invalid_choice": _("There are no cards in that language.")},
    )


class OpenTableForm(LanguageForm):
    game = forms.ChoiceField(
        choices=[(name, name) for name in OPEN_GAMES],
        required=False,
        error_messages={"invalid_choice": _("Strangers can play Classic, Duet or Express.")},
    )
    pace = forms.ChoiceField(
        choices=[("live", "live"), ("slow", "slow")],
        required=False,
        error_messages={"invalid_choice": _("The pace is live or slow.")},
    )

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if data.get("pace") == "slow" and data.get("game") not in ("", None, SLOW_GAME):
            raise forms.ValidationError(gettext("Only Duet can be played slowly with a stranger."))
        return data
