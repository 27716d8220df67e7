"""Does ahead what the first callers would otherwise wait for. Nothing here owes anything to a caller."""

import logging
import threading
import time
from datetime import date

import soxr

from asr.audio import RATE
from domains.common.datasets import revision
from nlu.people.choice import likeliest_name
from server.call.calls import Calls
from server.desk.desk import Desk
from server.likely_clauses import likely_clauses
from tts.speech import Speech

Occasion = list[tuple[date, int]]
"""Each domain's day, and the revision of its data."""

_CHECK_SECONDS = 60
_USUAL_SENTENCE = "This sentence is about as long as most of those that a caller says, or that the desk does."

log = logging.getLogger(__name__)


def rehearse(desk: Desk, calls: Calls) -> None:
    domains = desk.domains.values()
    questions = [
        staffed.phrases(asking)
        for staffed in domains
        for asking in (None, "confirm", *staffed.domain.language.corpus.answers)
    ]
    for phrases in questions:
        calls.recognisers.prepare(phrases)
    threading.Thread(target=_keep_speech_ready, args=(desk, calls.speech), daemon=True).start()
    # Each engine's first run is slow, since it reads its tables and sets up its working memory.
    likeliest_name({"jon smyth": 1.0}, (), ())
    sound = calls.speech.say(_USUAL_SENTENCE, personal=True).result()
    for phrases in questions[:1]:
        calls.recognisers.hear(soxr.resample(sound.samples, sound.rate, RATE), phrases)


def _keep_speech_ready(desk: Desk, speech: Speech) -> None:
    """For as long as the process lives, since each day brings a new date, and each import new names."""
    rehearsed = None
    while True:
        try:
            rehearsed = rehearse_speech(desk, speech, unless=rehearsed)
        except Exception as error:  # The database may be away, or a plugin at fault.
            log.warning("cannot list the likely sentences: %s", type(error).__name__)
        time.sleep(_CHECK_SECONDS)


def rehearse_speech(desk: Desk, speech: Speech, unless: Occasion | None = None) -> Occasion:
    """Have the likely sentences synthesised, `unless` that was done on this day and for this data."""
    with desk.database.read() as connection:
        domains = desk.domains.items()
        occasion = [(staffed.now().date(), revision(connection, name)) for name, staffed in domains]
        if occasion == unless:
            return occasion
        clauses = likely_clauses(desk.domains.values(), connection)
    speech.warm(clauses)
    speech.drop_stale()
    return occasion
