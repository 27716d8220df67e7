"""One call's hearing: audio goes in, and events and lattices come out."""

import math
from bisect import bisect_right
from collections import deque
from dataclasses import dataclass, replace
from itertools import accumulate

import numpy as np

from asr.audio import RATE, Samples
from asr.events import Event, FilledPause, Partial, VoiceStarted, VoiceStopped
from asr.fillers.arcs import with_fillers
from asr.fillers.detector import FillerDetector, FillerModel
from asr.joining import in_sequence, retimed
from asr.lattice import Lattice
from asr.noise import weighed_against_noise, with_unknown_speech
from asr.phrases import Phrases
from asr.reranking import reranked
from asr.second_opinion import with_second_opinion
from asr.stretch import Stretch, audio_of
from asr.vad import FRAME, VoiceDetector
from asr.vosk_engine import Vosk
from asr.whisper_engine import LONGEST_SPEECH, Whisper

_FRAME_SECONDS = FRAME / RATE
_PRE_ROLL = 16
"""Frames kept from before speech is noticed: half a second, more than a quick "yes" lasts."""
_LEAD_IN = 0.2
"""Seconds that are decoded from before the sound began, since noise can bury a soft first consonant."""
_BRIEF_GAP = 2
"""Speech that is back within this many frames of a stop may have been cut inside a word."""
_LONGEST_REHEARD = 4.0
_LIKELY_SPEECH = 0.5


@dataclass(frozen=True)
class Engines:
    """The models that all ears share. There is at least one recogniser."""

    vosk: Vosk | None
    whisper: Whisper | None
    fillers: FillerModel | None


class Ear:
    """Its methods block, and are for one thread at a time. Silence is never decoded."""

    def __init__(self, engines: Engines, voice: VoiceDetector, longest_turn: float) -> None:
        self._engines = engines
        self._voice = voice
        self._longest_turn = longest_turn
        self._phrases = Phrases("", ())
        self._frames_heard = 0
        self._leftover: Samples = np.zeros(0, np.float32)
        self._pre_roll: deque[Samples] = deque(maxlen=_PRE_ROLL)
        self._turn: list[Stretch] = []
        self._open: Stretch | None = None
        self._whisper_heard: Lattice | None = None
        self._partial = ""
        self._fillers_told_until = 0.0

    @property
    def time(self) -> float:
        """Seconds of audio heard so far."""
        return self._frames_heard * _FRAME_SECONDS

    @property
    def speaking(self) -> bool:
        return self._voice.speaking

    @property
    def seconds_to_earliest_stop(self) -> float:
        """How much more audio it takes, at the least, for the speech that is under way to be over."""
        return self._voice.earliest_stop - self.time - len(self._leftover) / RATE

    def expect(self, phrases: Phrases) -> None:
        """Listen for these phrases from the next stretch of speech on."""
        self._phrases = phrases
        if self._engines.vosk:
            self._engines.vosk.prepare(phrases)

    def is_background(self, samples: Samples) -> bool:
        """These samples need no recogniser, so feeding them takes next to no time."""
        return self._voice.is_background(np.concatenate([self._leftover, samples]))

    def feed(self, samples: Samples) -> list[Event]:
        audio = np.concatenate([self._leftover, samples], dtype=np.float32)
        whole = len(audio) - len(audio) % FRAME
        self._leftover = audio[whole:].copy()
        return [event for frame in audio[:whole].reshape(-1, FRAME) for event in self._hear(frame.copy())]

    def lattice(self) -> Lattice:
        """The turn so far, by Vosk if it runs. The caller may go on afterwards."""
        self._close_stretch()
        heard = self._finished(self._by_vosk())
        whisper = self._engines.whisper
        # A voice that gave Vosk nothing is often a clipped "yes", and nobody else would ask for Whisper.
        missed = not heard.best.words and self._voice_in_turn > _LIKELY_SPEECH
        if whisper and (not self._engines.vosk or (missed and not whisper.busy)):
            return self._with_whisper(whisper)
        return with_unknown_speech(heard, self._phrases)

    def second_opinion(self) -> Lattice:
        """The turn so far, by every engine that runs."""
        self._close_stretch()
        whisper = self._engines.whisper
        return self._with_whisper(whisper) if whisper else self.lattice()

    def next_turn(self) -> None:
        """Forget the turn so far, but not speech that is under way."""
        self._turn = []
        self._partial = ""
        self._whisper_heard = None

    def audio(self) -> Samples:
        """The turn's speech, without its long pauses."""
        return audio_of([*self._turn, self._open] if self._open else self._turn)

    def close(self) -> None:
        self._close_stretch()
        self.next_turn()

    def _hear(self, frame: Samples) -> list[Event]:
        edge = self._voice.hear(frame, self.time)
        stretch = self._open or (self._open_stretch() if self.speaking else None)
        self._frames_heard += 1
        if not stretch:
            self._pre_roll.append(frame)
            return [edge] if edge else []
        stretch.add(frame)
        stretch.speech_probabilities.append(self._voice.speech_probability)
        if not self.speaking or stretch.seconds >= LONGEST_SPEECH:
            self._close_stretch()
        news = [*self._new_partial(), *self._new_fillers(stretch)]
        if isinstance(edge, VoiceStarted):
            return [edge, *news]
        return [*news, edge] if isinstance(edge, VoiceStopped) else news

    def _open_stretch(self) -> Stretch:
        wanted = math.ceil((self.time - self._voice.sound_began + _LEAD_IN) / _FRAME_SECONDS)
        before, probabilities = list(self._pre_roll)[-wanted:], list[float]()
        self._pre_roll.clear()
        if self._turn and len(before) <= _BRIEF_GAP and self._turn[-1].seconds < _LONGEST_REHEARD:
            cut = self._turn.pop()
            before, probabilities = [*cut.blocks, *before], cut.speech_probabilities
        start = self.time - sum(map(len, before)) / RATE
        vosk, fillers = self._engines.vosk, self._engines.fillers
        self._open = Stretch(
            start,
            vosk.decode(self._phrases, start) if vosk else None,
            FillerDetector(fillers, start) if fillers else None,
        )
        self._open.add(*before)
        self._open.speech_probabilities = probabilities
        return self._open

    def _close_stretch(self) -> None:
        if not self._open:
            return
        self._open.finish()
        self._turn.append(self._open)
        self._open = self._whisper_heard = None
        while sum(stretch.seconds for stretch in self._turn[1:]) > self._longest_turn:
            del self._turn[0]

    def _new_partial(self) -> list[Event]:
        text = " ".join(
            stretch.partial for stretch in (*self._turn, self._open) if stretch and stretch.partial
        )
        changed, self._partial = text != self._partial, text
        return [Partial(text)] if changed and text else []

    def _new_fillers(self, stretch: Stretch) -> list[Event]:
        new = [each for each in stretch.fillers if each.start >= self._fillers_told_until and each.is_likely]
        if new:
            self._fillers_told_until = new[-1].end
        return [FilledPause(filler.start, filler.end) for filler in new]

    @property
    def _voice_in_turn(self) -> float:
        return max((stretch.voice for stretch in self._turn), default=0)

    def _by_vosk(self) -> Lattice:
        return in_sequence(stretch.heard for stretch in self._turn)

    def _with_whisper(self, whisper: Whisper) -> Lattice:
        if self._whisper_heard is None:
            runs = (_whisper_on(run, whisper, self._phrases) for run in _windows(self._turn))
            self._whisper_heard = in_sequence(runs)
        second = self._whisper_heard
        joined = (
            with_second_opinion(self._by_vosk(), second, self._phrases)
            if self._engines.vosk
            else reranked(second, self._phrases)
        )
        own = weighed_against_noise(second, self._voice_in_turn).alternatives
        return self._finished(replace(joined, open_vocabulary=own))

    def _finished(self, lattice: Lattice) -> Lattice:
        """Weighed against noise, and with the detector's filled pauses."""
        weighed = weighed_against_noise(lattice, self._voice_in_turn, self._phrases)
        fillers = (filler for stretch in self._turn for filler in stretch.fillers)
        return replace(
            with_fillers(weighed, fillers, self._phrases.words), open_vocabulary=lattice.open_vocabulary
        )


def _windows(stretches: list[Stretch]) -> list[list[Stretch]]:
    """Runs of stretches that Whisper can hear at once."""
    windows: list[list[Stretch]] = []
    for stretch in stretches:
        if windows and sum(earlier.seconds for earlier in windows[-1]) + stretch.seconds <= LONGEST_SPEECH:
            windows[-1].append(stretch)
        else:
            windows.append([stretch])
    return windows


def _whisper_on(stretches: list[Stretch], whisper: Whisper, phrases: Phrases) -> Lattice:
    """Whisper hears the stretches end to end, so its times must have the pauses put back."""
    offsets = list(accumulate((stretch.seconds for stretch in stretches[:-1]), initial=0.0))

    def on_our_clock(moment: float) -> float:
        place = bisect_right(offsets, moment) - 1
        return stretches[place].start + moment - offsets[place]

    ending = stretches[-1].heard.best.text.rpartition(" ")[2]
    return retimed(whisper.hear(audio_of(stretches), phrases, ending), on_our_clock)
