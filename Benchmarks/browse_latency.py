"""Times `orgdir browse` from a key to the frame that answers it, on a pseudo-terminal.

Usage: browse_latency.py BINARY FILE
"""

import argparse
import fcntl
import os
import pty
import re
import select
import signal
import statistics
import struct
import termios
import time

COLUMNS, LINES = 120, 40
FRAME_END = b"\x1b[?2026l"
LINE = re.compile(r"\x1b\[(\d+);1H\x1b\[K(.*?)(?=\x1b\[\d+;\d+H|\x1b\[\?)")
CODE = re.compile(r"\x1b\[[0-9;]*m")
BUSY = ("searching", "arranging")


class Browse:
    """A running browser, and the lines that it has drawn."""

    def __init__(self, binary: str, file: str) -> None:
        self.lines: dict[int, str] = {}
        self.unread = b""
        self.pid, self.terminal = pty.fork()
        if self.pid == 0:
            fcntl.ioctl(0, termios.TIOCSWINSZ, struct.pack("HHHH", LINES, COLUMNS, 0, 0))
            os.execve(binary, [binary, "browse", file], {"TERM": "xterm-256color"})

    def frame(self, patience: float = 120) -> bool:
        """Reads one frame, and returns whether it came in time."""
        while FRAME_END not in self.unread:
            if not select.select([self.terminal], [], [], patience)[0]:
                return False
            try:
                piece = os.read(self.terminal, 1 << 16)
            except OSError:
                piece = b""
            if not piece:
                raise SystemExit(f"browse ended: {self.unread.decode(errors='replace')}")
            self.unread += piece
        frame, _, self.unread = self.unread.partition(FRAME_END)
        self.lines.update((int(number), text) for number, text in LINE.findall((frame + FRAME_END).decode()))
        return True

    def finish_work(self) -> None:
        """Reads frames until the status line shows nothing under way."""
        while any(word in self.lines[LINES] for word in BUSY):
            if not self.frame():
                raise SystemExit("background work never finished")

    def press(self, key: str, pause: float = 0.03, until_done: bool = False, echo: str = "") -> float:
        """Milliseconds to the next frame. Frames of earlier work are read first, until `pause` passes with none."""
        while self.frame(pause):
            pass
        start = time.perf_counter()
        os.write(self.terminal, key.encode())
        if not self.frame(10):
            raise SystemExit(f"the key {key!r} changed nothing: use a larger file")
        # While typing, a frame may come from an earlier search. The answer is the one that shows the new text.
        while not CODE.sub("", self.lines[LINES]).startswith(echo):
            if not self.frame(10):
                raise SystemExit(f"{echo!r} never showed")
        if until_done:
            self.finish_work()
        return (time.perf_counter() - start) * 1000

    def prepare(self, key: str) -> None:
        """Presses a key that is not timed, and that may change nothing."""
        os.write(self.terminal, key.encode())
        while self.frame(0.5):
            self.finish_work()

    def close(self) -> None:
        os.close(self.terminal)
        os.kill(self.pid, signal.SIGTERM)
        os.waitpid(self.pid, 0)


def report(action: str, times: list[float]) -> None:
    print(f"{action:<36}{len(times):>6}{statistics.median(times):>11.1f}{max(times):>10.1f}", flush=True)


def measure(browse: Browse, query: str) -> None:
    def timed(action: str, keys: str) -> None:
        report(action, [browse.press(key) for key in keys])

    # Everything is open throughout, which is the most work for each key.
    browse.prepare("*")
    timed("move", "j" * 30 + "Gg" * 5)
    timed("page", "\x06" * 20 + "\x02" * 20)
    browse.prepare("g")
    timed("close and open the first root", " L" * 15)
    timed("level keys", "0*1*2*3*" * 3)
    for key in "G\t*\t":
        browse.prepare(key)
    timed("switch view", "\t" * 20)
    timed("show and hide details", "i" * 21)
    timed("move, with details", "k" * 30)
    browse.press("i")

    typing: list[float] = []
    results: list[float] = []
    browse.press("/")
    for _ in range(3):
        typing += [browse.press(key, echo=f"/{query[: count + 1]} ") for count, key in enumerate(query)]
        typing += [browse.press("\x7f", echo=f"/{query[:count]} ") for count in reversed(range(len(query)))]
    for _ in range(3):
        results += [browse.press(key, until_done=True) for key in query]
        browse.press("\x15")
    report("type a query", typing)
    report("  until its matches show", results)


def main() -> None:
    parser = argparse.ArgumentParser(description="Time orgdir browse from a key to its frame.")
    parser.add_argument("binary")
    parser.add_argument("file")
    parser.add_argument("--query", default="senior eng", help="what to type (default: %(default)s)")
    arguments = parser.parse_args()

    start = time.perf_counter()
    browse = Browse(os.path.abspath(arguments.binary), arguments.file)
    try:
        if not browse.frame():
            raise SystemExit("browse drew nothing")
        print(f"{COLUMNS}x{LINES}, first frame after {time.perf_counter() - start:.2f} s")
        print(f"{'':<36}{'keys':>6}{'median ms':>11}{'worst ms':>10}")
        measure(browse, arguments.query)
    finally:
        browse.close()


if __name__ == "__main__":
    main()
