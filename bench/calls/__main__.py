"""Reply gap, cost and capacity, against two peers: `python -m bench.calls`.

Needs Linux and two idle cores, and takes about 35 minutes. Name sides to run only those.
"""

import asyncio
import os
import sys
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer
import uvloop

from bench.calls import report, sides, sip, turn_taking
from bench.calls.callers import Callers, rehearse
from bench.calls.line import Line, by_websocket
from bench.calls.load import Stage, loaded
from bench.calls.sides import Side

LEVELS = {"voxdesk": (30, 40), "stock": (7, 10, 13, 16), "pipecat": (4,)}
IDLE_CALLERS, IDLE_SPACING, IDLE_SECONDS = 5, 1.3, 150
LEVEL_SECONDS = 70
LONGER = {"voxdesk": 2.4}
"""Its wait differs from turn to turn, so its 95th percentile takes more turns to settle."""
SIP_CALLS, SIP_SECONDS = 8, 120
PAUSED_REQUESTS, INTERRUPTIONS = 40, 24
REHEARSED_CALLERS = 240


class Part(StrEnum):
    GAP = "gap"
    LOAD = "load"
    TURNS = "turns"
    SIP = "sip"


@dataclass
class Run:
    parts: list[Part]
    scale: float
    reporting: bool
    levels: list[int]
    ramps: dict[str, list[Stage]] = field(default_factory=dict)

    async def measure(self, name: str, side: Side) -> None:
        print(f"== {name}")
        if name == "voxdesk":
            print(f"at rest: {side.megabytes():.0f} MB")
        # Callers are numbered on, so that the cache never meets one twice.
        next_number = 0
        if Part.GAP in self.parts or Part.LOAD in self.parts:
            idle, next_number = await self._idle(name, side)
        if Part.LOAD in self.parts and name in LEVELS:
            next_number = await self._ramp(name, side, idle, next_number)
        if Part.TURNS in self.parts and name in ("voxdesk", "stock"):
            await self._turn_taking(name, side)
        if Part.SIP in self.parts and name == "voxdesk":
            async with sip.bridged(side) as carrier:
                callers = Callers(side.desk, carrier, self.reporting, next_number=next_number)
                async with loaded(side, callers) as load:
                    self._show(
                        f"{SIP_CALLS} calls over SIP", await load.hold(SIP_CALLS, SIP_SECONDS * self.scale)
                    )

    async def _idle(self, name: str, side: Side) -> tuple[Stage, int]:
        """Callers take turns at ending a turn, so that the server never has two to answer."""
        callers = Callers(
            side.desk,
            lambda domain: by_websocket(side.audio_url, domain, Line(impatient=True)),
            self.reporting,
            IDLE_SPACING,
        )
        async with loaded(side, callers) as load:
            idle = await load.hold(IDLE_CALLERS, IDLE_SECONDS * LONGER.get(name, 1) * self.scale)
        self._show("idle, newly started", idle)
        return idle, callers.next_number

    async def _ramp(self, name: str, side: Side, idle: Stage, first_number: int) -> int:
        callers = Callers(
            side.desk,
            lambda domain: by_websocket(side.audio_url, domain, Line()),
            self.reporting,
            next_number=first_number,
        )
        stages: list[Stage] = []
        async with loaded(side, callers) as load:
            for calls in self.levels or LEVELS[name]:
                stages.append(await load.hold(calls, LEVEL_SECONDS * LONGER.get(name, 1) * self.scale))
                report.print_load(stages[-1], idle)
                # With a core to spare, a fault may be chance, and the next level will tell.
                if stages[-1].faults(idle) and stages[-1].cpu_seconds > 0.7 * stages[-1].seconds:
                    break
        report.print_capacity(stages, idle)
        self.ramps[name] = [idle, *stages]
        return callers.next_number

    async def _turn_taking(self, name: str, side: Side) -> None:
        seed = 100 * self.reporting
        requests = turn_taking.paused_requests(round(PAUSED_REQUESTS * self.scale), seed)
        await asyncio.to_thread(side.at_rest)
        cut = await turn_taking.cut_offs(side, requests)
        half = len(cut) // 2
        print(f"  cut off, of {half} each: {sum(cut[:half])} after a filler, {sum(cut[half:])} in mid-phrase")
        if name == "voxdesk":
            count = round(INTERRUPTIONS * self.scale)
            report.print_interruptions(await turn_taking.interruptions(side, count, seed))

    def _show(self, title: str, stage: Stage) -> None:
        report.print_gaps(title, stage)
        if not self.reporting:
            report.print_turns(stage)


def main(
    names: Annotated[list[str] | None, typer.Argument(help="voxdesk, stock, pipecat, whisper, cold")] = None,
    part: Annotated[list[Part] | None, typer.Option(help="Run only these parts.")] = None,
    calls: Annotated[list[int] | None, typer.Option(help="Levels of load, in place of the usual.")] = None,
    scale: Annotated[float, typer.Option(help="Multiplies every part's length.")] = 1,
    tune: Annotated[
        bool, typer.Option(help="Use the wordings that are not reported, and show turns.")
    ] = False,
    plot: Annotated[Path | None, typer.Option(help="A picture of the gap against calls.")] = None,
) -> None:
    run = Run(part or list(Part), scale, not tune, calls or [])
    os.sched_setaffinity(0, {sides.CALLER_CORE})
    sys.setswitchinterval(0.001)  # The thread that prepares turns must not hold up the microphones.
    if run.reporting:
        with TemporaryDirectory() as scratch:
            rehearse(sides.desk_in(Path(scratch)), REHEARSED_CALLERS, reporting=True)
    for name in names or ["voxdesk", "stock", "pipecat", "whisper", "cold"]:
        asr = {"voxdesk": "auto", "cold": "auto", "whisper": "whisper"}.get(name)
        with sides.voxdesk(asr, cold=name == "cold") if asr else sides.peer(name) as side:
            uvloop.run(run.measure(name, side))
    if plot:
        report.plot(run.ramps, plot)


if __name__ == "__main__":
    typer.run(main)
