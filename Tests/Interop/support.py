"""What the tests against other programs share. `make interop` runs them, with ORGDIR naming the binary."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SAMPLES = ROOT / "SampleData"
ORGDIR = str(Path(os.environ.get("ORGDIR", ROOT / ".build/release/orgdir")).resolve())


def orgdir(*words, stdin=None, status=0):
    """Standard output of a run that must end with this status."""
    done = subprocess.run([ORGDIR, *map(str, words)], input=stdin, capture_output=True, timeout=120, check=False)
    assert done.returncode == status, f"exit {done.returncode}: {done.stderr.decode()}"
    return done.stdout.decode()


class FolderTest(unittest.TestCase):
    """A test with an empty folder of its own."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)


def libreoffice(source, ending, folder, *flags):
    """The file that LibreOffice saves for this one."""
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", *flags, "--convert-to", ending, "--outdir", folder, source]
    subprocess.run(command, capture_output=True, timeout=300, check=True)
    return folder / f"{source.stem}.{ending.partition(':')[0]}"
