"""One list of thirty words, in the layouts that teachers bring."""

_PAIRS = """river Fluss, apple Apfel, castle Schloss, spoon Löffel, tiger Tiger, cloud Wolke,
bridge Brücke, pencil Bleistift, island Insel, drum Trommel, whale Wal, candle Kerze, garden Garten,
mirror Spiegel, ladder Leiter, pirate Seeräuber, anchor Anker, button Knopf, desert Wüste,
fox Fuchs, lemon Zitrone, rocket Rakete, piano Klavier, window Fenster, horse Pferd, bread Brot,
chair Stuhl, moon Mond, train Zug, key Schlüssel"""
MEANINGS = dict(pair.split() for pair in _PAIRS.split(","))
WORDS = tuple(MEANINGS)


def lines(pattern, before_each_ten=""):
    text = ""
    for index, (word, meaning) in enumerate(MEANINGS.items()):
        week, kind = index // 10 + 1, ["noun", "verb"][index % 2]
        if index % 10 == 0:
            text += before_each_ten.format(week=week, topic=["Nature", "Home", "Town"][week - 1])
        text += pattern.format(word, meaning=meaning, n=index + 1, week=week, kind=kind) + "\n"
    return text


DEFINED = "{} | the {meaning} one"
SURE = {
    "title and parts of speech": "Year 7 Vocabulary\nWord | Part of speech | Definition\n"
    + lines("{} | {kind} | the {meaning} one"),
    "weeks": "Spring spellings\nWeek | Word | Definition\n" + lines("Week {week} | " + DEFINED),
    "name and date": "Name: ________ | Date: ________\nWord | Definition\n" + lines(DEFINED),
    "name and date in cells": "Name:,Mia,Date:,\nWord,Meaning\n" + lines("{},{meaning}"),
    "sections": "Word | Definition\n" + lines(DEFINED, "Week {week}\n"),
    "header on each page": lines(DEFINED, "Word | Definition\n"),
    "word and meaning": "Word | Meaning\n" + lines("{} | {meaning}"),
    "sections before dashes": lines("{} - the {meaning} one", "Week {week}: {topic}\n"),
    "semicolons in a CSV": "English,German,Box\n" + lines("{},{meaning}; das Ding,{week}"),
    "a missing meaning": lines("{} - the {meaning} one").replace(" the Wal one", ""),
    "no-break spaces": lines("{}\u00a0: the {meaning} one"),
    "an error in a cell": "No,Word\n" + lines("{n},{}").replace("1,river", "#N/A,river"),
    "YAML": "title: Unit 3\nsettings:\n  timer: 60\n  hard: no\nwords:\n" + lines("  - {}"),
    "YAML meanings": "title: Unit 3\nwords:\n" + lines("  {}: {meaning}"),
    "YAML comments": "Words:\n" + lines("  - {} # {meaning}"),
    "YAML records": lines("- word: {}\n  meaning: the {meaning} one"),
    "bullets under headings": lines("- {}", "{topic}:\n"),
    "comments": "//Week 3\n#animals\n" + lines("{}"),
    "formulas": lines("={}"),
    "slashes under a header": "Word / Type / Meaning\n" + lines("{} / {kind} / {meaning}"),
    "title and heading": "Farm Animals\nWord\n" + lines("{}"),
    "two titles and a heading": "Animals\nMiss Rao\n\nWORDS\n" + lines("{}"),
    "a heading and a gap": "Vocabulary\n\n" + lines("{}"),
    "weeks in one column": lines("{}", "Week {week}\n"),
}
# Each with what is asked about, and the column that answers it.
ASKED = {
    "numbered German": ("Vokabeln\nNr;Englisch;Deutsch\n" + lines("{n};{};{meaning}"), "column", 2),
    "title and no header": ("Class 4b\n\n" + lines("{},{meaning},{meaning}e"), "column", 1),
    "semicolons and no header": (lines("{},{meaning};{meaning}e,{week}"), "column", 1),
    "colons": (lines("{} : {meaning}, Ding"), "column", 1),
    "hashes": (lines("{}#{meaning}"), "column", 1),
    "equals signs": (lines("{}={meaning}"), "column", 1),
    "slashes": (lines("{} / {meaning}"), "column", 1),
    "spaces": (lines("{:12}{meaning}"), "column", 1),
    "named sections": ("Word | Definition\n" + lines(DEFINED, "{topic}\n"), "rows", 1),
    "title over one column": ("Our favourites\n\n" + lines("{}"), "rows", 1),
}
