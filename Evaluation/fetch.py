#!/usr/bin/env python3
"""Lay out the files of exports.toml in a cache, from GitHub or from local git mirrors, and verify their hashes."""

import argparse
import http.client
import subprocess
import sys
import urllib.parse
import urllib.request
from pathlib import Path

from exports import DEFAULT_CACHE, Export, read_exports

CHECKOUT = Path(__file__).resolve().parent.parent
TIMEOUT_SECONDS = 60


class Unavailable(Exception):
    """Why a file could not be had."""


def from_github(export: Export) -> bytes:
    path = urllib.parse.quote(export.path)
    address = f"https://raw.githubusercontent.com/{export.repository}/{export.commit}/{path}"
    try:
        with urllib.request.urlopen(address, timeout=TIMEOUT_SECONDS) as reply:
            return bytes(reply.read())
    except (OSError, http.client.HTTPException) as error:
        raise Unavailable(f"{address}: {error}") from error


def git_directory(mirrors: Path, repository: str) -> Path:
    """A repository's mirror, which may be bare or have a work tree."""
    flat = repository.replace("/", "+")
    for folder in (repository, f"{repository}.git", flat, f"{flat}/repo"):
        for candidate in (mirrors / folder / ".git", mirrors / folder):
            if (candidate / "objects").is_dir():
                return candidate
    raise Unavailable(f"{mirrors} has no mirror of {repository}")


def from_mirror(export: Export, mirrors: Path) -> bytes:
    directory = git_directory(mirrors, export.repository)
    command = ["git", f"--git-dir={directory}", "cat-file", "blob", f"{export.commit}:{export.path}"]
    done = subprocess.run(command, capture_output=True)
    if done.returncode:
        raise Unavailable(done.stderr.decode(errors="replace").strip())
    return done.stdout


def fetch(export: Export, cache: Path, mirrors: Path | None) -> None:
    data = from_mirror(export, mirrors) if mirrors else from_github(export)
    if not export.matches(data):
        raise Unavailable("its SHA-256 is not the one listed")
    place = export.place(cache)
    place.parent.mkdir(parents=True, exist_ok=True)
    place.write_bytes(data)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cache", type=Path, default=DEFAULT_CACHE, help="where the files go (default: %(default)s)")
    parser.add_argument("--mirrors", type=Path, help="a folder of git mirrors, to read instead of GitHub")
    parser.add_argument("-k", default="", metavar="TEXT", help="only exports with this in their name")
    arguments = parser.parse_args()
    if arguments.cache.resolve().is_relative_to(CHECKOUT):
        parser.error("the cache must be outside the checkout, as the files are not this project's to publish")
    exports = read_exports(arguments.k)
    if not exports:
        parser.error(f"no export has {arguments.k!r} in its name")
    failures = 0
    for export in exports:
        if export.is_in(arguments.cache):
            continue
        try:
            fetch(export, arguments.cache, arguments.mirrors)
        except Unavailable as reason:
            print(f"{export.name}: {reason}", file=sys.stderr)
            failures += 1
    print(f"{len(exports) - failures} of {len(exports)} files are in {arguments.cache}")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
