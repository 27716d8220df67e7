"""Starts the servers that are compared, each on one core, and reads what they use."""

import os
import re
import subprocess
import sys
import time
import venv
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from socket import SOCK_STREAM
from tempfile import TemporaryDirectory
from typing import Self

import httpx
from huggingface_hub.constants import HF_HOME

from server import models
from server.desk.desk import Desk
from server.settings import read_settings
from tests import support
from tests.server.telephony.peers import running
from tests.server.telephony.scripted import free_port

KEY = "bench"
SERVER_CORE, CALLER_CORE = min(os.sched_getaffinity(0)), max(os.sched_getaffinity(0))
ON_SERVER_CORE = ["taskset", "-c", str(SERVER_CORE)]
VOXDESK = [sys.executable, "-m", "server.cli.main"]
_TLS = httpx.create_ssl_context()  # Unused, but each client would take 20 ms to make its own.
_PEER_REQUIREMENTS = Path(__file__).with_name("peers") / "requirements.txt"


@dataclass
class Side:
    url: str
    desk: Desk
    """On the server's database, for the callers' existing bookings and to judge what was understood."""
    folder: Path
    processes: list[int] = field(default_factory=list)

    @property
    def audio_url(self) -> str:
        return f"{self.url.replace('http', 'ws')}/v1/audio"

    def client(self) -> httpx.Client:
        headers = {"Authorization": f"Bearer {KEY}"}
        return httpx.Client(base_url=self.url, headers=headers, timeout=60, verify=_TLS, trust_env=False)

    def cpu_seconds(self) -> float:
        return sum(map(_cpu_seconds, self.processes))

    def at_rest(self) -> Self:
        """Waits for work in the background, such as a new server's synthesis of its prompts."""
        before = -1.0
        while (now := self.cpu_seconds()) - before > 0.02:
            before = now
            time.sleep(0.5)
        return self

    def megabytes(self) -> float:
        pages = sum(int(Path(f"/proc/{each}/statm").read_text().split()[1]) for each in self.processes)
        return pages * os.sysconf("SC_PAGE_SIZE") / 1e6

    def synthesised_seconds(self) -> float | None:
        """None for a peer, which synthesises everything."""
        if len(self.processes) > 1:
            return None
        with self.client() as client:
            page = client.get("/metrics").text
        return float(re.findall(r"^voxdesk_synthesised_seconds_total (.+)", page, re.MULTILINE)[0])


def _cpu_seconds(process: int) -> float:
    """With that of its workers."""
    user, system = Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()[11:13]
    own = (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")
    children = Path(f"/proc/{process}/task/{process}/children").read_text().split()
    return own + sum(_cpu_seconds(int(child)) for child in children)


def desk_in(folder: Path, database_url: str | None = None) -> Desk:
    return Desk(read_settings(data_dir=folder, database_url=database_url or f"sqlite:///{folder}/bench.db"))


@contextmanager
def voxdesk(
    asr: str = "auto", workers: int = 1, database_url: str | None = None, *, cold: bool = False
) -> Iterator[Side]:
    """A `cold` one has no speech on disk, and takes calls while it makes its first sentences."""
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        desk = desk_in(folder, database_url)
        environment = environment_of(desk) | (_cache_without_speech(folder / "cache") if cold else {})
        command = [*VOXDESK, "serve", "--port=0", f"--asr={asr}", f"--workers={workers}"]
        command = [*ON_SERVER_CORE, *command]
        with (
            closing(desk.database),
            running(command, folder / "server.log", r"http://[\d.:]+", env=environment) as (server, address),
        ):
            side = Side(address[0], desk, folder, [server.pid])
            yield side if cold else side.at_rest()


def _cache_without_speech(folder: Path) -> dict[str, str]:
    (own := folder / models.cache_dir().name).mkdir(parents=True)
    for entry in models.cache_dir().iterdir():
        if entry.name != "speech" and entry.suffix != ".lock":
            (own / entry.name).symlink_to(entry)
    return {"XDG_CACHE_HOME": str(folder), "HF_HOME": HF_HOME}


@contextmanager
def peer(name: str) -> Iterator[Side]:
    """A peer, and beside it on the same core a Voxdesk that takes its turns as text."""
    python, module = (sys.executable, "stock") if name == "stock" else (pipecat_python(), "pipecat_bot")
    with voxdesk("vosk") as behind:
        port = free_port(SOCK_STREAM)
        environment = environment_of(behind.desk) | {
            "PEER_DESK": behind.url,
            "PEER_PORT": str(port),
            "PEER_VOICE": str(models.piper_voice()),
        }
        command = [*ON_SERVER_CORE, python, "-m", f"bench.calls.peers.{module}"]
        with running(command, behind.folder / "peer.log", "is ready|running on", env=environment) as (
            process,
            _,
        ):
            yield Side(
                f"http://127.0.0.1:{port}", behind.desk, behind.folder, [*behind.processes, process.pid]
            )


def pipecat_python() -> str:
    folder = models.cache_dir() / "bench" / "pipecat"
    python, installed = folder / "bin" / "python", folder / "requirements.txt"
    if not installed.exists() or installed.read_text() != _PEER_REQUIREMENTS.read_text():
        venv.create(folder, with_pip=True, symlinks=True)
        subprocess.run([python, "-m", "pip", "install", "-q", "-r", _PEER_REQUIREMENTS], check=True)
        installed.write_text(_PEER_REQUIREMENTS.read_text())
    return str(python)


def environment_of(desk: Desk) -> dict[str, str]:
    return os.environ | {
        "VOXDESK_DATA_DIR": str(desk.settings.data_dir),
        "VOXDESK_DATABASE_URL": desk.settings.database,
        "VOXDESK_API_KEY": KEY,
        "VOXDESK_VOSK_MODEL": str(desk.settings.vosk_model or support.vosk_model()),
        "OMP_NUM_THREADS": "1",
    }
