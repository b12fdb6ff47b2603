"""Made-up companies in the common shapes, under headings that say much, little or nothing."""

import json
import random
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from cases import Case, as_csv, noise
from exports import Answer

COMPANIES_PER_SHAPE = 16
COMPANY_WEIGHT = 0.5

GIVEN = "Anna David Maria James Sofia Omar Priya Lars Chloe Tomasz Yuki Emeka Ilse Ravi Noor Quill Teodor Wren".split()
FAMILY = "Smith Garcia Novak Khan Berg Rossi Okafor Tanaka Weber Marlowe Quist Thorne Vance Ashby Dunmore Pell".split()
JOBS = "Manager,Engineer,Analyst,Clerk,Sales Representative,Technician,Buyer,Director,Potter,Gilder".split(",")
FIELDS = "Sales Finance Legal Marketing Engineering Logistics Support Research Quality Payroll Kiln Foundry".split()
SORTS = ["Division", "Department", "Team"]
PLANS = ["Fixed hours", "Rota", "On call"]
HEADINGS = {
    "id": ["Employee ID", "id", "emp_no"],
    "name": ["Name", "Full Name", "Employee", "displayName"],
    "title": ["Job Title", "title", "Position"],
    "manager": ["Manager ID", "Reports To", "supervisor", "pid"],
    "department": ["Department", "Dept", "Org Unit"],
    "plan": ["Pattern", "Scheme"],
    "account": ["Charged to", "GL"],
    "key": ["id", "code"],
    "unit": ["name", "Name", "label"],
    "parent": ["pid", "parent", "Parent ID"],
    "0": ["Division"],
    "1": ["Department"],
    "2": ["Team"],
    "outline": ["Code", "WBS"],
}

Record = dict[str, str]


@dataclass(frozen=True)
class Member:
    """A person or a unit. `above` is a place among its own kind, and `unit` one among the units."""

    name: str
    above: int | None
    unit: int = 0


def line(members: list[Member], place: int | None) -> list[str]:
    return [] if place is None else [*line(members, members[place].above), members[place].name]


class Company:
    def __init__(self, rng: random.Random) -> None:
        self.rng = rng
        size = rng.choice([8, 15, 40, 120])
        self.units = [Member(f"{field} {SORTS[0]}", None) for field in rng.sample(FIELDS, 2)]
        for first, second in rng.sample([(one, other) for one in FIELDS for other in FIELDS], 3 + size // 6):
            above = rng.choice([place for place in range(len(self.units)) if len(line(self.units, place)) < 3])
            self.units.append(Member(f"{first} {second} {SORTS[len(line(self.units, above))]}", above))
        names = rng.sample([f"{given} {family}" for given in GIVEN for family in FAMILY], size)
        self.people = [
            Member(name, rng.randrange(1 + place // 3) if place else None, rng.randrange(len(self.units)))
            for place, name in enumerate(names)
        ]
        self.start, self.prefix = rng.choice([(1, ""), (1001, ""), (1, "E")])

    def key(self, place: int | None) -> str:
        return "" if place is None else f"{self.prefix}{self.start + place}"

    def staff(self, more: Callable[[Member], Record]) -> list[Record]:
        return [
            {"id": self.key(place), "name": person.name, "title": self.rng.choice(JOBS)} | more(person)
            for place, person in enumerate(self.people)
        ]

    def unit_rows(self) -> list[Record]:
        return [{"key": self.key(n), "parent": self.key(u.above), "unit": u.name} for n, u in enumerate(self.units)]

    def placed(self) -> list[list[str]]:
        return [[*line(self.units, person.unit), person.name] for person in self.people]

    def reporting(self) -> list[list[str]]:
        return [line(self.people, place) for place in range(len(self.people))]

    def unit_lines(self) -> list[list[str]]:
        return [line(self.units, place) for place in range(len(self.units))]

    def outline_code(self, place: int) -> str:
        above = self.units[place].above
        return str(place + 1) if above is None else f"{self.outline_code(above)}.{place}"


def shapes(company: Company) -> dict[str, tuple[list[Record], list[list[str]], int]]:
    """For each shape: its records, some of its rows, and its number of people."""
    units, people, size = company.units, company.people, len(company.people)
    mixed = company.unit_rows() + [
        {"key": company.key(len(units) + place), "parent": company.key(person.unit), "unit": person.name}
        for place, person in enumerate(people)
    ]
    coded = [{"outline": company.outline_code(place), "unit": unit.name} for place, unit in enumerate(units)]

    def levels(person: Member) -> Record:
        return {str(level): name for level, name in enumerate([*line(units, person.unit), "", ""][:3])}

    def details(person: Member) -> Record:
        """Columns that go with the department, and are no levels."""
        unit = person.unit
        return {"department": units[unit].name, "plan": PLANS[unit % len(PLANS)], "account": f"Ledger {unit}"}

    def manager_name(person: Member) -> Record:
        return {"manager": "" if person.above is None else people[person.above].name}

    return {
        "flat": (company.staff(lambda _: {}), [[person.name] for person in people], size),
        "manager ids": (company.staff(lambda one: {"manager": company.key(one.above)}), company.reporting(), size),
        "manager names": (company.staff(manager_name), company.reporting(), size),
        "departments": (
            company.staff(lambda one: {"department": units[one.unit].name}),
            [row[-2:] for row in company.placed()],
            size,
        ),
        "departments and details": (company.staff(details), [row[-2:] for row in company.placed()], size),
        "paths": (company.staff(lambda one: {"department": "/".join(line(units, one.unit))}), company.placed(), size),
        "levels": (company.staff(levels), company.placed(), size),
        "units": (company.unit_rows(), company.unit_lines(), 0),
        "outline": (coded, company.unit_lines(), 0),
        "both kinds": (mixed, company.placed(), size),
    }


def write(records: list[Record], place: Path, rng: random.Random) -> Path:
    """Gives the records headings, of which one may be unknown, and columns that do not matter."""
    headings = {key: rng.choice(HEADINGS[key]) for key in records[0]}
    if rng.random() < 0.4:
        headings[rng.choice(sorted(headings))] = "qv"
    added = noise(rng) if rng.random() < 0.5 else {}
    rows = [
        {headings[key]: value for key, value in record.items()} | {key: make(number) for key, make in added.items()}
        for number, record in enumerate(records)
    ]
    path = place / rng.choice(["export.csv", "export.json"])
    text = as_csv([list(rows[0]), *(list(row.values()) for row in rows)]) if path.suffix == ".csv" else json.dumps(rows)
    place.mkdir(exist_ok=True)
    path.write_text(text, encoding="utf-8", newline="")
    return path


def generated(folder: Path) -> list[Case]:
    """Writes the files into the folder."""
    cases = []
    for seed in range(COMPANIES_PER_SHAPE):
        company = Company(random.Random(seed))
        for shape, (records, rows, people) in shapes(company).items():
            name = f"generated {shape} {seed}"
            answer = Answer("", [" > ".join(row) for row in rows[-8:]], people=people)
            cases.append(Case(name, [write(records, folder / name, company.rng)], [answer], name, None, COMPANY_WEIGHT))
    return cases
