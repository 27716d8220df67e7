"""What a speech synthesiser is, to the rest of the package."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray


class SynthesisError(Exception):
    """The synthesiser crashed, hung or gave no sound."""


@dataclass(frozen=True, slots=True)
class Sound:
    samples: NDArray[np.float32]
    rate: int

    @property
    def seconds(self) -> float:
        return len(self.samples) / self.rate


class Engine(Protocol):
    @property
    def name(self) -> str:
        """Tells this engine and voice from every other, for the cache on disk."""

    def synthesise(self, text: str) -> Sound:
        """May be called from several threads at once."""

    def close(self) -> None: ...
