"""How well the filter and the known-word check do, and what they cost. See docs/filter.md.

python -m tests.benchmarks.word_filter [cases] [ordinary] [known] [cost] [--errors]

`--errors` lists the wrong verdicts, except those on the blind and held-out cases.
"""

import argparse
import time
from collections import Counter
from pathlib import Path
from typing import NamedTuple

import django
import polib
import wordfreq

from games.words.insider_words import insider_words
from games.words.languages import INTERFACE_LANGUAGES
from games.words.lemmas import dictionaries_keep
from games.words.packs import BUILT_IN_PACKS, DATA, LANGUAGES, built_in_pack, data_lines
from games.words.profanity import is_offensive
from games.words.vocabulary import is_known_word, is_published_word

CASES = Path(__file__).parent / "filter_cases"
COMMON_WORDS = 5000


class Case(NamedTuple):
    language: str
    is_rude: bool
    text: str


def read_cases(name):
    cases = []
    for line in data_lines(CASES / f"{name}.txt"):
        if line.startswith("["):
            language, kind = line.strip("[]").split()
        else:
            cases.append(Case(language, kind == "rude", line))
    return cases


def share(part, whole):
    return f"{part}/{whole} ({part / whole:.1%})"


def cases(errors):
    for name in ("tuning", "held_out", "blind"):
        for room in ("own", "en"):
            refused, total = Counter(), Counter()
            for language, is_rude, text in read_cases(name):
                verdict = is_offensive(text, language=language if room == "own" else room)
                groups = (language, "seven") if language in INTERFACE_LANGUAGES else ("others",)
                refused.update((group, is_rude) for group in groups if verdict)
                total.update((group, is_rude) for group in groups)
                if errors and name == "tuning" and verdict != is_rude:
                    print("  missed" if is_rude else "  refused", language, text)
            print(f"{name}, with a pack in {room} language: rude caught, ordinary refused")
            for group in (*INTERFACE_LANGUAGES, "seven", "others"):
                if total[group, True]:
                    rates = (share(refused[group, k], total[group, k]) for k in (True, False))
                    print(f"  {group}", *rates)


def refused_among(title, texts, errors):
    """Takes pairs of a text and its language."""
    refused = [(text, code) for text, code in texts if is_offensive(text, language=code)]
    print(f"{title} refused: {len(refused)} of {len(texts)}", refused if errors else "")


def built_in_words():
    """Every card, and every word that Insider can deal, with its language."""
    packs = map(built_in_pack, BUILT_IN_PACKS)
    words = {(card.word, pack.language) for pack in packs for card in pack.cards}
    for file in (DATA / "insider").glob("*.txt"):
        language = file.stem if file.stem in LANGUAGES else "en"
        words |= {(word, language) for word in insider_words(file.stem)}
    return sorted(words)


def django_messages():
    """Ordinary text that people wrote: the translations of Django's own messages."""
    for language in LANGUAGES:
        folder = {"zh": "zh_Hans"}.get(language, language)
        file = Path(django.__file__).parent / "conf/locale" / folder / "LC_MESSAGES/django.po"
        if file.exists():
            yield from ((each.msgstr, language) for each in polib.pofile(file) if each.msgstr)


def common_words(language):
    return wordfreq.top_n_list(
        {"hr": "sh", "sr": "sh"}.get(language, language), COMMON_WORDS, "small"
    )


def ordinary(errors):
    refused_among("built-in words, not spared,", built_in_words(), errors)
    refused_among("Django's messages", list(django_messages()), errors)
    # Some common words are rude, so these need reading.
    for language in LANGUAGES:
        words = [(word, language) for word in common_words(language)]
        refused = [word for word, _ in words if is_offensive(word, language=language)]
        print(f"{language}: {len(refused)} of {len(words)} common words", *(refused * errors))


def known(errors):
    print("language, cards of one word that are published, CPU ms for the first word")
    found = total = 0
    for language in LANGUAGES:
        words = [card.word for card in built_in_pack(language).cards]
        words = [word for word in words if language == "vi" or " " not in word]
        began = time.process_time()
        is_published_word(words[0], language)
        loading = time.process_time() - began
        unknown = [word for word in words if not is_published_word(word, language)]
        found, total = found + len(words) - len(unknown), total + len(words)
        rate = share(len(words) - len(unknown), len(words))
        print(language, rate, f"{loading * 1000:.0f}", *(unknown[:8] * errors))
        dictionaries_keep(())
    print("all", share(found, total))


def cpu_ms(function, *arguments, times=1):
    began = time.process_time()
    for _ in range(times):
        function(*arguments)
    return f"{(time.process_time() - began) * 1000 / times:.2f} ms"


def cost(errors):
    print("first check:", cpu_ms(is_offensive, "привет"))
    print("a line of chat:", cpu_ms(is_offensive, "I think it is the one on the left", times=200))
    for unit in ("a good clue ", "a", "a ", "s**", "1", "c1!|", "e\u0301\u0323\u0301", "操"):
        texts = ((unit * length)[:length] for length in (500, 5000))
        print(f"{unit!r} to 500 and 5,000:", *(cpu_ms(is_offensive, text) for text in texts))
    is_known_word("river", "en")
    print("a known word:", cpu_ms(is_known_word, "rivers", "en", times=200))


if __name__ == "__main__":
    parts = {part.__name__: part for part in (cost, cases, ordinary, known)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=parts)
    parser.add_argument("--errors", action="store_true")
    arguments = parser.parse_args()
    for name in arguments.parts:
        parts[name](arguments.errors)
