"""A small sentence encoder on ONNX Runtime."""

import re
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer

MOST_TOKENS = 128
_WORD = re.compile(r"[\w']+")


class Encoding(NamedTuple):
    sentence: NDArray[np.float32]
    words: tuple[str, ...]
    pieces: NDArray[np.float32]
    """A vector for each piece of a word, in the light of the whole sentence."""
    owners: list[int]
    """The position of each piece's word."""


class Encoder:
    """Turns sentences into unit vectors, which lie close when the meanings do. Thread-safe."""

    def __init__(self, model: Path, tokenizer: Path) -> None:
        self.files = model, tokenizer
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
        self._tokenizer = Tokenizer.from_file(str(tokenizer))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MOST_TOKENS)
        self.fingerprint = f"{model.name} {model.stat().st_size}"
        """Tells one model from another in the key of whatever is trained on its vectors."""
        # Guards, understanding and actions all ask about the same turn.
        self._remembered = lru_cache(maxsize=256)(self._run)

    def encode(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """One row for each text."""
        # The quantised model picks its scales for a whole batch, so batching would let one sentence
        # change another's vector.
        return np.array([self.encoding(text).sentence for text in texts], dtype=np.float32)

    def encoding(self, text: str) -> Encoding:
        """Capitals and punctuation are left out, as they are in speech."""
        return self._remembered(tuple(_WORD.findall(text.lower())))

    def _run(self, words: tuple[str, ...]) -> Encoding:
        pieces = self._tokenizer.encode(words, is_pretokenized=True)
        ids = np.array([pieces.ids], dtype=np.int64)
        feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        vectors = self._session.run(None, feed)[0][0]
        total = vectors.sum(axis=0)
        # The first and last pieces mark the ends, and belong to no word.
        owners = [owner for owner in pieces.word_ids if owner is not None]
        return Encoding(total / np.linalg.norm(total), words, vectors[1:-1], owners)
