"""Input that is past a limit, or has no end, is refused by name under caps on memory and processor time."""

import gzip
import resource
import subprocess
import threading
import zipfile

from support import ORGDIR, FolderTest

MILLION = 1_000_000


class Limits(FolderTest):
    def run_capped(self, path, stdin=None, gibibytes=4):
        def cap():
            resource.setrlimit(resource.RLIMIT_AS, (gibibytes << 30,) * 2)
            resource.setrlimit(resource.RLIMIT_CPU, (60, 60))

        return subprocess.run([ORGDIR, "show", path], stdin=stdin, capture_output=True, preexec_fn=cap, check=False)

    def assert_refusal(self, done, mention):
        self.assertEqual((done.returncode, done.stdout), (2, b""), done.stderr[:300])
        self.assertIn(mention, done.stderr.decode())

    def assert_refused(self, data, mention):
        (self.folder / "input").write_bytes(data if isinstance(data, bytes) else data.encode())
        self.assert_refusal(self.run_capped(self.folder / "input"), mention)

    def workbook(self, pieces):
        with zipfile.ZipFile(self.folder / "book", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            archive.writestr("xl/workbook.xml", '<w><sheet name="a" id="1"/></w>')
            archive.writestr("xl/_rels/workbook.xml.rels", '<r><R Id="1" Target="s.xml"/></r>')
            with archive.open("xl/s.xml", "w", force_zip64=True) as sheet:
                sheet.writelines(pieces)
        return (self.folder / "book").read_bytes()

    def test_a_chain_or_loop_a_million_long(self):
        for top in (0, MILLION):
            rows = "".join(f"{n},P,{n - 1 or top}\n" for n in range(1, MILLION + 1))
            self.assert_refused("id,name,manager\n" + rows, "depth of the hierarchy (1,000")
        self.assert_refused("name,department\nA," + "/x" * MILLION, "depth of the hierarchy")
        self.assert_refused("dn: cn=a" + ",ou=x" * MILLION, "depth of the hierarchy")

    def test_a_million_open_brackets_or_tags(self):
        for opening in ("[", '{"a":', "<a>"):
            self.assert_refused(opening * MILLION, "nesting depth")

    def test_a_page_or_yaml_that_is_nested_without_end(self):
        for opening in ("<div>", "<table><tr><td>", "<b>", "<ul><li>", "<div></x>"):
            self.assert_refused("<html>" + opening * 200_000, "nesting depth")
        self.assert_refused("a: 1\nb: " + "[" * MILLION, "nesting depth")

    def test_aliases_that_multiply(self):
        lists = "".join(f"k{n}: &k{n} [{f'*k{n - 1},' * 10}]\n" for n in range(1, 12))
        self.assert_refused("k0: &k0 {name: Ana}\n" + lists, "repeating others")

    def test_sql_that_multiplies(self):
        table = "CREATE TABLE t (name text);\nINSERT INTO t VALUES " + ",".join(["('Ana')"] * 100_000) + ";\n"
        self.assert_refused(table + "UPDATE t SET name = 'Bo';\n" * 1000, "repeating others")
        self.assert_refused("INSERT INTO t VALUES (" + "(" * MILLION, "cut off")

    def test_entity_expansion(self):
        entities = "".join(f'<!ENTITY e{n} "{f"&e{n - 1};" * 10}">' for n in range(1, 10))
        self.assert_refused(f'<!DOCTYPE a [<!ENTITY e0 "x">{entities}]><a>&e9;</a>', "never loaded")

    def test_a_huge_field_or_too_many_columns(self):
        for template in ("name\n@\n", '[{"name":"@"}]', "<a><name>@</name></a>", "<a name='@'/>", "dn: @\n"):
            self.assert_refused(template.replace("@", "x" * (12 << 20)), "size of a field")
        for template in ("INSERT INTO t VALUES ('@');", "a: 1\nb: 2\nc: @", "<table><tr><td>@"):
            self.assert_refused(template.replace("@", "x" * (12 << 20)), "size of a field")
        self.assert_refused("x," * 20_000, "columns")
        self.assert_refused("{" + "".join(f"k{n}:1," for n in range(2 * MILLION + 9)), "distinct columns")

    def test_a_small_file_that_unpacks_without_end(self):
        self.assert_refused(gzip.compress(b" " * (64 << 20)) * 100, "input size")
        self.assert_refused(self.workbook([b" " * (64 << 20)] * 33), "input size")

    def test_a_sheet_that_claims_a_billion_cells(self):
        self.assert_refused(self.workbook([b'<s><row r="1000000000"><c><v>1</v></c></row></s>']), "records")
        self.assert_refused(self.workbook([b'<s><row><c r="ZZZZZ1"><v>1</v></c></row></s>']), "columns")
        corner = b'<s><dimension ref="A1:XFD1048576"/><row r="1048576"><c r="XFD1048576"><v>1</v></c></row></s>'
        self.assert_refused(self.workbook([corner]), "no records")

    def test_endless_standard_input(self):
        for gibibytes, mention in ((4, "input size"), (1, "memory available")):
            with subprocess.Popen(["yes", "id,name"], stdout=subprocess.PIPE) as source:
                self.assert_refusal(self.run_capped("-", stdin=source.stdout, gibibytes=gibibytes), mention)

    def test_a_file_that_shrinks_while_it_is_read(self):
        path = self.folder / "input"
        for delay in range(10):
            path.write_text("name,note\n" + ("Ana," + "x y" * 300 + "\n") * 50_000)
            shrink = threading.Timer(delay / 200, path.write_text, ["name\nAna\n"])
            shrink.start()
            self.assertIn(self.run_capped(path).returncode, (0, 2))
            shrink.join()
