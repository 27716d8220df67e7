"""A domain made ready to take calls: trained, and knowing the names that its tables hold now."""

import threading
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime

from sqlalchemy import Connection

from asr.lattice import Lattice
from asr.phrases import Phrases
from dialogue.events import Alarm
from dialogue.spec import Spec
from domains.common import datasets
from domains.faults import DomainError
from domains.loader import Domain, load_domain
from domains.plugin import Site
from nlu.examples import CorpusError
from nlu.slots.units import TEXT
from nlu.slots.values.dictation import RADIO_ALPHABET
from nlu.understander import Understander, load_or_train
from server.errors import RefusedError, SetupError
from server.examples import with_examples
from store import examples
from store.database import Database


@dataclass(frozen=True)
class StaffedDomain:
    domain: Domain
    site: Site
    spec: Spec
    understander: Understander
    demo: bool
    revision: int
    """Of the imported data that the names came from."""
    _phrases: dict[str | None, Phrases] = field(default_factory=dict, init=False)

    def phrases(self, asking: str | None) -> Phrases:
        """What a recogniser should listen for after this question."""
        if asking not in self._phrases:
            answers = self.understander.answers(asking)
            # Questions with no answers of their own share one recogniser.
            key = f"{self.domain.name} {self.revision} {asking if answers else None}"
            free_speech = TEXT in self.understander.language.slot_types.values()
            self._phrases[asking] = Phrases(
                key, self.understander.phrases(), answers, RADIO_ALPHABET, free_speech
            )
        return self._phrases[asking]

    def alarm(self, heard: Lattice) -> Alarm | None:
        guard = self.domain.plugin.guard
        return guard(heard, self.site) if guard else None

    def now(self) -> datetime:
        return datetime.now(self.site.time_zone)


class Staff:
    """The domains that a server runs."""

    def __init__(self, names_or_folders: list[str], site: Site, database: Database) -> None:
        staffed = (_staff(name, site, database) for name in names_or_folders)
        self._domains = {each.domain.name: each for each in staffed}
        self._renaming = threading.Lock()

    @property
    def domains(self) -> Mapping[str, StaffedDomain]:
        return self._domains

    def named(self, name: str) -> StaffedDomain:
        if name not in self._domains:
            known = ", ".join(self._domains)
            raise RefusedError(404, "unknown_domain", f"there is no domain {name[:50]!r}; there is {known}")
        return self._domains[name]

    def up_to_date(self, name: str, connection: Connection) -> StaffedDomain:
        """The domain, with the names of any import since the last turn, by this process or another."""
        known = self.named(name).revision
        if (revision := datasets.revision(connection, name)) > known:
            with self._renaming:
                if revision > (old := self._domains[name]).revision:
                    names = old.domain.names(connection)
                    self._domains[name] = replace(
                        old,
                        spec=old.domain.spec_at(old.site, names),
                        understander=old.understander.with_names(names),
                        demo=old.domain.plugin.is_demo(connection),
                        revision=revision,
                    )
        return self._domains[name]


def _staff(name_or_folder: str, site: Site, database: Database) -> StaffedDomain:
    try:
        domain = load_domain(name_or_folder)
        with database.write() as connection:
            domain.plugin.prepare(connection, site)
            names = domain.names(connection)
            demo, revision = domain.plugin.is_demo(connection), datasets.revision(connection, domain.name)
            language = with_examples(domain.language, examples.of_domain(connection, domain.name))
        understander = load_or_train(language, names, site.encoder, site.cache_dir)
    except (DomainError, CorpusError) as error:
        raise SetupError(str(error)) from error
    return StaffedDomain(domain, site, domain.spec_at(site, names), understander, demo, revision)
