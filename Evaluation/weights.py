"""The weights of detection's features, which stand in the source, and the priors that fitting draws them towards."""

import re
import tomllib
from pathlib import Path

from trials import Weights

HERE = Path(__file__).resolve().parent
SOURCES = sorted((HERE.parent / "Sources/Directory/Detection").rglob("*.swift"))
PRIORS = HERE / "priors.toml"
DECLARATION = re.compile(r'(?P<start>(?:\.flag|\.share|Weight)\(\s*"(?P<name>[^"]+)",\s*)(?P<weight>-?[\d.]+)')


def read_weights() -> Weights:
    declared = [match for source in SOURCES for match in DECLARATION.finditer(source.read_text(encoding="utf-8"))]
    return {match["name"]: float(match["weight"]) for match in declared}


def read_priors() -> Weights:
    listed = tomllib.loads(PRIORS.read_text(encoding="utf-8"))
    return {name: float(listed.get(name, weight)) for name, weight in read_weights().items()}


def write_weights(weights: Weights, priors: Weights) -> None:
    for source in SOURCES:
        old = source.read_text(encoding="utf-8")
        new = DECLARATION.sub(lambda match: f"{match['start']}{weights[match['name']]:g}", old)
        if new != old:
            source.write_text(new, encoding="utf-8")
    heading = PRIORS.read_text(encoding="utf-8").splitlines()[0]
    moved = [f'"{name}" = {prior:g}\n' for name, prior in sorted(priors.items()) if prior != weights[name]]
    PRIORS.write_text(f"{heading}\n\n{''.join(moved)}", encoding="utf-8")
