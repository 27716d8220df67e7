"""Fits the filled-pause detector: first the projection, and then a mixture for each side."""

import warnings
from collections.abc import Iterator, Sequence

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.mixture import GaussianMixture
from sklearn.neural_network import MLPClassifier

from asr.audio import RATE, Samples
from asr.fillers.detector import FillerModel, Mixture, Projection
from asr.fillers.features import HOP, REACH, WINDOW, Frames, features, measure, recoloured
from asr.fillers.imitation import imitated
from asr.fillers.material import MaterialError, Recording, babble, cut_short, lengthened, varied

_LAYERS = (128, 6)
_EPOCHS = 12
_COMPONENTS = 4
_FEWEST_FRAMES = 500
_FRAMES_OF_EACH = 14
_EDGE = 0.02
"""Seconds around a label's ends that train neither side."""
_TAKES, _TAKES_OF_LABELLED = 4, 10
"""Each recording is heard over several lines: more if it has filled pauses, which are scarce."""
_FLUENT_STEP = 4
_BABBLES = 6


def train(recordings: Sequence[Recording], noises: list[Samples]) -> FillerModel:
    """The same material always gives the same model."""
    chance = np.random.default_rng(0)
    noises = [*noises, *(babble(recordings, chance) for _ in range(_BABBLES))]
    sides = [_frames_by_side(varied(take, noises, chance)) for take in _takes(recordings, chance)]
    filler = recoloured(_enough([inside for inside, _ in sides], "filled pauses"), chance)
    fluent = recoloured(_enough([outside for _, outside in sides], "fluent speech"), chance)
    projection = _fit_projection(filler, fluent)
    return FillerModel(projection, fit_mixture(projection(filler)), fit_mixture(projection(fluent)))


def _takes(recordings: Sequence[Recording], chance: np.random.Generator) -> Iterator[Recording]:
    for recording in recordings:
        yield from [recording] * (_TAKES_OF_LABELLED if recording.fillers else _TAKES)
        for _ in range(_TAKES):
            yield from (*cut_short(recording), *imitated(recording, chance))
        yield from lengthened(recording, chance)


def _frames_by_side(recording: Recording) -> tuple[Frames, Frames]:
    """The features inside the recording's filled pauses, and a sample of those outside."""
    frames = features(measure(recording.samples))
    times = ((np.arange(len(frames)) + REACH) * HOP + WINDOW / 2) / RATE
    depth = np.full(len(frames), -np.inf)
    for start, end in recording.fillers:
        depth = np.maximum(depth, np.minimum(times - start, end - times))
    inside = frames[depth > _EDGE]
    # A long filled pause counts for little more than a brisk one, which is the harder to find.
    stride = max(1, round(len(inside) / max(1, len(recording.fillers)) / _FRAMES_OF_EACH))
    return inside[::stride].copy(), frames[depth < -_EDGE][::_FLUENT_STEP].copy()


def _enough(parts: list[Frames], what: str) -> Frames:
    if sum(map(len, parts)) < _FEWEST_FRAMES:
        raise MaterialError(f"the material has too little of {what}: it needs a few seconds at the least")
    return np.concatenate(parts)


def _fit_projection(filler: Frames, fluent: Frames) -> Projection:
    """Train a small network to tell the sides apart, and keep it up to its narrow layer."""
    frames = np.concatenate([filler, fluent])
    mean, spread = frames.mean(axis=0), frames.std(axis=0) + 1e-3
    network = MLPClassifier(_LAYERS, alpha=0.1, batch_size=400, max_iter=_EPOCHS, random_state=0)
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        network.fit((frames - mean) / spread, np.arange(len(frames)) < len(filler))
    weights = network.coefs_[0] / spread[:, None]
    return Projection(weights, network.intercepts_[0] - mean @ weights, network.coefs_[1])


def fit_mixture(frames: Frames) -> Mixture:
    fitted = GaussianMixture(_COMPONENTS, reg_covar=0.05, random_state=0).fit(frames.astype(np.float64))
    whitening = fitted.precisions_cholesky_
    log_determinants = np.log(np.diagonal(whitening, axis1=1, axis2=2)).sum(axis=1)
    return Mixture(
        np.hstack(whitening).astype(np.float32),
        np.einsum("cd,cde->ce", fitted.means_, whitening).ravel().astype(np.float32),
        (np.log(fitted.weights_) + log_determinants - frames.shape[1] / 2 * np.log(2 * np.pi)).astype("f"),
    )
