"""The doctors and their departments, and what callers call them."""

import functools
from collections import Counter
from dataclasses import dataclass

from sqlalchemy import Connection, select

from domains.common.identity import plain_name
from domains.medical.examples import knowledge
from domains.medical.tables import doctors
from nlu.names import Name, Names


@dataclass(frozen=True, slots=True)
class Doctor:
    id: str
    name: str
    department: str

    @property
    def title(self) -> str:
        return f"Dr. {self.name}"

    @property
    def surname(self) -> str:
        return self.name.split()[-1]


def staff(connection: Connection, department: str | None = None, doctor: str | None = None) -> list[Doctor]:
    """The doctors who take appointments: the one named, or else the department's, or else all."""
    query = select(doctors.c.id, doctors.c.name, doctors.c.department).where(doctors.c.active)
    if doctor:
        query = query.where(doctors.c.id == doctor)
    elif department:
        query = query.where(doctors.c.department == department)
    return [Doctor(*row) for row in connection.execute(query.order_by(doctors.c.id))]


def departments(connection: Connection) -> list[str]:
    return sorted(connection.scalars(select(doctors.c.department).where(doctors.c.active).distinct()))


def department_forms(key: str) -> tuple[str, ...]:
    forms = knowledge("departments").get(key, [key.replace("_", " ")])
    return *forms, *(f"{form}s" for form in forms if form.endswith(("ist", "ian", "doctor", "practitioner")))


def department_name(key: str) -> str:
    return department_forms(key)[0]


@functools.lru_cache(maxsize=1024)  # A file names the same few departments on every row.
def department_key(written: str) -> str:
    """The key for a department as a spreadsheet names it: "Ear, Nose & Throat" is `ent`."""

    def slug(name: str) -> str:
        words = plain_name(name.replace("&", " and ").replace("_", " ").replace("/", " ")).split()
        return "_".join(word for word in words if word not in ("department", "dept", "of"))

    known = (key for key, forms in knowledge("departments").items() if slug(written) in map(slug, forms))
    return next(known, slug(written))


def names(connection: Connection) -> Names:
    everyone = staff(connection)
    served = {doctor.department for doctor in everyone}
    surnames = Counter(doctor.surname for doctor in everyone)

    def doctor_forms(doctor: Doctor) -> tuple[str, ...]:
        where = f"in {department_name(doctor.department)}"
        if surnames[doctor.surname] == 1:
            return doctor.title, doctor.name, doctor.surname
        return f"{doctor.title} {where}", doctor.name, doctor.surname, f"{doctor.surname} {where}"

    return {
        "doctor": [Name(doctor.id, doctor_forms(doctor)) for doctor in everyone],
        "department": [
            Name(key if key in served else None, department_forms(key))
            for key in sorted({*served, *knowledge("departments")})
        ],
    }
