from base64 import b64decode, b64encode
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import PurePath
from typing import Any

from django import forms
from django.core import signing
from django.utils.translation import gettext, gettext_lazy

from games.wording import worded
from games.words.languages import KNOWN_LANGUAGES
from games.words.lists import (
    MAX_BYTES,
    MIN_WORDS,
    Choice,
    ListProblem,
    WordList,
    check_enough,
    preview_list,
    read_cards,
)
from games.words.packs import LANGUAGES
from rooms.forms.refusals import cleaned_text
from rooms.models.pack import MAX_PACK_NAME_LENGTH

_SALT = "rooms.forms.packs"


class MixForm(forms.Form):
    mixed_with = forms.ChoiceField(
        label=gettext_lazy("Mix with"),
        choices=[("", gettext_lazy("Nothing")), *LANGUAGES.items()],
        required=False,
    )


class ListForm(MixForm):
    language = forms.ChoiceField(
        label=gettext_lazy("Language of the words"),
        choices=[
            *((code, language.name) for code, language in KNOWN_LANGUAGES.items()),
            ("", gettext_lazy("Another, or several")),
        ],
        initial="en",
        required=False,
    )
    found: WordList | None = None  # Once it has been read, even if it is refused.

    @property
    def minimum(self) -> int:
        return 1 if self.cleaned_data.get("mixed_with") else MIN_WORDS


class ReadListForm(ListForm):
    text = forms.CharField(
        label=gettext_lazy("Paste your words"),
        help_text=gettext_lazy("25 or more, with commas or line breaks between. Phrases are fine."),
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 8, "dir": "auto"}),
    )
    file = forms.FileField(
        label=gettext_lazy("Or choose a file"),
        help_text=gettext_lazy("Text, CSV, a spreadsheet or JSON, up to 1 MB."),
        required=False,
        widget=forms.FileInput({"accept": ".txt,.csv,.tsv,.xlsx,.xls,.ods,.json,.md,text/*"}),
    )
    # A browser sends a file once. To read it another way, the page sends these back.
    kept_file = forms.CharField(required=False)
    file_name = forms.CharField(required=False)
    sheet = forms.IntegerField(required=False)
    column = forms.IntegerField(required=False)
    has_header = forms.NullBooleanField()
    other_sheet = forms.IntegerField(required=False)

    @property
    def source(self) -> str | bytes:
        if file := self.files.get("file"):
            content: bytes = file.read(MAX_BYTES + 1)
            file.seek(0)
            return content
        with suppress(ValueError):
            if kept := b64decode(self.data.get("kept_file", "")):
                return kept
        return str(self.data.get("text", ""))

    def clean_kept_file(self) -> bytes:
        try:
            return b64decode(self.cleaned_data["kept_file"], validate=True)
        except ValueError:
            raise forms.ValidationError(gettext("Choose the file again.")) from None

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if self.errors:
            return data
        if file := data["file"]:
            data |= {"kept_file": file.read(MAX_BYTES + 1), "file_name": PurePath(file.name).stem}
        choice = Choice(data["sheet"], data["column"], data["has_header"])
        with _problems_as_errors():
            self.found = data["found"] = preview_list(
                data["kept_file"] or data["text"],
                language=data["language"],
                choice=Choice(data["other_sheet"]) if data["other_sheet"] else choice,
            )
            check_enough(self.found, self.minimum)
        return data

    @property
    def file_to_keep(self) -> str:
        return b64encode(self.cleaned_data["kept_file"]).decode()

    def next_step(self, name: str = "") -> "SaveListForm":
        data = self.cleaned_data
        return SaveListForm.showing(
            data["found"],
            name=data["file_name"][:MAX_PACK_NAME_LENGTH] or name or gettext("Our words"),
            language=data["language"],
            mixed_with=data["mixed_with"],
        )


class SaveListForm(ListForm):
    name = forms.CharField(
        label=gettext_lazy("A name for this list"),
        error_messages={"required": gettext_lazy("A list's name can't be blank.")},
        widget=forms.TextInput({"maxlength": MAX_PACK_NAME_LENGTH}),
    )
    cards = forms.CharField(widget=forms.HiddenInput)
    # One card a line, if the person changed any. A field for each would pass Django's limit.
    edited = forms.CharField(widget=forms.HiddenInput, required=False)
    replaces = forms.IntegerField(widget=forms.HiddenInput, required=False)

    @classmethod
    def showing(cls, found: WordList, **initial: object) -> "SaveListForm":
        """It carries the cards as they were shown, so that they are not read a second time."""
        cards = signing.dumps(found.words, salt=_SALT, compress=True)
        form = cls(initial={"cards": cards, **initial}, auto_id="save_%s")
        form.found = found
        return form

    def clean_name(self) -> str:
        return cleaned_text(self.cleaned_data["name"], "A list's name", MAX_PACK_NAME_LENGTH)

    def clean_cards(self) -> list[str]:
        try:
            return list(signing.loads(self.cleaned_data["cards"], salt=_SALT))
        except signing.BadSignature:
            message = gettext("Those cards did not come from this site.")
            raise forms.ValidationError(message) from None

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        entries = data.get("edited", "").splitlines() or data.get("cards", [])
        with _problems_as_errors():
            self.found = read_cards(entries, data.get("language", ""))
            data["cards"] = list(self.found.words)
            check_enough(self.found, self.minimum)
        return data


@contextmanager
def _problems_as_errors() -> Iterator[None]:
    try:
        yield
    except ListProblem as problem:
        raise forms.ValidationError(worded(problem.reason)) from None
