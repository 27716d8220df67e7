"""Reading CSV as spreadsheets really save it, with errors that name the row and the column."""

import csv
import gzip
import io
import itertools
import re
import sys
import unicodedata
import zlib
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import charset_normalizer

from domains.common.importing import BadFileError

MAX_BYTES = 100_000_000
SEPARATORS = ",;\t|"
ROWS_ABOVE_HEADER = 20
MOST_REMEMBERED = 200_000
NO_VALUE = frozenset({"", "-", "NA", "N/A", "n/a", "#N/A", "NULL", "null"})

Parsed = TypeVar("Parsed")


@dataclass(frozen=True, slots=True)
class Heading:
    """A column that an importer reads. Case, spaces and punctuation in the file's heading do not matter."""

    name: str
    aliases: tuple[str, ...] = ()
    required: bool = True


@dataclass(frozen=True, slots=True)
class Header:
    file: Path
    titles: Sequence[str]
    positions: Mapping[str, int]

    @property
    def unused(self) -> list[str]:
        used = self.positions.values()
        return [
            title.strip()
            for position, title in enumerate(self.titles)
            if title.strip() and position not in used
        ]

    def fault(self, row: int, column: str, problem: str) -> BadFileError:
        position = self.positions.get(column)
        title = column if position is None else self.titles[position].strip()
        return BadFileError(f'{self.file.name}, row {row}, column "{title}": {problem}')


@dataclass(frozen=True, slots=True)
class Row:
    header: Header
    number: int
    """As a spreadsheet shows it, counting from 1."""
    cells: Sequence[str]

    def text(self, column: str) -> str:
        """The cell without surrounding space; empty if it holds no value or the file has no such column."""
        position = self.header.positions.get(column, len(self.cells))
        text = self.cells[position].strip() if position < len(self.cells) else ""
        return "" if text in NO_VALUE else text

    def optional(self, column: str, parse: Callable[[str], Parsed]) -> Parsed | None:
        """The parsed cell, or None if it is empty. `parse` raises ValueError to say what is wrong."""
        text = self.text(column)
        try:
            return parse(text) if text else None
        except ValueError as error:
            raise self.fault(column, str(error)) from None

    def required(self, column: str, parse: Callable[[str], Parsed]) -> Parsed:
        value = self.optional(column, parse)
        if value is None:
            raise self.fault(column, "a value is needed")
        return value

    def fault(self, column: str, problem: str) -> BadFileError:
        return self.header.fault(self.number, column, problem)


def remembering(
    read: Callable[[Row], Parsed], header: Header, columns: Collection[str]
) -> Callable[[Row], Parsed]:
    """`read`, which looks only at those columns, called once for all the rows that agree in them."""
    positions = {header.positions.get(column) for column in columns}
    is_read = [position in positions for position in range(len(header.titles))]
    known: dict[tuple[str, ...], Parsed] = {}

    def remembered(row: Row) -> Parsed:
        key = tuple(itertools.compress(row.cells, is_read))
        if key not in known:
            if len(known) == MOST_REMEMBERED:
                known.clear()
            known[key] = read(row)
        return known[key]

    return remembered


def read_rows(file: Path, headings: Sequence[Heading]) -> list[Row]:
    """The rows under the header, less empty ones. The file may be gzipped. There is at least one row."""
    text = _read_text(file)
    separator, header_number, header = _find_header(file, text, headings)
    rows = []
    # Strictly, or a quote left open would swallow the rows after it without a word.
    for number, cells in itertools.islice(_records(file, text, separator, strict=True), header_number, None):
        if not "".join(cells).strip() or cells == header.titles:
            continue
        if "".join(cells[len(header.titles) :]).strip():
            raise BadFileError(
                f"{file.name}, row {number}: there are more cells than headings. "
                f"Put quotes around a value that holds {separator!r}."
            )
        # A large file repeats a few thousand values, which need be in memory only once.
        rows.append(Row(header, number, tuple(map(sys.intern, cells))))
    if not rows:
        raise BadFileError(f"{file.name} has no rows under its header")
    return rows


def _read_text(file: Path) -> str:
    try:
        with gzip.open(file) if file.suffix.lower() == ".gz" else file.open("rb") as stream:
            content = stream.read(MAX_BYTES + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise BadFileError(f"cannot read {file}: {getattr(error, 'strerror', None) or error}") from None
    if len(content) > MAX_BYTES:
        raise BadFileError(f"{file.name} is larger than the limit of {MAX_BYTES // 1_000_000} MB")
    text = charset_normalizer.from_bytes(content, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    if text is None or "\0" in str(text):
        raise BadFileError(f'{file.name} is not CSV text. Save it from the spreadsheet as "CSV UTF-8".')
    return unicodedata.normalize("NFC", str(text))


def _records(
    file: Path, text: str, separator: str, *, strict: bool = False
) -> Iterator[tuple[int, list[str]]]:
    # StringIO would hold four bytes for each character.
    lines = io.TextIOWrapper(io.BytesIO(text.encode()), "utf-8", newline="")
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            yield number, cells
    except csv.Error as error:
        raise BadFileError(f"{file.name}, row {number + 1}: {error}. Is a quote left open?") from None


def _find_header(file: Path, text: str, headings: Sequence[Heading]) -> tuple[str, int, Header]:
    """The separator and the row under which most headings are found. A title may stand above it."""
    names = {
        _plain(title): heading.name for heading in headings for title in (heading.name, *heading.aliases)
    }
    candidates = [
        (separator, number, titles)
        for separator in SEPARATORS
        for number, titles in itertools.islice(_records(file, text[:100_000], separator), ROWS_ABOVE_HEADER)
    ]
    if not candidates:
        raise BadFileError(f"{file.name} is empty")
    separator, number, titles = max(candidates, key=lambda found: len(names.keys() & map(_plain, found[2])))
    positions: dict[str, int] = {}
    for position, title in enumerate(titles):
        name = names.get(_plain(title))
        if name and positions.setdefault(name, position) != position:
            raise BadFileError(
                f'{file.name}, row {number}: the columns "{titles[positions[name]]}" and "{title}" '
                f"both give {name}. Remove one."
            )
    missing = [heading.name for heading in headings if heading.required and heading.name not in positions]
    if missing:
        raise BadFileError(f"{file.name}, row {number}: the header has no column {', '.join(missing)}")
    return separator, number, Header(file, titles, positions)


def _plain(title: str) -> str:
    """Without a remark in brackets, as in "Fare (USD)"."""
    return re.sub(r"\(.*\)|[\W_]", "", title.casefold())
