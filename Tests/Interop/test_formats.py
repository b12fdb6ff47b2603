"""One company, as LibreOffice, SQLite and PyYAML write it, and with a password."""

import csv
import datetime
import json
import os
import pty
import sqlite3
import subprocess

import openpyxl
import yaml
from support import ORGDIR, ROOT, SAMPLES, FolderTest, libreoffice, orgdir

ENCRYPTED = ROOT / "Fuzzing/Seeds/agile.xlsx"


class Spreadsheets(FolderTest):
    def test_every_format_of_libreoffice_gives_one_result(self):
        book = openpyxl.Workbook()
        sheet = book.active
        sheet.append(["ID", "Name", "Manager", "Department", "Hired", "Pay", "Note"])
        # Enough text, of both widths, to run over many records of an xls.
        for n in range(1, 1500):
            name = f"Zoë Li {n}" if n % 3 else f"张伟 {n}"
            hired = datetime.date(2000, 1, 1) + datetime.timedelta(n)
            sheet.append([n, name, n // 5 or None, "Kiln", hired, f"=A{n + 1}*2.5", f'=B{n + 1}&" {"x" * (n % 90)}"'])
        sheet.merge_cells("D2:D9")
        book.save(made := self.folder / "staff.xlsx")

        def exported(ending):
            saved = libreoffice(made, ending, self.folder / "saved")
            return orgdir("export", "--format", "csv", "--fields", "id,name,manager,Department,hired,Pay,Note", saved)

        expected = exported("xlsx")
        self.assertIn("\n5,Zoë Li 5,Zoë Li 1,Kiln,2000-01-06,12.5,Zoë Li 5 xxxxx\n", expected)
        for ending in ("xls", "ods", "html"):
            with self.subTest(ending):
                self.assertEqual(exported(ending), expected)


class Databases(FolderTest):
    def setUp(self):
        super().setUp()
        with (SAMPLES / "org.csv").open(encoding="utf-8", newline="") as source:
            headings, *rows = csv.reader(source)
        self.database = sqlite3.connect(self.folder / "org.db")
        self.addCleanup(self.database.close)
        self.database.execute("PRAGMA journal_mode=WAL")
        self.database.execute(f"CREATE TABLE org ({', '.join(headings)})")
        self.database.executemany(f"INSERT INTO org VALUES ({', '.join('?' * len(headings))})", rows)
        self.database.commit()

    def assert_sample(self, path):
        self.assertIn("No changes", orgdir("diff", SAMPLES / "org.csv", path))

    def test_a_database_that_is_in_use(self):
        self.assertGreater((self.folder / "org.db-wal").stat().st_size, 0)
        self.assert_sample(self.folder / "org.db")

    def test_a_closed_database_is_left_as_it_was(self):
        self.database.close()
        self.assert_sample(self.folder / "org.db")
        self.assertEqual(os.listdir(self.folder), ["org.db"])

    def test_its_dump(self):
        (self.folder / "org.sql").write_text("\n".join(self.database.iterdump()), encoding="utf-8")
        self.assert_sample(self.folder / "org.sql")

    def test_yaml_in_both_styles(self):
        document = json.loads((SAMPLES / "org.json").read_text(encoding="utf-8"))
        for is_flow in (False, True):
            (self.folder / "org.yaml").write_text(yaml.safe_dump(document, default_flow_style=is_flow))
            self.assertEqual(orgdir("show", self.folder / "org.yaml"), orgdir("show", SAMPLES / "org.json"))


class Passwords(FolderTest):
    def converse(self, words, answers):
        """What a terminal shows, and the exit status, when each question gets the next answer."""
        child, terminal = pty.fork()
        if child == 0:
            os.execv(ORGDIR, [ORGDIR, *map(str, words)])
        shown = b""
        try:
            while piece := os.read(terminal, 4096):
                shown += piece
                if shown.endswith(b": ") and answers:
                    os.write(terminal, answers.pop(0))
        except OSError:
            pass
        os.close(terminal)
        return shown.decode(), os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])

    def test_it_is_asked_for_until_it_fits_and_never_shown(self):
        shown, status = self.converse(["show", ENCRYPTED], [b"forge\r", b"kiln worx\x7fks\r"])
        self.assertEqual(status, 0, shown)
        self.assertIn("Zoë Li", shown)
        self.assertNotIn("forge", shown)

    def test_two_workbooks_with_one_password_ask_once(self):
        shown, status = self.converse(["diff", ENCRYPTED, ENCRYPTED], [b"kiln works\r", b"\x03"])
        self.assertEqual((shown.count("Password"), status), (1, 0), shown)

    def test_giving_up(self):
        shown, status = self.converse(["show", ENCRYPTED], [b"\x03"])
        self.assertEqual(status, 2)
        self.assertIn("--password-file", shown)

    def test_a_file_of_passwords_as_notepad_saves_it(self):
        (self.folder / "passwords").write_bytes("\ufeffforge\r\nkiln works\r\n".encode())
        self.assertIn("Zoë Li", orgdir("show", "--password-file", self.folder / "passwords", ENCRYPTED))

    def test_with_no_terminal_it_does_not_wait(self):
        done = subprocess.run([ORGDIR, "show", ENCRYPTED], capture_output=True, timeout=60, check=False)
        self.assertEqual((done.returncode, done.stdout), (2, b""))
