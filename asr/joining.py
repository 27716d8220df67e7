"""Makes lattices out of others: pruned, joined end to end, or on another's times."""

import heapq
from collections.abc import Callable, Iterable, Sequence
from difflib import SequenceMatcher

from asr.lattice import Lattice, Path, Word, log_add

MOST_ALTERNATIVES = 16


def likeliest(paths: Iterable[Path]) -> Lattice:
    """A lattice of the best few readings. Those with the same words pool their probability."""
    readings: dict[tuple[str, ...], Path] = {}
    for path in sorted(paths, key=lambda path: -path.score):
        texts = tuple(word.text for word in path.words)
        if twin := readings.get(texts):
            path = Path(twin.words, log_add(twin.score, path.score))
        readings[texts] = path
    return Lattice.from_alternatives(
        heapq.nlargest(MOST_ALTERNATIVES, readings.values(), key=lambda path: path.score)
    )


def in_sequence(lattices: Iterable[Lattice]) -> Lattice:
    joined = Lattice.from_alternatives(())
    for lattice in lattices:
        joined = likeliest(
            Path(before.words + after.words, before.score + after.score)
            for before in joined.alternatives
            for after in lattice.alternatives
        )
    return joined


def timed_like(texts: Sequence[str], model: Sequence[Word]) -> tuple[Word, ...]:
    """Give words the times of another reading of the same speech, so that the lattice merges the two."""
    words: list[Word] = []
    matcher = SequenceMatcher(a=texts, b=[word.text for word in model], autojunk=False)
    for _, first, last, model_first, model_last in matcher.get_opcodes():
        ours, theirs = texts[first:last], model[model_first:model_last]
        if len(ours) == len(theirs):
            words += [Word(text, word.start, word.end) for text, word in zip(ours, theirs, strict=True)]
        elif theirs:
            words += spread(ours, theirs[0].start, theirs[-1].end)
        else:
            moment = words[-1].end if words else model[0].start if model else 0.0
            words += spread(ours, moment, moment)
    return tuple(words)


def spread(texts: Sequence[str], start: float, end: float) -> list[Word]:
    """Words that share a span evenly."""
    step = (end - start) / max(1, len(texts))
    return [Word(text, start + n * step, start + (n + 1) * step) for n, text in enumerate(texts)]


def retimed(lattice: Lattice, clock: Callable[[float], float]) -> Lattice:
    return Lattice.from_alternatives(
        Path(tuple(Word(word.text, clock(word.start), clock(word.end)) for word in path.words), path.score)
        for path in lattice.alternatives
    )
