"""What sets a filled pause apart: a neutral vowel or a hum, with a steady spectrum and a flat pitch.

Only the telephone band is used, so 8 and 16 kHz audio give nearly the same features.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from asr.audio import RATE, Samples

Frames = NDArray[np.float32]
"""One row for each `HOP` samples."""

HOP = 256
WINDOW = 640
REACH = 20
"""Frames on either side that a frame's features depend on: about a third of a second."""

_FFT = 1024
_BINS = _FFT // 4 + 1  # up to 4 kHz
_BANDS, _CEPSTRA = 18, 8
_PERIODS = slice(RATE // 400, RATE // 64)
_PITCH_JUMP = 0.1
_LOUDNESS_RANGE = 6.0  # 26 dB
_TIMBRE_SPREAD = 0.35
_GLANCES = np.array([-17, -14, -11, -8, -5, -2, 0, 2, 5, 8, 11, 14, 17])
"""The frames around a frame that describe it."""


def _mel_filters() -> Frames:
    mels = np.log1p(np.arange(_BINS) * RATE / _FFT / 700)
    centres, step = np.linspace(np.log1p(220 / 700), np.log1p(3500 / 700), _BANDS + 2, retstep=True)
    return np.asarray(np.maximum(0, 1 - np.abs(mels[:, None] - centres[1:-1]) / step), np.float32)


_TAPER = np.hanning(WINDOW).astype(np.float32)
# The taper weakens long periods. Making up for all of that would favour twice the true period.
_TAPER_LOSS = (np.correlate(_TAPER, _TAPER, "full")[WINDOW - 1 :][_PERIODS] / (_TAPER @ _TAPER)) ** 0.6
_MEL = _mel_filters()
_IN_BAND = (_MEL.sum(axis=1) > 0).astype(np.float32)
_COSINES = np.cos(np.pi / _BANDS * np.outer(np.arange(_BANDS) + 0.5, np.arange(1, _CEPSTRA + 1))) / _BANDS


def measure(samples: Samples) -> Frames:
    """For each whole window: loudness, voicing, log pitch period, and the cepstrum."""
    spectrum = np.abs(np.fft.rfft(sliding_window_view(samples, WINDOW)[::HOP] * _TAPER, _FFT)[:, :_BINS])
    bands = np.square(spectrum) @ _MEL + 1e-8
    energy = bands.sum(axis=1, keepdims=True)
    # The floor hides the valleys between formants, which is where noise shows first.
    cepstra = np.log(bands + energy / 1000) @ _COSINES
    # An exponent under 2 keeps one strong formant from passing for the pitch.
    correlation = np.fft.irfft(spectrum**1.5 * _IN_BAND, _FFT)
    periodic = correlation[:, _PERIODS] / (correlation[:, :1] + 1e-8) / _TAPER_LOSS
    period = np.log(periodic.argmax(axis=1) + _PERIODS.start)
    return np.column_stack([np.log(energy), periodic.max(axis=1), period, cepstra]).astype(np.float32)


def features(measures: Frames) -> Frames:
    """For every frame with `REACH` frames on both sides: the sound, and how fast it changes, around it."""
    loudness, period, cepstra = measures[:, 0], measures[:, 2], measures[:, 3:]
    pitch_change = np.abs(period[3:-1] - period[1:-3])
    pitch_change = np.minimum(pitch_change, np.abs(pitch_change - np.log(2)))  # an octave is a tracking slip
    tracks = moving_mean(
        np.column_stack(
            [
                loudness[2:-2],
                measures[2:-2, 1],
                np.minimum(pitch_change / _PITCH_JUMP, 1),
                np.linalg.norm(cepstra[4:] - cepstra[:-4], axis=1),
                cepstra[2:-2],
            ]
        ),
        1,
    )
    around = tracks[np.arange(REACH - 3, len(tracks) - REACH + 3)[:, None] + _GLANCES]
    below_peak = around[..., :1].max(axis=1, keepdims=True) - around[..., :1]
    # What is far below the loudest sound nearby is background, whose character must not matter.
    presence = np.maximum(0, 1 - below_peak / _LOUDNESS_RANGE)
    described = np.concatenate([presence, around[..., 1:] * np.sqrt(presence)], axis=2)
    return np.asarray(described.reshape(len(around), -1), np.float32)


def recoloured(frames: Frames, chance: np.random.Generator) -> Frames:
    """Each frame's features as from a voice of a slightly different timbre."""
    glances = frames.reshape(len(frames), len(_GLANCES), -1).copy()
    presence, cepstra = glances[..., :1], glances[..., -_CEPSTRA:]
    spread = _TIMBRE_SPREAD * cepstra[:, len(_GLANCES) // 2].std(axis=0)
    cepstra += spread * chance.standard_normal((len(frames), 1, _CEPSTRA), np.float32) * np.sqrt(presence)
    return glances.reshape(frames.shape)


def moving_mean(rows: Frames, reach: int) -> Frames:
    """The mean of each row with `reach` rows on both sides, where it has them."""
    width = 2 * reach + 1
    sums = np.cumsum(np.concatenate([np.zeros_like(rows[:1]), rows]), axis=0)
    return np.asarray((sums[width:] - sums[:-width]) / width, np.float32)
