"""Getting a first and a last name from a caller who gives, or is heard to give, one at a time."""

from domains.common.identity import name_key, plain_name
from domains.plugin import ActionContext, ActionResult
from nlu.people.name_lists import is_last_name


def complete_name(context: ActionContext) -> ActionResult:
    """An action that uses the slot `name`, and the prompts `ask_last_name` and `ask_first_name`."""
    name = context.slots["name"]
    if len(plain_name(name).split()) > 1:
        return ActionResult()
    first, last = context.facts.get("first_name"), context.facts.get("last_name")
    if last and name_key(last) != name_key(name):
        return ActionResult(slots={"name": f"{name} {last}"})
    if first and name_key(first) != name_key(name):
        return ActionResult(slots={"name": f"{first} {name}"})
    # The same word again means that it was the other name all along.
    if first or (is_last_name(name) and not last):
        return ActionResult(facts={"last_name": name}, ask="name", question="ask_first_name")
    return ActionResult(facts={"first_name": name}, ask="name", question="ask_last_name")
