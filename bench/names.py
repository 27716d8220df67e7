"""Callers' names over a telephone line, with and without weighing them against the lists of names.

    python -m bench.names [--count 60] [--tuning]

Each caller says the name, then spells the last name, then spells both or uses the radio alphabet.
"""

import math
from collections import Counter
from dataclasses import replace
from datetime import datetime
from random import Random

import typer

from asr.lattice import Lattice
from bench.callers import RADIO_WORDS
from bench.dialogues import telephone
from domains.common.identity import same_name
from nlu.interpretation import Discourse, SlotValue
from nlu.people.name_lists import NameList, name_lists
from nlu.understander import Understander
from server.cli.domain_tools import trial_desk

UNLISTED_EVERY = 6
"""About as many people in the census have a last name that the list lacks."""


def _drawn(names: NameList, chance: Random) -> str:
    shares = [math.exp(-rarity) for rarity in names.rarities.values()]
    return chance.choices(list(names.rarities), shares)[0]


def _unlisted(names: NameList, chance: Random) -> str:
    while (name := _drawn(names, chance)[:4] + _drawn(names, chance)[-3:]) in names.rarities:
        pass
    return name


def _tries(first: str, last: str, number: int) -> list[str]:
    letters, radio = ", ".join(last.upper()), ", ".join(RADIO_WORDS[letter] for letter in last.upper())
    both = f"First name {', '.join(first.upper())}. Last name {letters}."
    return [f"{first} {last}.", f"{first}, {letters}.", both if number % 2 else f"{first}, {radio}."]


def _tries_needed(understander: Understander, name: str, lattices: list[Lattice]) -> float:
    earlier: list[SlotValue] = []
    for tries, lattice in enumerate(lattices, 1):
        discourse = Discourse(
            datetime.now(),
            "name",
            turned_down={"name": tuple(str(each.value) for each in earlier)},
            heard_as={"name": tuple(each.text for each in earlier)} if earlier else {},
        )
        if heard := understander.interpret(lattice, discourse).slot("name"):
            if same_name(str(heard.value), name):
                return tries
            earlier.append(heard)
    return math.inf


def main(count: int = 60, tuning: bool = False) -> None:
    chance, (first_names, last_names) = Random(int(tuning)), name_lists()
    right: Counter[tuple[bool, bool, int]] = Counter()
    with trial_desk("air") as desk:
        line, understander = telephone(desk, "air"), desk.domains["air"].understander
        for number in range(count):
            # Callers take the three voices in turn, and each voice gets its share of unlisted names.
            is_listed = number // 3 % UNLISTED_EVERY > 0
            first = _drawn(first_names, chance).title()
            last = (_drawn if is_listed else _unlisted)(last_names, chance).title()
            lattices = [line(text, "name", number) for text in _tries(first, last, number)]
            right[is_listed, False, 0] += 1
            for weighed in (False, True):
                # What is typed is taken as it stands.
                heard = [replace(lattice, typed=not weighed) for lattice in lattices]
                needed = _tries_needed(understander, f"{first} {last}", heard)
                right.update((is_listed, weighed, tries) for tries in (1, 2, 3) if needed <= tries)
    for is_listed, title in ((True, "listed"), (False, "unlisted")):
        print(f"{right[is_listed, False, 0]} {title} last names, right by the first, second and third try")
        for weighed, way in ((False, "as heard"), (True, "weighed")):
            print(f"  {way}: {[right[is_listed, weighed, tries] for tries in (1, 2, 3)]}")


if __name__ == "__main__":
    typer.run(main)
