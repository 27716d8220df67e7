"""From a complaint in lay words to the kind of complaint that it is. This routes, and never diagnoses."""

import functools
import re
from dataclasses import dataclass

from domains.medical import spelling, wording
from domains.medical.examples import Classifier, knowledge
from domains.medical.tuning import tuned_encoder
from domains.plugin import Site

WORD_WEIGHT = 0.3
"""What a telling word, such as "knee", adds to its kind's score."""
CLEAR_SCORE = 0.35
NOT_A_COMPLAINT = "not_a_complaint"


@dataclass(frozen=True, slots=True)
class Complaint:
    """A kind of complaint. knowledge/symptoms.yaml explains the fields."""

    name: str
    department: str
    words: str
    examples: list[str]
    screening: str | None = None
    crisis: bool = False
    lasting: str | None = None
    all_ages: bool = False


@functools.cache
def complaints() -> dict[str, Complaint]:
    return {name: Complaint(name, **fields) for name, fields in knowledge("symptoms").items()}


def recognise(text: str, site: Site) -> Complaint | None:
    """The kind of complaint, or None if the words do not clearly name one."""
    words = wording.without_denials(wording.normalised(text))
    scores = classifier(site).scores(spelling.mended(wording.for_encoder(text, words), tuned_encoder(site)))
    for name, complaint in complaints().items():
        scores[name] += WORD_WEIGHT * bool(re.search(rf"\b(?:{complaint.words})\b", words))
    best = max(complaints(), key=scores.__getitem__)
    return complaints()[best] if scores[best] >= max(CLEAR_SCORE, scores[NOT_A_COMPLAINT]) else None


@functools.lru_cache(maxsize=1)
def classifier(site: Site) -> Classifier:
    examples = {name: complaint.examples for name, complaint in complaints().items()}
    examples[NOT_A_COMPLAINT] = knowledge("emergencies")["business"]
    return Classifier(examples, tuned_encoder(site), site.cache_dir)
