"""Synthesises each clause once, most urgent first."""

import hashlib
import io
import math
import os
import threading
import time
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from pathlib import Path

import numpy as np
import soundfile
from cachetools import LRUCache

from tts.engine import Engine, Sound, SynthesisError
from tts.lane import Lane
from tts.saying import as_spoken

CACHE_BYTES = 64 << 20
_STALE_SECONDS = 30 * 24 * 3600
_AUDIBLE = 0.02
_LEAD_SECONDS, _TAIL_SECONDS = 0.01, 0.08
_PAUSE_SECONDS = 0.12
# Most clauses are wanted many seconds from now, and give way to callers who are waiting.
_SOON_SECONDS = 3.5
_NICENESS_OF_THE_REST = 8
_PEAK = 0.7  # Leaves room for resampling to overshoot.


class Speech:
    """One voice, shared by every call.

    Clauses stay in memory while they are in demand, unless they are personal. Only the clauses given to
    `warm` go to disk, so nothing about a caller can.
    """

    def __init__(
        self,
        engine: Engine,
        folder: Path,
        stuck_after: float = 10.0,
        on_synthesised: Callable[[float], None] = lambda seconds: None,
    ) -> None:
        self.engine = engine
        self._on_synthesised = on_synthesised
        self._folder = folder / engine.name
        self._fixed: dict[str, Path] = {}
        self._cache: LRUCache[str, bytes] = LRUCache(CACHE_BYTES, len)
        self._lock = threading.Lock()
        self._soon, self._later = Lane(0, stuck_after), Lane(_NICENESS_OF_THE_REST, stuck_after)

    def say(self, text: str, *, within: float = 0.0, personal: bool = False) -> Future[Sound]:
        """The clause's sound, wanted `within` so many seconds. Cancelling the future saves the work."""
        if sound := self._recall(text):
            ready: Future[Sound] = Future()
            ready.set_result(sound)
            return ready
        lane = self._soon if within < _SOON_SECONDS else self._later
        return lane.submit(partial(self._make, text, personal), within)

    def warm(self, fixed_clauses: Iterable[str]) -> list[Future[Sound]]:
        """Put clauses that owe nothing to a caller on disk, in whatever time callers leave over."""
        files = {text: self._file(text) for text in fixed_clauses}
        self._fixed.update(files)
        for file in files.values():
            with suppress(OSError):
                os.utime(file)
        return [self.say(text, within=math.inf) for text, file in files.items() if not file.exists()]

    def drop_stale(self) -> None:
        """Take off the disk what no server has warmed for a month, such as dates that have passed."""
        stale = set()
        for file in self._folder.glob("*.wav"):
            with suppress(OSError):  # Another worker may have been first.
                if file.stat().st_mtime < time.time() - _STALE_SECONDS:
                    file.unlink()
                    stale.add(file)
        self._fixed = {text: file for text, file in self._fixed.items() if file not in stale}

    def close(self) -> None:
        self._soon.close()
        self._later.close()
        self.engine.close()

    def _make(self, text: str, personal: bool) -> Sound:
        if sound := self._recall(text):  # Another call may have asked first.
            return sound
        sound = _trimmed(self.engine.synthesise(as_spoken(text)))
        self._on_synthesised(sound.seconds)
        if text in self._fixed:
            self._store(text, _as_wav(sound))
        elif not personal:
            with self._lock:
                self._cache[text] = _as_wav(sound)
        return sound

    def _recall(self, text: str) -> Sound | None:
        with self._lock:
            wav = self._cache.get(text)
        if wav is None and (file := self._fixed.get(text)):
            with suppress(FileNotFoundError):
                wav = file.read_bytes()
        return Sound(*soundfile.read(io.BytesIO(wav), dtype="float32")) if wav else None

    def _store(self, text: str, wav: bytes) -> None:
        draft = self._file(text).with_suffix(f".{threading.get_native_id()}.wav")
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(wav)
            draft.replace(self._file(text))
        except OSError:
            draft.unlink(missing_ok=True)  # A full disk must not silence the desk.

    def _file(self, text: str) -> Path:
        return self._folder / f"{hashlib.sha256(as_spoken(text).encode()).hexdigest()[:32]}.wav"


def _as_wav(sound: Sound) -> bytes:
    """With 16-bit samples, which take half the room."""
    wav = io.BytesIO()
    soundfile.write(wav, sound.samples, sound.rate, format="WAV")
    return wav.getvalue()


def _trimmed(sound: Sound) -> Sound:
    """With no silence before it, which a caller would hear as delay, and an even pause after it."""
    levels = np.abs(sound.samples)
    if not levels.any():
        raise SynthesisError("the synthesiser gave only silence")
    audible = np.flatnonzero(levels > _AUDIBLE * levels.max())
    start = max(0, audible[0] - int(_LEAD_SECONDS * sound.rate))
    end = audible[-1] + int(_TAIL_SECONDS * sound.rate)
    speech = sound.samples[start:end] * (_PEAK / levels.max())
    return Sound(np.pad(speech, (0, int(_PAUSE_SECONDS * sound.rate))), sound.rate)
