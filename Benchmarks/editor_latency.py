"""editor_latency.py BINARY FILE [FLAG...]: times a step of `orgdir edit`, as a share of the time that loading takes.

Loading runs from the start of the command until the page and its first figures have been sent. No browser takes part.
"""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.request import Request, urlopen

RUNS = 5
STEPS = 8


def fetch(address: str, method: str = "POST") -> bytes:
    with urlopen(Request(address, method=method)) as response:
        return bytes(response.read())


def times(binary: str, words: list[str], plan: Path) -> tuple[float, float]:
    """Seconds for loading, and for the median step."""
    start = time.perf_counter()
    command = [binary, "edit", str(plan), "--no-open", *words]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        try:
            assert process.stdout
            address = process.stdout.readline().strip()
            fetch(address, "GET")
            fetch(address + "look")
            loading = time.perf_counter() - start
            steps = []
            for version in range(STEPS):
                start = time.perf_counter()
                answer = fetch(f"{address}move?node={500 + version}&to=0&version={version}")
                steps.append(time.perf_counter() - start)
                if refusal := json.loads(answer)["plan"].get("refusal"):
                    sys.exit(refusal)
        finally:
            process.terminate()
    return loading, statistics.median(steps)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        runs = [times(sys.argv[1], sys.argv[2:], Path(folder, f"{run}.plan")) for run in range(RUNS)]
    ratio = statistics.median(step / loading for loading, step in runs)
    print(f"a move / loading {ratio:6.2f}x (target 0.25) {statistics.median(step for _, step in runs):7.3f} s")
