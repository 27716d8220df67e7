"""Draws sentences from a domain's templates: labelled ones to train on, and spoken ones for Vosk."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, groupby
from random import Random

from nlu import templates
from nlu.corpus import Template
from nlu.examples import Example, Span
from nlu.interpretation import OTHER
from nlu.language import Language, answer_act
from nlu.names import Names
from nlu.slots import Sampler, spoken_forms, tokenise
from nlu.utterance import SHORT

_YES_OR_NO_QUESTIONS = ("confirm", "screening")
_DRAWS_FOR_A_SLOT = 4
_DRAWS_FOR_THE_QUESTION = 500


class Writer:
    """Writes the same sentences for the same language and names."""

    def __init__(self, language: Language, names: Names) -> None:
        self._language = language
        self._names = names
        self._random = Random(0)
        self._sampler = Sampler(names, self._random)
        # A recogniser should know the names that are not served, but not expect them.
        served = {kind: [name for name in listed if name.value is not None] for kind, listed in names.items()}
        self._likely_sampler = Sampler({kind: served[kind] or names[kind] for kind in names}, self._random)
        self._rules = {
            name: templates.Choice(tuple((template.parsed,) for template in group))
            for name, group in language.corpus.rules.items()
        }
        self._dealer = templates.Dealer(self._rules, self._random)

    def examples(self, most: int, least_each: int) -> list[Example]:
        """About `most` sentences at most, with more from the templates that can say more."""
        lines = list(self._lines())
        wanted = [self._draws(template) for template, _, _ in lines]
        scale = min(1.0, most / sum(wanted))
        drawn = []
        for (template, act, asking), draws in zip(lines, wanted, strict=True):
            # Each line is drawn from a seed of its own, so that an edit changes no other line's sentences.
            self._random.seed(template.source)
            self._dealer = templates.Dealer(self._rules, self._random)
            for _ in range(max(least_each, templates.breadth(template.parsed), round(draws * scale))):
                text, spans = self._write(template, self._sampler, spoken=self._random.random() < 0.5)
                drawn.append(Example(text, act, spans, asking, source=template.source))
        # The shortest wordings are the commonest, and have no other words to be known by: none is left out.
        texts = {example.text for example in drawn}
        return drawn + [
            Example(text, act, (), asking, source=template.source)
            for template, act, asking in lines
            for text in sorted(map(" ".join, templates.short_wordings(template.parsed, self._rules, SHORT)))
            if text and text not in texts
        ]

    def in_context(self, examples: Iterable[Example]) -> Iterator[Example]:
        """Each example under a question that it might follow. Callers say anything at any time, so
        every act is met under every question, though answers mostly under their own."""
        for _, alike in groupby(examples, key=lambda example: example.source):
            for rank, example in enumerate(alike):
                self._random.seed(f"{example.source} {rank} {example.text}")
                yield self._under_question(example)

    def _under_question(self, example: Example) -> Example:
        if self._random.random() < 0.7:
            if example.asking:
                return example
            if example.act in ("yes", "no"):
                return replace(example, asking=self._random.choice(_YES_OR_NO_QUESTIONS))
        questions = [*self._language.corpus.answers, *_YES_OR_NO_QUESTIONS]
        return replace(example, asking=self._random.choice([None, self._random.choice(questions)]))

    def phrases(self) -> list[str]:
        """Sentences that between them hold every word of the domain and every name."""
        lines = [template for template, act, _ in self._lines() if act != OTHER]
        # Sentences with slots are drawn more often, or each name would be too rare to be heard.
        draws = [(self._draws(line) // 3 + 1) * (4 if _slot_count(line) else 1) for line in lines]
        drawn = [self._spoken(line) for line, count in zip(lines, draws, strict=True) for _ in range(count)]
        corpus = self._language.corpus
        wording = (
            text for line in chain(lines, *corpus.rules.values()) for text in templates.texts(line.parsed)
        )
        known = {word for sentence in drawn for word in sentence.split()}
        missed = {words for words in map(_plain, wording) if not known.issuperset(words.split())}
        types = sorted(set(self._language.slot_types.values()))
        forms = [form for slot_type in types for form in spoken_forms(slot_type, self._names)]
        return [phrase for phrase in (*drawn, *sorted(missed), *forms) if phrase]

    def answers(self, asking: str | None) -> list[str]:
        """Enough spoken answers to a question to tilt a language model towards them."""
        corpus = self._language.corpus
        lines = corpus.answers.get(asking or "", ())
        plainest = []
        if asking in _YES_OR_NO_QUESTIONS:
            lines += corpus.acts.get("yes", ()) + corpus.acts.get("no", ())
            plainest = ["yes", "no"] * (_DRAWS_FOR_THE_QUESTION // 5)
        drawn = self._random.choices(lines, k=_DRAWS_FOR_THE_QUESTION) if lines else []
        return plainest + [phrase for phrase in map(self._spoken, drawn) if phrase]

    def _lines(self) -> Iterator[tuple[Template, str, str | None]]:
        for act, group in self._language.corpus.acts.items():
            yield from ((template, act, None) for template in group)
        for question, group in self._language.corpus.answers.items():
            yield from ((template, answer_act(question), question) for template in group)

    def _draws(self, template: Template) -> int:
        variety = templates.variety(template.parsed, self._rules)
        return min(25, 1 + round(2 * math.log2(variety)) + _DRAWS_FOR_A_SLOT * _slot_count(template))

    def _spoken(self, template: Template) -> str:
        return _plain(self._write(template, self._likely_sampler, spoken=True)[0])

    def _write(self, template: Template, sampler: Sampler, spoken: bool) -> tuple[str, tuple[Span, ...]]:
        text = ""
        spans = []
        for piece in self._dealer.expand(template.parsed):
            if piece.slot and piece.text is None:
                words = sampler.draw(self._language.slot_types[piece.slot], spoken=spoken)
            else:
                words = " ".join((piece.text or "").split())
            if words:
                if piece.slot:
                    spans.append(Span(piece.slot, len(text), len(text) + len(words)))
                text += f"{words} "
        return text.rstrip(), tuple(spans)


def _slot_count(template: Template) -> int:
    return sum(isinstance(part, templates.Slot) for part in templates.references(template.parsed))


def _plain(text: str) -> str:
    return " ".join(token.text for token in tokenise(text))
