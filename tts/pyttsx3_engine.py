"""The operating system's voice, through pyttsx3.

pyttsx3 holds process-wide state and can hang, so it runs in a process that is replaced when it fails.
"""

import contextlib
import io
import multiprocessing
import threading
import time
from multiprocessing.connection import Connection
from pathlib import Path
from tempfile import TemporaryDirectory

import soundfile

from tts.engine import Sound, SynthesisError

_WORDS_A_MINUTE = 170


class Pyttsx3Engine:
    name = "pyttsx3"

    def __init__(self, timeout: float = 8.0) -> None:
        self._timeout = timeout
        self._one_at_a_time = threading.Lock()
        self._start()

    def synthesise(self, text: str) -> Sound:
        with self._one_at_a_time:
            return self._ask_process(text)

    def _ask_process(self, text: str) -> Sound:
        try:
            self._pipe.send(text)
            answer = self._pipe.recv() if self._pipe.poll(self._timeout) else "it hung"
        except (EOFError, OSError):
            answer = "it crashed"
        if isinstance(answer, Sound):
            return answer
        self.close()
        self._start()
        raise SynthesisError(f"pyttsx3 gave no speech: {answer}")

    def close(self) -> None:
        self.process.kill()
        self.process.join()
        self._pipe.close()
        self._folder.cleanup()

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._folder = TemporaryDirectory()
        self._pipe, far_end = context.Pipe()
        self.process = context.Process(target=_serve, args=(far_end, Path(self._folder.name)), daemon=True)
        self.process.start()
        far_end.close()


def _serve(pipe: Connection, folder: Path) -> None:
    import pyttsx3

    file = folder / "speech.wav"
    # pyttsx3 prints as it works.
    with (
        contextlib.suppress(EOFError, KeyboardInterrupt),
        contextlib.redirect_stdout(io.StringIO()) as chatter,
    ):
        while True:
            text = pipe.recv()
            try:
                engine = pyttsx3.init()
                engine.setProperty("rate", _WORDS_A_MINUTE)
                engine.save_to_file(text, str(file))
                engine.runAndWait()
                pipe.send(_collect(file))
            except Exception as error:
                pipe.send(f"{type(error).__name__}: {error}")
            chatter.seek(0)


def _collect(file: Path) -> Sound:
    """Wait for the file, which may come after runAndWait returns, and leave no speech on disk."""
    while True:
        with contextlib.suppress(soundfile.LibsndfileError):
            samples, rate = soundfile.read(file, dtype="float32", always_2d=True)
            if len(samples):
                file.unlink()
                return Sound(samples[:, 0], rate)
        time.sleep(0.005)
