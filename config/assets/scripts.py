"""Joining the site's modules into a few files, with no Node and no bundler to install.

Modules that the same scripts need share a file. Each is in exactly one, so a page has one instance
of it however it is reached. What a script loads with `import()` gets a file of its own.
"""

import hashlib
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from graphlib import CycleError, TopologicalSorter
from pathlib import Path, PurePosixPath

from django.core.management import CommandError
from django.template import Engine

from config.assets.modules import Module

FOLDER = "joined"
NAMED_IN_TEMPLATE = re.compile(r"""{% \w+ ["']([\w./-]+\.js)["']""")
GAMES = "rooms/js/games/*.js"
# Knowing what a page has always loaded before a script saves some twenty small files.
LOADED_BEFORE = {"*.js": "js/site.js", GAMES: "rooms/js/play/stage.js"}


def entry_points(scripts: Iterable[str]) -> list[str]:
    """Those that a template names, and the games."""
    folders = map(Path, Engine.get_default().dirs)
    templates = (file.read_text("utf-8") for folder in folders for file in folder.rglob("*.html"))
    named = {name for template in templates for name in NAMED_IN_TEMPLATE.findall(template)}
    return sorted(name for name in scripts if name in named or PurePosixPath(name).match(GAMES))


class JoinedScripts:
    def __init__(self, sources: Mapping[str, str], entries: list[str]) -> None:
        self.modules = _modules(sources, entries)
        self._variables = {name: f"$${number}" for number, name in enumerate(self.modules)}
        self.lazy = sorted({name for each in self.modules.values() for name in each.lazy_imports})
        unwrappable = {name for name, module in self.modules.items() if not module.can_be_wrapped}
        # Each of these stays a real module, at the end of its file. The others are wrapped.
        self._roots = {*entries, *self.lazy, *unwrappable}
        self._groups = self._grouped(only_lazy={*self.lazy} - {*entries})
        self._file_of = {name: file for file, names in self._groups.items() for name in names}
        code = {file: self._code_of(names) for file, names in self._groups.items()}
        # Files name one another, so it is their folder that is named by their content.
        self._folder = f"{FOLDER}/{hashlib.sha256(repr(code).encode()).hexdigest()[:12]}"
        self.files = {f"{self._folder}/{file}": text for file, text in code.items()}

    def files_of(self, script: str) -> list[str]:
        """Its own file, then all those that it needs before it can run."""
        needed = _reached([script], lambda name: self.modules[name].imports)
        return list(dict.fromkeys(f"{self._folder}/{self._file_of[name]}" for name in needed))

    def _grouped(self, only_lazy: set[str]) -> dict[str, list[str]]:
        """The modules of each file, by its name."""
        needed_by = defaultdict(list)
        for root in sorted(self._roots):
            first = [root, *self._sole_loader(root)] if root in only_lazy else [root]
            for name in _reached(first, lambda name: self.modules[name].imports):
                needed_by[name].append(root)
        groups = defaultdict(list)
        for name in self.modules:
            groups[tuple(needed_by[name])].append(name)
        return {
            f"{PurePosixPath(names[-1]).stem}.{number}.js": names
            for number, names in enumerate(groups.values())
        }

    def _sole_loader(self, lazy: str) -> list[str]:
        """It has run before what it loads, so its file need not be split for that."""
        users = [m for m in self.modules.values() if lazy in (*m.imports, *m.lazy_imports)]
        is_sole = len(users) == 1 and lazy not in users[0].imports and users[0].can_be_wrapped
        return [users[0].name] if is_sole else []

    def _code_of(self, names: list[str]) -> str:
        lines = []
        imported = dict.fromkeys(each for name in names for each in self.modules[name].imports)
        for other in (each for each in imported if each not in names):
            variable = self._variables[other]
            what = f"* as {variable}" if other in self._roots else f"{{{variable}}}"
            lines.append(f'import {what} from "./{self._file_of[other]}";')
        for name in names:
            if name in self._roots:
                lines.append(self.modules[name].code(self._variables, self._file_of))
            else:
                code = self.modules[name].wrapped().code(self._variables, self._file_of)
                lines.append(f"export const {self._variables[name]}={code};")
        return "\n".join(lines)


def _modules(sources: Mapping[str, str], entries: list[str]) -> dict[str, Module]:
    """All that the entries lead to, each after those that it imports."""
    found: dict[str, Module] = {}

    def read(name: str) -> list[str]:
        module = found[name] = Module(name, sources[name])
        for each in (*module.imports, *module.lazy_imports):
            if each not in sources:
                raise CommandError(f"{name} imports {each}, which does not exist.")
        return [*module.imports, *module.lazy_imports]

    _reached(entries, read)
    for pattern, earlier in LOADED_BEFORE.items():
        for name in (each for each in found if PurePosixPath(each).match(pattern)):
            if name not in _reached([earlier], lambda each: found[each].imports):
                found[name].imports.insert(0, earlier)
    order = TopologicalSorter({name: module.imports for name, module in found.items()})
    try:
        return {name: found[name] for name in order.static_order()}
    except CycleError as error:
        raise CommandError(f"These import one another: {', '.join(error.args[1])}.") from None


def _reached(first: list[str], leads_to: Callable[[str], list[str]]) -> list[str]:
    names = list(first)
    for name in names:
        names.extend(each for each in dict.fromkeys(leads_to(name)) if each not in names)
    return names
