from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.models import MAX_NAME_LENGTH
from games.rules.registry import GAMES
from games.wording import worded
from games.words.packs import ENGLISH_EXTRAS, LANGUAGES
from rooms.forms.refusals import cleaned_text


class JoinForm(forms.Form):
    nickname = forms.CharField(
        label=_("Your nickname"),
        error_messages={"required": _("A nickname can't be blank.")},
        widget=forms.TextInput({"maxlength": MAX_NAME_LENGTH, "autocomplete": "nickname"}),
    )

    def clean_nickname(self) -> str:
        return cleaned_text(self.cleaned_data["nickname"], "A nickname", MAX_NAME_LENGTH)


class NewRoomForm(JoinForm):
    game = forms.ChoiceField(
        choices=lambda: [(name, name) for name in GAMES], required=False, initial=next(iter(GAMES))
    )

    turn_seconds = forms.TypedChoiceField(
        label=_("Pace"),
        choices=[
            ("", _("Live: we play now")),
            (8 * 60 * 60, _("Slow: 8 hours a move")),
            (24 * 60 * 60, _("Slow: a day a move")),
            (3 * 24 * 60 * 60, _("Slow: three days a move")),
        ],
        coerce=int,
        empty_value=None,
        required=False,
    )

    def clean_turn_seconds(self) -> int | None:
        seconds: int | None = self.cleaned_data["turn_seconds"]
        engine = GAMES.get(self.cleaned_data.get("game", ""))
        if seconds and engine and not engine.spec.uses_timers:
            problem = gettext("%(game)s has no slow pace: everyone plays at once.")
            raise forms.ValidationError(problem % {"game": worded(engine.spec.title)})
        return seconds

    def clean_game(self) -> str:
        return str(self.cleaned_data["game"] or self.fields["game"].initial)


class TableForm(forms.Form):
    pack = forms.ChoiceField(
        label=_("Cards"),
        choices=lambda: [
            *LANGUAGES.items(),
            *((key, worded(name)) for key, name in ENGLISH_EXTRAS.items()),
        ],
        required=False,
    )
    is_gentle = forms.BooleanField(required=False)

    def clean_pack(self) -> str:
        return str(self.cleaned_data["pack"] or "en")


class FindRoomForm(forms.Form):
    code = forms.CharField(
        label=_("Room code"),
        widget=forms.TextInput(
            {"autocomplete": "off", "autocapitalize": "characters", "spellcheck": "false"}
        ),
    )
