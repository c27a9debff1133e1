"""What word processors and chat assistants add to a list, before it is cut into a sheet."""

import regex

from games.words.lists.cells import with_spaced_bullets, without_marker
from games.words.lists.limits import MAX_ROWS

# Word's bullets are letters of a symbol font, and are pasted as those letters.
_LETTER_BULLET = regex.compile(r"^[ \t]*+[o§Øüv\uf020-\uf0ff]\t", regex.MULTILINE)
_EMPHASIS = regex.compile(r"(?|\*\*(\S[^*\n]*+)\*\*|(?<![\w*])\*(\w[^*\n]*+)(?<=\S)\*(?![\w*]))")
_GAP = regex.compile(r"[,;] ++|\t++| {3,}+")
# By each mark, the gap before a line's next pair, and how many a line must have on average.
_BETWEEN_PAIRS = {
    regex.compile(
        rf"(?<=\S)(?:{_GAP.pattern})(?=([^,;\t\n]{{1,24}}?){mark})"
        rf"(?<={mark}[^\n]{{1,60}})"
    ): fewest
    for mark, fewest in {" [-–—=] ": 0.6, ": ": 0.6, r" \(": 2}.items()
}
_BOLD_LINE = regex.compile(r"(?:\d++\. |[^\w*•-]*+)\*\*[^*]++\*\*\W*+")


def with_plain_bullets(text: str) -> str:
    plain, count = _LETTER_BULLET.subn("◦\t", text)
    return plain if count > 2 else text  # "o" is also Spanish for "or".


def one_pair_a_line(text: str) -> str:
    """For "perro - dog, gato - cat". A word that recurs, as in "; plural: …", starts no pair."""
    lines, gaps = sum(map(bool, text.split("\n"))), len(_GAP.findall(text))
    for pattern, fewest in _BETWEEN_PAIRS.items():
        if len(set(pattern.findall(text))) > max(3, fewest * lines, 0.6 * gaps):
            return pattern.sub("\n", text)
    return text


def without_emphasis(text: str) -> str:
    return _EMPHASIS.sub(r"\1", text)


def heading_lines(text: str) -> frozenset[int]:
    """The few lines that stand out by bold, a colon, no bullet, or a capital after each gap."""
    every = with_spaced_bullets([line.strip() for line in text.split("\n", 2 * MAX_ROWS)])
    lines = {number: line for number, line in enumerate(every, start=1) if line}
    bold = {at for at, line in lines.items() if _BOLD_LINE.fullmatch(line, concurrent=False)}
    bare = {at for at, line in lines.items() if without_marker(line) == line}
    capitals = {at for at, line in lines.items() if not line.islower()}
    openers = {at for at in lines if at - 1 not in lines}
    few, last = len(lines) / 4, max(lines.keys() - bare, default=0)
    found = bold if len(bold) <= few + text.count(", ") / 4 else set()
    if 1 < len(colons := {at for at in capitals if lines[at].endswith(":")}) <= few:
        found |= colons
    if len(bare) <= few:
        found |= {at for at in bare & capitals if at in openers or min(bare) < at < last}
    if len(openers) > 1 and openers <= capitals and len(capitals) <= few:
        found |= openers
    return frozenset(found)
