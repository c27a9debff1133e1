"""The catalogue that scripts download, built by the real extraction."""

import ast
import json
import re

import pytest

from config.management.commands.makemessages import NEVER_IN_FRAMES
from tests.support.pseudo_language import LANGUAGE, ROOT, SOURCES, pseudo

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("pseudo_language", "db")]

MARKED_IN_SCRIPT = re.compile(r'\bn?gettext\(\s*("[^"]*")')


def sources(pattern):
    paths = (path for name in SOURCES for path in (ROOT / name).rglob(pattern))
    return [
        path.read_text()
        for path in paths
        if not path.relative_to(ROOT).as_posix().startswith(NEVER_IN_FRAMES)
    ]


@pytest.fixture
def catalogue(client):
    script = client.get(f"/catalogue/{LANGUAGE}.js").text
    return json.JSONDecoder().raw_decode(script.split(",messages:")[1])[0]


def test_it_holds_every_text_of_the_scripts(catalogue):
    """xgettext loses its way in some JavaScript without a word."""
    marked = {
        json.loads(each) for code in sources("*.js") for each in MARKED_IN_SCRIPT.findall(code)
    }
    assert catalogue["Copied."] == pseudo("Copied.")
    assert "Copied." in marked
    assert marked - catalogue.keys() == set()


def test_it_holds_every_phrase_that_a_frame_can_carry(catalogue):
    messages = [
        node.args[0]
        for code in sources("*.py")
        for node in ast.walk(ast.parse(code))
        if isinstance(node, ast.Call) and ast.unparse(node.func) in ("phrase", "plural_phrase")
    ]
    assert [ast.unparse(each) for each in messages if not isinstance(each, ast.Constant)] == []
    assert catalogue["Spymaster"] == pseudo("Spymaster")
    assert {each.value for each in messages} - catalogue.keys() == set()


def test_it_leaves_out_what_only_pages_say(catalogue):
    assert "Create a room" not in catalogue


def test_it_is_kept_for_good_and_exists_only_for_the_sites_languages(client, static_files):
    assert "immutable" in client.get(f"/catalogue/{LANGUAGE}.js")["Cache-Control"]
    assert client.get("/catalogue/ja.js").status_code == 404
