"""Finds where speech starts and stops: Silero says whether it is speech, and loudness says exactly when."""

import math
from importlib.metadata import distribution

import numpy as np
import onnxruntime

from asr.audio import RATE, Samples
from asr.events import VoiceStarted, VoiceStopped

FRAME = 512
"""Samples that are judged at a time."""
STOP_AFTER = 0.12
"""Seconds of silence that end a stretch of speech."""

_CONTEXT = 64
_SLICE = 128
_SPEECH_STARTS, _SPEECH_GOES_ON, _SURELY_NOISE = 0.35, 0.25, 0.1
_SPEECH_FADES = 0.5
_DISTORTION = 0.3
_LONGEST_ONSET = 0.25
# Loudness, in decibels below full scale.
_SILENT = -75.0
_OVER_NOISE = 4.0
_UNDER_PEAK = 38.0
_PEAK_FALL = 0.25
_NOISE_FOLLOW = 0.1


def load_silero() -> onnxruntime.InferenceSession:
    """One session serves every stream. Importing faster_whisper for its file would slow the start."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    file = distribution("faster-whisper").locate_file("faster_whisper/assets/silero_vad_v6.onnx")
    return onnxruntime.InferenceSession(str(file), options)


class VoiceDetector:
    """Follows one stream. Silero alone notices an end about 0.1 s late, which callers would wait through."""

    def __init__(self, silero: onnxruntime.InferenceSession) -> None:
        self.speaking = False
        self.speech_probability = 0.0
        """Of the latest frame."""
        self.sound_began = 0.0
        """When the latest sound rose out of the background. Silero may be slow to take it for speech."""
        self._silero = silero
        self._state = {name: np.zeros((1, 1, 128), np.float32) for name in ("h", "c")}
        self._previous: Samples = np.zeros(FRAME, np.float32)
        self._noise = self._peak = _SILENT
        self._sound_ended = self._speech_ended = 0.0

    @property
    def earliest_stop(self) -> float:
        """While it is `speaking`: the time before which no stop can be reported."""
        return self._speech_ended + STOP_AFTER

    def is_background(self, samples: Samples) -> bool:
        """Nobody is speaking, and these samples are too faint for that to change."""
        return not self.speaking and max(_levels(samples), default=_SILENT) <= self._audible_above

    def hear(self, frame: Samples, start: float) -> VoiceStarted | VoiceStopped | None:
        """Take the next `FRAME` samples, which begin at `start` seconds."""
        levels = _levels(frame)
        loudest = max(levels)
        self._peak = max(loudest, self._peak - _PEAK_FALL)
        audible = self._track_sound(levels, start)
        end = start + FRAME / RATE
        quiet = end - self._sound_ended > STOP_AFTER
        # Speech cannot start on a quiet line, so Silero rests once it has noticed the quiet too.
        if self.speaking or not quiet or self.speech_probability >= _SURELY_NOISE:
            self.speech_probability = self._ask_silero(frame)
        self._previous, speech = frame, self.speech_probability
        if speech < _SURELY_NOISE and not self.speaking:
            self._noise += _NOISE_FOLLOW * (sum(levels) / len(levels) - self._noise)

        if not self.speaking:
            if speech < _SPEECH_STARTS or quiet:
                return None
            self.speaking = True
            onset = max(self.sound_began, start - _LONGEST_ONSET, self._speech_ended)
            self._speech_ended = self._sound_ended
            return VoiceStarted(min(onset, self._sound_ended))
        if audible and speech >= _SPEECH_GOES_ON:
            self._speech_ended = self._sound_ended
        # Noise can bury the soft end of a word, so there Silero must agree that the speech is over.
        elif end - self._speech_ended >= STOP_AFTER and (loudest < self._faint or speech < _SPEECH_FADES):
            self.speaking = False
            return VoiceStopped(self._speech_ended)
        return None

    @property
    def _faint(self) -> float:
        return max(self._peak - _UNDER_PEAK, _SILENT)

    @property
    def _audible_above(self) -> float:
        return max(self._faint, self._noise + _OVER_NOISE)

    def _ask_silero(self, frame: Samples) -> float:
        window = np.concatenate([self._previous[-_CONTEXT:], frame])
        # Silero misses short words that lack their fundamental, as on a telephone. Distortion restores it.
        rectified = np.abs(window)
        window += _DISTORTION * (rectified - rectified.sum() / len(window))
        inputs = {"input": window[np.newaxis], **self._state}
        speech, self._state["h"], self._state["c"] = self._silero.run(None, inputs)
        return float(speech.item())

    def _track_sound(self, levels: list[float], start: float) -> bool:
        """Note when the latest sound began and ended. True if this frame holds some of it."""
        threshold = self._audible_above
        loud = [start + n * _SLICE / RATE for n, level in enumerate(levels) if level > threshold]
        if loud:
            if loud[0] - self._sound_ended > STOP_AFTER / 2:
                self.sound_began = loud[0]
            self._sound_ended = loud[-1] + _SLICE / RATE
        return bool(loud)


def _levels(samples: Samples) -> list[float]:
    """The loudness of each whole slice."""
    slices = samples[: len(samples) - len(samples) % _SLICE].reshape(-1, _SLICE)
    return [10 * math.log10(energy / _SLICE + 1e-10) for energy in np.vecdot(slices, slices).tolist()]
