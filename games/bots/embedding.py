"""Word vectors, from a small sentence model that is fetched by name or read from a folder."""

import hashlib
import logging
import threading
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

import numpy as np
from filelock import FileLock
from numpy.typing import NDArray
from platformdirs import user_cache_path

from games.bots.lexicon import lexicon, plain_links_of
from games.words.clues import warm_up

MODEL_NAME = "Xenova/all-MiniLM-L6-v2"
# The bots are tuned to these very files. The Dockerfile names the revision too.
MODEL_REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
MODEL_FILES = ("tokenizer.json", "onnx/model.onnx")
REMEMBERED_STRANGERS = 4096
OWN_SHARE_OF_GIST = 2.0

Floats = NDArray[np.float32]
Encode = Callable[[Sequence[str]], Floats]

logger = logging.getLogger(__name__)
_loading = threading.Lock()


class ModelUnavailable(Exception):
    """The model can't be had. The message says why, and what the operator can do about it."""


class Model:
    """Unit vectors, centred on the lexicon's mean so that unrelated words score about 0."""

    def __init__(self, encode: Encode, vocabulary: Sequence[str], encoded: Floats) -> None:
        self.vocabulary = vocabulary
        self._encode = encode
        self._centre = encoded.mean(axis=0)
        self._table = unit(encoded - self._centre)
        self._known = dict(zip(vocabulary, self._table, strict=True))
        self._stranger = lru_cache(REMEMBERED_STRANGERS)(self._embed)
        self.rows = {word: row for row, word in enumerate(vocabulary)}
        blends = np.array([self._blend(word) for word in vocabulary])
        # For each word of the vocabulary, one vector for all that it brings to mind.
        self.gists = unit(blends - blends.mean(axis=0))

    def vectors(self, words: Sequence[str]) -> Floats:
        known = self._known
        return np.array([known[word] if word in known else self._stranger(word) for word in words])

    def cosines(self, vectors: Floats) -> Floats:
        """A row for each word of the vocabulary, and a column for each vector."""
        return self._table @ vectors.T

    def nearest(self, word: str, count: int) -> dict[str, float]:
        """The lexicon's closest words, with their cosines."""
        cosines = self.cosines(self.vectors([word]))[:, 0]
        closest = np.argpartition(-cosines, count)[:count]
        return {self.vocabulary[row]: float(cosines[row]) for row in closest}

    def _blend(self, word: str) -> Floats:
        links = plain_links_of(word)
        strengths = np.array([OWN_SHARE_OF_GIST, *links.values()], dtype=np.float32)
        return unit(strengths @ self.vectors([word, *links]))

    def _embed(self, word: str) -> Floats:
        return unit(self._encode([word])[0] - self._centre)


def unit(vectors: Floats) -> Floats:
    scaled: Floats = vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)
    return scaled


@cache
def has_runtime() -> bool:
    """ONNX Runtime is left out where it has no wheel. Looking for it imports nothing."""
    return find_spec("onnxruntime") is not None


def load(folder: str = "") -> Model:
    """The one model of this process. A failure is not remembered, so a later call tries again."""
    with _loading:
        return _load(folder)


@cache
def _load(folder: str) -> Model:
    try:
        from games.bots.encoder import Encoder
    except ImportError as error:
        raise ModelUnavailable(f"The bots' model can't run on this machine: {error}") from error

    tokenizer, weights = _in_folder(Path(folder)) if folder else _from_hub()
    try:
        encode = Encoder(tokenizer, weights)
    except Exception as error:  # Neither library gives its errors a narrower base.
        raise ModelUnavailable(f"The bots' model, {MODEL_NAME}, can't be read: {error}") from error
    warm_up("en")
    vocabulary = sorted(lexicon())
    return Model(encode, vocabulary, _encoded_once(encode, vocabulary, weights))


def _in_folder(folder: Path) -> list[Path]:
    if missing := [name for name in MODEL_FILES if not (folder / name).is_file()]:
        raise ModelUnavailable(
            f"The bots' model folder, {folder}, lacks {' and '.join(missing)} from {MODEL_NAME}."
        )
    return [folder / name for name in MODEL_FILES]


def _from_hub() -> list[Path]:
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    def fetch(name: str) -> str:
        # Once it is here, loading asks nothing of the network.
        cached = try_to_load_from_cache(MODEL_NAME, name, revision=MODEL_REVISION)
        if isinstance(cached, str):
            return cached
        return hf_hub_download(MODEL_NAME, name, revision=MODEL_REVISION)

    try:
        return [Path(fetch(name)) for name in MODEL_FILES]
    except Exception as error:  # Its HTTP client's errors come through, and vary by release.
        raise ModelUnavailable(
            f"The bots' model, {MODEL_NAME}, can't be downloaded from Hugging Face. "
            "Check the connection, or name a folder that holds it in CLUEHOUSE_MODEL_DIR."
        ) from error


def _encoded_once(encode: Encode, vocabulary: Sequence[str], weights: Path) -> Floats:
    """The lexicon takes many seconds to encode, so its vectors are kept in the user's cache."""
    with weights.open("rb") as file:
        digest = hashlib.file_digest(file, "sha256")
    digest.update("\n".join(vocabulary).encode())
    stored = user_cache_path("cluehouse") / f"lexicon-{digest.hexdigest()[:16]}.npy"
    try:
        if not stored.exists():
            _store(stored, lambda: encode(vocabulary))
        vectors: Floats = np.load(stored)
    except (OSError, ValueError, EOFError) as error:
        logger.warning("The bots can't keep their vectors in %s: %s", stored, error)
        return encode(vocabulary)
    return vectors


def _store(file: Path, compute: Callable[[], Floats]) -> None:
    """Of workers that start together, one does the work and the others wait for it."""
    file.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(file.parent / "lexicon.lock"):
        if not file.exists():
            draft = file.with_name("draft.npy")
            np.save(draft, compute())
            draft.replace(file)
