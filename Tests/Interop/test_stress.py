"""Awkward files, signals and a mean system. Work that grew with the square of the input would pass the cap on time."""

import json
import os
import resource
import signal
import subprocess
import time
import unittest

from support import ORGDIR, SAMPLES, FolderTest, orgdir

SAMPLE = SAMPLES / "org.xml"
NOBODY = 65534


class StressTest(FolderTest):
    def write(self, name, content):
        (self.folder / name).write_text(content if isinstance(content, str) else json.dumps(content))
        return self.folder / name

    def roster(self, count):
        rows = (f"{n},Person {n},{(n + 7) // 9 or ''}\n" for n in range(1, count))
        return self.write("roster.csv", "id,name,manager\n" + "".join(rows))

    def capped(self, *words, status=0, limits=(), **options):
        def cap():
            for kind, most in [(resource.RLIMIT_CPU, 20), (resource.RLIMIT_DATA, 1 << 30), *limits]:
                resource.setrlimit(kind, (most, most))

        done = subprocess.run(
            [ORGDIR, *words], capture_output=True, preexec_fn=cap, timeout=100, check=False, **options
        )
        self.assertEqual(done.returncode, status, done.stderr[:300])
        return (done.stdout + done.stderr).decode()

    def test_standard_output_by_name_is_appended_to(self):
        log = self.write("log", "kept\n")
        with log.open("a") as file:
            subprocess.run([ORGDIR, "show", SAMPLE, "-o", "/dev/stdout"], stdout=file, check=True)
        self.assertEqual(log.read_text(), "kept\n" + orgdir("show", SAMPLE))

    def test_a_signal_leaves_no_copy(self):
        roster = self.roster(30_000)
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            command = [ORGDIR, "export", roster, "-o", self.folder / "book.pdf"]
            with subprocess.Popen(command, preexec_fn=lambda n=number: signal.signal(n, signal.SIG_DFL)) as process:
                while not (hidden := list(self.folder.glob(".orgdir*"))) and process.poll() is None:
                    time.sleep(0.01)
                self.assertEqual(hidden[0].stat().st_mode & 0o077, 0)
                process.send_signal(number)
            self.assertEqual((process.returncode, os.listdir(self.folder)), (-number, ["roster.csv"]))

    def test_a_dangling_link_is_written_through(self):
        (self.folder / "link.md").symlink_to("new.md")
        orgdir("export", SAMPLE, "-o", self.folder / "link.md")
        self.assertTrue((self.folder / "link.md").is_symlink())
        self.assertEqual((self.folder / "new.md").stat().st_mode, self.write("plain", "").stat().st_mode)

    @unittest.skipUnless(os.geteuid() == 0, "only root can give a file away")
    def test_a_replaced_file_keeps_its_owner(self):
        target = self.write("a.md", "old")
        os.chown(target, NOBODY, NOBODY)
        orgdir("export", SAMPLE, "-o", target)
        self.assertEqual((target.stat().st_uid, target.stat().st_gid), (NOBODY, NOBODY))

    @unittest.skipUnless(os.geteuid() == 0, "only root can run as somebody else")
    def test_anyone_else_copies_into_a_file_that_is_not_theirs(self):
        roster = self.roster(5)
        target = self.write("a.md", "old")
        for path in (self.folder, roster, target):
            path.chmod(0o777)
        with open(ORGDIR, "rb") as binary:
            # The other user may not be allowed into the folders above the binary.
            command = [f"/proc/self/fd/{binary.fileno()}", "export", roster, "-o", target]
            subprocess.run(command, user=NOBODY, pass_fds=[binary.fileno()], check=True)
        self.assertEqual((target.stat().st_uid, target.read_text()), (0, orgdir("export", roster)))
        self.assertEqual(sorted(os.listdir(self.folder)), ["a.md", "roster.csv"])

    def test_it_goes_on_where_no_thread_can_start(self):
        # A thread's stack is as large as this limit, and there is no room for one.
        roster = self.roster(400_000)
        self.assertEqual(
            self.capped("stats", roster, limits=[(resource.RLIMIT_STACK, 2 << 30)]), orgdir("stats", roster)
        )

    def test_lack_of_memory_inside_a_library_is_reported(self):
        numbers = range(300_000)
        page = "<table>" + "".join(f"<tr><td>{n}</td><td>Ana Li</td></tr>" for n in numbers)
        stream = "".join(f"- id: {n}\n  name: Ana Li\n" for n in numbers)
        for path in (self.write("a.html", page), self.write("a.yaml", stream)):
            self.assertIn("memory", self.capped("stats", path, status=2, limits=[(resource.RLIMIT_DATA, 30 << 20)]))

    def test_lack_of_memory_is_reported(self):
        roster = self.roster(1_500_000)
        for megabytes in (20, 50, 70, 90):
            self.assertIn(
                "memory", self.capped("stats", roster, status=2, limits=[(resource.RLIMIT_DATA, megabytes << 20)])
            )

    def test_a_name_that_is_not_utf8(self):
        path = self.write(os.fsdecode(b"caf\xe9.csv"), "id,name\n1,Ana Li\n")
        for source in (path, self.folder):
            self.assertIn("Ana Li", orgdir("show", source))

    def test_ten_thousand_columns(self):
        rows = [[f"c{n}" for n in range(10_000)] + ["name"], ["x"] * 10_000 + ["Ana Li"]]
        self.assertIn("Ana Li", self.capped("show", self.write("a.csv", "\n".join(map(",".join, rows)))))

    def test_one_person_in_very_many_departments(self):
        departments = [{"id": n, "name": f"D{n}"} for n in range(200_001)]
        sides = [
            self.write(
                f"{first}.json",
                {
                    "version": 1,
                    "departments": departments,
                    "users": [{"id": 1, "name": "Ana", "memberOf": list(range(first, first + 200_000))}],
                },
            )
            for first in (0, 1)
        ]
        self.assertIn("D0 → D200000", self.capped("diff", *sides, status=1))

    def test_a_new_key_in_every_record(self):
        path = self.write("a.json", [{"id": n, "name": f"P {n}", f"k{n}": "x"} for n in range(50_000)])
        self.assertIn('{"k49999":"x"}', self.capped("export", path, "--fields", "all", "--format", "jsonl"))

    def test_very_long_names(self):
        self.assertIn(
            "Bo", self.capped("show", self.write("a.csv", "id,name\n1,a" + "\u0301\u0323" * 200_000 + "\n2,Bo\n"))
        )
        self.assertIn("张", self.capped("find", "z", self.write("b.csv", "id,name\n1," + "张" * 400_000 + "\n")))

    def test_very_long_statuses_and_units(self):
        cells = ",".join(["a" + "\u0301\u0323" * 200_000] * 4)
        path = self.write("a.csv", f"id,name,Status,Termination Date,Pay,Currency\n1,Ana,{cells}\n2,Bo,Active,,5,USD\n")
        self.assertIn("Bo", self.capped("show", path))
        self.assertIn('"total":5', self.capped("stats", path, "--everyone", "--sum", "Pay", "--format", "json"))

    def test_a_path_among_very_many_deep_departments(self):
        departments = [{"id": n, "name": f"Unit {n}", "pid": min(n - 1, 899) if n else None} for n in range(80_000)]
        for depth, status, mention in ((2, 0, "Unit 1 / Ana"), (901, 2, "the paths of all departments")):
            users = [{"id": "u", "name": "Ana", "department": "/".join(f"Unit {n}" for n in range(depth))}]
            path = self.write("a.json", {"departments": departments, "users": users})
            self.assertIn(mention, self.capped("find", "ana", path, "--format", "paths", status=status))

    def test_limits_of_what_is_asked(self):
        roster = self.roster(500_000)
        nested = '{"users":[{"name":"Ana",' + "".join(f'"v":1,"a{n}":{{' for n in range(2400)) + "}" * 2400 + "}]}"
        dated = self.write("dated.csv", "id,name,Hire Date\n1,Ana,2001-02-03\n")
        sheets = [f"--join={self.write(f'sheet{n}.csv', 'id,desk')}" for n in range(101)]
        for words, mention in [
            (["show", self.write("a.json", nested)], "nested field (1,024 bytes)"),
            (["show", SAMPLE, "--plan", self.write("a.plan", "remove 1\n" * 200_001)], "steps in a plan"),
            (["export", roster, "--format", "pptx"], "the limit is 200,000"),
            (["export", roster, "--each", "manager", "-o", self.folder / "{id}.csv"], "files written in one run"),
            (["pivot", roster, "--rows", "id", "--columns", "depth"], "cells in a pivot table"),
            (["trend", dated, "--from", "1910-01-01"], "periods or snapshots"),
            (["show", SAMPLE, *sheets], "joined sheets"),
        ]:
            self.assertIn(mention, self.capped(*words, status=2))
