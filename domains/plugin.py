"""The Python side of a domain: what its plugin.py provides, and what its functions are given."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any
from zoneinfo import ZoneInfo

from sqlalchemy import Connection

from asr.lattice import Lattice
from dialogue.actions import ActionResult, Facts, Offer, Summary
from dialogue.events import Alarm
from domains.common.importing import Importer
from nlu.interpretation import Interpretation, Value
from nlu.names import Name, Names
from store.erasure import Person

if TYPE_CHECKING:
    from fastapi import APIRouter

    from nlu.encoder import Encoder

__all__ = ["Action", "ActionContext", "ActionResult", "Alarm", "Name", "Offer", "Plugin", "Site", "Summary"]


@dataclass(frozen=True, slots=True)
class Site:
    """The installation that a domain serves."""

    time_zone: ZoneInfo
    encoder: "Encoder"
    cache_dir: Path
    emergency_number: str = "911"
    crisis_number: str = "988"
    staffed_number: str | None = None
    staffed_hours: str = "08:00-18:00"


@dataclass(frozen=True, slots=True)
class ActionContext:
    connection: Connection
    """The turn's one transaction. An action never commits."""
    site: Site
    now: datetime
    """With the site's time zone."""
    conversation: str = ""
    slots: Mapping[str, Any] = field(default_factory=dict)
    """Those of the step's `uses` that are filled; for a write, all of the task's."""
    facts: Facts = field(default_factory=dict)
    """What this step and those before it have found. A choice holds its offer's fields and values."""
    heard: str = ""
    offers: tuple[Offer, ...] = ()
    key: str = ""
    """An idempotency key: the same whenever this very request is tried again, and otherwise unique."""


Action = Callable[[ActionContext], ActionResult]


@dataclass(frozen=True)
class Plugin:
    """A domain's plugin.py holds one of these, named `plugin`. Every part is optional."""

    actions: Mapping[str, Action] = field(default_factory=dict)
    names: Callable[[Connection], Names] = lambda connection: {}
    """The lists that slots draw on, beyond those in domain.yaml."""
    likely_values: Callable[[Connection, Site], Mapping[str, Sequence[str]]] = lambda connection, site: {}
    """Words for the placeholders of `often_said`, likeliest first. They go to disk, so never a caller's."""
    prepare: Callable[[Connection, Site], None] = lambda connection, site: None
    """Run at each start, on a connection that may write: makes tables, or seeds demo data."""
    is_demo: Callable[[Connection], bool] = lambda connection: False
    guard: Callable[[Lattice, Site], Alarm | None] | None = None
    """Reads every turn before anything else does, and must work without the database."""
    time_zone: Callable[[Connection, Mapping[str, Value]], ZoneInfo | None] = lambda connection, slots: None
    """Whose day "today" is, given the slots so far, where that is not the site's."""
    needs_second_opinion: Callable[[str | None, Interpretation], bool] = lambda asking, heard: False
    """Whether a turn needs the open-vocabulary recogniser, beyond rejected turns, names and free text."""
    importers: Mapping[str, Importer] = field(default_factory=dict)
    """By the KIND of `voxdesk import`."""
    routes: "APIRouter | None" = None
    """Served to the operator under /v1/domains/NAME."""
    erase: Callable[[Connection, Person], list[str]] | None = None
    """Removes what is held about a person, and returns the references of their bookings."""
