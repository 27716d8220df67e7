"""Deleting a conversation, or everything that is held on a person."""

from datetime import date
from typing import Self

import phonenumbers
from fastapi import APIRouter
from pydantic import BaseModel, Field, field_validator, model_validator

from nlu.interpretation import phone_value
from server.api.access import AuditedFilter, CurrentVisit, OpenedConversation
from server.retention import delete_recordings
from store import erasure

router = APIRouter(prefix="/v1", tags=["Privacy"])


class Subject(BaseModel):
    """In a body, since a URL ends up in logs."""

    name: str = Field(max_length=200, pattern=r"\w", examples=["Maria Lopez"])
    phone: str | None = Field(None, max_length=40, examples=["617-555-0142"])
    birth_date: date | None = None
    reference: str | None = Field(None, max_length=40)

    @field_validator("phone")
    @classmethod
    def _as_stored(cls, written: str | None) -> str | None:
        """A US number is stored as ten digits, and any other with a plus and its country's code."""
        if not written:
            return None
        try:
            number = phonenumbers.parse(written, "US")
        except phonenumbers.NumberParseException:
            raise ValueError("This is not a phone number") from None
        return phone_value(phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.E164))

    @model_validator(mode="after")
    def _is_one_person(self) -> Self:
        if not (self.phone or self.birth_date or self.reference):
            raise ValueError("A name may be a namesake's too: add `phone`, `birth_date` or `reference`")
        return self


class Erased(BaseModel):
    conversations: int
    bookings: list[str] = Field(description="Their references.")


@router.delete("/conversations/{conversation_id}", status_code=204)
def delete_conversation(opened: OpenedConversation, visit: CurrentVisit) -> None:
    """Deletes its turns, slots, call-back and recordings. A booking that it made stays."""
    with visit.desk.database.write() as connection:
        erasure.delete_conversations(connection, [opened])
        delete_recordings(visit.desk.settings, [opened])
    visit.desk.database.empty_log()


@router.post("/erasures")
def erase_person(subject: Subject, domain: AuditedFilter, visit: CurrentVisit) -> Erased:
    """Deletes a person's bookings, conversations, call-backs and recordings, all or nothing."""
    person = erasure.Person(**subject.model_dump())
    staffed = [visit.staffed(domain)] if domain else visit.desk.domains.values()
    ids: list[str] = []
    references: list[str] = []
    with visit.desk.database.write() as connection:
        for each in staffed:
            erase = each.domain.plugin.erase
            erased = erase(connection, person) if erase else []
            ids += erasure.forget(connection, each.domain.name, person, erased)
            references += erased
        delete_recordings(visit.desk.settings, ids)
    visit.desk.database.empty_log()
    return Erased(conversations=len(ids), bookings=references)
