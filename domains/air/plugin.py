"""Plugs the airline's desk into the server."""

from collections.abc import Mapping
from zoneinfo import ZoneInfo

from sqlalchemy import Connection, select

from domains.air import demo, enquiries, importers, managing, selling, tables
from domains.air.ledger import erase_person
from domains.air.likely import likely_values
from domains.air.names import names_for
from domains.air.routes import router
from domains.air.timetable import Timetable
from domains.common.datasets import is_demo
from domains.common.whole_names import complete_name
from domains.plugin import Plugin
from nlu.interpretation import Value

_ACTIONS = (
    complete_name,
    selling.check_request,
    selling.find_outbound,
    selling.find_return,
    selling.quote,
    selling.book,
    managing.identify,
    managing.describe,
    managing.check_open,
    managing.cancel,
    managing.plan_change,
    managing.find_new_outbound,
    managing.check_return,
    managing.find_new_return,
    managing.quote_change,
    managing.change,
    enquiries.flight_times,
    enquiries.offer_details,
    enquiries.offer_price,
)


def _origin_zone(connection: Connection, slots: Mapping[str, Value]) -> ZoneInfo | None:
    if "origin" not in slots:
        return None
    airport, origin = tables.airports.c, slots["origin"]
    zone = connection.scalar(
        select(airport.time_zone).where((airport.code == origin) | (airport.metro == origin))
    )
    return ZoneInfo(zone) if zone else None


plugin = Plugin(
    actions={action.__name__: action for action in _ACTIONS}
    | {f"tell_{topic}": enquiries.policy(topic) for topic in enquiries.TOPICS},
    names=lambda connection: names_for(*Timetable(connection).served()),
    likely_values=likely_values,
    prepare=lambda connection, site: demo.prepare(connection),
    is_demo=lambda connection: is_demo(connection, tables.DOMAIN),
    time_zone=_origin_zone,
    importers={"flights": importers.import_flights, "policies": importers.import_policies},
    routes=router,
    erase=erase_person,
)
