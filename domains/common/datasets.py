"""Whether a desk runs on demo data or on the operator's own. It is never both."""

from collections.abc import Callable

from sqlalchemy import Connection, bindparam, insert, select, update

from domains.common.locks import lock
from domains.common.tables import datasets

# Built once, since every turn asks, and building a statement costs more than running it.
_IS_DEMO = select(datasets.c.demo).where(datasets.c.domain == bindparam("domain"))
_REVISION = select(datasets.c.revision).where(datasets.c.domain == bindparam("domain"))


def is_demo(connection: Connection, domain: str) -> bool:
    return bool(connection.scalar(_IS_DEMO, {"domain": domain}))


def revision(connection: Connection, domain: str) -> int:
    """A number that grows with every import, so that a running worker knows when to reload names."""
    return connection.scalar(_REVISION, {"domain": domain}) or 0


def seed_once(connection: Connection, domain: str, seed: Callable[[], None]) -> None:
    """Write the demo data, unless the desk has data already. Several workers may start at once."""
    lock(connection, _subject(domain))
    if not revision(connection, domain):
        seed()
        connection.execute(insert(datasets).values(domain=domain, demo=True, revision=1))


def begin_import(connection: Connection, domain: str) -> bool:
    """Mark the desk's data as the operator's. True if the importer must now retire all demo data."""
    lock(connection, _subject(domain))
    was_demo, last = is_demo(connection, domain), revision(connection, domain)
    statement = update(datasets).where(datasets.c.domain == domain) if last else insert(datasets)
    connection.execute(statement.values(domain=domain, demo=False, revision=last + 1))
    return was_demo


def hold_imports(connection: Connection, domain: str) -> None:
    """Call before booking: an import under way finishes first, and a later one sees the booking."""
    lock(connection, _subject(domain), shared=True)


def _subject(domain: str) -> str:
    return f"dataset {domain}"
