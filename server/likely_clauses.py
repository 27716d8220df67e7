"""The sentences that the desks are likely to say, worked out without reference to any caller."""

import random
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date, timedelta

from sqlalchemy import Connection

from dialogue.spec import Spec
from dialogue.templates import placeholders
from dialogue.wording import Wording, worded
from server.desk.staffing import StaffedDomain

_DAYS_AHEAD = 100
_DAYTIME_FIRST = (*range(6, 24), *range(6))
_PRICES = (*range(100, 700), *range(50, 100))
_MOST_LISTED = 300
# Workers share one folder. If all went in the same order, they would make each sentence at the same moment.
_SHUFFLED_PLACES = 20


def likely_clauses(domains: Iterable[StaffedDomain], connection: Connection) -> list[str]:
    """The fixed sentences, and those of `often_said` with each likely value. The likeliest come first."""
    places: dict[str, float] = {}
    for staffed in domains:
        domain, site = staffed.domain, staffed.site
        spec = domain.spec_at(site, domain.names(connection))
        values = _likely_values(spec, staffed.now().date(), domain.plugin.likely_values(connection, site))
        places |= dict.fromkeys(spec.fixed_clauses(), 0)
        for template in spec.often_said:
            for place, clause in enumerate(_clauses(spec, template, values)):
                places.setdefault(clause, place + random.uniform(0, _SHUFFLED_PLACES))
    return sorted(places, key=places.__getitem__)


def _likely_values(spec: Spec, today: date, own: Mapping[str, Sequence[str]]) -> dict[str, list[str]]:
    """By placeholder, as they are said."""
    values: dict[str, Iterable[object]] = {
        **{kind: list(names)[:_MOST_LISTED] for kind, names in spec.names.items()},
        "date": (today + timedelta(days) for days in range(_DAYS_AHEAD)),
        "time": (f"{hour:02}:{minute:02}" for hour in _DAYTIME_FIRST for minute in range(0, 60, 5)),
        "money": _PRICES,
    }
    return {
        **{name: [constant] for name, constant in spec.constants.items()},
        **{kind: [worded(spec, value, kind) for value in each] for kind, each in values.items()},
        **{name: list(dict.fromkeys(words))[:_MOST_LISTED] for name, words in own.items()},
    }


def _clauses(spec: Spec, template: str, values: Mapping[str, list[str]]) -> Iterator[str]:
    name = next((name for name, _ in placeholders(template)), None)
    for facts in [{name: words} for words in values.get(name, ())] if name else [{}]:
        yield from (clause.text for clause in Wording(spec, {}, facts, personal=()).clauses(template))
