"""The hospital's desk, as the server loads it."""

from pathlib import Path

from sqlalchemy import Connection

from asr.lattice import Lattice
from domains.common import datasets
from domains.common.spreadsheet import read_rows
from domains.common.whole_names import complete_name
from domains.medical import appointments, directory, faq, guard, importers, triage
from domains.medical.actions import advice, booking, changes, information, search
from domains.medical.examples import cached_vectors
from domains.medical.likely import likely_values
from domains.medical.routes import router
from domains.medical.tables import DOMAIN
from domains.plugin import Plugin, Site
from nlu.interpretation import Interpretation

DEMO = Path(__file__).with_name("demo")
CLOSED_ANSWER_WORDS = 3


def prepare(connection: Connection, site: Site) -> None:
    def seed() -> None:
        rows = read_rows(DEMO / "doctors.csv", importers.DOCTOR_HEADINGS)
        importers.store_doctors(connection, *importers.read_doctors(rows))
        entries = importers.read_faq(DEMO / "faq.csv")
        questions = [question for entry in entries for question in entry.questions]
        vectors = cached_vectors(questions, site.encoder, site.cache_dir)
        faq.replace_all(connection, entries, vectors, site.encoder)

    datasets.seed_once(connection, DOMAIN, seed)
    faq.refresh_vectors(connection, site.encoder)
    # The first caller must not be the one who waits for these.
    faq.index(connection)
    guard.guard(Lattice.from_text("a mispeled word"), site)
    triage.recognise("hello", site)


def needs_second_opinion(asking: str | None, heard: Interpretation) -> bool:
    """An emergency may hide wherever a caller speaks freely, and be bent into the desk's own phrases."""
    is_free = asking in (None, "department", "screening", "duration")
    is_short_and_sure = len(heard.text.split()) <= CLOSED_ANSWER_WORDS and heard.confidence >= 0.9
    return "<unk>" in heard.text or (is_free and not is_short_and_sure)


plugin = Plugin(
    actions={
        "notice_symptoms": advice.notice_symptoms,
        "advise": advice.advise,
        "settle_doctor": search.settle_doctor,
        "find_times": search.find_times,
        "settle_day": search.settle_day,
        "find_new_times": search.find_new_times,
        "complete_name": complete_name,
        "check_patient": booking.check_patient,
        "book": booking.book,
        "identify": changes.identify,
        "look_up": changes.look_up,
        "move": changes.move,
        "cancel": changes.cancel,
        "list_departments": information.list_departments,
        "list_doctors": information.list_doctors,
        "tell_hours": information.tell_hours,
        "tell_location": information.tell_location,
        "answer": information.answer,
        "refer_to_staff": information.refer_to_staff,
        "make_sense": information.make_sense,
    },
    names=directory.names,
    likely_values=likely_values,
    prepare=prepare,
    is_demo=lambda connection: datasets.is_demo(connection, DOMAIN),
    guard=guard.guard,
    needs_second_opinion=needs_second_opinion,
    importers={"doctors": importers.import_doctors, "faq": importers.import_faq},
    routes=router,
    erase=appointments.erase,
)
