"""Writes domains/medical/knowledge/hard_cases.yaml: drawn sentences that the guard's examples get wrong.

    python -m bench.guard_tuning.hard_cases

Run it after each tuning.
"""

from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import yaml

from bench.guard_tuning.material import DANGERS, HARMLESS, Material
from domains.medical.examples import KNOWLEDGE, Classifier
from domains.medical.tuning import tuned_encoder
from server.desk.desk import site_of
from server.settings import Settings

ROUNDS = 5
MOST_EACH_ROUND = 300
"""Few enough that one fault is not mended a hundred times over."""
SURELY_HARMLESS, SURELY_GRAVE = 0.2, 0.6
HEADING = (
    "# Written by `python -m bench.guard_tuning.hard_cases`. Many are garbled on purpose. Do not edit.\n"
)


def misjudged(material: Material, classifier: Classifier) -> list[tuple[str, str]]:
    def score(text: str) -> float:
        scores = classifier.scores(text)
        return sum(scores[label] for label in DANGERS)

    found = set()
    for sample in material.one_pass():
        if sample.label not in DANGERS:
            found |= {
                (text, HARMLESS) for text in {sample.gist, sample.heard} if score(text) > SURELY_HARMLESS
            }
        # Garbling can take the very sign out of an emergency, so those are kept only as they were said.
        elif score(sample.gist) < SURELY_GRAVE:
            found.add((sample.gist, sample.label))
    return sorted(found)


def main() -> None:
    site = site_of(Settings())
    material, chance = Material(site.encoder), Random(0)
    hard: dict[str, list[str]] = {label: [] for label in (*DANGERS, HARMLESS)}
    with TemporaryDirectory() as cache_dir:
        for _ in range(ROUNDS):
            examples = {label: texts + hard.get(label, []) for label, texts in material.examples.items()}
            found = misjudged(material, Classifier(examples, tuned_encoder(site), Path(cache_dir)))
            print(f"{len(found)} misjudged", flush=True)
            for text, label in chance.sample(found, min(len(found), MOST_EACH_ROUND)):
                hard[label].append(text)
    (KNOWLEDGE / "hard_cases.yaml").write_text(HEADING + yaml.safe_dump(hard, width=1000), encoding="utf-8")


if __name__ == "__main__":
    main()
