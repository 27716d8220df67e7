"""What a domain is: its slots, its tasks and their steps, and its prompts. This is domain.yaml, parsed."""

import hashlib
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Annotated, Any, Self

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Discriminator,
    Field,
    StringConstraints,
    Tag,
    ValidationInfo,
    field_validator,
    model_validator,
)

from dialogue.templates import placeholders, sentences
from nlu.interpretation import Value

YES_NO = "yes_no"
"""The type of a slot that is filled by agreeing or refusing, with `yes` or `no`."""
CALL_BACK = "call_back"
"""The shared task that queues a call-back, and its write, which the manager answers itself."""
INTEGER_TYPES = ("number", "ordinal", "flight_number")
PERSONAL_TYPES = ("person", "phone", "birth_date", "reference", "text", "duration")

_ONE_OR_MORE = BeforeValidator(lambda value: [value] if isinstance(value, str) else value)
Key = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_]*$")]
Keys = Annotated[tuple[Key, ...], _ONE_OR_MORE]
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Wordings = Annotated[tuple[Text, ...], _ONE_OR_MORE]
"""Ways to say one thing, used in turn."""


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Condition(_Part):
    """A test on a slot or a fact, written `name`, `not name`, `name is value` or `name is not value`."""

    name: str
    equals: str | None = None
    negated: bool = False

    @model_validator(mode="before")
    @classmethod
    def _parse(cls, written: object) -> object:
        match str(written).split():
            case [name]:
                return {"name": name}
            case ["not", name]:
                return {"name": name, "negated": True}
            case [name, "is", value]:
                return {"name": name, "equals": value}
            case [name, "is", "not", value]:
                return {"name": name, "equals": value, "negated": True}
        raise ValueError("write a condition as `name`, `not name`, `name is value` or `name is not value`")

    def holds(self, known: Mapping[str, Any]) -> bool:
        value = known.get(self.name)
        met = bool(value) if self.equals is None else str(value).lower() == self.equals.lower()
        return met != self.negated


class SlotSpec(_Part):
    type: Key
    called: Wordings = ()
    """What callers call it, as in "the date is wrong". The first is what the desk calls it."""
    cues: Wordings = ()
    """Words that show a value to be meant for this slot, though the open question `hears` it as another."""
    ask: Wordings = ()
    """The question, then its rewordings for when the answer was not understood."""
    echo: Wordings | None = None
    """Says the value back when it was heard doubtfully, or changed. An empty list says nothing."""
    unknown: Wordings = ()
    """Said when the words, `{text}`, name nothing that is served."""
    help: Wordings = ()
    default: Value | None = None
    skippable: bool = False
    """"Any" and "I don't know" are answers, and leave it empty."""
    any_of: bool = False
    """Words with several meanings, such as "next week", get no question: the search is given them all."""
    lasting: bool = False
    """It outlives a write, so that the next task need not ask for it."""
    swap: Key | None = None
    """The slot that it trades places with on "the other way round"."""
    whole_turn: Keys = ()
    """Acts whose whole utterance is this slot's value."""
    screening: bool = False
    """A `yes_no` question about warning signs."""

    @field_validator("default")
    @classmethod
    def _counted(cls, default: Value, fields: ValidationInfo) -> Value:
        return int(default) if fields.data.get("type") in INTEGER_TYPES else default


class _Step(_Part):
    when: Annotated[tuple[Condition, ...], _ONE_OR_MORE] = ()
    """The step is passed over unless all of these hold."""

    @property
    def wordings(self) -> tuple[str, ...]:
        """Whatever the step itself says."""
        match self:
            case Write():
                return (self.read_back, *self.declined)
            case Say():
                return self.say
            case Ask() | Run() | Start():
                return self.question
        return ()


class Ask(_Step):
    """Ask for a slot, unless it is filled."""

    ask: Key
    question: Wordings = ()
    """This task's own wording, in place of the slot's."""
    caller_id: bool = False
    """The number that the call comes from will do. Never for a slot that proves who the caller is."""
    hears: dict[Key, Key] = {}
    """While this question is open, a value heard for one slot goes to another."""


class Run(_Step):
    """Run an action that reads, and run it again whenever what it uses has changed."""

    run: Key
    uses: Keys = ()
    choose: Key | None = None
    """The fact under which the offer that the caller picks is kept."""
    called: Wordings = ()
    """What callers call that choice, as in "I want a different flight"."""
    question: Wordings = ()
    keeps: Keys = ()
    """Slots whose change leaves the choice standing, if it is still on offer."""
    hears: dict[Key, Key] = {}
    audited: bool = False
    """The action records that it ran, as an identity check counts tries, so it is never run on a guess."""


class Write(_Step):
    """Read the request back and, on a yes, run an action that writes."""

    write: Key
    read_back: Text
    declined: Wordings = ()
    """Where there is nothing to change, as in a cancellation: said on a no, which then ends the task."""


class Say(_Step):
    say: Wordings


class Start(_Step):
    """End this task and begin another, which takes over the slots."""

    start: Key
    question: Wordings = ()
    """Asked first, if given; a no only ends this task."""


def _step_kind(step: object) -> str | None:
    kinds = ("ask", "run", "write", "say", "start")
    return next((kind.title() for kind in kinds if isinstance(step, dict) and kind in step), None)


StepSpec = Annotated[
    Annotated[Ask, Tag("Ask")]
    | Annotated[Run, Tag("Run")]
    | Annotated[Write, Tag("Write")]
    | Annotated[Say, Tag("Say")]
    | Annotated[Start, Tag("Start")],
    Discriminator(
        _step_kind,
        custom_error_type="step",
        custom_error_message="a step needs one of ask, run, write, say or start",
    ),
]


class TaskSpec(_Part):
    label: Text
    """Completes "Do you want to ...?"."""
    acts: Keys = ()
    """Acts that begin it."""
    also: Keys = ()
    """Other tasks' acts that only carry this one on, while it is under way."""
    aside: bool = False
    """A digression: when it ends, the task that it interrupted goes on at once."""
    optional: Keys = ()
    """Slots that it takes when they are said, beyond those that its steps name."""
    fresh: Keys = ()
    """Slots that it never takes over from an earlier task."""
    amended_by: Key | None = None
    """The task that takes up a correction which comes after the write."""
    steps: tuple[StepSpec, ...] = Field(min_length=1)

    @property
    def slots(self) -> tuple[str, ...]:
        asked = (step.ask for step in self.steps if isinstance(step, Ask))
        used = (slot for step in self.steps if isinstance(step, Run) for slot in step.uses)
        return tuple(dict.fromkeys([*asked, *used, *self.optional]))


class Confidence(_Part):
    """Below `echo` a value is said back in passing; below `ask` the caller is asked about it."""

    echo: float = Field(default=0.8, ge=0, le=1)
    ask: float = Field(default=0.4, ge=0, le=1)


class Spec(_Part):
    title: Text
    slots: dict[Key, SlotSpec] = {}
    tasks: dict[Key, TaskSpec]
    prompts: dict[Key, Wordings] = {}
    default_task: Key | None = None
    """Begun when a caller with no task gives one of its slots."""
    fallback: Key | None = None
    """An action that is shown each turn that was not understood, and may make something of it."""
    confidence: Confidence = Confidence()
    often_said: tuple[Text, ...] = ()
    """Sentences with at most one placeholder, which are synthesised ahead for each of its likely values."""
    impersonal: Keys = ()
    """Facts that never tell who the caller is, so that their sentences need be synthesised only once."""
    constants: dict[Key, str] = {}
    """Values that any prompt may use."""
    names: dict[Key, dict[str, Wordings]] = {}
    """By slot type, each value's names, the one to speak first."""

    def at_site(self, constants: Mapping[str, str], names: Mapping[str, dict[str, tuple[str, ...]]]) -> Self:
        """The same domain, able to speak of one site's numbers and of the names in its database."""
        return self.model_copy(
            update={"constants": {**self.constants, **constants}, "names": {**self.names, **names}}
        )

    @cached_property
    def edition(self) -> str:
        """Changes when the tasks or slots are edited."""
        return hashlib.sha256(repr((self.tasks, self.slots)).encode()).hexdigest()[:8]

    def task_for(self, act: str) -> str | None:
        return next((name for name, task in self.tasks.items() if act in task.acts), None)

    def templates(self) -> Iterator[str]:
        for wordings in self.prompts.values():
            yield from wordings
        for slot in self.slots.values():
            yield from (*slot.ask, *slot.unknown, *slot.help)
        for task in self.tasks.values():
            for step in task.steps:
                yield from step.wordings

    def fixed_clauses(self) -> list[str]:
        """The sentences that are the same in every call, which are worth synthesising ahead."""
        every = (sentence for template in self.templates() for sentence in sentences(template))
        return list(dict.fromkeys(sentence for sentence in every if not placeholders(sentence)))
