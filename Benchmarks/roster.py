"""Ordinary HR exports of a made-up company: a roster, bonuses, pay bands, the accounts, and monthly snapshots."""

import csv
import datetime
import random
from collections.abc import Iterable, Sequence
from pathlib import Path

from company import FAMILY, GIVEN, TITLES

COLUMNS = {
    "hr": "id text, name text, email text, title text, manager text, site text, grade text, pay int, start date",
    "bonus": "id text, bonus int",
    "bands": "grade text, midpoint int",
    "accounts": "objectId text, displayName text, mail text, jobTitle text",
}
SPAN = 7


def person(number: int, rng: random.Random) -> list[object]:
    name = f"{rng.choice(GIVEN)} {rng.choice(FAMILY)} {number}"
    manager = f"E{(number + SPAN - 2) // SPAN}" if number > 1 else ""
    start = datetime.date(2005, 1, 1) + datetime.timedelta(rng.randrange(7000))
    details = [f"Site {rng.randrange(40)}", f"G{rng.randint(1, 9)}", rng.randrange(30_000, 150_000, 2), start]
    return [f"E{number}", name, f"staff{number}@example.com", rng.choice(TITLES), manager, *details]


def save(path: Path, table: str, rows: Iterable[Sequence[object]], extra: Sequence[str] = ()) -> None:
    headings = [column.split()[0] for column in COLUMNS[table].split(", ")]
    with path.open("w", encoding="utf-8", newline="") as out:
        csv.writer(out, lineterminator="\n").writerows([[*headings, *extra], *rows])


def write_sources(folder: Path, count: int) -> None:
    """One account in a thousand is missing, and another has a different title. Every file is shuffled."""
    rng = random.Random(1)
    people = [person(number, rng) for number in range(1, count + 1)]
    accounts = [
        [f"{rng.getrandbits(64):016x}", name, str(email).title(), f"{title}{'s' * (position % 1000 == 1)}"]
        for position, (_, name, email, title, *_) in enumerate(people)
        if position % 1000 != 2
    ]
    tables = {"hr": people, "bonus": [[row[0], rng.randrange(9000)] for row in people], "accounts": accounts}
    tables["bands"] = [[f"G{grade}", 40_000 + 10_000 * grade] for grade in range(1, 10)]
    folder.mkdir()
    for name, rows in tables.items():
        rng.shuffle(rows)
        save(folder / f"{name}.csv", name, rows)
    leavers = ([*row, "2024-06-30" if rng.random() < 0.1 else ""] for row in people)
    save(folder / "leavers.csv", "hr", leavers, ["Termination Date"])


def write_snapshots(folder: Path, count: int, months: int) -> None:
    """Each month one in a hundred of those with no reports leaves, and as many join."""
    rng = random.Random(1)
    people = [person(number, rng) for number in range(1, count + 1)]
    last = count
    folder.mkdir()
    for month in range(months):
        save(folder / f"staff-{2025 + month // 12}-{month % 12 + 1:02}.csv", "hr", rng.sample(people, count))
        for position in rng.sample(range(count // 2, count), count // 100):
            last += 1
            people[position] = [*person(last, rng)[:4], *people[position][4:]]
