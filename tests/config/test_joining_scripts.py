import re

import pytest
from django.conf import settings
from django.core.management import CommandError

from config.assets.scripts import files_by_script, scripts_join


def named(page, relation):
    return set(re.findall(rf'<link rel="{relation}" href="([^"]+)"', page))


def scripts_of(page):
    return named(page, "modulepreload") | set(re.findall(r'type="module" src="([^"]+)"', page))


def code_of(addresses):
    files = (settings.STATIC_ROOT / each.removeprefix("/static/") for each in addresses)
    return "".join(file.read_text() for file in files)


def joined(folder, sources):
    for name, source in {"js/site.js": "", **sources}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(source)
    return files_by_script(scripts_join(folder, ["a.js", "b.js"])["outputs"])


SOURCES = {
    "a.js": 'import { seen } from "./state.js"; seen.push(1); onclick = () => import("./late.js");',
    "b.js": 'import { seen } from "./state.js"; seen.push(2);',
    "late.js": 'import { seen } from "./state.js"; seen.push("on demand");',
    "state.js": 'export const seen = ["the only instance"];',
}


def test_a_shared_module_is_in_one_file_and_what_is_imported_on_demand_in_its_own(tmp_path):
    files = joined(tmp_path, SOURCES)
    code = {str(each.relative_to(tmp_path)): each.read_text() for each in tmp_path.glob("joined/*")}
    (shared,) = (name for name in code if "the only instance" in code[name])
    (late,) = (name for name in code if "on demand" in code[name])
    assert shared in set(files["a.js"]) & set(files["b.js"]) & set(files["late.js"])
    assert late not in files["a.js"]


def test_every_server_gives_the_files_the_same_names(tmp_path):
    assert joined(tmp_path / "one", SOURCES) == joined(tmp_path / "another", SOURCES)


def test_a_broken_import_is_named(tmp_path):
    with pytest.raises(CommandError, match=r"absent\.js"):
        joined(tmp_path, {**SOURCES, "b.js": 'import "./absent.js";'})


def test_a_rooms_page_names_its_own_games_scripts_and_no_others(site):
    (host,) = site.room(1, "duet")
    scripts = scripts_of(host.visitor.get(f"/r/{host.code}/").text)
    assert re.findall(r"/games/(\w+)\.", " ".join(scripts)) == ["duet"]
    assert "Connection lost" in code_of(scripts)


def test_the_join_form_fetches_ahead_what_the_room_needs(site):
    (host,) = site.room(1, "duet")
    room = host.visitor.get(f"/r/{host.code}/").text
    form = site.visitor().get(f"/r/{host.code}/").text
    needed = named(room, "modulepreload") | named(room, "stylesheet")
    assert needed <= named(form, "prefetch") | named(form, "stylesheet") | scripts_of(form)
