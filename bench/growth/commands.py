"""Times the commands. bench.sip_cost has `voxdesk sip`, and bench.fillers the filler detector's training."""

import resource
import subprocess
import time
from collections.abc import Mapping
from pathlib import Path

from bench.calls.sides import VOXDESK, Side, environment_of
from bench.growth import files
from tests.server.telephony.peers import running


class Commands:
    def __init__(self, side: Side) -> None:
        self._side, self._folder = side, side.folder
        self.milliseconds: dict[str, float] = {}

    def time_imports(self, imports: Mapping[str, Path]) -> None:
        for kind, file in imports.items():
            self._run(f"import {kind}", file)

    def time_upkeep(self) -> None:
        self._run("--help")
        self._run("doctor")
        for command in ("keys create bench", "keys list", "keys revoke bench", "keys operator"):
            self._run(command)
        self._run("backup", self._folder / "copy")
        self._run(
            "restore", self._folder / "copy", VOXDESK_DATABASE_URL=f"sqlite:///{self._folder}/restored.db"
        )
        self.milliseconds["voxdesk serve, until ready (elapsed time)"] = self._until_ready()

    def time_talking(self, factor: int) -> None:
        self._run("chat air", typed="Boston to Denver on Friday\nstart over\n" * 2 * factor)
        (self._folder / "turn.wav").write_bytes(files.recording(factor))
        self._run("call air", self._folder / "turn.wav", "--out", self._folder / "replies")

    def time_training(self, factor: int) -> None:
        corpus = files.corpus(self._folder, factor)
        self._run("evaluate", "--train", corpus, "--test", corpus)
        for command in ("domain new", "domain check", "domain test"):
            self._run(command, self._folder / "starter")

    def _run(self, command: str, *arguments: object, typed: str = "", **settings: str) -> None:
        line, before = [*VOXDESK, *command.split(), *map(str, arguments)], _cpu_of_ended_children()
        environment = environment_of(self._side.desk) | settings
        ended = subprocess.run(line, env=environment, input=typed, text=True, capture_output=True)
        if ended.returncode:
            raise RuntimeError(f"voxdesk {command} failed: {ended.stdout}{ended.stderr}")
        self.milliseconds[f"voxdesk {command}"] = 1000 * (_cpu_of_ended_children() - before)

    def _until_ready(self) -> float:
        began = time.perf_counter()
        serve, log = [*VOXDESK, "serve", "--port=0"], self._folder / "start.log"
        with running(serve, log, r"http://[\d.:]+", env=environment_of(self._side.desk)) as (_, address):
            with self._side.client() as client:
                client.get(f"{address[0]}/healthz").raise_for_status()
            return 1000 * (time.perf_counter() - began)


def _cpu_of_ended_children() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime
