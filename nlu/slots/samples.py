"""Sample wordings of each slot type: to fill a corpus's templates, and to teach a recogniser their words."""

import re
from collections.abc import Callable
from functools import cache
from random import Random

from num2words import num2words

from nlu.names import Names
from nlu.slots import lexicon
from nlu.slots.tokens import tokenise
from nlu.slots.units import is_list
from nlu.slots.values.calendar import MONTHS, WEEKDAYS
from nlu.slots.values.dictation import RADIO_ALPHABET, REFERENCE_LENGTH

_LETTERS = "abcdefghijklmnopqrstuvwxyz"
_EXAMPLE_WORDS = (
    "apple", "boy", "cat", "dog", "edward", "frank", "george", "henry", "igloo", "john", "king", "larry",
    "mary", "nancy", "ocean", "peter", "queen", "robert", "sam", "tom", "umbrella", "victor", "william",
    "xylophone", "yellow", "zebra"
)  # fmt: skip
_SYLLABLES = (
    "ba da ka la ma na ra sa ta ko lo mo no ro vo chi ki li ni ri vi zu ku nu el an or es ber ski wen"
)
_SPOKEN_IN_FULL = {"dr": "doctor", "st": "saint", "ft": "fort", "mt": "mount"}

# `<part>` stands for a part below. A wording that ends in `*3` is drawn three times as often.
_WORDINGS = {
    "date": (
        "today|tomorrow*3|the day after tomorrow|later today|<weekday>*3|next <weekday>*2|this <weekday>"
        "|this coming <weekday>|<weekday> next week|<weekday> this week|next week on <weekday>"
        "|the following <weekday>|<month> <day>*4|<month> the <day>|<month> <date>|the <day> of <month>"
        "|<day> of <month>|the <day>*2|the <day> of this month|the <day> of next month|<weekday> the <day>"
        "|<weekday> <month> <day>|in <few> days|in <few> weeks|a week from <weekday>|a week from today"
        "|<few> days later|the next day|this weekend|next week|<whole_date>*3"
    ),
    "time": (
        "at <hour> <half>*2|<hour> <half>|at <clock>|at <clock> <half>|<clock> <half>|at <hour>"
        "|<hour> o'clock|at <hour> o'clock|at <hour> in the <period>|<clock> in the <period>|after <hour>"
        "|after <hour> <half>|before <hour> <half>|before <clock>|by <hour>|around <hour>"
        "|about <hour> <half>|around <clock>|at noon|before noon|around noon|at midnight|in the <period>*3"
        "|<period>*3|early <period>|late in the <period>|at night|night|<period> at <hour>"
        "|between <hour> and <hour> <half>|half past <hour>|at quarter to <hour>|a quarter past <hour>"
        "|no later than <hour>|after lunch|<clock>"
    ),
    "birth_date": (
        "<month> <day> <year>*4|<month> the <day> <year>|the <day> of <month> <year>|<month> <date> <year>"
        "|<month> <day> <short_year>*2|<numeric_birth>*2|<month> <day>"
    ),
    "number": "<one>*2|<few>*4|<hour>",
    "ordinal": "first*2|second*2|third*2|last|fourth|middle",
    "flight_number": "<flight>",
    "duration": (
        "<few> days*2|<few> weeks|<few> months|<few> hours|<few> years|a week|a month|a day|an hour"
        "|a few days|a couple of weeks|several days|since yesterday|since <weekday>|since last night"
        "|since this morning|all week"
    ),
    "phone": "<phone>",
    "reference": "<reference>",
    "person": (
        "<first> <last>*12|<last>|<first>|<first> <first> <last>|<first> <initial> <last>|<spelled>*3"
        "|<first> last name <last>|first name <first> last name <last>|<last> first name <first>"
    ),
}


class Sampler:
    def __init__(self, names: Names, random: Random) -> None:
        self._names = names
        self._random = random

    def draw(self, slot_type: str, spoken: bool) -> str:
        """One wording: as a recogniser would give it if `spoken`, otherwise as it might be typed."""
        random = self._random
        if is_list(slot_type):
            if not self._names.get(slot_type):
                return _invented_name(random)
            forms = random.choice(self._names[slot_type]).forms
            form = forms[0] if random.random() < 0.5 else random.choice(forms)
            return _said(form) if spoken else form
        parts = _Parts(random, spoken)
        wording = random.choice(_wordings(slot_type))
        return re.sub(r"<(\w+)>", lambda match: parts.draw(match[1]), wording)


def spoken_forms(slot_type: str, names: Names) -> list[str]:
    """Phrases that between them hold every word of a type."""
    if is_list(slot_type):
        return list(dict.fromkeys(_said(form) for name in names.get(slot_type, ()) for form in name.forms))
    if slot_type not in _WORDINGS:
        return []
    sampler = Sampler(names, Random(0))
    phrases = sorted(lexicon.people()) if slot_type == "person" else []
    seen = set(phrases)
    for _ in range(1500):
        phrase = sampler.draw(slot_type, spoken=True)
        if not seen.issuperset(phrase.split()):
            phrases.append(phrase)
            seen.update(phrase.split())
    return phrases


@cache
def _wordings(slot_type: str) -> list[str]:
    weighted = (wording.partition("*") for wording in _WORDINGS[slot_type].split("|"))
    return [wording for wording, _, weight in weighted for _ in range(int(weight or 1))]


def _said(form: str) -> str:
    """Capitals are initials, and are said letter by letter."""
    words = []
    for token in tokenise(form):
        if token.text.isdigit():
            words.append(_number(int(token.text)))
        elif token.written.isupper() and len(token.text) <= 4:
            words += token.text
        else:
            words.append(_SPOKEN_IN_FULL.get(token.text, token.text))
    return " ".join(words)


def _number(number: int, to: str = "cardinal") -> str:
    return re.sub(r"[-, ]+", " ", num2words(number, to=to))


def _invented_name(random: Random) -> str:
    return "".join(random.choices(_SYLLABLES.split(), k=random.randint(2, 4)))


class _Parts:
    def __init__(self, random: Random, spoken: bool) -> None:
        self._random = random
        self._spoken = spoken

    def draw(self, part: str) -> str:
        random = self._random
        parts: dict[str, Callable[[], str]] = {
            "weekday": lambda: self._name(random.choice(WEEKDAYS)),
            "month": lambda: self._name(random.choice(MONTHS)),
            "day": lambda: _number(random.randint(1, 31), "ordinal" if self._spoken else "ordinal_num"),
            "date": lambda: self._count(1, 31),
            "one": lambda: self._count(1, 1),
            "few": lambda: self._count(2, 6),
            "hour": lambda: self._count(1, 12),
            "half": lambda: random.choice(["a m", "p m"] if self._spoken else ["am", "pm"]),
            "period": lambda: random.choice(["morning", "afternoon", "evening"]),
            "clock": self._clock,
            "year": lambda: self._year(random.randint(1935, 2024)),
            "short_year": lambda: self._count(35, 99),
            "numeric_birth": lambda: (" " if self._spoken else "/").join(
                [self._count(1, 12), self._count(1, 28), self._year(random.randint(1935, 2024))]
            ),
            "whole_date": self._whole_date,
            "flight": self._flight,
            "phone": self._phone,
            "reference": self._reference,
            "first": lambda: self._person("first_names"),
            "last": lambda: self._person("last_names"),
            "initial": lambda: self._name(random.choice(_LETTERS[1:])),
            "spelled": self._spelled,
        }
        return parts[part]()

    def _name(self, word: str) -> str:
        return word if self._spoken or self._random.random() < 0.3 else word.title()

    def _count(self, least: int, most: int) -> str:
        number = self._random.randint(least, most)
        return _number(number) if self._spoken else str(number)

    def _clock(self) -> str:
        hour, minute = self._random.randint(1, 12), self._random.choice([*range(5, 60, 5), 15, 30, 30, 45])
        return self._in_pairs(hour * 100 + minute) if self._spoken else f"{hour}:{minute:02}"

    def _whole_date(self) -> str:
        """With its year, as people type a date and seldom say one. It could as well be a date of birth."""
        if self._spoken:
            return f"{self.draw('month')} {self.draw('day')}"
        year, month, day = (self._random.randint(*ends) for ends in ((2025, 2035), (1, 12), (1, 28)))
        return self._random.choice(
            [f"{year}-{month:02}-{day:02}", f"{month}/{day}/{year}", f"{self.draw('month')} {day}, {year}"]
        )

    def _year(self, year: int) -> str:
        return _number(year, "year") if self._spoken else str(year)

    def _flight(self) -> str:
        number = self._random.randint(10, self._random.choice([999, 999, 4999]))
        if not self._spoken:
            return str(number)
        return self._in_pairs(number) if self._random.random() < 0.6 else self._dictated(str(number))

    def _in_pairs(self, number: int) -> str:
        hundreds, rest = divmod(number, 100)
        if not hundreds:
            return _number(rest)
        return f"{_number(hundreds)} {'hundred' if not rest else 'oh ' * (rest < 10) + _number(rest)}"

    def _phone(self) -> str:
        digits = str(self._random.randint(2_002_000_000, 9_899_999_999))
        if self._spoken:
            return self._dictated(digits)
        return self._random.choice(["-", " ", ""]).join([digits[:3], digits[3:6], digits[6:]])

    def _reference(self) -> str:
        code = "".join(self._random.choices(_LETTERS + "0123456789" * 2, k=REFERENCE_LENGTH))
        return self._dictated(code) if self._spoken else code.upper()

    def _person(self, list_name: str) -> str:
        # A recogniser can only be taught real words, but the tagger must not count on the lists.
        if not self._spoken and self._random.random() < 0.4:
            return self._name(_invented_name(self._random))
        return self._name(self._random.choice(lexicon.word_list(list_name)))

    def _spelled(self) -> str:
        first, last = self.draw("first"), self.draw("last")
        first_letters, letters = (
            self._dictated(name.lower().replace("'", "")) if self._spoken else "-".join(name.upper())
            for name in (first, last)
        )
        lead = self._random.choice(["", "that's ", "spelled "])
        return self._random.choice(
            [
                letters,
                f"{last} {lead}{letters}",
                f"{first} {last} {lead}{letters}",
                f"{first} {first_letters} {last}",
            ]
        )

    def _dictated(self, characters: str) -> str:
        random = self._random
        zero, style = (
            random.choice(["zero", "oh" if characters.isdigit() else "zero"]),
            random.choice(["plain", "plain", "plain", "radio", "example"]),
        )
        words = []
        for match in re.finditer(r"(.)\1?", characters):
            character = match[1]
            if character.isdigit():
                word = zero if character == "0" else _number(int(character))
            elif style == "radio":
                word = RADIO_ALPHABET[_LETTERS.index(character)].replace("xray", "x ray")
            elif style == "example" and random.random() < 0.5:
                word = f"{character} as in {_EXAMPLE_WORDS[_LETTERS.index(character)]}"
            else:
                word = character
            doubled = len(match[0]) == 2
            words += [random.choice(["double", word]), word] if doubled else [word]
        return " ".join(words)
