"""The sentence model itself. Its imports are slow, so only `embedding.load` imports this."""

from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer

BATCH = 128


class Encoder:
    def __init__(self, tokenizer: Path, weights: Path) -> None:
        self._tokenizer = Tokenizer.from_file(str(tokenizer)).compile()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # The other cores are serving rooms.
        self._session = onnxruntime.InferenceSession(
            weights, options, providers=["CPUExecutionProvider"]
        )

    def __call__(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """A unit vector for each text. Texts of one length run together, so none is padded."""
        tokens = {text: self._tokenizer.encode(text, padding=None).ids for text in texts}

        def length(text: str) -> int:
            return len(tokens[text])

        vectors: dict[str, NDArray[np.float32]] = {}
        for _, group in groupby(sorted(tokens, key=length), key=length):
            alike = list(group)
            for start in range(0, len(alike), BATCH):
                batch = alike[start : start + BATCH]
                vectors.update(zip(batch, self._run([tokens[text] for text in batch]), strict=True))
        return np.array([vectors[text] for text in texts])

    def _run(self, tokens: list[list[int]]) -> NDArray[np.float32]:
        ids = np.array(tokens, dtype=np.int64)
        feed = {
            "input_ids": ids,
            "attention_mask": np.ones_like(ids),
            "token_type_ids": np.zeros_like(ids),
        }
        pooled: NDArray[np.float32] = self._session.run(None, feed)[0].mean(axis=1)
        pooled /= np.linalg.norm(pooled, axis=1, keepdims=True)
        return pooled
