"""The catalogue that scripts download, built by the real extraction."""

import ast
import json
import re

import pytest

from tests.support.pseudo_language import LANGUAGE, ROOT, SOURCES, pseudo

pytestmark = pytest.mark.usefixtures("pseudo_language", "db")

MARKED_IN_SCRIPT = re.compile(r'\bn?gettext\(\s*("[^"]*")')


def sources(pattern):
    return [path.read_text() for name in SOURCES for path in (ROOT / name).rglob(pattern)]


@pytest.fixture
def catalogue(client):
    script = client.get("/catalogue.js", headers={"accept-language": LANGUAGE}).text
    return json.JSONDecoder().raw_decode(script.split("const newcatalog = ")[1])[0]


def test_it_holds_every_text_of_the_scripts(catalogue):
    """xgettext loses its way in some JavaScript without a word."""
    marked = {
        json.loads(each) for code in sources("*.js") for each in MARKED_IN_SCRIPT.findall(code)
    }
    assert catalogue["Copied."] == pseudo("Copied.")
    assert "Copied." in marked
    assert marked - catalogue.keys() == set()


def test_it_holds_every_phrase(catalogue):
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


def test_it_is_downloaded_once_for_each_language(client):
    foreign = {"accept-language": LANGUAGE}
    held = {"if-none-match": client.get("/catalogue.js", headers=foreign)["ETag"]}
    assert client.get("/catalogue.js", headers=foreign | held).status_code == 304
    assert client.get("/catalogue.js", headers=held).status_code == 200


@pytest.mark.parametrize(
    ("asked", "opening"),
    [
        ("en-US", '<html lang="en-gb" dir="ltr">'),
        ("ja", '<html lang="en-gb" dir="ltr">'),
        ("ar", '<html lang="ar" dir="rtl">'),
    ],
)
def test_a_page_names_its_language(client, settings, static_files, asked, opening):
    settings.LANGUAGES = [*settings.LANGUAGES, ("ar", "Arabic")]
    page = client.get("/privacy/", headers={"accept-language": asked}).text
    assert opening in page
    assert ("/catalogue.js" in page) == (asked == "ar")
