"""An ES module's imports and exports, and its code in a form that can share a file with others.

Like Django's own static files storage, it finds them by pattern. They must begin their lines.
"""

import posixpath
import re
from collections.abc import Mapping

import rjsmin

_IMPORT = re.compile(r"""^import\s+(?:([^"';]+?)\s+from\s+)?["'](\.[^"']+)["'];?""", re.MULTILINE)
_LAZY_IMPORT = re.compile(r"""\bimport\(["'](\.[^"']+)["']\)""")
_EXPORT = re.compile(r"^export ((?:async )?function\*?|class|const) ([\w$]+)", re.MULTILINE)
_UNWRAPPABLE = re.compile(r"^export\b|^(?![\s/]).*\bawait\b", re.MULTILINE)


class Module:
    def __init__(self, name: str, source: str) -> None:
        self.name = name
        self.source = source
        self.imports = [self._resolve(path) for _, path in _IMPORT.findall(source)]
        # Without the comments, where JSDoc imports types in the same way.
        self.lazy_imports = list(map(self._resolve, _LAZY_IMPORT.findall(rjsmin.jsmin(source))))

    @property
    def can_be_wrapped(self) -> bool:
        """It can't if it awaits at its top level, or exports anything but its own declarations."""
        return not _UNWRAPPABLE.search(_EXPORT.sub(r"\1 \2", self.source))

    def code(self, variables: Mapping[str, str], files: Mapping[str, str]) -> str:
        """Minified, and taking its imports from variables that hold the other modules' exports."""

        def unpacking(found: re.Match[str]) -> str:
            module = variables[self._resolve(found[2])]
            return "".join(f"const {each} = {module};" for each in _patterns(found[1] or ""))

        def loading(found: re.Match[str]) -> str:
            return f'import("./{files[self._resolve(found[1])]}")'

        return _LAZY_IMPORT.sub(loading, rjsmin.jsmin(_IMPORT.sub(unpacking, self.source)))

    def wrapped(self) -> "Module":
        """As an expression whose value is its exports, with its own names kept to itself."""
        exports = ",".join(name for _, name in _EXPORT.findall(self.source))
        body = _EXPORT.sub(r"\1 \2", self.source)
        return Module(self.name, f"(() => {{\n{body}\n;return {{{exports}}}}})()")

    def _resolve(self, path: str) -> str:
        return posixpath.normpath(posixpath.join(posixpath.dirname(self.name), path))


def _patterns(clause: str) -> list[str]:
    """`a, { b as c }` gives `{default:a}` and `{ b:c }`, and `* as d` gives `d`."""
    return [
        namespace or (f"{{default:{default}}}" if default else re.sub(r"\s+as\s+", ":", named))
        for namespace, named, default in re.findall(r"\* as ([\w$]+)|({[^}]*})|([\w$]+)", clause)
    ]
