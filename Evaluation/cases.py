"""What detection is fitted on: the labelled exports, and changes to them that leave their organisation alone."""

import csv
import io
import json
import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from exports import Answer, Export

Rows = list[list[str]]

# A larger file teaches no more, and is slow to read in every way.
LARGEST_VARIED_BYTES = 100_000
VARIANT_WEIGHT = 0.3

CATEGORIES = {
    "Desk": ["Standing", "Sitting", "Shared"],
    "Transport": ["Bus", "Bicycle", "Car", "On foot"],
    "Badge colour": ["Red", "Green", "Blue"],
    "Device": ["Model A 14", "Model B 16", "Tablet"],
    "Canteen": ["East hall", "West hall"],
}


@dataclass(frozen=True)
class Case:
    """Files, and the readings of them that are right."""

    name: str
    files: list[Path]
    answers: list[Answer]
    group: str
    """Cases of one group are held out together."""
    by: str | None = None
    weight: float = 1
    is_export: bool = False


def case_of(export: Export, cache: Path) -> Case:
    group = export.family or export.repository
    return Case(export.name, [export.place(cache)], export.answers, group, export.by, is_export=True)


def noise(rng: random.Random) -> dict[str, Callable[[int], str]]:
    """Columns that reports add, and that say nothing of the tree."""
    heading, values = rng.choice(sorted(CATEGORIES.items()))
    return {
        rng.choice(["Line", "No.", "Seq", "Index", "Row"]): lambda row: str(row + 1),
        rng.choice(["Feed", "Report", "Batch"]): lambda _: "Weekly extract",
        heading: lambda _: rng.choice(values),
        rng.choice(["Stars", "Priority", "Absences", "Manager stars"]): lambda _: str(rng.randint(1, 5)),
    }


def as_csv(rows: Rows) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


def table_variants(text: str, rng: random.Random) -> Iterator[tuple[str, str]]:
    separator = max(",;\t|", key=text.partition("\n")[0].count)
    head, *body = [row for row in csv.reader(io.StringIO(text, newline=""), delimiter=separator) if row]
    is_plain = all(len(row) == len(head) for row in body) and len(set(head)) == len(head) > 1 and all(head)
    if not is_plain or any(cell.isdigit() or cell in body[0] for cell in head):
        return
    added = noise(rng)
    wider = [[*(make(number) for make in added.values()), *row] for number, row in enumerate(body)]
    yield "wider", as_csv([[*added, *head], *wider])
    yield "reversed", as_csv([row[::-1] for row in [head, *body]])


def with_noise(value: Any, added: dict[str, Callable[[int], str]]) -> Any:
    if isinstance(value, dict):
        return {key: with_noise(inner, added) for key, inner in value.items()}
    if not isinstance(value, list):
        return value
    items = [with_noise(item, added) for item in value]
    return [
        {key: make(number) for key, make in added.items()} | item if isinstance(item, dict) else item
        for number, item in enumerate(items)
    ]


def document_variants(text: str, rng: random.Random) -> Iterator[tuple[str, str]]:
    document = json.loads(text)
    yield "wider", json.dumps(with_noise(document, noise(rng)), ensure_ascii=False)
    yield "wrapped", json.dumps({"request": {"name": "weekly", "id": 3}, "body": document}, ensure_ascii=False)


def variants(case: Case, folder: Path) -> Iterator[Case]:
    """Writes them into the folder."""
    source = case.files[0]
    vary = {".csv": table_variants, ".tsv": table_variants, ".json": document_variants}.get(source.suffix)
    if vary is None or source.stat().st_size > LARGEST_VARIED_BYTES:
        return
    try:
        changed = list(vary(source.read_text(encoding="utf-8-sig"), random.Random(case.name)))
    except (ValueError, IndexError, csv.Error):
        return
    for change, text in changed:
        name = f"{case.name}, {change}"
        path = folder / name / source.name
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="")
        yield replace(case, name=name, files=[path], weight=VARIANT_WEIGHT, is_export=False)
