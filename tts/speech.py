"""Synthesises each clause once, most urgent first."""

import hashlib
import io
import itertools
import math
import os
import sys
import threading
import time
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from queue import PriorityQueue

import numpy as np
import soundfile
from cachetools import LRUCache

from tts.engine import Engine, Sound, SynthesisError
from tts.saying import as_spoken

CACHE_BYTES = 64 << 20
_STALE_SECONDS = 30 * 24 * 3600
_AUDIBLE = 0.02
_LEAD_SECONDS, _TAIL_SECONDS = 0.01, 0.08
_PAUSE_SECONDS = 0.12
# Most clauses are wanted seconds from now, so hearing a caller who is waiting comes first.
_NICENESS = 5
_PEAK = 0.7  # Leaves room for resampling to overshoot.


@dataclass(order=True)
class _Job:
    due: float
    order: int
    text: str = field(compare=False)
    personal: bool = field(compare=False)
    result: Future[Sound] = field(compare=False, default_factory=Future)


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
        self._stuck_after = stuck_after
        self._fixed: dict[str, Path] = {}
        self._cache: LRUCache[str, bytes] = LRUCache(CACHE_BYTES, len)
        self._jobs: PriorityQueue[_Job] = PriorityQueue()
        self._order = itertools.count()
        self._lock = threading.Lock()
        self._worker: threading.Thread | None = None
        self._start_worker()

    def say(self, text: str, *, within: float = 0.0, personal: bool = False) -> Future[Sound]:
        """The clause's sound, wanted `within` so many seconds. Cancelling the future saves the work."""
        job = _Job(time.monotonic() + within, next(self._order), text, personal)
        with self._lock:
            if sound := self._recall(text):
                job.result.set_result(sound)
                return job.result
            if time.monotonic() - self._busy_since > self._stuck_after:
                self._start_worker()
        self._jobs.put(job)
        return job.result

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
        worker, self._worker = self._worker, None
        self._jobs.put(_Job(-math.inf, 0, "", personal=True))
        if worker:
            worker.join(self._stuck_after)
        self.engine.close()

    def _start_worker(self) -> None:
        """A thread cannot be killed, so a stuck one is left behind; it stops if it ever returns."""
        self._busy_since = math.inf
        self._worker = threading.Thread(target=self._work, name="speech", daemon=True)
        self._worker.start()

    def _work(self) -> None:
        if sys.platform == "linux":  # Elsewhere this would be for the whole process.
            os.nice(_NICENESS)
        while self._worker is threading.current_thread():
            job = self._jobs.get()
            if self._worker and job.result.set_running_or_notify_cancel():
                self._busy_since = time.monotonic()
                try:
                    job.result.set_result(self._make(job))
                except Exception as error:
                    job.result.set_exception(error)
                self._busy_since = math.inf

    def _make(self, job: _Job) -> Sound:
        with self._lock:
            if sound := self._recall(job.text):  # Another call may have asked first.
                return sound
        sound = _trimmed(self.engine.synthesise(as_spoken(job.text)))
        self._on_synthesised(sound.seconds)
        if job.text in self._fixed:
            self._store(job.text, _as_wav(sound))
        elif not job.personal:
            with self._lock:
                self._cache[job.text] = _as_wav(sound)
        return sound

    def _recall(self, text: str) -> Sound | None:
        wav = self._cache.get(text)
        if wav is None and (file := self._fixed.get(text)):
            with suppress(FileNotFoundError):
                wav = file.read_bytes()
        return Sound(*soundfile.read(io.BytesIO(wav), dtype="float32")) if wav else None

    def _store(self, text: str, wav: bytes) -> None:
        draft = self._file(text).with_suffix(f".{os.getpid()}.wav")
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
