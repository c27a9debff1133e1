from django import forms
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
