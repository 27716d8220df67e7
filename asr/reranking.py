"""Lends Whisper the domain's language model, for when Vosk is not there to bring it.

Only Whisper's own readings are reordered. Writing sound-alikes into them turns right dates into wrong ones.
"""

import math

from asr.joining import likeliest
from asr.lattice import Lattice, Path
from asr.phrases import Phrases

_STRANGE_PAIR = 1.5
"""What a reading loses, in log probability, for two words that never follow each other in the domain."""
_USUAL_SHARE = 0.25
"""Of strange pairs in a true reading. Without this allowance, one that breaks off early would always win."""
_SPARE_WORDS = 2
"""Words left out beyond these count as strange, since outside the domain nearly every pair is."""


def reranked(lattice: Lattice, phrases: Phrases) -> Lattice:
    """Prefers "from Raleigh to" to "from really to". The odds that nothing was said stay as they were."""
    worded = [path for path in lattice.alternatives if path.text]
    if len(worded) < 2:
        return lattice
    spoken = math.log(sum(math.exp(path.score) for path in worded) or math.ulp(0))
    length = len(worded[0].text.split())
    ranked = likeliest(Path(path.words, path.score - _strangeness(path, length, phrases)) for path in worded)
    wordless = (path for path in lattice.alternatives if not path.text)
    return likeliest([*(Path(path.words, path.score + spoken) for path in ranked.alternatives), *wordless])


def _strangeness(path: Path, length: int, phrases: Phrases) -> float:
    """`length` is that of Whisper's own best reading, in words."""
    words = path.text.split()
    left_out = max(0, length - _SPARE_WORDS - len(words))
    strange = phrases.strange_pairs(words) - _USUAL_SHARE * (len(words) - 1)
    return _STRANGE_PAIR * (strange + left_out)
