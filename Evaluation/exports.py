"""The labelled set, as exports.toml lists it."""

import hashlib
import os
import tomllib
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any

LIST = Path(__file__).resolve().parent / "exports.toml"
DEFAULT_CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "orgdir" / "exports"


@dataclass(frozen=True)
class Answer:
    """One right reading of a file. A number that is left out is debatable, and is not checked."""

    view: str
    has: list[str]
    people: int | None = None
    departments: int | None = None
    nodes: int | None = None
    roots: int | None = None
    depth: int | None = None


@dataclass(frozen=True)
class Export:
    """A public file, and the readings of it that are right."""

    name: str
    repository: str
    commit: str
    path: str
    sha256: str
    syntax: str
    kind: str
    about: str
    answers: list[Answer]
    by: str | None = None
    family: str | None = None

    def place(self, cache: Path) -> Path:
        """Where the file is kept. It has its published name, which is evidence for detection."""
        return cache / self.name / PurePosixPath(self.path).name

    def matches(self, data: bytes) -> bool:
        return hashlib.sha256(data).hexdigest() == self.sha256

    def is_in(self, cache: Path) -> bool:
        place = self.place(cache)
        return place.is_file() and self.matches(place.read_bytes())


def read_export(entry: dict[str, Any]) -> Export:
    answers = [Answer(**answer) for answer in entry.pop("answer")]
    return Export(answers=answers, **entry)


def read_exports(part_of_name: str = "") -> list[Export]:
    entries = tomllib.loads(LIST.read_text(encoding="utf-8"))["export"]
    return [read_export(entry) for entry in entries if part_of_name in entry["name"]]
