"""A domain's understanding: a lattice and the discourse in, a verified act with typed slots out."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Self

from asr.lattice import Lattice
from nlu.decoding import MOST_CHARACTERS, Decision, Decoder, TooLongError
from nlu.encoder import Encoder
from nlu.interpretation import OTHER, Discourse, Interpretation, SlotValue
from nlu.language import Language
from nlu.names import Names
from nlu.opening import find_opening
from nlu.rehearing import reheard
from nlu.second_thoughts import reconsidered
from nlu.sentences import Writer
from nlu.trace import trace_of
from nlu.training import cached_decoder
from nlu.verdict import Verdict, verify

__all__ = ["MOST_CHARACTERS", "TooLongError", "Understander", "load_or_train"]

_COURTESIES = ("thanks", "greet")
"""Acts that add nothing to a yes or no that came before them."""


@dataclass(frozen=True)
class Understander:
    """Thread-safe."""

    language: Language
    names: Names
    decoder: Decoder

    def with_names(self, names: Names) -> Self:
        """The same understanding of other names, without training again."""
        decoder = replace(self.decoder, reader=self.decoder.reader.with_names(names))
        return replace(self, names=names, decoder=decoder)

    def phrases(self) -> list[str]:
        """Spoken sentences for a recogniser's language model, with every word and name of the domain."""
        return self._phrases

    @cached_property
    def _phrases(self) -> list[str]:
        return Writer(self.language, self.names).phrases()

    def answers(self, asking: str | None) -> list[str]:
        """Spoken answers to a question, which a recogniser should expect more than the rest."""
        return Writer(self.language, self.names).answers(asking)

    def interpret(self, lattice: Lattice, discourse: Discourse) -> Interpretation:
        """Raises `TooLongError` for a hypothesis of more than `MOST_CHARACTERS`."""
        whole = self.decoder.decide(self.decoder.read(lattice, discourse))
        model, reading = self.decoder.model, whole.hypothesis.reading
        answer, decision, verdict = self._two_acts(whole) or (None, *reconsidered(whole, self.decoder))
        slots = [_weighed(slot, whole) for slot in reading.slots]
        if not lattice.typed:
            slots = [reheard(slot, self.language.slot_types[slot.name], whole, discourse) for slot in slots]
        return Interpretation(
            act=verdict.act,
            confidence=verdict.confidence,
            accepted=verdict.accepted,
            slots=tuple(slots),
            text=whole.hypothesis.text,
            answer=answer,
            denied=reading.denied,
            unfinished=reading.unfinished,
            trace=trace_of(lattice, decision, verdict, model),
        )

    def _two_acts(self, whole: Decision) -> tuple[str | None, Decision, Verdict] | None:
        """The yes or no that opens the turn and the act that follows, unless it is better taken whole."""
        model, chosen = self.decoder.model, whole.hypothesis
        opening = find_opening(chosen.utterance.pattern)
        if not opening or opening.answer not in model.acts:
            return None
        remainder = chosen.utterance.after(opening.length)
        if not (remainder.pattern or opening.reserved):
            return None
        rest = self.decoder.decide([replace(chosen, utterance=remainder)])
        verdict = verify(rest, model)
        agreeing = whole.mass(lambda other: other.answer == opening.answer)
        verdict = replace(verdict, confidence=verdict.confidence * agreeing)
        says_more = verdict.accepted and verdict.act not in ("yes", "no", *_COURTESIES)
        if opening.reserved:
            # A condition that is not understood must never pass for plain agreement.
            return opening.answer, rest, verdict if says_more else replace(verdict, act=OTHER, accepted=False)
        if verdict.act == "no":
            return None, rest, verdict  # "Yes, wait, no" takes the yes back.
        if (opening.answer, verdict.act) == ("no", "yes") and not _holds_answer(remainder.pattern):
            return None, rest, replace(verdict, act="no")  # "No, change it" agrees to nothing.
        likelier = verdict.confidence > whole.probabilities[model.acts.index(opening.answer)]
        if says_more and (likelier or chosen.reading.slots):
            return opening.answer, rest, verdict
        if verdict.act in (opening.answer, *_COURTESIES) and likelier:
            return None, rest, replace(verdict, act=opening.answer)
        return None


def load_or_train(language: Language, names: Names, encoder: Encoder, cache_dir: Path) -> Understander:
    """Train on a language, unless the cache already holds the result."""
    return Understander(language, names, cached_decoder(language, names, encoder, cache_dir))


def _holds_answer(pattern: Sequence[str]) -> bool:
    return any(find_opening(pattern[at:]) for at in range(len(pattern)))


def _weighed(slot: SlotValue, decision: Decision) -> SlotValue:
    """The slot, with its confidence scaled by how much of the lattice's mass gives it the same value."""
    meaning = (slot.name, slot.value)
    return replace(slot, confidence=slot.confidence * decision.mass(lambda other: meaning in other.meaning))
