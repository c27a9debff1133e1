import json
import re
from io import BytesIO

import pytest
from PIL import Image, ImageColor

from rooms.images.drawing import FILLS
from tests.support.classic import CLUE, ClassicMatch
from tests.support.packs import use_words


def finished(sockets):
    """The recap's address, for a match that the team on turn wins with one clue."""
    match = ClassicMatch(sockets)
    team = match.team
    match.win(team)
    return sockets[0].match["outcome"]["recap"], team


def share_painted(response, kind):
    picture = Image.open(BytesIO(response.content))
    counts = {colour: count for count, colour in picture.getcolors(2**24)}
    return counts.get(ImageColor.getrgb(FILLS[kind]), 0) / (picture.width * picture.height)


def test_a_recap_outlasts_the_rematch_and_shows_anyone_the_key_but_not_the_room(site):
    sockets = site.room()
    address, _ = finished(sockets)
    ClassicMatch(sockets)
    assert address in sockets[1].visitor.get(f"/r/{sockets[0].code}/history/").text

    page = site.visitor().get(address).text
    view = json.loads(re.search(r'id="recap"[^>]*>(.*?)</script>', page)[1])["match"]["view"]
    assert all(card["kind"] for card in view["cards"])
    assert view["turns"][0]["clue"]["word"].lower() == CLUE
    assert sockets[0].code not in page


@pytest.mark.slow
def test_a_recaps_preview_is_a_picture_of_its_board(site):
    address, team = finished(site.room())
    stranger = site.visitor()
    preview = re.search(r'property="og:image" content="([^"]+)"', stranger.get(address).text)[1]
    picture = stranger.get(preview)
    assert picture.headers["content-type"] == "image/png"
    other = "indigo" if team == "crimson" else "crimson"
    assert share_painted(picture, team) > 0.1 > 0.01 > share_painted(picture, other)


@pytest.mark.slow
def test_a_board_in_another_script_still_has_a_picture(site):
    sockets = site.room()
    use_words(sockets[0], [f"शब्द{number}" for number in range(25)])
    address, team = finished(sockets)
    assert share_painted(site.visitor().get(f"{address}picture.png"), team) > 0.1
