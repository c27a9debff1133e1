"""Reading a word list, saving its cards, and playing from its link."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import PurePath
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext, gettext_lazy

from games.rules.registry import GAMES
from games.wording import worded
from games.words.languages import KNOWN_LANGUAGES
from games.words.lists import (
    MAX_BYTES,
    MAX_CARD_LENGTH,
    MIN_WORDS,
    Choice,
    ListProblem,
    Preview,
    Separator,
    check_enough,
    preview_list,
    read_cards,
)
from games.words.lists.limits import MAX_ROWS, excerpt, too_large
from games.words.packs import LANGUAGES
from rooms.forms.entering import NewRoomForm
from rooms.forms.refusals import cleaned_text
from rooms.models.pack import MAX_PACK_NAME_LENGTH, CustomPack

SEPARATORS = {
    Separator.NONE: gettext_lazy("One card a line"),
    Separator.COMMA: gettext_lazy("Comma"),
    Separator.SEMICOLON: gettext_lazy("Semicolon"),
    Separator.TAB: gettext_lazy("Tab"),
    Separator.BAR: "|",
    Separator.DASH: gettext_lazy("Dash, colon or ="),
    Separator.HYPHEN: "- / …",
    Separator.BRACKETS: "( )",
    Separator.HASH: "#",
    Separator.SPACES: gettext_lazy("Several spaces"),
    Separator.ANY: gettext_lazy("A mix"),
}


class MixForm(forms.Form):
    mixed_with = forms.ChoiceField(
        label=gettext_lazy("Mix with"),
        help_text=gettext_lazy("Your words are dealt first, and these fill the rest of a board."),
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

    @property
    def minimum(self) -> int:
        return 1 if self.cleaned_data.get("mixed_with") else MIN_WORDS


class ReadListForm(ListForm):
    text = forms.CharField(
        label=gettext_lazy("Paste your words"),
        help_text=gettext_lazy(
            "25 or more, with commas or line breaks between. A word may have its meaning beside it."
        ),
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 8, "dir": "auto"}),
    )
    file = forms.FileField(
        label=gettext_lazy("Or choose a file"),
        help_text=gettext_lazy("Text, CSV, a spreadsheet, JSON or YAML, up to 1 MB."),
        required=False,
        widget=forms.FileInput(
            {"accept": ".txt,.csv,.tsv,.xlsx,.xls,.ods,.json,.yaml,.yml,.md,text/*"}
        ),
    )
    # The preview sends the list again with all of these, so that nothing is guessed twice.
    sheet = forms.IntegerField(required=False)
    separator = forms.TypedChoiceField(
        choices=SEPARATORS.items(), coerce=Separator, empty_value=None, required=False
    )
    column = forms.IntegerField(min_value=0, required=False)
    meanings = forms.IntegerField(min_value=0, required=False)
    left_out = forms.RegexField(rf"\A(?:\d{{1,7}}(?: |\Z)){{0,{2 * MAX_ROWS}}}\Z", required=False)
    has_lists = forms.BooleanField(required=False)

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        file = data.get("file")
        data["source"] = file.read(MAX_BYTES + 1) if file else data.get("text", "")
        data["name"] = PurePath(file.name).stem[:MAX_PACK_NAME_LENGTH] if file else ""
        return data

    def preview(self) -> Preview | None:
        """The list as it was read, even if it is too short. What is wrong becomes an error."""
        data = self.cleaned_data
        is_chosen = data["column"] is not None
        choice = Choice(
            sheet=data["sheet"],
            separator=data["separator"],
            column=data["column"],
            meanings=data["meanings"],
            left_out=frozenset(map(int, data["left_out"].split())) if is_chosen else None,
            has_lists=data["has_lists"] if is_chosen else None,
        )
        preview = None
        with _problems_shown_on(self):
            preview = preview_list(data["source"], language=data["language"], choice=choice)
            preview.check(self.minimum)
        return preview


class SaveListForm(ListForm):
    name = forms.CharField(
        label=gettext_lazy("A name for this list"),
        error_messages={"required": gettext_lazy("A list's name can't be blank.")},
        widget=forms.TextInput({"maxlength": MAX_PACK_NAME_LENGTH, "dir": "auto"}),
    )
    # As `card_lines` writes them. A field for each would pass Django's limit.
    cards = forms.CharField(widget=forms.HiddenInput, required=False, strip=False)
    replaces = forms.IntegerField(widget=forms.HiddenInput, required=False)
    only_save = forms.BooleanField(required=False)

    def __init__(
        self, data: QueryDict | None = None, initial: dict[str, Any] | None = None
    ) -> None:
        super().__init__(data, initial=initial, auto_id="save_%s")

    @property
    def minimum(self) -> int:
        """A saved list does not say what it was mixed with, and so may be short."""
        data = self.cleaned_data
        return 1 if data.get("replaces") and data["only_save"] else super().minimum

    def clean_name(self) -> str:
        return cleaned_text(self.cleaned_data["name"], "A list's name", MAX_PACK_NAME_LENGTH)

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        lines = data.get("cards", "").replace("\r\n", "\n")
        with _problems_shown_on(self):
            if len(lines.encode()) > MAX_BYTES:
                raise too_large()
            entries = (line.partition("\t")[::2] for line in lines.split("\n"))
            data["found"] = found = read_cards(entries, data.get("language", ""))
            if found.set_aside:
                message = gettext(
                    "“%(text)s” is too long. A card can have at most %(limit)s characters, so "
                    "shorten it or remove it."
                )
                about = {"text": excerpt(found.set_aside[0]), "limit": MAX_CARD_LENGTH}
                raise forms.ValidationError(message % about)
            check_enough(found, self.minimum)
        return data

    def unsaved_pack(self) -> CustomPack:
        data = self.cleaned_data
        words, meanings = list(data["found"].words), data["found"].meanings
        return CustomPack(
            name=data["name"], words=words, meanings=meanings, language=data["language"]
        )


class PlayListForm(NewRoomForm):
    game = forms.ChoiceField(
        label=gettext_lazy("Game"),
        choices=lambda: [
            (name, worded(engine.spec.title))
            for name, engine in GAMES.items()
            if engine.spec.takes_any_pack
        ],
        required=False,
        initial=next(iter(GAMES)),
    )


@contextmanager
def _problems_shown_on(form: forms.BaseForm) -> Iterator[None]:
    try:
        yield
    except ListProblem as problem:
        form.add_error(None, worded(problem.reason))
