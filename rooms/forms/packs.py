from typing import Any

from django import forms
from django.core import signing

from games.words.lists import MAX_BYTES, MIN_WORDS, ListProblem, read_list
from games.words.packs import LANGUAGES
from rooms.forms.refusals import cleaned_text
from rooms.models.pack import MAX_PACK_NAME_LENGTH

_SALT = "rooms.forms.packs"


class MixForm(forms.Form):
    mixed_with = forms.ChoiceField(
        label="Mix with", choices=[("", "Nothing"), *LANGUAGES.items()], required=False
    )


class ReadListForm(MixForm):
    text = forms.CharField(
        label="Paste your words",
        help_text=f"{MIN_WORDS} or more, with commas or line breaks between. Phrases are fine.",
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 8, "dir": "auto"}),
    )
    file = forms.FileField(
        label="Or choose a file",
        help_text="Plain text or CSV, up to 1 MB.",
        required=False,
        widget=forms.FileInput({"accept": ".txt,.csv,.tsv,text/*"}),
    )

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if not self.errors:
            source = data["file"].read(MAX_BYTES + 1) if data["file"] else data["text"]
            try:
                data["found"] = read_list(source, minimum=1 if data["mixed_with"] else MIN_WORDS)
            except ListProblem as problem:
                raise forms.ValidationError(str(problem)) from None
        return data

    def next_step(self) -> "SaveListForm":
        """It carries the cards as they were shown, so that they are not read a second time."""
        cards = signing.dumps(self.cleaned_data["found"].words, salt=_SALT, compress=True)
        initial = {"cards": cards, "mixed_with": self.cleaned_data["mixed_with"]}
        return SaveListForm(initial=initial, auto_id="save_%s")


class SaveListForm(MixForm):
    name = forms.CharField(
        label="A name for this list",
        initial="Our words",
        error_messages={"required": "A list's name can't be blank."},
        widget=forms.TextInput({"maxlength": MAX_PACK_NAME_LENGTH}),
    )
    cards = forms.CharField(widget=forms.HiddenInput)

    def clean_name(self) -> str:
        return cleaned_text(self.cleaned_data["name"], "A list's name", MAX_PACK_NAME_LENGTH)

    def clean_cards(self) -> list[str]:
        try:
            return list(signing.loads(self.cleaned_data["cards"], salt=_SALT))
        except signing.BadSignature:
            raise forms.ValidationError("Those cards did not come from this site.") from None
