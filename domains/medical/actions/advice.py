"""From symptoms to a department, by way of a question about warning signs, age or how long it has lasted."""

import re
from dataclasses import asdict, dataclass, field, replace

from domains.medical import age, directory, guard, triage, wording
from domains.plugin import ActionContext, ActionResult

GENERAL = "general_medicine"
CHILDREN = "pediatrics"
SEE_ANYTHING = (GENERAL, CHILDREN, "urgent_care")
LASTING_DAYS = 21
ANY_WARNING_SIGN = (
    "Could anyone be in danger right now, as with chest pain, trouble breathing, heavy bleeding, "
    "collapse, poisoning or a bad injury?"
)
_FEVER = re.compile(r"\b(?:fever\w*|temperature|burning up|hot)\b")
_DAYS_IN = {"Y": 365, "M": 30, "W": 7, "D": 1}


@dataclass
class Case:
    """What `advise` has made of the call so far. It is kept between turns as the fact `case`."""

    complaint: str | None = None
    screening: str | None = None
    child: bool | None = False
    """None while it could be either."""
    asked: list[str] = field(default_factory=list)
    awaiting_answer: bool = False
    suggested: str | None = None
    """The department that the desk put in the slot, as against one that the caller chose."""
    advised: str | None = None
    """The department that the caller was last told of."""


def notice_symptoms(context: ActionContext) -> ActionResult:
    """Hear the complaint in "I need an appointment for my knee", whatever act that was taken for."""
    heard, facts = context.heard, {"listened": True}
    is_first_turn = not context.slots and not context.facts
    if "symptoms" in context.slots:
        return ActionResult(facts=facts)
    if guard.doubt(heard, context.site) or (is_first_turn and triage.recognise(heard, context.site)):
        return ActionResult(slots={"symptoms": heard}, facts=facts)
    if is_first_turn and age.is_child(wording.normalised(heard)) and CHILDREN in _served(context):
        return ActionResult(say="suggest", slots={"department": CHILDREN}, facts=facts)
    return ActionResult(facts=facts)


def advise(context: ActionContext) -> ActionResult:
    case = Case(**context.facts.get("case", {}))
    # A department or doctor that the caller chose stands; one that was only suggested gives way.
    chosen = context.slots.get("department")
    is_own_choice = chosen != case.suggested if chosen else "doctor" in context.slots
    if is_own_choice and "symptoms" not in context.slots:
        return ActionResult()
    # "No, I'm just tired" answers the open question; it is not a new complaint.
    if not case.awaiting_answer:
        case = _heard_out(context, case)
    if "age" in context.slots:
        case.child = age.answer_is_child(wording.normalised(context.slots["age"]))
    result = _next_step(context, case, is_own_choice=is_own_choice)
    return replace(result, facts={"case": asdict(case)})


def _heard_out(context: ActionContext, case: Case) -> Case:
    """The case in the light of the symptoms, which may be new ones."""
    symptoms = context.slots.get("symptoms", "")
    told = age.is_child(wording.normalised(symptoms))
    case = replace(case, child=case.child if told is False else told)
    found = triage.recognise(symptoms, context.site)
    doubt = guard.doubt(symptoms, context.site) if symptoms else None
    if doubt and not found:
        found = triage.complaints()["mood" if doubt == "crisis" else "general"]
    if found is None:
        return case
    screening = found.screening or (ANY_WARNING_SIGN if doubt else None)
    if found.name == case.complaint:
        return replace(case, screening=case.screening or screening)
    return replace(case, complaint=found.name, screening=screening, asked=[])


def _next_step(context: ActionContext, case: Case, *, is_own_choice: bool) -> ActionResult:
    if (
        not case.complaint
        and "symptoms" in context.slots
        and "symptoms" not in case.asked
        and not is_own_choice
    ):
        case.asked.append("symptoms")
        return ActionResult(ask="symptoms", question="tell_me_more")
    complaint = triage.complaints()[case.complaint or "general"]
    if "warning_signs" in case.asked and context.slots.get("warning_signs") == "yes":
        advice = guard.advice("crisis" if complaint.crisis else "emergency", context.site)
        return ActionResult(text=advice, then="emergency")
    if _is_feverish_newborn(context):
        return ActionResult(text=guard.advice("emergency", context.site), then="emergency")

    department, chosen = _department(context, complaint, case), context.slots.get("department")
    slots: dict[str, str | None] = {}
    if not is_own_choice and department != chosen:
        slots, case.suggested = {"department": department, "doctor": None}, department
    question = _follow_up(context, complaint, case, is_own_choice=is_own_choice)
    case.awaiting_answer = question is not None
    if question:
        case.asked.append(question)
        return ActionResult(ask=question, slots=slots)
    if department is None and not is_own_choice:
        return ActionResult(say="no_department_for_that", then="hand_over")
    is_news, case.advised = department != case.advised, department
    if not is_own_choice:
        return ActionResult(say="suggest" if is_news else None, slots=slots)
    fits = chosen in (None, department, *SEE_ANYTHING) or department in (None, GENERAL)
    return ActionResult(say="suggest_instead" if is_news and not fits else None)


def _is_feverish_newborn(context: ActionContext) -> bool:
    """The guard reads one turn at a time, and here the fever and the age came in two."""
    symptoms = wording.without_denials(wording.normalised(context.slots.get("symptoms", "")))
    is_newborn = age.answer_is_newborn(wording.normalised(context.slots.get("age", "")))
    return is_newborn and bool(_FEVER.search(symptoms))


def _follow_up(
    context: ActionContext, complaint: triage.Complaint, case: Case, *, is_own_choice: bool
) -> str | None:
    """The slot to ask for. Only the question about warning signs is repeated until it is answered."""
    if case.screening and not ("warning_signs" in case.asked and "warning_signs" in context.slots):
        return "warning_signs"
    if is_own_choice:
        return None
    if case.child is None and not complaint.all_ages and "age" not in case.asked:
        return "age"
    if complaint.lasting and case.child is False and "duration" not in (*case.asked, *context.slots):
        return "duration"
    return None


def _department(context: ActionContext, complaint: triage.Complaint, case: Case) -> str | None:
    """The first that this hospital has of those that would fit."""
    fitting = [complaint.department, GENERAL]
    if complaint.lasting and _days(context.slots.get("duration", "")) >= LASTING_DAYS:
        fitting.insert(0, complaint.lasting)
    if case.child is not False:
        fitting.insert(1 if complaint.all_ages else 0, CHILDREN)
    served = _served(context)
    return next((department for department in fitting if department in served), None)


def _served(context: ActionContext) -> list[str]:
    return directory.departments(context.connection)


def _days(duration: str) -> int:
    """The whole days of an ISO 8601 duration."""
    amounts = re.findall(r"(\d+)([YMWD])", duration.partition("T")[0])
    return sum(int(amount) * _DAYS_IN[unit] for amount, unit in amounts)
