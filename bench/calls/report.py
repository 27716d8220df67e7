"""Prints the figures as they come, and plots the gap against calls."""

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from bench.calls.callers import DOMAINS, Kind
from bench.calls.load import Stage
from bench.calls.turn_taking import Interruption


def spread(seconds: Sequence[float]) -> str:
    if not seconds:
        return "none"
    median, high = np.percentile(np.minimum(seconds, 99.999), [50, 95])
    return f"median {1000 * median:.0f} ms, p95 {1000 * high:.0f} ms, n={len(seconds)}"


def print_gaps(title: str, stage: Stage) -> None:
    print(f"{title}: {_misses(stage)}; {_cache(stage)}")
    for kind in Kind:
        total = sum(each.kind is kind for each in stage.exchanges)
        print(f"  {kind:15} {spread(stage.gaps([kind]))} of {total}")
    for domain in DOMAINS:
        mine = [each for each in stage.exchanges if each.domain == domain and each.kind is Kind.COMPLETE]
        print(f"  complete, {domain}: {spread([each.gap for each in mine if not each.miss])}", flush=True)


def print_load(stage: Stage, idle: Stage) -> None:
    print(
        f"  {stage.calls} calls: {', '.join(stage.faults(idle)) or 'carried'}; "
        f"complete {spread(stage.gaps())}; "
        f"second opinion {spread(stage.gaps([Kind.SECOND_OPINION]))}; {_misses(stage)}; "
        f"{1000 * stage.cpu_seconds / stage.seconds / stage.calls:.1f} ms of CPU a second; "
        f"{stage.megabytes:.0f} MB; {_cache(stage)}",
        flush=True,
    )


def print_capacity(stages: Sequence[Stage], idle: Stage) -> None:
    carried = max((stage.calls for stage in stages if not stage.faults(idle)), default=0)
    # A saturated core understates what its calls would need.
    kept_up = [stage for stage in stages if stage.cpu_seconds < 0.95 * stage.seconds] or stages[:1]
    cost = sum(stage.cpu_seconds for stage in kept_up) / sum(stage.calls * stage.seconds for stage in kept_up)
    print(f"  carries {carried} calls on a core, at {1000 * cost:.1f} ms of CPU a second of call", flush=True)


def print_turns(stage: Stage) -> None:
    for each in stage.exchanges:
        print(f"    {1000 * each.gap:5.0f} {each.kind:15} {each.miss or '':14} {each.text!r} {each.heard!r}")


def print_interruptions(found: Sequence[Interruption]) -> None:
    for echoing, title in ((False, "clean line"), (True, "echo at -15 dB")):
        mine = [each for each in found if each.echoing == echoing]
        print(
            f"  clear, {title}: {spread([each.delay for each in mine])}; "
            f"{sum(each.delay <= 0.25 for each in mine)} within 250 ms; "
            f"{sum(each.false_clears for each in mine)} while the caller was silent",
            flush=True,
        )


def plot(ramps: Mapping[str, Sequence[Stage]], file: Path) -> None:
    """Each ramp begins with its idle stage, which is drawn as one call."""
    from matplotlib.figure import Figure

    figure = Figure(figsize=(7.5, 4.2), layout="constrained")
    axes = figure.subplots()
    for name, (idle, *stages) in ramps.items():
        calls = [1, *(stage.calls for stage in stages)]
        median, high = ([1000 * stage.percentile(at) for stage in (idle, *stages)] for at in (50, 95))
        (drawn,) = axes.plot(calls, median, marker="o", label=f"{name}, median")
        axes.plot(calls, high, marker=".", linestyle="--", color=drawn.get_color(), label=f"{name}, p95")
    axes.set(xlabel="Calls on one core", ylabel="Reply gap after a complete answer (ms)", xlim=0, ylim=0)
    axes.grid(alpha=0.3)
    axes.legend(frameon=False, ncols=len(ramps), fontsize="small", loc="lower left", bbox_to_anchor=(0, 1))
    figure.savefig(file, dpi=110)


def _misses(stage: Stage) -> str:
    misses = Counter(each.miss for each in stage.exchanges if each.miss)
    counts = ", ".join(f"{count} {miss}" for miss, count in sorted(misses.items())) or "no misses"
    return f"{len(stage.exchanges)} turns, {counts}, {stage.dry} dry"


def _cache(stage: Stage) -> str:
    if stage.synthesised_seconds > stage.spoken_seconds:
        return "more speech was made than was spoken"
    return f"{1 - stage.synthesised_seconds / max(stage.spoken_seconds, 1e-9):.0%} of speech from the cache"
