"""`serve` collects static files only when that would change something."""

import pytest

from config.assets.collecting import static_files_ensure

pytestmark = pytest.mark.slow


@pytest.fixture
def collections(settings, tmp_path, monkeypatch):
    """One has been made. Each leaves an index, as the real command does."""
    made = []

    def collect(name, **options):
        made.append(name)
        settings.STATIC_ROOT.mkdir(exist_ok=True)
        (settings.STATIC_ROOT / "staticfiles.json").write_text("this release's")

    monkeypatch.setattr("config.assets.collecting.call_command", collect)
    settings.STATIC_ROOT = tmp_path / "collected"
    (tmp_path / "source").mkdir()
    (tmp_path / "source/extra.js").write_text("one")
    settings.STATICFILES_DIRS = [tmp_path / "source"]
    static_files_ensure()
    return made


def test_a_second_start_collects_nothing(collections):
    static_files_ensure()
    assert collections == ["collectstatic"]


@pytest.mark.parametrize(
    "changed", ["source/extra.js", "source/new.css", "collected/staticfiles.json"]
)
def test_a_change_to_a_source_or_to_the_folder_is_noticed(collections, tmp_path, changed):
    (tmp_path / changed).write_text("two")
    static_files_ensure()
    assert collections == ["collectstatic"] * 2
