"""Holds a side at a number of calls, and sums up what its callers met."""

import asyncio
import math
import time
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from dataclasses import dataclass

import numpy as np
from scipy.stats import fisher_exact

from bench.calls.callers import Callers, Exchange, Kind
from bench.calls.sides import Side

ALLOWED_DELAY = 0.3
"""How far the 95th percentile may rise over a side's own idle figure."""
_ARRIVAL_SPACING = 2.0
"""Callers who ring all at once would reach each question together, as they do not in life."""


@dataclass(frozen=True)
class Stage:
    calls: int
    seconds: float
    cpu_seconds: float
    megabytes: float
    spoken_seconds: float
    synthesised_seconds: float
    exchanges: list[Exchange]

    def gaps(self, kinds: Iterable[Kind] = (Kind.COMPLETE,)) -> list[float]:
        return [each.gap for each in self.exchanges if each.kind in kinds and not each.miss]

    def percentile(self, percent: float, kinds: Iterable[Kind] = (Kind.COMPLETE,)) -> float:
        return float(np.percentile(gaps, percent)) if (gaps := self.gaps(kinds)) else math.inf

    @property
    def misses(self) -> int:
        return sum(each.miss is not None for each in self.exchanges)

    @property
    def dry(self) -> int:
        return sum(each.ran_dry for each in self.exchanges)

    def faults(self, idle: "Stage") -> list[str]:
        """Why this many calls are too many."""
        counts = [[stage.misses, len(stage.exchanges) - stage.misses] for stage in (self, idle)]
        found = {
            "slow": self.percentile(95) > idle.percentile(95) + ALLOWED_DELAY,
            "dry": self.dry > 0,
            "more misses": fisher_exact(counts, alternative="greater").pvalue < 0.05,
        }
        return [fault for fault, applies in found.items() if applies]


class Load:
    """Calls carry on from one stage into the next, so that they are at all points of their dialogues."""

    def __init__(self, side: Side, callers: Callers, group: asyncio.TaskGroup) -> None:
        self.tasks: list[asyncio.Task[None]] = []
        self._side, self._callers, self._group = side, callers, group

    async def hold(self, calls: int, seconds: float) -> Stage:
        while len(self.tasks) < calls:
            self.tasks.append(self._group.create_task(self._callers.keep_calling()))
            await asyncio.sleep(_ARRIVAL_SPACING)
        before, earlier = await self._readings(), len(self._callers.exchanges)
        await asyncio.sleep(seconds)
        elapsed, cpu, spoken, synthesised = await self._readings() - before
        exchanges = self._callers.exchanges[earlier:]
        return Stage(calls, elapsed, cpu, self._side.megabytes(), spoken, synthesised, exchanges)

    async def _readings(self) -> np.ndarray:
        synthesised = await asyncio.to_thread(self._side.synthesised_seconds)
        spoken = sum(line.seconds_received for line in self._callers.lines)
        cpu = self._side.cpu_seconds()
        return np.array([time.monotonic(), cpu, spoken, spoken if synthesised is None else synthesised])


@asynccontextmanager
async def loaded(side: Side, callers: Callers) -> AsyncIterator[Load]:
    async with asyncio.TaskGroup() as group:
        yield (load := Load(side, callers, group))
        for task in load.tasks:
            task.cancel()
