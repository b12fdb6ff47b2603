"""Exports written by real programs: OpenLDAP, LibreOffice and openpyxl, and Python's JSON and CSV writers."""

import csv
import datetime
import io
import json
import random
import socket
import subprocess
import time
from collections import Counter

import openpyxl
from support import SAMPLES, FolderTest, libreoffice, orgdir

LONG_UNIT = "Research and Development of Instruments for Weather and Water Measurement"
ENTRIES = f"""dn: dc=example,dc=com
objectClass: dcObject
objectClass: organization
o: Example

dn: ou={LONG_UNIT},dc=example,dc=com
objectClass: organizationalUnit

dn: cn=Núñez\\, José,ou={LONG_UNIT},dc=example,dc=com
objectClass: inetOrgPerson
displayName: José Núñez
sn: Núñez
userPassword: example-only

dn: cn=张伟,dc=example,dc=com
objectClass: inetOrgPerson
sn: 张
manager: CN=Núñez\\2C José, OU={LONG_UNIT}, DC=example, DC=com
"""


class OpenLDAP(FolderTest):
    def start_server(self, entries=ENTRIES):
        schemas = "".join(f"include /etc/ldap/schema/{name}.schema\n" for name in ("core", "cosine", "inetorgperson"))
        config = self.folder / "slapd.conf"
        config.write_text(
            f"{schemas}allow update_anon\nmodulepath /usr/lib/ldap\nmoduleload back_mdb\n"
            f'database mdb\nsuffix "dc=example,dc=com"\ndirectory {self.folder}\n'
            "access to * by * write\n"
        )
        subprocess.run(["/usr/sbin/slapadd", "-f", config], input=entries.encode(), check=True)
        with socket.create_server(("127.0.0.1", 0)) as free:
            address = f"ldap://127.0.0.1:{free.getsockname()[1]}"
        server = subprocess.Popen(["/usr/sbin/slapd", "-d", "0", "-f", config, "-h", address])
        self.addCleanup(server.wait)
        self.addCleanup(server.terminate)
        search = ["ldapsearch", "-x", "-H", address, "-b", "dc=example,dc=com"]
        for _ in range(300):
            if subprocess.run(search, capture_output=True, check=False).returncode == 0:
                return search
            time.sleep(0.1)
        self.fail("slapd did not start")

    def test_the_changes_that_reconcile_writes_leave_no_difference(self):
        people = [
            ["Ana Li", "ana@example.com", "Chief", "", "Board"],
            ["José Núñez", "jose@example.com", ": Lead\n-\nchangetype: delete", "ana@example.com", "R&D"],
            ["<b>Bo</b> O'Ek, Jr", "bo@example.com", "< file:///etc/hostname", "jose@example.com", "Ops"],
            ["张伟", "wei@example.com", "Clerk", "jose@example.com", "Ops"],
        ]
        source = self.folder / "hr.csv"
        with source.open("w", encoding="utf-8", newline="") as out:
            csv.writer(out).writerows([["name", "email", "title", "manager", "department"], *people])
        entries = ENTRIES.split("\n\n")[0] + "\n"
        for person, name in zip(people, ["Ana Li", "Núñez\\, José", "Bo Ek", "Wei Zhang"], strict=True):
            entries += f"\ndn: cn={name},dc=example,dc=com\nobjectClass: inetOrgPerson\nsn: x\nmail: {person[1]}\n"
            entries += "title: Clerk\nou: Ops\n" + ("manager: cn=Ana Li,dc=example,dc=com\n" if person[3] else "")
        search = self.start_server(entries)

        def reconcile(name, status):
            ldif = subprocess.run(search, capture_output=True, check=True).stdout
            return orgdir("reconcile", source, "-", "--format", name, stdin=ldif, status=status)

        fields = {json.loads(line)["field"] for line in reconcile("jsonl", 1).splitlines()}
        self.assertEqual(fields, {"name", "title", "manager", "department"})
        subprocess.run(
            ["ldapmodify", *search[1:4]], input=reconcile("ldif", 1).encode(), check=True, capture_output=True
        )
        self.assertEqual(reconcile("jsonl", 0), "")

    def test_the_changes_are_accepted_and_lose_no_value(self):
        base = "dc=example,dc=com"
        source = self.folder / "hr.csv"
        source.write_text(
            "login,name,title,manager,phone,mail,roomNumber,createTimestamp\n"
            "ana,Ana Li,NULL,,+44 113 496 0009,ana@example.com,4,20200101000000Z\n"
            "bo,Bo Ekman,Buyer,ana,+44 113 496 0003 ☎,bo@example.com,5,\n"
            "cy,Cy Oz,n/a,ana,+44 113 496-0004,çy@example.com,6,\n"
            "di,Di Wu,Clerk,ana,,di@example.com,-,\n",
            encoding="utf-8",
        )
        accounts = {
            "ana": "cn: Ana Li\ntitle: Chief\ntelephoneNumber: 0001\ntelephoneNumber: 0002\nroomNumber: 1",
            "bo": "cn: Bo Ek\ntitle: Clerk",
            "cy": "cn: Cy Oz\ntitle: Rep\ntelephoneNumber: 0005\n"
            "telephoneNumber: +44 113 496 0004\nmail: c@example.com",
            "di": f"cn: Di Wu\nroomNumber: 7\nmanager: uid=bo,{base}\nmanager: uid=cy,{base}",
        }
        entries = ENTRIES.split("\n\n")[0] + "\n"
        for uid, lines in accounts.items():
            classes = "organizationalPerson\nobjectClass: uidObject" if uid == "bo" else "inetOrgPerson"
            entries += f"\ndn: uid={uid},{base}\nobjectClass: {classes}\nuid: {uid}\nsn: x\n{lines}\n"
        search = [*self.start_server(entries), "-LLL", "*", "createTimestamp"]
        before = subprocess.check_output(search)
        fields = "name,title,manager,email,phone=telephoneNumber,roomNumber,createTimestamp"
        changes = orgdir("reconcile", source, "-", "--compare", fields, "--format", "ldif", stdin=before, status=1)
        subprocess.run(["ldapmodify", *search[1:4]], input=changes.encode(), check=True, stdout=subprocess.DEVNULL)

        old, new = (Counter(text.decode().splitlines()) for text in (before, subprocess.check_output(search)))
        self.assertEqual(set(old - new), {"roomNumber: 1", "cn: Bo Ek"})
        added = {"roomNumber: 4", "roomNumber: 6", "cn: Bo Ekman", "title: Buyer", "telephoneNumber: +44 113 496 0009"}
        mails = {"mail: ana@example.com", "mail: di@example.com"}
        self.assertEqual(set(new - old), added | mails | {f"manager: uid=ana,{base}"})

    def test_what_ldapsearch_prints_is_a_directory(self):
        search = self.start_server()
        for flags in ([], ["-LLL"], ["-E", "pr=2/noprompt"]):
            with self.subTest(flags=flags):
                ldif = subprocess.run(search + flags, capture_output=True, check=True).stdout
                tree = orgdir("show", "--format", "text", "-", stdin=ldif)
                self.assertEqual(tree, f"Example\n  {LONG_UNIT}\n    José Núñez\n  张伟\n")
                lines = orgdir("show", "--by", "manager", "--format", "text", "-", stdin=ldif)
                self.assertEqual(lines, "José Núñez\n  张伟\n")
                self.assertNotIn("example-only", orgdir("convert", "--format", "json", "-", stdin=ldif))
        limited = subprocess.run([*search, "-z", "3"], capture_output=True, check=False).stdout
        self.assertIn("partial-export", orgdir("check", "-", stdin=limited))


class Workbooks(FolderTest):
    def test_the_sample_saved_by_libreoffice(self):
        saved = libreoffice(SAMPLES / "org.csv", "xlsx", self.folder, "--infilter=CSV:44,34,76")
        self.assertIn("No changes", orgdir("diff", SAMPLES / "org.xml", saved))

    def test_sheets_dates_and_padded_ids(self):
        book = openpyxl.Workbook()
        book.active.append(["Read me first"])
        staff, units = book.create_sheet("Staff"), book.create_sheet("Departments")
        for row in (["Staff list"], [], ["ID", "Name", None, "Dept ID", "Hired"]):
            staff.append(row)
        staff.append([7, "Ana", None, 20.0, datetime.date(2024, 2, 29)])
        staff["A4"].number_format = "0000"
        for row in (["ID", "Name", "Parent"], [10, "HQ"], [20, "Ops", 10]):
            units.append(row)
        book.save(self.folder / "made.xlsx")
        for path in (self.folder / "made.xlsx", libreoffice(self.folder / "made.xlsx", "xlsx", self.folder / "again")):
            text = orgdir("find", "ana", "--format", "csv", "--fields", "id,path,hired", path)
            self.assertEqual(text, "id,path,hired\n0007,HQ / Ops,2024-02-29\n")


class PythonsReaders(FolderTest):
    """On generated documents, orgdir must read the values that Python reads."""

    PIECES = ["a", " ", '"', '""', "'", ",", ";", "\t", "\n", "\r\n", "\\", '\\"', "é", "张", "😀", "/*", "{", "]", ":"]

    def values(self, rng):
        return ["x" + "".join(rng.choices(self.PIECES, k=rng.randrange(6))) + "y" for _ in range(40)]

    def notes(self, text):
        users = json.loads(orgdir("convert", "--format", "json", "-", stdin=text.encode()))["users"]
        return [user["fields"]["note"] for user in users]

    def test_json(self):
        for seed in range(60):
            rng = random.Random(seed)
            users = [{"id": n, "name": "A", "note": value} for n, value in enumerate(self.values(rng))]
            text = json.dumps({"users": users}, ensure_ascii=seed % 2 == 0, indent=rng.choice([None, 0, "\t"]))
            self.assertEqual(self.notes(text), [user["note"] for user in json.loads(text)["users"]], seed)

    def test_csv(self):
        for seed in range(60):
            rng, buffer = random.Random(seed), io.StringIO()
            separator, quoting = rng.choice(",;\t|"), rng.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
            rows = [["id", "note", "name", "title"]] + [
                [n, value, "A", "t"] for n, value in enumerate(self.values(rng))
            ]
            csv.writer(buffer, delimiter=separator, quoting=quoting).writerows(rows)
            expected = [row[1] for row in csv.reader(io.StringIO(buffer.getvalue(), newline=""), delimiter=separator)]
            self.assertEqual(self.notes(buffer.getvalue()), expected[1:], seed)
