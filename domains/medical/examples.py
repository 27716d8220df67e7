"""The hospital's shipped knowledge, and learning from its example sentences."""

import functools
import hashlib
import json
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import yaml
from filelock import FileLock
from numpy.typing import NDArray

from nlu.encoder import Encoder

Vectors = NDArray[np.float32]

KNOWLEDGE = Path(__file__).with_name("knowledge")
RIDGE = 0.5


@functools.cache
def knowledge(name: str) -> Any:
    return yaml.load((KNOWLEDGE / f"{name}.yaml").read_bytes(), yaml.CSafeLoader)


def cached_file(cache_dir: Path, inputs: object, suffix: str, write: Callable[[Path], None]) -> Path:
    """A file that is written once, and kept under what it was made from. Never for a caller's words."""
    digest = hashlib.sha256(json.dumps(inputs).encode()).hexdigest()
    file = cache_dir / f"medical-{digest[:16]}{suffix}"
    # Workers start together, and none may read half a file.
    with FileLock(f"{file}.lock"):
        if not file.exists():
            draft = file.with_suffix(f".draft{suffix}")
            write(draft)
            draft.replace(file)
    return file


def cached_vectors(texts: Sequence[str], encoder: Encoder, cache_dir: Path) -> Vectors:
    return _cached_array(cache_dir, [encoder.fingerprint, *texts], lambda: encoder.encode(texts))


def _cached_array(cache_dir: Path, inputs: object, compute: Callable[[], Vectors]) -> Vectors:
    array: Vectors = np.load(cached_file(cache_dir, inputs, ".npy", lambda file: np.save(file, compute())))
    return array


class Classifier:
    """Kernel ridge regression on sentence vectors.

    A label scores about 1 among its own examples and about 0 elsewhere, so a sentence unlike every example
    gets no label at all.
    """

    def __init__(self, examples: Mapping[str, Sequence[str]], encoder: Encoder, cache_dir: Path) -> None:
        self._encoder = encoder
        self._labels = list(examples)
        groups = [cached_vectors(texts, encoder, cache_dir) for texts in examples.values()]
        self._vectors = np.concatenate(groups)
        inputs = [encoder.fingerprint, examples, RIDGE]
        self._weights = _cached_array(cache_dir, inputs, lambda: self._fit([len(group) for group in groups]))

    def scores(self, text: str) -> dict[str, float]:
        (row,) = self._kernel(self._encoder.encode([text])) @ self._weights
        return dict(zip(self._labels, row.tolist(), strict=True))

    def _fit(self, counts: Sequence[int]) -> Vectors:
        from scipy.linalg import solve

        kernel = self._kernel(self._vectors)
        kernel[np.diag_indices_from(kernel)] += RIDGE
        targets = np.repeat(np.eye(len(counts), dtype=np.float32), counts, axis=0)
        # It is symmetric, and only its transpose is in the order that LAPACK takes without a copy.
        weights: Vectors = solve(kernel.T, targets, assume_a="pos", overwrite_a=True)
        return weights

    def _kernel(self, vectors: Vectors) -> Vectors:
        # Squaring leaves an unrelated example with next to no say.
        kernel: Vectors = vectors @ self._vectors.T
        kernel *= kernel
        return kernel
