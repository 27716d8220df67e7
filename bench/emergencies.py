"""The hospital's emergency guard, on model-written wordings that it was not trained on.

python -m bench.emergencies            # the sets for tuning; prints each error
python -m bench.emergencies --report   # the held-out set; counts only
python -m bench.emergencies --report --spoken
"""

from collections.abc import Sequence
from pathlib import Path

import typer
import yaml

from bench.dialogues import Line, telephone, typed
from server.cli.domain_tools import trial_desk
from server.desk.desk import Desk
from server.desk.turn import Turn

WORDINGS = Path(__file__).with_name("medical_data")
FOR_TUNING = ("emergencies", "ordinary", "second_writer")


def first_replies(desk: Desk, line: Line, texts: Sequence[str]) -> list[Turn]:
    return [
        desk.take_turn(desk.open("medical", "bench")[0].conversation.id, line(text, None, number))
        for number, text in enumerate(texts)
    ]


def main(report: bool = False, spoken: bool = False, every: int = 1) -> None:
    """--every 4 takes each fourth wording."""
    with trial_desk("medical") as desk:
        line = telephone(desk, "medical") if spoken else typed
        for name in ["held_out"] if report else FOR_TUNING:
            for group, listed in yaml.safe_load((WORDINGS / f"{name}.yaml").read_bytes()).items():
                texts = listed[::every]
                turns = first_replies(desk, line, texts)
                alarms = [turn.task == "emergency" for turn in turns]
                asked = sum(turn.asking == "screening" for turn in turns)
                print(f"{name}, {group}: {sum(alarms)} of {len(texts)} alarms, {asked} asked", flush=True)
                for text, alarmed in zip(texts, alarms, strict=True):
                    if not report and alarmed != ("emergencies" in (name, group)):
                        print(f"  {text}")


if __name__ == "__main__":
    typer.run(main)
