"""Chooses the speech recognisers, fetches their models and loads them."""

import hashlib
import logging
import re
from functools import partial
from pathlib import Path
from tempfile import TemporaryFile
from zipfile import BadZipFile, ZipFile

import httpx
from rich.console import Console
from rich.progress import DownloadColumn, Progress

from asr.ear import Engines
from asr.fillers.detector import SHIPPED, FillerModel
from asr.recognisers import Recognisers
from asr.vosk_engine import Vosk
from asr.whisper_engine import Whisper
from server import models
from server.errors import SetupError
from server.settings import Settings

VOSK_MODEL = "vosk-model-small-en-us-0.15"
VOSK_SHA256 = "30f26242c4eb449f948e42cb302dd7a686cb29a3423a8367f99ff41780942498"
VOSK_URLS = (
    f"https://alphacephei.com/vosk/models/{VOSK_MODEL}.zip",
    f"https://huggingface.co/rhasspy/vosk-models/resolve/main/en/{VOSK_MODEL}.zip",
)
_TIMEOUT = httpx.Timeout(15, connect=2)
_VOSK_PARTS = ("am/final.mdl", "conf/model.conf", "graph/HCLr.fst", "graph/Gr.fst")

log = logging.getLogger(__name__)


def load_recognisers(settings: Settings) -> Recognisers:
    return Recognisers(*load_engines(settings), longest_turn=2 * settings.max_utterance_seconds)


def load_engines(settings: Settings) -> tuple[Engines, str | None]:
    """The engines asked for, and why Vosk is missing if it is. That is allowed only if nobody named it."""
    vosk = notice = None
    if settings.asr != "whisper":
        try:
            vosk = _load_vosk(settings.vosk_model or models.built_once(VOSK_MODEL, _download_vosk))
        except SetupError as error:
            if settings.asr == "vosk" or settings.vosk_model:
                raise
            notice = f"Running on Whisper alone, which is slower: {error}"
            log.warning(notice)
    whisper = None if settings.asr == "vosk" else _load_whisper(settings.whisper_model)
    return Engines(vosk, whisper, _load_fillers(settings.filler_model or SHIPPED)), notice


def _load_fillers(file: Path) -> FillerModel:
    try:
        return FillerModel.load(file)
    except (OSError, KeyError, TypeError, ValueError, EOFError, BadZipFile) as error:
        raise SetupError(
            f"VOXDESK_FILLER_MODEL: {file} is not a file from `voxdesk train-fillers`"
        ) from error


def _load_vosk(folder: Path) -> Vosk:
    for part in _VOSK_PARTS:
        if not (folder / part).is_file():
            raise SetupError(
                f"{folder} has no {part}. VOXDESK_VOSK_MODEL must name the unpacked folder of a Vosk model"
                " that takes a vocabulary at run time: a small or lgraph one"
            )
    try:
        return Vosk(folder)
    except Exception as error:  # Vosk raises nothing narrower
        raise SetupError(f"the Vosk model in {folder} is damaged: unpack it again") from error


def _download_vosk(folder: Path) -> None:
    faults = []
    for url in VOSK_URLS:
        try:
            return _unpack_checked(url, folder)
        except (httpx.HTTPError, SetupError) as error:
            reason = error.response.status_code if isinstance(error, httpx.HTTPStatusError) else error
            faults.append(f"{httpx.URL(url).host}: {str(reason) or type(error).__name__}")
    raise SetupError(
        f"cannot download {VOSK_MODEL} ({'; '.join(faults)}). Set VOXDESK_VOSK_MODEL to its unpacked folder"
    )


def _unpack_checked(url: str, folder: Path) -> None:
    with (
        TemporaryFile() as archive,
        httpx.stream("GET", url, follow_redirects=True, timeout=_TIMEOUT) as reply,
    ):
        reply.raise_for_status()
        with Progress(*Progress.get_default_columns(), DownloadColumn(), console=Console(stderr=True)) as bar:
            task = bar.add_task(VOSK_MODEL, total=int(reply.headers.get("content-length", 0)) or None)
            for block in reply.iter_bytes():
                bar.advance(task, archive.write(block))
        archive.seek(0)
        if hashlib.file_digest(archive, "sha256").hexdigest() != VOSK_SHA256:
            raise SetupError("the file's checksum is wrong")
        ZipFile(archive).extractall(folder)
    for part in (folder / VOSK_MODEL).iterdir():
        part.rename(folder / part.name)
    (folder / VOSK_MODEL).rmdir()


def _load_whisper(source: str) -> Whisper:
    def convert(folder: Path) -> None:
        from asr.whisper_conversion import convert_whisper

        try:
            convert_whisper(partial(models.hub_file, source), folder)
        except (OSError, KeyError, ValueError) as error:
            raise SetupError(f"{source} is not a Whisper model in safetensors format: {error}") from error

    return Whisper(models.built_once(re.sub(r"[^\w.-]", "--", source) + "-onnx", convert))
