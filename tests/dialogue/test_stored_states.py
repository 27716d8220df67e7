import json
from pathlib import Path

from dialogue.state import State


def test_a_conversation_that_was_stored_by_an_earlier_release_opens_whole():
    stored = json.loads(Path(__file__).with_name("state_of_0.1.json").read_bytes())
    state = State.from_json(stored)
    assert (state.task, state.asking) == ("book_appointment", "confirm")
    assert state.to_json() == stored
