"""The picture beside a challenge's link. It is drawn from the question alone."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.challenges.rules import Question
from games.words.spellings import in_capitals
from rooms.images.drawing import FAINT_INK, GOLD, HEIGHT, MARGIN, WIDTH, Picture, can_spell

_COLUMNS, _GAP = 3, 10
_BOARD_LEFT = 520
_CARD = ((WIDTH - MARGIN - _BOARD_LEFT - 2 * _GAP) / _COLUMNS, 120)
_COLUMN = _BOARD_LEFT - MARGIN - 30


def has_picture(question: Question) -> bool:
    """Cards that the font can't spell are left to the preview's description."""
    words = (face.word for face in question.faces if not face.picture)
    return all(can_spell(in_capitals(word, question.language)) for word in words)


def picture_of(question: Question) -> Picture:
    task = ngettext("Find %(count)s card", "Find %(count)s cards", question.number)
    middle = MARGIN + _COLUMN / 2
    picture = Picture()
    # Picture cards take a clue in any script, and the preview's title has it anyway.
    if can_spell(clue := in_capitals(question.clue, question.language)):
        picture.text(_("The clue is"), (middle, 225), 40, FAINT_INK, anchor="mm", width=_COLUMN)
        picture.panel((MARGIN, 265), (_COLUMN, 130), GOLD)
        picture.text(clue, (middle, 330), 84, anchor="mm", is_bold=True, width=_COLUMN - 30)
    task %= {"count": question.number}
    picture.text(task, (middle, 450), 52, anchor="mm", is_bold=True, width=_COLUMN)

    width, height = _CARD
    for place, face in enumerate(question.faces):
        row, column = divmod(place, _COLUMNS)
        left, top = _BOARD_LEFT + column * (width + _GAP), MARGIN + row * (height + _GAP)
        picture.panel((left, top), _CARD)
        centre = left + width / 2, top + height / 2
        if face.picture:
            picture.drawing(face.picture, centre, height * 0.8)
        else:
            word = in_capitals(face.word, question.language)
            picture.text(word, centre, 38, anchor="mm", is_bold=True, width=width - 16)
    if question.has_pictures:
        picture.text("OpenMoji · CC BY-SA 4.0", (MARGIN, HEIGHT - MARGIN), 20, FAINT_INK)
    return picture
