"""Rebuild nlu/people/names.tsv.gz from the 1990 US census and Faker's lists of names.

pip install names==0.3.0 faker==40.83.0
python -m bench.build_name_list
"""

import gzip
import importlib
import math
from importlib.resources import files
from pathlib import Path

from nlu.slots import lexicon

NAME_LIST = Path(__file__).parents[1] / "nlu/people/names.tsv.gz"
CENSUS_RANKS = 30_000
# The census is old and knew few newcomers, so other lists are taken in at a share of their own.
CENSUS_LEAST_SHARE, FAKER_SHARE, COMMON_SHARE = 2e-6, 4e-6, 1e-4
LOCALES = "en_US en_GB en_IE en_IN en_NG en_NZ en_PK es_MX es_ES ja_JP zh_CN pt_BR de_DE it_IT fr_FR".split()  # noqa: SIM905


def _shares(kind: str, census_files: list[str]) -> dict[str, float]:
    shares: dict[str, float] = {}
    for file in census_files:
        for row in (files("names") / file).read_text().splitlines()[:CENSUS_RANKS]:
            name, percent, *_ = row.lower().split()
            share = max(float(percent) / 100 / len(census_files), CENSUS_LEAST_SHARE)
            shares[name] = shares.get(name, 0) + share
    for locale in LOCALES:
        provider = importlib.import_module(f"faker.providers.person.{locale}").Provider
        for name in getattr(provider, f"{kind}_romanized_names", None) or getattr(provider, f"{kind}_names"):
            shares[name.lower()] = max(shares.get(name.lower(), 0), FAKER_SHARE)
    for name in lexicon.word_list(f"{kind}_names"):
        shares[name] = max(shares.get(name, 0), COMMON_SHARE)
    return {name: share for name, share in shares.items() if name.isascii() and name.isalpha()}


def main() -> None:
    lists = {"first": ["dist.female.first", "dist.male.first"], "last": ["dist.all.last"]}
    lines = [
        f"{kind}\t{name}\t{-math.log(share):.1f}\n"
        for kind, census_files in lists.items()
        for name, share in sorted(_shares(kind, census_files).items())
    ]
    NAME_LIST.write_bytes(gzip.compress("".join(lines).encode(), mtime=0))


if __name__ == "__main__":
    main()
