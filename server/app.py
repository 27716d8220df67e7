"""Builds the web application: one worker's desk, engines, routes and lifetime."""

import asyncio
import ctypes
import gc
import platform
import signal
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI

from asr.lattice import Lattice
from server import api, logs, telephony, web
from server.call import websocket
from server.call.call import APOLOGY, FAREWELL
from server.call.calls import Calls
from server.call.formats import read_recording
from server.desk.desk import Desk
from server.errors import RefusedError
from server.recognisers import load_recognisers
from server.rehearsal import rehearse
from server.settings import Settings, read_settings
from server.voice import load_speech

_M_MXFAST, _M_ARENA_MAX = 1, -8
_REHEARSAL_DELAY = 0.3
"""Seconds in which the server starts listening, with the core to itself."""


def create_app(settings: Settings) -> FastAPI:
    desk = Desk(settings)
    calls = Calls(desk, load_recognisers(settings), load_speech(settings))
    fixed = [clause for staffed in desk.domains.values() for clause in staffed.spec.fixed_clauses()]
    calls.speech.warm([APOLOGY.text, FAREWELL.text, *fixed])

    app = FastAPI(
        title="Voxdesk", version=version("voxdesk"), lifespan=_lifetime, docs_url=None, redoc_url=None
    )
    app.state.settings, app.state.desk, app.state.calls = settings, desk, calls
    app.state.health = partial(_health, settings, calls)
    app.state.hear_recording = partial(_hear_recording, desk, calls)
    api.install(app)
    app.include_router(websocket.router)
    telephony.install(app)
    web.install(app)
    return app


def create_worker() -> FastAPI:
    """The application of a process that is there to stay, with its settings from the environment."""
    logs.configure()
    _tune_heap()
    app = create_app(read_settings())
    gc.freeze()  # A collection that walks the models stalls every call.
    rehearsal = threading.Timer(_REHEARSAL_DELAY, _settle_in, (app,))
    rehearsal.daemon = True
    rehearsal.start()
    return app


def _settle_in(app: FastAPI) -> None:
    rehearse(app.state.desk, app.state.calls)
    gc.freeze()  # The tables that were loaded on first use are there to stay too.


def _tune_heap() -> None:
    if platform.libc_ver()[0] == "glibc":
        mallopt = ctypes.CDLL(None).mallopt
        # Each call's thread would get a heap of its own, and what one frees no other could use.
        mallopt(_M_ARENA_MAX, 1)
        # Kaldi frees a great many small blocks, which cost more to merge later than at once.
        mallopt(_M_MXFAST, 0)


@asynccontextmanager
async def _lifetime(app: FastAPI) -> AsyncIterator[None]:
    calls: Calls = app.state.calls
    if threading.current_thread() is threading.main_thread():
        _drain_on_sigterm(calls)
    async with telephony.listening(app):
        yield
    calls.speech.close()
    app.state.desk.database.close()


def _drain_on_sigterm(calls: Calls) -> None:
    """uvicorn drops every WebSocket on SIGTERM, so it is told only once the calls have finished."""
    loop, shut_down = asyncio.get_running_loop(), signal.getsignal(signal.SIGTERM)

    async def drain() -> None:
        await calls.drain()
        if callable(shut_down):
            shut_down(signal.SIGTERM, None)

    signal.signal(signal.SIGTERM, lambda *_: asyncio.run_coroutine_threadsafe(drain(), loop))


def _health(settings: Settings, calls: Calls) -> dict[str, Any]:
    if calls.draining:
        raise RefusedError(503, "busy", "the server is shutting down")
    return {"asr": calls.recognisers.engines, "tts": settings.tts, "notice": calls.recognisers.notice}


def _hear_recording(desk: Desk, calls: Calls, recording: bytes, conversation_id: str) -> Lattice:
    samples = read_recording(recording, desk.settings.max_utterance_seconds)
    return calls.recognisers.hear(samples, desk.phrases(desk.find(conversation_id)))
