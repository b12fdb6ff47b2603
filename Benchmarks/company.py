"""Made-up companies in every shape that the benchmark reads. The same arguments give the same bytes."""

import csv
import json
import random
import uuid
import zipfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from xml.sax.saxutils import escape

Record = dict[str, str]
Company = Callable[[], Iterator[tuple[str, Record]]]

GIVEN = "Dana Ingrid Marcus Priya Tomás Yuki Alice Kwame Farah Owen Nadia Felix Isla Rohan Zoë Theo Noor Hugo".split()
FAMILY = "Whitfield Raman Herrera Müller Tanabe Moreau Boateng Haddad O'Neil Nwosu Desai Ricci Lloyd Nowak Voss".split()
HAN = "王李张刘陈杨黄赵伟芳娜敏静丽强磊军洋勇艳杰涛明"
TITLES = ["Engineer", "Senior Engineer", "Analyst", "Team Lead", "Account Executive", "Technician", "Chargée d'études"]
WANTED = "Quentin Sought"


def company(nodes: int, shape: str = "") -> Iterator[tuple[str, Record]]:
    """One node in eleven is a department. Each kind comes shuffled, so that children come before their parents."""
    rng = random.Random(1)
    units = max(1, nodes // 11)

    def key(prefix: str, number: int) -> str:
        return (
            str(uuid.UUID(int=number * 0x9E3779B97F4A7C15F39CC0605CEDC835 % 2**128))
            if shape == "guid"
            else f"{prefix}{number}"
        )

    def address(number: int) -> str:
        return f"someone.{number}@mail.example.com"

    for n in rng.sample(range(1, units + 1), units):
        yield "department", {"id": key("d", n), "pid": key("d", (n + 3) // 5) if n > 1 else "", "name": f"Unit {n}"}
    for n in rng.sample(range(1, nodes - units + 1), nodes - units):
        is_han = shape == "chinese" or n % 12 == 0
        name = "".join(rng.choices(HAN, k=3)) if is_han else f"{rng.choice(GIVEN)} {rng.choice(FAMILY)}"
        user = {"id": key("u", n), "pid": key("d", rng.randint(1, units)), "name": WANTED if n == 1 else name}
        user |= {"title": rng.choice(TITLES), "email": address(n)}
        if shape in ("managers", "by-email"):
            boss = (n + 6) // 8
            user["manager"] = "" if n == 1 else address(boss) if shape == "by-email" else key("u", boss)
        if shape == "wide":
            user |= {f"extra{column}": f"value {(n + column) % 997}" for column in range(34)}
        yield "user", user


def write_xml(path: Path, records: Company, children: bool = False) -> None:
    with path.open("w", encoding="utf-8") as out:
        out.write("<export>\n")
        for tag, record in records():
            if children:
                fields = "".join(f"<{name}>{escape(value)}</{name}>" for name, value in record.items())
                out.write(f"    <{tag}>{fields}</{tag}>\n")
            else:
                out.write(f"    <{tag} " + " ".join(f'{k}="{escape(v)}"' for k, v in record.items()) + "/>\n")
        out.write("</export>\n")


def write_json(path: Path, records: Company, indent: int | None = None) -> None:
    encoder = json.JSONEncoder(ensure_ascii=False, indent=indent, separators=(",", ": " if indent else ":"))
    with path.open("w", encoding="utf-8") as out:
        last = ""
        for tag, record in records():
            out.write(",\n" if tag == last else ("],\n" if last else "{") + f'"{tag}s":[\n')
            out.write(encoder.encode(record))
            last = tag
        out.write("]}\n")


def rows(records: Company) -> Iterator[list[str]]:
    headings = list(next(record for tag, record in records() if tag == "user"))
    yield ["kind", *headings]
    yield from ([tag, *(record.get(name, "") for name in headings)] for tag, record in records())


def write_csv(path: Path, records: Company) -> None:
    with path.open("w", encoding="utf-8", newline="") as out:
        csv.writer(out, lineterminator="\n").writerows(rows(records))


def write_sql(path: Path, records: Company, rows_per_statement: int = 1) -> None:
    def literal(value: str) -> str:
        return value if value.isdigit() else "'" + value.replace("'", "''") + "'" if value else "NULL"

    table = rows(records)
    columns = next(table)
    with path.open("w", encoding="utf-8") as out:
        out.write(f"CREATE TABLE org ({', '.join(f'{name} text' for name in columns)})")
        for number, row in enumerate(table):
            out.write("," if number % rows_per_statement else ";\nINSERT INTO org VALUES ")
            out.write(f"({','.join(map(literal, row))})")
        out.write(";\n")


def write_xlsx(path: Path, records: Company) -> None:
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=3) as archive:
        archive.writestr("xl/workbook.xml", '<workbook><sheet name="Sheet1" id="1"/></workbook>')
        archive.writestr("xl/_rels/workbook.xml.rels", '<Relationships><R Id="1" Target="s.xml"/></Relationships>')
        with archive.open("xl/s.xml", "w") as sheet:
            sheet.write(b"<worksheet><sheetData>")
            for line, row in enumerate(rows(records), 1):
                cells = (
                    f'<c r="{chr(65 + n)}{line}" t="inlineStr"><is><t>{escape(v)}</t></is></c>'
                    for n, v in enumerate(row)
                )
                sheet.write(f'<row r="{line}">{"".join(cells)}</row>'.encode())
            sheet.write(b"</sheetData></worksheet>")


def write_ldif(path: Path, records: Company) -> None:
    def place(unit: str) -> str:
        return f"ou={unit},ou=Region {int(unit[1:]) % 50},dc=example,dc=com"

    with path.open("w", encoding="utf-8") as out:
        for tag, record in records():
            if tag == "department":
                out.write(f"dn: {place(record['id'])}\nobjectClass: organizationalUnit\nou: {record['id']}\n\n")
            else:
                out.write(f"dn: uid={record['id']},{place(record['pid'])}\nobjectClass: inetOrgPerson\n")
                out.write(f"cn: {record['name']}\ntitle: {record['title']}\nmail: {record['email']}\n\n")


WRITERS: dict[str, Callable[[Path, Company], None]] = {
    "xml": write_xml,
    "json": write_json,
    "csv": write_csv,
    "xlsx": write_xlsx,
    "ldif": write_ldif,
    "sql": write_sql,
    "extended.sql": partial(write_sql, rows_per_statement=5000),
    "children.xml": partial(write_xml, children=True),
    "indented.json": partial(write_json, indent=4),
}

# The fields of the n-th person, in data that would make a careless program quadratic.
AWKWARD: dict[str, Callable[[int], Record]] = {
    "children of one parent": lambda n: {"id": f"u{n}", "name": f"P{n}", "manager": "u0" if n else ""},
    "roots": lambda n: {"id": f"u{n}", "name": f"P{n}", "manager": ""},
    "broken references": lambda n: {
        "id": f"u{n}x",
        "name": "P",
        "manager": f"u{n - 1}y" if n % 10 == 1 else "u0x" * (n > 0),
    },
    "one id repeated": lambda n: {"id": "same" if n % 10 == 1 else f"u{n}", "name": f"P{n}", "manager": "u0" * (n > 0)},
    "one name shared": lambda n: {
        "name": "Sam" if n % 10 == 1 else f"P{n}",
        "manager": "Sam" if n % 10 == 2 else "P0" * (n > 0),
    },
    "a new key each": lambda n: {"id": f"u{n}", "name": f"P{n}", "manager": "u0" * (n > 0), f"key{n}": "x"},
}
