import re

import pytest
from django.conf import settings
from django.core.management import CommandError

from config.assets.scripts import JoinedScripts
from games.rules.registry import GAMES


def named(page, relation):
    return set(re.findall(rf'<link rel="{relation}" href="([^"]+)"', page))


def scripts_of(page):
    return named(page, "modulepreload") | set(re.findall(r'type="module" src="([^"]+)"', page))


def code_of(addresses):
    files = (settings.STATIC_ROOT / each.removeprefix("/static/") for each in addresses)
    return "".join(file.read_text() for file in files)


def joined(sources):
    return JoinedScripts({"js/site.js": "", **sources}, ["a.js", "b.js", "js/site.js"])


SOURCES = {
    "a.js": 'import { seen } from "./state.js"; seen.push(1); onclick = () => import("./late.js");',
    "b.js": 'import { seen } from "./state.js"; seen.push(2);',
    "late.js": 'import { seen } from "./state.js"; seen.push("on demand");',
    "state.js": 'export const seen = ["the only instance"];',
}


def test_a_shared_module_is_in_one_file_and_what_is_imported_on_demand_in_its_own():
    scripts = joined(SOURCES)
    (shared,) = (name for name, code in scripts.files.items() if "the only instance" in code)
    (late,) = (name for name, code in scripts.files.items() if "on demand" in code)
    assert all(shared in scripts.files_of(name) for name in ("a.js", "b.js", "late.js"))
    assert late not in scripts.files_of("a.js")


def test_files_are_named_by_their_content():
    changed = {**SOURCES, "state.js": "export const seen = [];"}
    assert joined(SOURCES).files.keys() == joined(dict(reversed(SOURCES.items()))).files.keys()
    assert joined(SOURCES).files.keys().isdisjoint(joined(changed).files)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"b.js": 'import "./absent.js";'}, "b.js imports absent.js"),
        ({"state.js": 'import "./a.js";'}, "import one another"),
    ],
)
def test_a_broken_import_is_named(change, cause):
    with pytest.raises(CommandError, match=cause):
        joined(SOURCES | change)


def test_a_rooms_page_names_its_own_games_scripts_and_no_others(site):
    (host,) = site.room(1, "duet")
    scripts = scripts_of(host.visitor.get(f"/r/{host.code}/").text)
    assert re.findall(rf"/({'|'.join(GAMES)})\.", " ".join(scripts)) == ["duet"]
    assert "Connection lost" in code_of(scripts)


def test_the_join_form_fetches_ahead_what_the_room_needs(site):
    (host,) = site.room(1, "duet")
    room = host.visitor.get(f"/r/{host.code}/").text
    form = site.visitor().get(f"/r/{host.code}/").text
    needed = named(room, "modulepreload") | named(room, "stylesheet")
    assert needed <= named(form, "prefetch") | named(form, "stylesheet") | scripts_of(form)
