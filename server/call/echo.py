"""Keeps the desk from hearing its own voice on a speakerphone."""

from collections import deque

import numpy as np

from asr.audio import RATE, Samples

_STEP = 0.02
# The longest way round: network, the caller's buffer, the room and back.
_ECHO_SECONDS = 0.7
# Until the line has shown how much it echoes, assume up to -9 dB.
_FIRST_GUESS = 0.35
_LOUDEST_ECHO = 0.6
_MARGIN = 1.6
_MEASURING_SECONDS = 1.0
_LOUD = 0.2
# Once the caller is heard, the quiet ends of their words pass too.
_HOLD_SECONDS = 0.4


class EchoGate:
    """Silences incoming audio that is no louder than the echo of what is playing could be.

    This is Geigel's double-talk test, with a threshold that follows the line. On a line without echo
    the threshold falls to nothing within the greeting, so even a quiet caller can interrupt.
    """

    def __init__(self) -> None:
        self._playing: deque[tuple[float, list[float]]] = deque()
        self._echo_ratios: deque[float] = deque(maxlen=5)
        self._open_until = 0.0
        self._measured_seconds = self._worst_ratio = 0.0

    def will_play(self, at: float, samples: Samples, rate: int) -> None:
        self._playing.append((at, _peaks(samples, int(_STEP * rate))))

    def stopped(self, at: float) -> None:
        # The caller's side goes on playing until the news reaches it.
        heard_until = at + _ECHO_SECONDS / 2
        self._playing = deque(
            (start, peaks[: int((heard_until - start) / _STEP)])
            for start, peaks in self._playing
            if start < heard_until
        )

    def filter(self, at: float, samples: Samples) -> Samples:
        """`samples`, which began at `at`, with the echo replaced by silence."""
        while self._playing and self._playing[0][0] + len(self._playing[0][1]) * _STEP < at - _ECHO_SECONDS:
            self._playing.popleft()
        if not self._playing:
            return samples
        filtered = samples.copy()
        step = int(2 * _STEP * RATE)
        for number, heard in enumerate(_peaks(samples, step)):
            frame = filtered[number * step : (number + 1) * step]
            if self._is_echo(at + number * step / RATE, len(frame) / RATE, heard):
                frame[:] = 0
        return filtered

    def _is_echo(self, at: float, seconds: float, heard: float) -> bool:
        played = self._peak_played(at - _ECHO_SECONDS, at + seconds)
        if not played:
            return False
        self._measure(heard, played, seconds)
        if heard > self._threshold() * played:
            self._open_until = at + _HOLD_SECONDS
        return at >= self._open_until

    def _peak_played(self, since: float, until: float) -> float:
        windows = (
            peaks[max(0, int((since - start) / _STEP)) : int((until - start) / _STEP) + 1]
            for start, peaks in self._playing
            if start <= until
        )
        return max((max(window) for window in windows if window), default=0.0)

    def _measure(self, heard: float, played: float, seconds: float) -> None:
        """The worst ratio of each second. Its peaks may not be compared: the echo of one comes later."""
        if played < _LOUD:
            return
        self._worst_ratio = max(self._worst_ratio, heard / played)
        self._measured_seconds += seconds
        if self._measured_seconds >= _MEASURING_SECONDS:
            self._echo_ratios.append(self._worst_ratio)
            self._measured_seconds = self._worst_ratio = 0.0

    def _threshold(self) -> float:
        if not self._echo_ratios:
            return _FIRST_GUESS
        # The lower median, since the caller's own voice only ever raises a measurement.
        typical = sorted(self._echo_ratios)[(len(self._echo_ratios) - 1) // 2]
        return min(_MARGIN * typical, _LOUDEST_ECHO)


def _peaks(samples: Samples, step: int) -> list[float]:
    peaks: list[float] = np.maximum.reduceat(np.abs(samples), np.arange(0, len(samples), step)).tolist()
    return peaks
