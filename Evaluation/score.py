#!/usr/bin/env python3
"""Run orgdir on each file of exports.toml, and count how often it shows the right tree."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from collections import Counter
from dataclasses import dataclass
from enum import Enum
from pathlib import Path
from typing import Any

from exports import DEFAULT_CACHE, Answer, Export, read_exports

TIMEOUT_SECONDS = 120
ANY_ANCESTORS = "… > "

Row = dict[str, Any]


class Verdict(Enum):
    RIGHT = "right"
    DOUBTED = "wrong with a doubt"
    SILENT = "wrong in silence"
    REFUSED = "refused"


@dataclass(frozen=True)
class Result:
    export: Export
    verdict: Verdict
    faults: list[str]
    message: str

    @property
    def is_doubted(self) -> bool:
        """A doubt names a way to read the file otherwise, as a note on its faults or its encoding does not."""
        return "--map" in self.message or "--readings" in self.message


def has_path(paths: set[str], wanted: str) -> bool:
    tail = wanted.removeprefix(ANY_ANCESTORS)
    if tail in paths:
        return True
    return tail != wanted and any(path.endswith(f" > {tail}") for path in paths)


def faults(answer: Answer, rows: list[Row]) -> list[str]:
    """How the rows differ from the answer."""
    kinds = Counter(row["kind"] for row in rows)
    depths = Counter(row["depth"] for row in rows)
    counts = [
        ("people", kinds["person"], answer.people),
        ("departments", kinds["department"], answer.departments),
        ("nodes", len(rows), answer.nodes),
        ("roots", depths[0], answer.roots),
        ("depth", max(depths, default=0), answer.depth),
    ]
    found = [f"{name} is {actual}, not {wanted}" for name, actual, wanted in counts if wanted not in (None, actual)]
    paths = {" > ".join([*row["path"], row["name"]]) for row in rows}
    return found + [f"no row {wanted!r}" for wanted in answer.has if not has_path(paths, wanted)]


def show(orgdir: Path, export: Export, cache: Path) -> subprocess.CompletedProcess[bytes]:
    """Runs in an empty folder and without ORGDIR_ variables, so that no setting of the user's applies."""
    view = ["--by", export.by] if export.by else []
    command = [str(orgdir), "show", "--everyone", "--format", "jsonl", *view, str(export.place(cache))]
    environment = {name: value for name, value in os.environ.items() if not name.startswith("ORGDIR_")}
    with tempfile.TemporaryDirectory() as folder:
        return subprocess.run(
            command, cwd=folder, env=environment, stdin=subprocess.DEVNULL, capture_output=True, timeout=TIMEOUT_SECONDS
        )


def judge(orgdir: Path, export: Export, cache: Path) -> Result:
    try:
        done = show(orgdir, export, cache)
    except subprocess.TimeoutExpired:
        return Result(export, Verdict.REFUSED, [f"no answer in {TIMEOUT_SECONDS} seconds"], "")
    message = done.stderr.decode(errors="replace").strip()
    if done.returncode:
        return Result(export, Verdict.REFUSED, [f"exit status {done.returncode}"], message)
    rows = [json.loads(line) for line in done.stdout.splitlines()]
    fewest = min((faults(answer, rows) for answer in export.answers), key=len)
    if not fewest:
        return Result(export, Verdict.RIGHT, [], message)
    return Result(export, Verdict.DOUBTED if message else Verdict.SILENT, fewest, message)


def print_result(result: Result) -> None:
    details = result.faults + result.message.splitlines()[:1]
    print(f"{result.verdict.value}: {result.export.name}", *details, sep="\n    ", flush=True)


def print_totals(results: list[Result]) -> None:
    if not results:
        return
    print(f"\n{len(results)} files")
    verdicts = Counter(result.verdict for result in results)
    for verdict in Verdict:
        print(f"{verdicts[verdict]:5} {verdicts[verdict] / len(results):6.1%}  {verdict.value}")
    right = [result for result in results if result.verdict is Verdict.RIGHT]
    print(f"{sum(result.is_doubted for result in right):5} of the right ones came with a doubt about the reading")
    print(f"{sum(bool(result.message) for result in right):5} of them with any message")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("orgdir", type=Path, help="the binary to run")
    parser.add_argument("--cache", type=Path, default=DEFAULT_CACHE, help="where the files are (default: %(default)s)")
    parser.add_argument("-k", default="", metavar="TEXT", help="only exports with this in their name")
    parser.add_argument("--summary", action="store_true", help="only the totals")
    arguments = parser.parse_args()
    if not arguments.orgdir.is_file():
        parser.error(f"{arguments.orgdir} is not a file")
    exports = read_exports(arguments.k)
    if not exports:
        parser.error(f"no export has {arguments.k!r} in its name")
    cache = arguments.cache.resolve()
    missing = [export.name for export in exports if not export.is_in(cache)]
    results = []
    for export in exports:
        if export.name in missing:
            continue
        result = judge(arguments.orgdir.resolve(), export, cache)
        results.append(result)
        if result.verdict is not Verdict.RIGHT and not arguments.summary:
            print_result(result)
    print_totals(results)
    if missing:
        print(f"Not scored, as {cache} lacks them; run fetch.py: {', '.join(missing)}", file=sys.stderr)
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main())
