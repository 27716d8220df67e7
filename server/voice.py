"""Loads the configured speech synthesiser."""

from pathlib import Path

from server import metrics, models
from server.errors import SetupError
from server.settings import Settings
from tts.engine import Engine, SynthesisError
from tts.speech import Speech


def load_speech(settings: Settings) -> Speech:
    engine = _piper(settings) if settings.tts == "piper" else _pyttsx3()
    return Speech(engine, models.cache_dir() / "speech", on_synthesised=metrics.SYNTHESISED_SECONDS.inc)


def rewritten_voice(model: Path) -> Path:
    """The folder with the faster copy of a Piper voice, which the first start makes."""

    def build(folder: Path) -> None:
        from tts.rewriting import speed_up

        speed_up(model, Path(f"{model}.json"), folder)

    return models.built_once(f"piper-rewritten-{model.stem}-{model.stat().st_mtime_ns}", build)


def _piper(settings: Settings) -> Engine:
    from tts.piper_engine import PiperEngine

    model = models.piper_voice(settings.voice)
    try:
        return PiperEngine(rewritten_voice(model), Path(f"{model}.json"))
    except Exception as error:  # ONNX Runtime's errors share no base class.
        raise SetupError(f"VOXDESK_VOICE: cannot load {model} and its .json: {error}") from error


def _pyttsx3() -> Engine:
    from tts.pyttsx3_engine import Pyttsx3Engine

    engine = Pyttsx3Engine()
    try:
        engine.synthesise("Ready.")
    except SynthesisError as error:
        engine.close()
        raise SetupError(f"{error}. On Linux, install espeak-ng.") from error
    return engine
