"""Letting a caller at a booking only when they can show that it is theirs."""

import hashlib
import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from enum import StrEnum
from typing import TypeVar

import jellyfish
from sqlalchemy import Connection, delete, func, insert, select

from domains.common.locks import lock
from domains.common.tables import failed_tries
from domains.plugin import ActionContext, ActionResult

MAX_TRIES = 5
TRIES_LAST = timedelta(hours=1)
SPELLED_ALIKE = 0.7
TITLES = frozenset({"mr", "mrs", "ms", "miss", "mister", "dr", "doctor", "jr", "junior", "sr", "senior"})

Found = TypeVar("Found")


class Refusal(StrEnum):
    """Neither refusal depends on whether the person exists, so neither gives that away."""

    NO_MATCH = "no_match"
    LOCKED = "locked"


def verify(
    connection: Connection, claims: Sequence[str], now: datetime, find: Callable[[], Found | None]
) -> Found | Refusal:
    """Run `find`, unless one of the claims has failed too often of late, in this call or in others.

    A claim is anything that a guesser would hold fixed while varying the rest, such as
    "air reference K7H39X" or "air name SM0". Failures are written, so the transaction must be committed.
    """
    digests = sorted({hashlib.sha256(claim.encode()).hexdigest() for claim in claims})
    for digest in digests:
        lock(connection, digest)
    expired = failed_tries.c.expires <= int(now.timestamp())
    counts = select(func.count()).where(failed_tries.c.claim.in_(digests), ~expired)
    if max(connection.scalars(counts.group_by(failed_tries.c.claim)), default=0) >= MAX_TRIES:
        return Refusal.LOCKED
    found = find()
    if found is not None:
        return found
    expires = int((now + TRIES_LAST).timestamp())
    connection.execute(delete(failed_tries).where(expired))
    connection.execute(insert(failed_tries), [{"claim": digest, "expires": expires} for digest in digests])
    return Refusal.NO_MATCH


def admit(
    context: ActionContext,
    tried: Mapping[str, str],
    claims: Sequence[str],
    find: Callable[[], Found | None],
    doubts: tuple[str, ...],
) -> Found | ActionResult:
    """What the details that the caller `tried` open, or a refusal that asks anew for one of the `doubts`.

    The prompt `no_match` may say back what was `tried`, which shows a mishearing and gives nothing away.
    """
    ask_again = ActionResult(facts={"tried": dict(tried)}, doubts=doubts)
    if context.facts.get("tried") == tried:
        return ask_again  # The same details cost no second try, and the next doubt is asked for.
    found = verify(context.connection, [*claims, f"call {context.conversation}"], context.now, find)
    if found is Refusal.LOCKED:
        return ActionResult(say="locked", then="hand_over")
    if found is Refusal.NO_MATCH:
        return replace(ask_again, say="no_match")
    return found


def plain_name(name: str) -> str:
    """A name without case, accents, punctuation or titles: "Dr. José O'Neil" is "jose oneil"."""
    letters = re.sub(r"[^\w\s-]", "", unicodedata.normalize("NFKD", name.casefold()))
    return " ".join(word for word in letters.replace("-", " ").split() if word not in TITLES)


def name_key(name: str) -> str:
    """How the first and the last name sound. A recogniser cannot tell Jon Smyth from John Smith."""
    # Metaphone has nothing to say about other scripts, which are compared as written.
    return " ".join(jellyfish.metaphone(word) or word for word in _first_and_last(name))


def same_name(said: str, stored: str) -> bool:
    """True only for names with one `name_key`, so a claim on that key counts every way to say the name."""
    # Metaphone drops vowels, so sound alone would let "Tina Moore" pass for "Tony Meyer".
    return name_key(said) == name_key(stored) != "" and all(
        jellyfish.jaro_similarity(one, other) >= SPELLED_ALIKE
        for one, other in zip(_first_and_last(said), _first_and_last(stored), strict=True)
    )


def _first_and_last(name: str) -> list[str]:
    words = plain_name(name).split()
    return words[:1] + words[1:][-1:]
