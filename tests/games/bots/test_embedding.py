import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from huggingface_hub import try_to_load_from_cache

from games.bots import embedding
from games.bots.embedding import MODEL_FILES, MODEL_NAME, MODEL_REVISION, ModelUnavailable, load
from games.bots.meaning import rank_words

ROOT = Path(__file__).parents[3]


def python(*arguments, sent="", **environment):
    return subprocess.run(
        [sys.executable, *arguments],
        input=sent,
        env={**os.environ, **environment},
        cwd=ROOT,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "model" / "onnx").mkdir(parents=True)
    return tmp_path / "model"


def test_threads_share_one_model(model):
    with ThreadPoolExecutor(4) as threads:
        assert set(threads.map(load, [""] * 4)) == {model}


def test_folder_that_lacks_the_model_says_so_and_works_once_it_is_filled(model, folder):
    with pytest.raises(ModelUnavailable, match=r"lacks tokenizer\.json and onnx/model\.onnx"):
        load(str(folder))
    for name in MODEL_FILES:
        (folder / name).symlink_to(
            try_to_load_from_cache(MODEL_NAME, name, revision=MODEL_REVISION)
        )
    assert rank_words("fruit", ["tank", "apple"], load(str(folder))) == ["apple", "tank"]


def test_damaged_model_is_reported(model, folder):
    for name in MODEL_FILES:
        (folder / name).write_text("half a download")
    with pytest.raises(ModelUnavailable, match="can't be read"):
        load(str(folder))


@pytest.mark.slow
def test_importing_the_bots_leaves_the_models_libraries_unloaded():
    loaded = python("-c", "import sys, games.bots.players; print(*sys.modules)").stdout.split()
    assert "games.bots.embedding" in loaded
    assert {"onnxruntime", "tokenizers", "huggingface_hub"}.isdisjoint(loaded)


def test_rank_words_answers_each_line(model):
    lines = [
        {"clue": "Fruit", "board": ["TANK", "Apple"]},
        {"clue": "fruit", "board": []},
        {"clue": "", "board": ["🦊"]},
    ]
    result = python("manage.py", "rank_words", sent="\n".join(map(json.dumps, lines)))
    rankings = [json.loads(line)["ranking"] for line in result.stdout.splitlines()]
    assert rankings == [["Apple", "TANK"], [], ["🦊"]]


def test_rank_words_says_when_the_model_cannot_be_downloaded(model, tmp_path):
    result = python("manage.py", "rank_words", HF_HUB_OFFLINE="1", HF_HUB_CACHE=str(tmp_path))
    assert result.returncode == 1
    assert "can't be downloaded" in result.stderr
    assert "Traceback" not in result.stderr


def test_the_hub_is_asked_for_one_revision_which_the_image_and_the_docs_name_too(monkeypatch):
    asked = []

    def refuse(*_, revision=None):
        asked.append(revision)
        raise OSError

    monkeypatch.setattr("huggingface_hub.hf_hub_download", refuse)
    monkeypatch.setattr("huggingface_hub.try_to_load_from_cache", lambda *_, **__: None)
    with pytest.raises(ModelUnavailable):
        embedding._from_hub()
    [revision] = asked
    assert re.fullmatch("[0-9a-f]{40}", revision or "")
    for file in ("Dockerfile", "docs/bots.md"):
        assert f"--revision {revision}" in (ROOT / file).read_text()
