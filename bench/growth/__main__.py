"""Times every route and command on a small desk and on one of ten times the size: `python -m bench.growth`.

The times are of CPU, the server's or the command's, so they mean something on a busy machine too.
"""

import typer

from bench.calls.callers import new_caller
from bench.calls.sides import voxdesk
from bench.dialogues import converse, typed
from bench.growth import files
from bench.growth.commands import Commands
from bench.growth.routes import Tour

CONVERSATIONS = 60


def measure(factor: int, *, training: bool) -> dict[str, float]:
    with voxdesk() as side, side.client() as client:
        commands, imports = Commands(side), files.imports(side.folder, factor)
        commands.time_imports(imports)
        for number in range(factor * CONVERSATIONS):
            converse(side.desk, *new_caller(side.desk, number, reporting=False), typed, number)
        milliseconds = Tour(side, client, factor).milliseconds()
        commands.time_imports(imports)  # This time there are bookings to check.
        commands.time_upkeep()
        commands.time_talking(factor)
        if training:
            commands.time_training(factor)
        return milliseconds | commands.milliseconds


def main(training: bool = True) -> None:
    """--no-training leaves out `evaluate` and `domain`, which take longest."""
    small, large = (measure(factor, training=training) for factor in (1, 10))
    for name in sorted(large, key=large.__getitem__, reverse=True):
        print(f"{name:70} {small[name]:8.1f} ms, and {large[name]:8.1f} ms at ten times the size")


if __name__ == "__main__":
    typer.run(main)
