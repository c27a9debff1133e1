"""Django's `makemessages`, taught to collect the phrases of games/phrases.py."""

from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser
from django.core.management.commands import makemessages
from django.core.management.utils import popen_wrapper

PHRASE_KEYWORDS = ["--keyword=phrase", "--keyword=plural_phrase:1,2"]
NOT_FOR_READERS = ["tests", "node_modules"]
# Phrases from here are only ever shown by pages and alerts, so scripts need not download them.
NEVER_IN_FRAMES = (
    "games/words/lists/",
    "games/bots/remarks.py",
    "games/challenges/",
    "rooms/selectors/news.py",
    "rooms/views/",
    "daily/",
)


class Command(makemessages.Command):
    xgettext_options = [*makemessages.Command.xgettext_options, *PHRASE_KEYWORDS]

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        # Line numbers and old messages would change every catalogue with every commit.
        parser.set_defaults(
            ignore_patterns=[*NOT_FOR_READERS], add_location="file", no_obsolete=True
        )

    def process_locale_dir(self, locale_dir: str, files: list[Any]) -> None:
        super().process_locale_dir(locale_dir, files)
        # Frames carry phrases as data, so scripts must be able to word them too.
        if self.domain == "djangojs":
            makemessages.write_pot_file(str(Path(locale_dir, "djangojs.pot")), self._phrases())

    def _phrases(self) -> str:
        script_extensions, self.extensions = self.extensions, {".py"}
        found = (Path(each.path).as_posix() for each in self.find_files("."))  # type: ignore[attr-defined]
        sources = [path for path in found if not path.startswith(NEVER_IN_FRAMES)]
        self.extensions = script_extensions
        # A bare --keyword switches off gettext's own, whose texts only the server needs.
        command = ["xgettext", "--language=Python", "--output=-", "--keyword"]
        messages, errors, status = popen_wrapper([*command, *self.xgettext_options, *sources])
        if status:
            raise CommandError(f"xgettext could not collect the phrases:\n{errors}")
        return messages
