"""A thread that makes sounds one at a time, the soonest due first."""

import itertools
import math
import os
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field
from queue import PriorityQueue

from tts.engine import Sound


@dataclass(order=True)
class _Job:
    due: float
    order: int
    make: Callable[[], Sound] | None = field(compare=False)
    """None wakes a thread that is to stop."""
    result: Future[Sound] = field(compare=False, default_factory=Future)


class Lane:
    def __init__(self, niceness: int, stuck_after: float) -> None:
        self._niceness = niceness
        self._stuck_after = stuck_after
        self._jobs: PriorityQueue[_Job] = PriorityQueue()
        self._order = itertools.count()
        self._lock = threading.Lock()
        self._worker: threading.Thread | None = None
        self._start_worker()

    def submit(self, make: Callable[[], Sound], within: float) -> Future[Sound]:
        with self._lock:
            if time.monotonic() - self._busy_since > self._stuck_after:
                self._start_worker()
        self._jobs.put(job := _Job(time.monotonic() + within, next(self._order), make))
        return job.result

    def close(self) -> None:
        worker, self._worker = self._worker, None
        self._jobs.put(_Job(-math.inf, 0, None))
        if worker:
            worker.join(self._stuck_after)

    def _start_worker(self) -> None:
        """A thread cannot be killed, so a stuck one is left behind; it stops if it ever returns."""
        self._busy_since = math.inf
        self._worker = threading.Thread(target=self._work, name="speech", daemon=True)
        self._worker.start()

    def _work(self) -> None:
        if sys.platform == "linux":  # Elsewhere this would be for the whole process.
            os.nice(self._niceness)
        while self._worker is threading.current_thread():
            job = self._jobs.get()
            if job.make and job.result.set_running_or_notify_cancel():
                self._busy_since = time.monotonic()
                try:
                    job.result.set_result(job.make())
                except Exception as error:
                    job.result.set_exception(error)
                self._busy_since = math.inf
