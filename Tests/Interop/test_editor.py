"""`orgdir edit`: the page in Chromium, and the server against whoever else may knock."""

import http.client
import json
import os
import signal
import socket
import subprocess
import time
import unittest
from urllib.parse import urlencode, urlsplit

from browser import Browser
from support import ORGDIR, FolderTest, orgdir

STAFF = """id,name,title,department,manager,pay,iban
1,Ana Li,Chief,Board,,200,GB0001
2,Bo Ek,Head,Sales,1,120,GB0002
3,Cy Oz,Lead,Sales,2,60,GB0003
4,Di Wu,Rep,Sales,3,70,GB0004
5,Ed Ng,Head,Ops,1,100,GB0005
6,Fay Roth,Clerk,Ops,5,40,GB0006
"""


class EditorTest(FolderTest):
    def start(self, *flags, plan=None, staff=STAFF, environment=None):
        self.staff, self.plan = self.folder / "staff.csv", self.folder / "spring.plan"
        self.staff.write_text(staff)
        if plan is not None:
            self.plan.write_bytes(plan.encode())
        opening = [] if environment else ["--no-open"]
        words = [ORGDIR, "edit", self.plan, self.staff, "--by", "manager", *opening, *flags]
        self.process = subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, env=environment)
        self.addCleanup(self.process.communicate)
        self.addCleanup(self.process.kill)
        self.address = self.process.stdout.readline().decode().strip()
        self.url = urlsplit(self.address)

    def ask(self, method, path, headers=None, body=None):
        connection = http.client.HTTPConnection(self.url.hostname, self.url.port, timeout=30)
        self.addCleanup(connection.close)
        connection.request(method, path, body, headers or {})
        response = connection.getresponse()
        return response.status, response.read()

    def order(self, verb, **details):
        status, body = self.ask("POST", f"{self.url.path}{verb}?{urlencode(details)}")
        self.assertEqual(status, 200)
        return json.loads(body)


class Server(EditorTest):
    def test_it_listens_on_the_loopback_address_alone(self):
        self.start()
        self.assertRegex(self.address, r"^http://127\.0\.0\.1:\d+/[0-9a-f]{32}/$")
        with open("/proc/net/tcp") as table:
            own = {row.split()[1] for row in table if row.split()[1].endswith(f":{self.url.port:04X}")}
        self.assertEqual(own, {f"0100007F:{self.url.port:04X}"})

    def test_strangers_get_nothing(self):
        self.start()
        self.order("look")
        own = self.url.path
        wrong = own[:-2] + ("0" if own[-2] != "0" else "1") + "/"
        for path, headers in [
            ("/", {}),
            (wrong, {}),
            (own[:9], {}),
            (own, {"Host": "elsewhere.example"}),
            (own, {"Host": f"elsewhere.example:{self.url.port}"}),
            (own, {"Origin": "http://elsewhere.example"}),
            (own, {"Origin": "null"}),
        ]:
            with self.subTest(path=path, headers=headers):
                self.assertEqual(self.ask("GET", path, headers), (403, b""))
                self.assertEqual(self.ask("POST", path + "remove?node=3&version=0", headers), (403, b""))
        for path in ["../staff.csv", "%2e%2e/staff.csv", "spring.plan", "remove?node=3&version=0"]:
            self.assertEqual(self.ask("GET", own + path), (404, b""))
        self.assertFalse(self.plan.exists())

    def test_an_oversized_or_stalled_request_holds_nobody_up(self):
        self.start()
        with socket.create_connection((self.url.hostname, self.url.port), timeout=30) as stalled:
            stalled.sendall(b"GET / HTTP/1.1\r\nHo")
            self.assertEqual(self.ask("POST", self.url.path + "look", {"Content-Length": str(1 << 40)})[0], 413)
            self.assertIn(self.ask("POST", self.url.path + "look?x=" + "a" * 40_000)[0], (414, 431))
            self.assertEqual(self.order("look")["plan"]["steps"], [])
            self.assertEqual(stalled.recv(1), b"")

    def test_only_the_fields_asked_for_reach_the_page(self):
        self.start("--values", "sum:pay", plan="set 4 iban=GB9999 title=Agent  # GB8888\n")
        sent = self.ask("GET", self.url.path)[1].decode() + json.dumps(self.order("look"))
        self.assertNotRegex(sent, r"GB\d{4}")
        self.assertIn("Agent", sent)

    def test_a_plan_is_continued_with_its_comments(self):
        before = "# Spring\r\nmove 4 to 2  # for now\r\n\r\n# Still to decide\r\n"
        self.start(plan=before)
        self.order("look")
        self.order("remove", node=5, version=0)
        self.assertEqual(self.plan.read_bytes().decode(), before + "remove 6  # Fay Roth\r\n")
        for version, verb in enumerate(["undo", "undo", "redo"], start=1):
            self.order(verb, version=version)
        self.assertEqual(self.plan.read_bytes().decode(), before)

    def test_a_change_on_disk_or_in_another_tab_is_not_overwritten(self):
        self.start()
        self.order("look")
        self.order("remove", node=5, version=0)
        self.assertIn("another tab", self.order("remove", node=3, version=0)["plan"]["refusal"])
        self.plan.write_text("move 4 to 1\n")
        state = self.order("remove", node=3, version=1)["plan"]
        self.assertIn("on disk", state["refusal"])
        self.assertEqual(state["steps"], ["Move Di Wu to Ana Li"])
        self.plan.write_text("shuffle\n")
        self.assertIn("spring.plan:1", self.order("undo", version=state["version"])["plan"]["refusal"])
        self.assertEqual(self.plan.read_text(), "shuffle\n")

    def test_a_name_is_one_word_of_one_step(self):
        self.start()
        self.order("look")
        self.order("add", kind="person", name='Zed" #\nremove 1', to=0, version=0)
        self.order("move", node=6, to=1, version=1)
        self.assertEqual(len(self.plan.read_text().splitlines()), 2)
        rows = orgdir("show", "--plan", self.plan, "--format", "jsonl", "--by", "manager", self.staff).splitlines()
        self.assertIn('Zed" # remove 1', [json.loads(row)["name"] for row in rows])
        self.assertEqual(len(rows), 7)

    def test_people_without_ids_are_told_apart(self):
        self.start(staff="Name,Title,Manager\nAna Li,Chief,\nBo Ek,Head,Ana Li\nCy Oz,Rep,Bo Ek\nCy Oz,Clerk,Bo Ek\n")
        self.order("look")
        self.order("move", node=3, to=0, version=0)
        moved = orgdir("export", self.staff, "--plan", self.plan, "--format", "csv", "--fields", "title,manager")
        self.assertIn("Clerk,Ana Li", moved)
        self.assertIn("Rep,Bo Ek", moved)

    def test_the_browser_is_given_the_secret_in_a_private_file(self):
        opener = self.folder / "xdg-open"
        opener.write_text(f'#!/bin/sh\necho "$1" > {self.folder}/part; mv {self.folder}/part {self.folder}/opened\n')
        opener.chmod(0o755)
        self.start(environment={"PATH": f"{self.folder}:{os.environ['PATH']}", "TMPDIR": str(self.folder)})
        for _ in range(600):
            if not (self.folder / "opened").exists():
                time.sleep(0.05)
        (lead,) = self.folder.glob("orgdir-*.html")
        self.assertEqual((self.folder / "opened").read_text().strip(), str(lead))
        self.assertEqual(lead.stat().st_mode & 0o777, 0o600)
        self.assertIn(self.address, lead.read_text())
        self.order("look")
        self.assertFalse(lead.exists())
        self.process.send_signal(signal.SIGINT)
        self.assertEqual(self.process.wait(30), 0)


class Page(EditorTest):
    def open(self, *flags, **more):
        self.start("--values", "sum:pay", *flags, **more)
        self.browser = Browser()
        self.addCleanup(self.browser.close)
        self.reload()

    def reload(self):
        self.browser.open(self.address)
        self.browser.settle()
        self.browser.click("#expand")

    def figures(self):
        """For each group, each figure today and in the plan."""
        tables = self.browser.each("#figures table", "[...e.rows].map(r => [...r.cells].map(c => c.textContent))")
        return {rows[0][0]: {row[0]: tuple(row[1:]) for row in rows[1:]} for rows in tables}

    def test_a_team_is_dragged_undone_redone_and_reloaded(self):
        self.open()
        self.browser.drag(".card", "Cy Oz", "Ed Ng")
        moved = self.figures()
        self.assertEqual(moved["Below Ed Ng"]["Total pay"], ("40", "170"))
        self.assertEqual(moved["Below Ed Ng"]["People"], ("1", "3"))
        self.assertEqual(self.browser.each(".card.moved .name"), ["Cy Oz"])
        self.browser.click("#undo")
        self.assertEqual(list(self.figures()), ["Everyone"])
        self.assertEqual(self.plan.read_text(), "")
        self.browser.click("#redo")
        self.assertEqual(self.figures(), moved)
        self.reload()
        self.assertEqual(self.figures(), moved)
        self.assertEqual(self.browser.each("#steps li"), ["Move Cy Oz to Ed Ng"])

        words = ["diff", self.staff, "--plan", self.plan, "--by", "manager", "--sum", "pay", "--format", "jsonl"]
        rows = [json.loads(line) for line in orgdir(*words, status=1).splitlines()]
        groups = {"Below " + row["name"]: row for row in rows if row["change"] == "group"}
        self.assertEqual(set(groups), set(moved) - {"Everyone"})
        for name, key in [("Total pay", "sum"), ("People", "people"), ("Layers", "layers"), ("Span", "span")]:
            row = groups["Below Ed Ng"]
            self.assertEqual(moved["Below Ed Ng"][name], (str(row[key + "Before"]), str(row[key + "After"])))
        self.assertEqual(self.browser.problems, [])

    def test_a_loop_is_refused_with_the_reason(self):
        self.open()
        self.browser.drag(".card", "Bo Ek", "Di Wu")
        self.assertIn('"Di Wu" is below "Bo Ek"', self.browser.each("#message")[0])
        self.assertFalse(self.plan.exists())

    def test_keys_move_add_change_and_remove(self):
        self.open()
        name = "<img src=x onerror=alert(1)>"
        self.browser.run("page.view.container.focus()")
        self.browser.press("End", "Control+x", "Home", "Control+v")
        self.browser.press("Insert", *name, "Enter")
        self.browser.press("F2", "Tab", *"Aide", "Enter")
        self.browser.press("Home", "ArrowDown", "Shift+Delete")
        self.assertEqual(
            self.browser.each("#steps li"),
            [
                "Move Fay Roth to Ana Li",
                f"Add person {name} to Fay Roth",
                f"Set {name} · title: Aide",
                "Remove team Bo Ek",
            ],
        )
        self.assertEqual(self.browser.each(".card.added .name"), [name])
        self.assertEqual(sorted(self.browser.each(".card.removed .name")), ["Bo Ek", "Cy Oz", "Di Wu"])
        self.assertEqual(self.figures()["Everyone"]["People"], ("6", "4"))
        self.assertEqual(self.browser.problems, [])


if __name__ == "__main__":
    unittest.main()
