"""One made-up roster in each syntax that company.py does not write, with a plan for it."""

import json
import random
import sqlite3
import subprocess
from pathlib import Path

from roster import COLUMNS, person, save

HEADINGS = [column.split()[0] for column in COLUMNS["hr"].split(", ")]
# LibreOffice makes these from the CSV file.
CONVERTED = ["xlsx", "xls", "ods"]
ENDINGS = [*CONVERTED, "html", "yaml", "sqlite", "json"]


def write_syntaxes(folder: Path, count: int) -> None:
    rng = random.Random(1)
    rows = [[str(cell) for cell in person(number, rng)] for number in range(1, count + 1)]
    records = [dict(zip(HEADINGS, row, strict=True)) for row in rows]
    folder.mkdir()
    save(folder / "hr.csv", "hr", rows)
    for ending in CONVERTED:
        convert = ["soffice", "--headless", "--infilter=CSV:44,34,76", "--convert-to", ending, "--outdir", folder]
        subprocess.run([*map(str, convert), folder / "hr.csv"], capture_output=True, check=True)

    cells = ("".join(f"<td>{cell}</td>" for cell in row) for row in [HEADINGS, *rows])
    (folder / "hr.html").write_text("<table>" + "\n".join(f"<tr>{row}</tr>" for row in cells) + "</table>")
    entries = ("\n  ".join(f"{key}: {value}" for key, value in record.items()) for record in records)
    (folder / "hr.yaml").write_text("".join(f"- {entry}\n" for entry in entries))
    with sqlite3.connect(folder / "hr.sqlite") as database:
        database.execute(f"create table staff ({COLUMNS['hr']})")
        database.executemany(f"insert into staff values ({','.join('?' * len(HEADINGS))})", rows)
    (folder / "hr.json").write_text(json.dumps({record.pop("id"): record for record in records}))

    steps = (f"move E{number} to E1\nset E{number} title=Lead\n" for number in range(count // 2, count, 100))
    (folder / "hr.plan").write_text("".join(steps) + f"remove E{count // 3}\nadd person Mira to E2\n")
