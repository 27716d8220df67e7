"""Answers from stored documents. A wrong answer is worse than none, so meaning and words must both agree."""

import functools
import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

import numpy as np
from sqlalchemy import Connection, Engine, delete, insert, select, update

from dialogue.templates import sentences
from domains.common.datasets import revision
from domains.medical.examples import Vectors
from domains.medical.question_words import QuestionWords
from domains.medical.tables import DOMAIN, faq_answers, faq_questions
from nlu.encoder import Encoder

CANDIDATES = 8
# What is taken off the closeness of two questions' meanings when their words disagree.
UNANSWERED_COST = 0.25
"""For the caller's words being nowhere in the answer or its questions."""
NARROWER_ANSWER_COST = 0.2
NARROWER_QUESTION_COST = 0.15
OTHER_ASPECT_COST = 0.4
SURE_SCORE = 0.62
VERY_SURE_SCORE = 0.7
"""For words that did not even sound like a question for the hospital."""
SPOKEN_WORDS = 55


@dataclass(frozen=True, slots=True)
class Entry:
    questions: tuple[str, ...]
    answer: str
    source: str


def replace_all(connection: Connection, entries: Sequence[Entry], vectors: Vectors, encoder: Encoder) -> None:
    """`vectors` has a row for each question of each entry, in order."""
    remove_all(connection)
    answers = [{"id": at, "answer": entry.answer, "source": entry.source} for at, entry in enumerate(entries)]
    questions = [(at, question) for at, entry in enumerate(entries) for question in entry.questions]
    rows = [
        {"id": at, "answer_id": answer, "question": question, "vector": vector.tobytes()}
        for at, ((answer, question), vector) in enumerate(zip(questions, vectors, strict=True))
    ]
    connection.execute(insert(faq_answers), answers)
    connection.execute(insert(faq_questions).values(encoder=encoder.fingerprint), rows)


def remove_all(connection: Connection) -> None:
    connection.execute(delete(faq_questions))
    connection.execute(delete(faq_answers))


def refresh_vectors(connection: Connection, encoder: Encoder) -> None:
    """Encode the questions again if the operator has changed the encoder."""
    stale = select(faq_questions.c.id, faq_questions.c.question)
    for row in connection.execute(stale.where(faq_questions.c.encoder != encoder.fingerprint)).all():
        fresh = {"vector": encoder.encode([row.question]).tobytes(), "encoder": encoder.fingerprint}
        connection.execute(update(faq_questions).filter_by(id=row.id).values(fresh))


@dataclass(frozen=True, slots=True)
class _Topic:
    """What the wordings of one answer's question come to, taken together."""

    centre: Vectors
    any_stems: frozenset[str]
    essential_stems: frozenset[str]
    """Those that no wording does without."""

    @classmethod
    def of(cls, vectors: Vectors, wordings: Sequence[QuestionWords]) -> "_Topic":
        total, stems = vectors.sum(axis=0), [words.stems for words in wordings]
        return cls(total / np.linalg.norm(total), frozenset.union(*stems), frozenset.intersection(*stems))


class Index:
    """Every stored question, in memory."""

    def __init__(self, connection: Connection) -> None:
        rows = connection.execute(select(faq_questions).order_by(faq_questions.c.id)).all()
        self._vectors = np.array([np.frombuffer(row.vector, np.float32) for row in rows])
        self._answer_ids = [row.answer_id for row in rows]
        self._words = [QuestionWords.of(row.question) for row in rows]
        self._topics: dict[int, _Topic] = {}
        for answer_id, group in groupby(range(len(rows)), self._answer_ids.__getitem__):
            own = list(group)
            self._topics[answer_id] = _Topic.of(self._vectors[own], [self._words[at] for at in own])
        self._counts = Counter(stem for topic in self._topics.values() for stem in topic.any_stems)

    def best(self, connection: Connection, question: str, encoder: Encoder) -> tuple[float, Entry] | None:
        """The likeliest entry, with its score."""
        if not self._topics:
            return None
        (vector,), asked = encoder.encode([question]), QuestionWords.of(question)
        nearest = np.argsort(-(self._vectors @ vector))[:CANDIDATES].tolist()
        query = select(faq_answers).where(faq_answers.c.id.in_({self._answer_ids[at] for at in nearest}))
        entries = {row.id: Entry((), row.answer, row.source) for row in connection.execute(query)}
        in_answer = {key: QuestionWords.of(brief(entry.answer)).stems for key, entry in entries.items()}

        def score(at: int) -> float:
            answer_id, stored = self._answer_ids[at], self._words[at]
            topic = self._topics[answer_id]
            covered = topic.any_stems | in_answer[answer_id]
            is_same_aspect = asked.aspects == stored.aspects or asked.aspects & stored.aspects
            return (
                float(max(self._vectors[at] @ vector, topic.centre @ vector))
                - UNANSWERED_COST * self._share_missing(asked.stems, covered)
                - NARROWER_ANSWER_COST * bool(stored.qualifiers(asked.stems) & topic.essential_stems)
                - NARROWER_QUESTION_COST * bool(asked.qualifiers(covered))
                - OTHER_ASPECT_COST * (not is_same_aspect)
            )

        best_score, winner = max((score(at), at) for at in nearest)
        return best_score, entries[self._answer_ids[winner]]

    def _share_missing(self, stems: frozenset[str], among: frozenset[str]) -> float:
        """Rare words count for more."""
        rarity = {stem: math.log(1 + len(self._topics) / (1 + self._counts[stem])) for stem in stems}
        return sum(rarity[stem] for stem in stems - among) / (sum(rarity.values()) or 1)


def find(connection: Connection, question: str, encoder: Encoder, least: float = SURE_SCORE) -> Entry | None:
    match index(connection).best(connection, question, encoder):
        case (score, entry) if score >= least:
            return entry
    return None


def index(connection: Connection) -> Index:
    built = _indexes(connection.engine, revision(connection, DOMAIN))
    if not built:
        built.append(Index(connection))
    return built[0]


@functools.lru_cache(maxsize=1)
def _indexes(engine: Engine, imports: int) -> list[Index]:
    """Where the index of one database is kept until its next import."""
    return []


def brief(answer: str) -> str:
    """As many whole sentences from the start as a listener can take in."""
    spoken: list[str] = []
    for sentence in sentences(answer[: 20 * SPOKEN_WORDS]):
        if spoken and len(spoken) + len(sentence.split()) > SPOKEN_WORDS:
            break
        spoken += sentence.split()
    return " ".join(spoken[: 2 * SPOKEN_WORDS])
