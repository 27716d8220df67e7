"""Where a turn is plainly the answer to the question, that settles it, whatever the tagger made of it."""

import re
from collections.abc import Mapping, Sequence

from nlu.slots import lexicon
from nlu.slots.lessons import Tag
from nlu.slots.units import PERSON, Unit, is_list
from nlu.slots.values.people import TITLES

_LEAD_IN = re.compile(
    r"(?:(?:yes|yeah|sure|okay|ok|oh|well|so|the) )*(?:(?:my )?(?:full )?name(?:'s| is) )?"
    r"(?:(?:it's|it is|that's|this is|i'm|i am|just|under|for|use|try) )?(?:the )?"
)
_SIGN_OFFS = frozenset(["please", "thanks", "here", "speaking", "again", "sorry", "yes", "no", "okay"])
_LONGEST_NAME = 3
_CONFIDENCE = 0.95


def bare_extent(units: Sequence[Unit]) -> tuple[int, int]:
    """The first and end of the units that are all of the turn but for "it's" and "please"."""
    lead_in = _LEAD_IN.match("".join([f"{unit.word} " for unit in units[:8]]))
    first, end = lead_in[0].count(" ") if lead_in else 0, len(units)
    while end > first and units[end - 1].word in _SIGN_OFFS:
        end -= 1
    return first, end


def plain_answer(units: Sequence[Unit], slot: str, type_name: str, tags: Sequence[Tag]) -> Tag | None:
    """The bare extent of the turn, if it can be the slot's value."""
    first, end = bare_extent(units)
    answer = units[first:end]
    if type_name == PERSON:
        introduced = any(unit.word in ("name", "name's") for unit in units[:first])
        fits = _is_name(answer, introduced or any(tag.slot == slot for tag in tags))
    else:
        # A doubtful mention, such as "first" when a date was asked for, is the tagger's to weigh.
        mention = answer[0].mentions.get(type_name) if len(answer) == 1 else None
        fits = mention is not None and (mention.sure or not tags or answer[0].text.isdigit())
    return Tag(slot, first, end, _CONFIDENCE) if fits else None


def without_second_person(
    units: Sequence[Unit], tags: Sequence[Tag], slot_types: Mapping[str, str]
) -> list[Tag]:
    """Of "Maria Lopez and Juan Lopez", a slot holds the first. A spelling or a last name still adds to it."""
    for tag in (tag for tag in tags if slot_types[tag.slot] == PERSON):
        cut = next((at for at in range(tag.first + 2, len(units)) if units[at].word == "and"), None)
        adds = any(PERSON in unit.mentions or unit.word in ("name", "surname") for unit in units[tag.first :])
        if cut is not None and cut <= tag.end and not adds:
            others = [other for other in tags if other.slot != tag.slot or other.first < tag.first]
            return sorted([*others, tag._replace(end=cut)], key=lambda each: each.first)
    return list(tags)


def with_whole_names(units: Sequence[Unit], tags: Sequence[Tag], slot_types: Mapping[str, str]) -> list[Tag]:
    """A name takes in the capitalised words beside it, which the tagger may know only as everyday ones."""
    if all(slot_types[tag.slot] != PERSON for tag in tags):
        return list(tags)
    tagged = {at for tag in tags for at in range(tag.first, tag.end)}
    loose = {
        at
        for at, unit in enumerate(units)
        if at not in tagged and not unit.mentions and unit.tokens[0].capitalised
    }

    def widened(tag: Tag) -> Tag:
        first, end = tag.first, tag.end
        while first - 1 in loose and not units[first].tokens[0].after_break:
            first -= 1
        while end in loose and not units[end].tokens[0].after_break:
            end += 1
        return Tag(tag.slot, first, end, tag.confidence)

    # In "Book It For Maria Lopez Please", capitals mark nothing.
    capitals_tell = any(unit.tokens[0].written.islower() for unit in units)
    return [widened(tag) if capitals_tell and slot_types[tag.slot] == PERSON else tag for tag in tags]


def _is_name(answer: Sequence[Unit], holds_name: bool) -> bool:
    tokens = [token for unit in answer for token in unit.tokens]
    if not 0 < len(tokens) <= _LONGEST_NAME or tokens[0].text in TITLES:
        return False
    if all(token.text in lexicon.people() for token in tokens):
        return True  # Even if a doctor or a city has the same name.
    # Two names of places with nothing between them are a person, when a person was asked for: Austin Dallas.
    begins_as_name = tokens[0].text in lexicon.people() or any(map(is_list, answer[0].mentions))
    if begins_as_name and len(answer) == len(tokens) > 1 and all(token.may_be_name for token in tokens):
        return True
    # A surname may be any word at all: Nora Early, Joe Friday.
    name_like = all(token.may_be_name for token in tokens[:-1] or tokens)
    in_capitals = len(tokens) > 1 and all(token.written.istitle() for token in tokens)
    return holds_name and (name_like or in_capitals) and tokens[-1].text.isalpha()
