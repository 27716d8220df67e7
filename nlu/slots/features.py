"""What the tagger is told about each unit of a sentence."""

import re
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from nlu.slots import lexicon
from nlu.slots.units import Unit

# No feature looks further than these, so tagging is linear in a sentence's length.
_FAR_LEFT, _NEAR_LEFT, _FAR_RIGHT = 10, 4, 4
_ARTICLES = ("the", "a", "an")


@dataclass(slots=True, eq=False)
class _Look:
    """What a unit shows of itself, and to its neighbours."""

    head: str
    """The word; or for a mention its types, so that nothing is learned of one name that is not of all."""
    kind: str
    """The types of a mention, or what sort of word it is."""
    cluster: str
    verb: str | None = None
    own: tuple[str, ...] = ()
    types: tuple[str, ...] = ()
    """What it may be a value of."""
    from_left: str = ""
    from_right: str = ""
    cluster_from_left: str = ""

    def __post_init__(self) -> None:
        stem = self.verb or self.head
        self.from_left, self.from_right, self.cluster_from_left = f"<{stem}", f">{stem}", f"<<{self.cluster}"


_START, _END = _Look("^", "^", "^"), _Look("$", "$", "$")


def features(
    units: Sequence[Unit], asking: str | None, wanted: Container[int], families: Mapping[str, str]
) -> Iterator[list[str]]:
    """The features of each unit whose index is wanted. `families` says what free-text words mostly name."""
    looks = [*[_look(unit, families) for unit in units], _END, _END]
    # Articles are left out of what has been passed, so that "back on the 9th" looks like "back on Friday".
    passed = [_START] * 3
    verbs = [_START] * 2
    from_left: list[str] = []
    clusters_from_left: list[str] = []
    from_right = [look.from_right for look in looks[:-2]]
    last_of_type: dict[str, int] = {}
    for at, unit in enumerate(units):
        look = looks[at]
        if at in wanted:
            left = passed[-1]
            row = [
                *_before(look, left, passed[-2], passed[-3]),
                *_after(left, look, looks[at + 1], looks[at + 2]),
                *from_left[-_FAR_LEFT:],
                *clusters_from_left[-_NEAR_LEFT:],
                *from_right[at + 1 : at + 1 + _FAR_RIGHT],
                *_governing(verbs[-1], verbs[-2], left),
            ]
            for name in look.types:
                # A second place in a sentence has neither the role of the first, nor the words that gave it.
                earlier = last_of_type.get(name)
                since = passed[max(earlier or 3, len(passed) - 6) :]
                row += _role_behind(name, passed[earlier - 1] if earlier else None, *since)
                row += _role_ahead(name, asking, *looks[at + 1 : at + 4])
                last_of_type[name] = len(passed)
            if asking:
                row += (f"? {asking} {look.kind}", f"?-1 {asking} {passed[-1].head} {look.kind}")
            if unit.tokens[0].capitalised:
                row.append("capital")
            if unit.tokens[0].glued:
                row.append("glued")
            if looks[at - 1].head in _ARTICLES:
                row.append(f"article {looks[at - 1].head}")
            if at + 1 not in wanted:
                row.append("before a plain word")
            yield row
        if look.head not in _ARTICLES:
            passed.append(look)
            from_left.append(look.from_left)
            clusters_from_left.append(look.cluster_from_left)
        if look.verb:
            verbs.append(look)


# A turn's hypotheses have most of their words in common, and so most of these.
@lru_cache(maxsize=2048)
def _before(look: _Look, left: _Look, left2: _Look, left3: _Look) -> tuple[str, ...]:
    return (
        *look.own,
        f"-1 {left.head}",
        f"-2 {left2.head}",
        f"-3 {left3.head}",
        f"-2-1 {left2.head} {left.head}",
        f"-10 {left.head} {look.head}",
        f"-1 kind {left.head} {look.kind}",
        f"-1 cluster {left.cluster}",
    )


@lru_cache(maxsize=2048)
def _after(left: _Look, look: _Look, right: _Look, right2: _Look) -> tuple[str, ...]:
    return (
        f"+1 {right.head}",
        f"+2 {right2.head}",
        f"+1 stem {right.verb or right.head.removesuffix('s')}",
        f"+1+2 {right.head} {right2.head}",
        f"0+1 {look.head} {right.head}",
        f"kind +1 {look.kind} {right.head}",
        f"+1 cluster {right.cluster}",
        f"kinds {left.kind} {look.kind} {right.kind}",
    )


@lru_cache(maxsize=2048)
def _governing(verb: _Look, earlier_verb: _Look, left: _Look) -> tuple[str, ...]:
    """However far back it is, the last verb tells leaving from arriving."""
    return (
        f"verb {verb.verb}",
        f"verb cluster {verb.cluster}",
        f"verb before {earlier_verb.verb}",
        f"verb -1 {verb.verb} {left.head}",
    )


@lru_cache(maxsize=2048)
def _role_behind(type_name: str, earlier_lead: _Look | None, *since: _Look) -> tuple[str, ...]:
    place = f"again {type_name} {earlier_lead.head}" if earlier_lead else f"first {type_name}"
    return place, *[type_name + each.from_left for each in since]


@lru_cache(maxsize=2048)
def _role_ahead(type_name: str, asking: str | None, *ahead: _Look) -> tuple[str, ...]:
    return f"? {asking} {type_name}", *[type_name + each.from_right for each in ahead]


def _look(unit: Unit, families: Mapping[str, str]) -> _Look:
    if not unit.mentions:
        return _word_look(unit.word, families.get(unit.word))
    types = tuple([(name, mention.sure) for name, mention in unit.mentions.items()])
    return _mention_look(types, unit.word)


@lru_cache(maxsize=4096)
def _mention_look(types: tuple[tuple[str, bool], ...], word: str) -> _Look:
    sure = [name for name, is_sure in types if is_sure]
    kind = f"{{{' '.join(sure or [f'{name}?' for name, _ in types])}}}"
    own = [kind, *(f"is {name}" for name in sure), *(f"may be {name}" for name, _ in types)]
    if not sure or lexicon.is_ordinary(word) or word in lexicon.people():
        own += (f"word {word}", f"{kind} {word}", f"{kind} {_word_kind(word)}")
    return _Look(kind, kind, kind, None, tuple(own), tuple(name for name, _ in types))


@lru_cache(maxsize=8192)
def _word_look(word: str, family: str | None) -> _Look:
    kind, clusters = _word_kind(word), lexicon.clusters(word)
    own = [f"word {word}", f"kind {kind}", f"ends {word[-3:]}", f"begins {word[:3]}"]
    own += (f"cluster{level} {cluster}" for level, cluster in enumerate(clusters))
    own += (f"topic {topic}" for topic in lexicon.topics(word))
    if family:
        name = f"[{family}]"
        return _Look(name, name, name, None, (*own, name), (name,))
    return _Look(word, kind, clusters[-1] if clusters else kind, lexicon.verb_stem(word), tuple(own))


def _word_kind(word: str) -> str:
    if not word[0].isalpha():
        return re.sub(r"\d", "0", word)[:6]
    origin = "ordinary" if lexicon.is_ordinary(word) else "proper" if lexicon.is_known(word) else "unknown"
    size = len(word) if len(word) == 1 or (origin != "ordinary" and len(word) <= 3) else ""
    return f"{origin}{size}{' person' if word in lexicon.people() else ''}"
