"""bench.py [SUITE...]: times orgdir beside peers, or beside itself, and prints the median of paired ratios."""

import os
import statistics
import subprocess
import sys
import time
import zipfile
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from company import AWKWARD, WANTED, WRITERS, company, write_json
from roster import write_snapshots, write_sources
from roster_peer import JOBS
from syntaxes import ENDINGS, write_syntaxes

HERE = Path(__file__).resolve().parent
ORGDIR = Path(os.environ.get("ORGDIR", HERE.parent / ".build/release/orgdir"))
DATA = Path(os.environ.get("BENCH_DATA", HERE.parent / ".build/bench"))
PAIRS = int(os.environ.get("BENCH_PAIRS", "5"))
MILLION = 1_000_000
STEPS = 10_000
TEAMS = 400
TEAM_SIZE = 8
Command = Sequence[str | Path]


def cached(name: str, write: Callable[[Path], None]) -> Path:
    """Data is made in a child process, because a child's peak memory is never reported below its parent's."""
    path = DATA / name
    if not path.exists():
        DATA.mkdir(parents=True, exist_ok=True)
        if (child := os.fork()) == 0:
            write(DATA / "partial")
            (DATA / "partial").rename(path)
            os._exit(0)
        os.waitpid(child, 0)
    return path


def data(syntax: str, nodes: int = MILLION, shape: str = "") -> Path:
    return cached(f"{nodes}{shape}.{syntax}", lambda path: WRITERS[syntax](path, partial(company, nodes, shape)))


def run(command: Command) -> tuple[float, float]:
    """Seconds and peak MiB, with the output drained through a pipe."""
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, bufsize=0) as process:
        while process.stdout and process.stdout.read(1 << 16):
            pass
        _, status, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(status) not in (0, 1):
        sys.exit(f"failed: {command}")
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def compare(label: str, ours: Command, other: Command, target: float, scale: float = 1, pairs: int = PAIRS) -> None:
    runs = [(run(ours), run(other)) for _ in range(pairs)]
    ratio = statistics.median(a[0] / b[0] for a, b in runs) * scale
    seconds, peak, other_peak = statistics.median(a[0] for a, _ in runs), max(a[1] for a, _ in runs), runs[0][1][1]
    verdict = "  SHORT" if ratio > target else ""
    print(
        f"{label:50}{ratio:6.2f}x (target {target}) {seconds:7.3f} s {peak:5.0f} MiB beside {other_peak:.0f}{verdict}",
        flush=True,
    )


def job(name: str, path: Path) -> Command:
    return [ORGDIR, "find", WANTED, "--format", "paths", path] if name == "find" else [ORGDIR, name, path]


def peers() -> None:
    script: Command = [sys.executable, HERE / "peer.py"]
    answer = subprocess.check_output([*script, "orjson", "find", data("json")])
    for syntax, peer, targets in (
        ("xml", "xmllint", (1, 1.3)),
        ("json", "orjson", (0.35, 0.25)),
        ("csv", "duckdb", (0.9, 0.6)),
    ):
        path = data(syntax)
        if subprocess.check_output(job("find", path)) != answer:
            sys.exit(f"{syntax}: the answer is not the peer's")
        for name, target in zip(("find", "show"), targets, strict=True):
            other: Command = (
                ["xmllint", "--stream", "--noout", path] if peer == "xmllint" else [*script, peer, name, path]
            )
            compare(f"{syntax} {name} / {peer}", job(name, path), other, target)


def startup() -> None:
    path = data("json", 1000)
    for name in ("find", "show"):
        compare(
            f"1,000 nodes {name} / json",
            job(name, path),
            [sys.executable, HERE / "peer.py", "json", name, path],
            0.5,
            pairs=51,
        )


def detection() -> None:
    for syntax in ("csv", "json", "xml"):
        path = data(syntax)
        mapping = DATA / f"{syntax}.map"
        mapping.write_bytes(subprocess.check_output([ORGDIR, "inspect", path]))
        show: Command = [ORGDIR, "show", "--level", "0", path]
        compare(f"{syntax} detected / mapped", show, [*show, "--mapping", mapping], 1.05, pairs=21)


def commands() -> None:
    path = data("json")
    lines: list[Command] = [["check"], ["stats"], ["who", "u1"]]
    lines += [["export", "--format", name] for name in "markdown text opml csv tsv levels jsonl paths".split()]
    lines += [["convert", "--format", name] for name in ("xml", "json")]
    for line in lines:
        compare(f"{line[-1] if '--format' in line else line[0]} / show", [ORGDIR, *line, path], job("show", path), 2)
    compare("diff / show", [ORGDIR, "diff", path, path], job("show", path), 3)


def questions() -> None:
    folder = cached("roster", partial(write_sources, count=MILLION))
    for name, (line, _, target) in JOBS.items():
        words = [folder / word if word.endswith(".csv") else word for word in line.split()]
        ours: Command = [ORGDIR, *words, "--format", "csv"]
        theirs: Command = [sys.executable, HERE / "roster_peer.py", folder, name]
        expected = sorted(line.split(",") for line in subprocess.check_output(theirs, text=True).splitlines())
        rows = subprocess.run(ours, capture_output=True, text=True, check=False).stdout.splitlines()[1:]
        if sorted(row.split(",")[: len(expected[0])] for row in rows) != expected:
            sys.exit(f"{name}: the answer is not the peer's")
        compare(f"{name} / duckdb", ours, theirs, target)


def history() -> None:
    roster = cached("roster", partial(write_sources, count=MILLION)) / "leavers.csv"
    compare("--as-of / show", [ORGDIR, "show", "--as-of", "2024-12-31", roster], job("show", roster), 1.25)
    year, years = (cached(f"snapshots-{n}", partial(write_snapshots, count=100_000, months=n)) for n in (12, 36))
    trend: Command = [ORGDIR, "trend", "--rows", "site"]
    checks: Command = ["sh", "-c", 'for file in "$1"/*; do "$0" check "$file"; done', ORGDIR, year]
    compare("trend of 12 / 12 checks", [*trend, year], checks, 1.5)
    compare("trend of 36 / of 12", [*trend, years], [*trend, year], 3.5)


def publishing() -> None:
    small, large = (data("csv", count, "managers") for count in (5000, 50_000))
    for name in ("pdf", "pptx"):
        export: Command = [ORGDIR, "export", "--by", "manager", "--format", name]
        compare(f"{name} of 5,000 / show", [*export, small], job("show", small), 250)
        compare(f"{name} of 50,000 / 5,000", [*export, large], [*export, small], 12, pairs=min(PAIRS, 3))
    teams = cached("teams.csv", write_teams)
    each: Command = [ORGDIR, "export", teams, "--each", "manager", "-o", DATA / "packs/{id}.csv"]
    script = f'for id in $(seq 0 {TEAMS - 1}); do "$0" export "$1" --root $id -o "$2/$id.csv"; done'
    compare(
        f"--each / {TEAMS} runs", each, ["sh", "-c", script, ORGDIR, teams, DATA / "packs"], 0.2, pairs=min(PAIRS, 3)
    )


def plans() -> None:
    roster = data("csv", shape="managers")
    listed: Command = [ORGDIR, "export", roster, "--by", "manager", "--format", "csv", "--fields", "id"]

    def write(path: Path) -> None:
        top, *others = subprocess.check_output(listed, text=True).split()[1:]
        forms = [
            "move person:{0} to person:{1}",
            "set person:{0} title=Lead",
            "remove person:{0}",
            "add person A{0} to person:{0}",
        ]
        chosen = others[:: len(others) // STEPS][:STEPS]
        path.write_text("\n".join(forms[n % len(forms)].format(person, top) for n, person in enumerate(chosen)))

    loading: Command = [ORGDIR, "inspect", roster]
    compare("10,000 steps and loading / loading", [*loading, "--plan", cached("steps.plan", write)], loading, 2)
    company_file = data("csv", MILLION // 10, "managers")
    subprocess.run([sys.executable, HERE / "editor_latency.py", ORGDIR, company_file], check=True)


def write_teams(path: Path) -> None:
    rows = [f"{n},Person {n},{(n - 1) // TEAM_SIZE if n else ''}" for n in range(TEAMS * TEAM_SIZE + 1)]
    path.write_text("\n".join(["id,name,manager", *rows]))


def shapes() -> None:
    """Time per byte, beside that of the plain case in the nearest syntax."""
    cases = [("children.xml", "", "xml"), ("indented.json", "", "json"), ("xlsx", "", "xml"), ("ldif", "", "csv")]
    cases += [("sql", "", "csv"), ("extended.sql", "", "csv")]
    cases += [("csv", shape, "csv") for shape in ("guid", "wide", "managers", "by-email", "chinese")]
    for syntax, shape, plain in cases:
        path = data(syntax, shape=shape)
        size = (
            sum(entry.file_size for entry in zipfile.ZipFile(path).infolist())
            if syntax == "xlsx"
            else path.stat().st_size
        )
        compare(
            f"{shape or syntax} / {plain}",
            job("find", path),
            job("find", data(plain)),
            2,
            data(plain).stat().st_size / size,
        )


def awkward() -> None:
    """Four times the data should take about four times as long. Quadratic work would take sixteen."""
    for number, (label, fields) in enumerate(AWKWARD.items()):

        def write(path: Path, count: int, fields: Callable[[int], dict[str, str]] = fields) -> None:
            write_json(path, lambda: (("user", fields(n)) for n in range(count)))

        large, small = (cached(f"awkward{number}-{n}.json", partial(write, count=n)) for n in (MILLION, MILLION // 4))
        compare(f"{label} / a quarter", job("check", large), job("check", small), 8, pairs=min(PAIRS, 3))


def scale() -> None:
    for syntax in ("xml", "json", "csv"):
        large, small = data(syntax, 10 * MILLION), data(syntax)
        compare(f"{syntax} 10 million / 1", job("find", large), job("find", small), 13)


def tenfold() -> None:
    """A large company of 50,000 beside a usual one of 5,000."""
    folders = [cached(f"syntaxes-{count}", partial(write_syntaxes, count=count)) for count in (50_000, 5000)]
    lines = [f"stats hr.{ending}" for ending in ENDINGS] + [
        "report hr.csv --values median:pay --format pptx",
        "pivot hr.csv --rows site --scenario hr.plan",
        "show hr.csv --let cost=median(pay) --fields cost",
        "diff hr.csv --plan hr.plan --format plan",
        "diff hr.csv --plan hr.plan --format pptx",
        "apply hr.plan hr.csv",
        "apply hr.plan hr.xlsx",
    ]
    for line in lines:
        large, small = (
            [ORGDIR, *(folder / word if word.startswith("hr.") else word for word in line.split())]
            for folder in folders
        )
        compare(line, large, small, 12)


def browse() -> None:
    subprocess.run([sys.executable, HERE / "browse_latency.py", ORGDIR, data("csv", shape="managers")], check=True)


def outline() -> None:
    subprocess.run([ORGDIR.parent / "outline-benchmark"], check=True)


if __name__ == "__main__":
    everything = (
        peers,
        startup,
        detection,
        commands,
        questions,
        history,
        publishing,
        plans,
        shapes,
        awkward,
        scale,
        tenfold,
        browse,
        outline,
    )
    suites = {suite.__name__: suite for suite in everything}
    for chosen in sys.argv[1:] or suites:
        print(f"\n== {chosen}", flush=True)
        suites[chosen]()
