"""The readings that a wide search finds for each case, and which of them are right."""

import os
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from cases import Case
from exports import Answer

Weights = dict[str, float]


@dataclass(frozen=True)
class Reading:
    features: dict[str, float]
    settings: dict[str, str]
    counts: dict[str, int]
    is_right: bool

    def score(self, weights: Weights) -> float:
        return sum(weights[name] * value for name, value in self.features.items())


@dataclass(frozen=True)
class Trial:
    case: Case
    readings: list[Reading]

    def best(self, weights: Weights, right: bool = False) -> Reading | None:
        readings = [reading for reading in self.readings if reading.is_right or not right]
        return max(readings, key=lambda reading: reading.score(weights), default=None)

    def is_won(self, weights: Weights) -> bool:
        best = self.best(weights)
        return best is not None and best.is_right

    @property
    def is_proposed(self) -> bool:
        return any(reading.is_right for reading in self.readings)


def agrees(answer: Answer, counts: dict[str, int], found: set[str]) -> bool:
    are_counted = bool(counts) and all(getattr(answer, name) in (None, count) for name, count in counts.items())
    return are_counted and set(answer.has) <= found


def request(case: Case) -> str:
    lines = [f"file\t{file}" for file in case.files] + [f"by\t{case.by}"]
    lines += sorted({f"has\t{row}" for answer in case.answers for row in answer.has})
    return "\n".join([*lines, "end", ""])


def parse_reading(text: str, case: Case) -> Reading:
    features: dict[str, float] = {}
    settings: dict[str, str] = {}
    counts: dict[str, int] = {}
    found: set[str] = set()
    for line in text.split("\n"):
        match line.split("\t"):
            case ["feature", name, value]:
                features[name] = features.get(name, 0) + float(value)
            case ["setting", key, value]:
                settings[key] = value
            case ["count", name, count]:
                counts[name] = int(count)
            case ["found", row]:
                found.add(row)
    return Reading(features, settings, counts, any(agrees(answer, counts, found) for answer in case.answers))


def try_batch(tool: Path, cases: list[Case]) -> list[Trial]:
    requests = "".join(map(request, cases))
    done = subprocess.run([tool], input=requests, stdout=subprocess.PIPE, check=True, encoding="utf-8")
    trials = []
    for case, reply in zip(cases, re.split("^case$", done.stdout, flags=re.MULTILINE)[1:], strict=True):
        texts = re.split("^reading$", reply, flags=re.MULTILINE)[1:]
        trials.append(Trial(case, [parse_reading(text, case) for text in texts]))
    return trials


def try_all(tool: Path, cases: list[Case]) -> list[Trial]:
    count = os.cpu_count() or 1
    with ThreadPoolExecutor(count) as pool:
        batches = pool.map(lambda start: try_batch(tool, cases[start::count]), range(count))
    return sorted((trial for batch in batches for trial in batch), key=lambda trial: trial.case.name)


def explain(trial: Trial, weights: Weights) -> list[str]:
    """What sets the winner apart from the best right reading."""
    winner = trial.best(weights)
    right = trial.best(weights, right=True)
    if winner is None or right is None:
        return [f"not proposed; the winner is {winner and (winner.settings, winner.counts)}"]
    keys = sorted(winner.settings.keys() | right.settings.keys())
    lines = [
        f"{key}={winner.settings.get(key, '')}, and not {right.settings.get(key, 'nothing')}"
        for key in keys
        if winner.settings.get(key) != right.settings.get(key)
    ]
    names = winner.features.keys() | right.features.keys()
    gains = {name: weights[name] * (winner.features.get(name, 0) - right.features.get(name, 0)) for name in names}
    telling = sorted((name for name in names if round(gains[name])), key=lambda name: -gains[name])
    return [*lines, "; ".join(f"{gains[name]:+.1f} {name}" for name in telling)]
