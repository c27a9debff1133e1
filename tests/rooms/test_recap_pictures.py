"""The picture of a finished match, for boards and cards that no game has yet."""

from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image, ImageChops

from games.rules.engine import BoardShape
from games.rules.registry import GAMES
from rooms.images.drawing import HEIGHT, MARGIN, OTHER_FILL, WIDTH
from rooms.images.recap import picture_of
from rooms.models import Match
from tests.lanterns.game import Lanterns


def painted(monkeypatch, shape, words):
    """A mask of the revealed cards, when all are."""
    monkeypatch.setitem(GAMES, "lanterns", Lanterns)
    monkeypatch.setattr(Lanterns, "spec", replace(Lanterns.spec, board_shape=shape))
    game = Lanterns(tuple(words), ("lantern",) * len(words), tuple(range(len(words))))
    match = Match(game="lanterns", state=game.dump(), summary="Both win.")
    picture = Image.open(BytesIO(picture_of(match).response().content))
    distance = ImageChops.difference(picture, Image.new("RGB", picture.size, OTHER_FILL))
    return distance.convert("L").point(lambda level: 0 if level else 255)


def stretches(line):
    return len(line.tobytes().replace(b"\0", b" ").split())


@pytest.mark.parametrize(("columns", "rows"), [(4, 4), (5, 5), (2, 1), (1, 6), (8, 3), (7, 9)])
def test_a_board_keeps_its_shape_and_stays_inside_the_margins(monkeypatch, columns, rows):
    mask = painted(monkeypatch, BoardShape(columns, rows), ["ox"] * columns * rows)
    left, top, right, bottom = mask.crop((480, 0, WIDTH, HEIGHT)).getbbox()
    assert top >= MARGIN - 1
    assert bottom <= HEIGHT - 50
    assert 480 + right <= WIDTH - MARGIN + 1
    table = mask.crop((480 + left, top, 480 + right, bottom))
    assert stretches(table.crop((0, 2, table.width, 3))) == columns
    assert stretches(table.crop((2, 0, 3, table.height))) == rows


@pytest.mark.parametrize("words", [["ox"], ["ox"] * 7, ["", "ox"], ["शब्द", "ox"]])
def test_cards_are_drawn_without_a_board_or_words_to_print(monkeypatch, words):
    assert painted(monkeypatch, None, words).histogram()[255] > 0.1 * WIDTH * HEIGHT
