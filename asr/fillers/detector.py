"""Two Gaussian mixtures, for filled pauses and for all other sound, and their smoothed likelihood ratio."""

import math
from dataclasses import asdict, dataclass, fields
from pathlib import Path
from typing import Self

import numpy as np

from asr.audio import RATE, Samples
from asr.fillers.features import HOP, REACH, WINDOW, Frames, features, measure, moving_mean

SHIPPED = Path(__file__).with_name("parameters.npz")

_SMOOTHING = 3
_MARGIN = REACH + _SMOOTHING
_LARGEST_RATIO = 6.0
"""No single frame's log ratio counts for more."""
_ENOUGH_EVIDENCE = 30.0
"""The sum of smoothed log ratios at which a span is as likely a filled pause as not."""
_DOUBTFUL_RATIO = -1.5
_SHORTEST_RUN = 5
"""A run of frames above the doubtful ratio is passed on, for a recogniser's words to settle."""
_MOST_LOG_ODDS = 6.0
_BLOCK = 16 * HOP
"""Samples that are worked on at a time: NumPy's cost goes more by calls than by their size."""


@dataclass(frozen=True)
class Projection:
    """Two learned layers that bring a frame's many features down to the few that the mixtures can model."""

    hidden_weights: Frames
    hidden_biases: Frames
    weights: Frames

    def __call__(self, frames: Frames) -> Frames:
        return np.asarray(np.maximum(frames @ self.hidden_weights + self.hidden_biases, 0) @ self.weights)


@dataclass(frozen=True)
class Mixture:
    """Gaussians with full covariances, each held as the affine map that makes it a standard normal."""

    whitening: Frames
    offsets: Frames
    log_scales: Frames

    def log_likelihood(self, frames: Frames) -> Frames:
        whitened = (frames @ self.whitening - self.offsets).reshape(len(frames), len(self.log_scales), -1)
        each = self.log_scales - 0.5 * np.einsum("fcd,fcd->fc", whitened, whitened)
        best = each.max(axis=1)
        return np.asarray(best + np.log(np.exp(each - best[:, None]).sum(axis=1)))


@dataclass(frozen=True)
class FillerModel:
    projection: Projection
    filler: Mixture
    fluent: Mixture

    @classmethod
    def load(cls, file: Path = SHIPPED) -> Self:
        with np.load(file) as arrays:

            def part(name: str, kind: type[Projection | Mixture]) -> list[Frames]:
                return [arrays[f"{name}_{array.name}"] for array in fields(kind)]

            return cls(
                Projection(*part("projection", Projection)),
                Mixture(*part("filler", Mixture)),
                Mixture(*part("fluent", Mixture)),
            )

    def save(self, file: Path) -> None:
        arrays = {f"{part}_{name}": array for part, of in asdict(self).items() for name, array in of.items()}
        with file.open("wb") as output:
            np.savez(output, **arrays)

    def log_ratio(self, frames: Frames) -> Frames:
        projected = self.projection(frames)
        ratio = self.filler.log_likelihood(projected) - self.fluent.log_likelihood(projected)
        return np.asarray(np.clip(ratio, -_LARGEST_RATIO, _LARGEST_RATIO))


@dataclass(frozen=True, slots=True)
class Filler:
    start: float
    end: float
    odds: float

    @property
    def is_likely(self) -> bool:
        """By its sound alone. The others count only where a recogniser heard something like one."""
        return self.odds >= 1


class FillerDetector:
    """Follows one stretch of audio that begins at `start` seconds, and gives each filled pause as it ends."""

    def __init__(self, model: FillerModel, start: float = 0.0) -> None:
        self._model = model
        self._time = start + WINDOW / 2 / RATE
        self._unmeasured: Samples = np.zeros(_MARGIN * HOP, np.float32)
        self._measures: list[Frames] = []
        self._run: list[float] = []

    def feed(self, samples: Samples) -> list[Filler]:
        self._unmeasured = np.concatenate([self._unmeasured, samples])
        if len(self._unmeasured) < _BLOCK + WINDOW:
            return []
        fresh = measure(self._unmeasured)
        self._unmeasured = self._unmeasured[len(fresh) * HOP :]
        measures = np.concatenate([*self._measures, fresh])
        self._measures = [measures[-2 * _MARGIN :]]
        if len(measures) <= 2 * _MARGIN:
            return []
        ratios = moving_mean(self._model.log_ratio(features(measures)), _SMOOTHING)
        return [filler for ratio in ratios.tolist() if (filler := self._step(ratio))]

    def finish(self) -> list[Filler]:
        """Give what is still held back for lack of the audio after it."""
        found = self.feed(np.zeros(_BLOCK + WINDOW, np.float32))
        return [*found, last] if (last := self._step(_DOUBTFUL_RATIO)) else found

    def _step(self, ratio: float) -> Filler | None:
        end = self._time
        self._time += HOP / RATE
        if ratio > _DOUBTFUL_RATIO:
            self._run.append(ratio)
            return None
        run, self._run = self._run, []
        if len(run) < _SHORTEST_RUN:
            return None
        evidence = sum(ratio for ratio in run if ratio > 0) / _ENOUGH_EVIDENCE
        return Filler(end - len(run) * HOP / RATE, end, math.exp(min(2 * (evidence - 1), _MOST_LOG_ODDS)))
