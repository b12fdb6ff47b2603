"""What orgdir writes, read back by other programs."""

import csv
import io
import json
import subprocess
from xml.etree import ElementTree

import openpyxl
from markdown_it import MarkdownIt
from support import SAMPLES, FolderTest, libreoffice, orgdir

NAMES = ["=1+1", "@SUM(A1)", "-2+3", "<b>Ana</b> & [x](y)", '"Bo", ;=1', "*_`~~x~~\\", "1. Cy", "# Di", "- Ed", "&amp;"]
NAMES += ["_x0041_", "张伟 😀", "![a](b)", "]]>", "007", "+ x", "> y", "---", "http://a.example", "2) z"]
UTF8_CSV = "csv:Text - txt - csv (StarCalc):44,34,76"


class Exports(FolderTest):
    def setUp(self):
        super().setUp()
        users = [{"id": f"00{n}", "name": name, "manager": "000" if n else None} for n, name in enumerate(NAMES)]
        self.source = self.folder / "source.json"
        self.source.write_text(json.dumps({"users": users}))

    def export(self, name, *flags):
        orgdir("export", self.source, "-o", self.folder / name, *flags)
        return self.folder / name

    def column(self, path, **dialect):
        return [row["name"] for row in csv.DictReader(io.StringIO(path.read_text("utf-8-sig")), **dialect)]

    def test_python_reads_the_tables(self):
        self.assertEqual(self.column(self.export("a.csv", "--raw")), NAMES)
        self.assertEqual(self.column(self.export("a.tsv", "--raw"), delimiter="\t"), NAMES)

    def test_libreoffice_runs_no_formula_from_csv(self):
        saved = libreoffice(self.export("a.csv", "--excel"), "xlsx", self.folder, "--infilter=CSV:44,34,76")
        cells = [cell for row in openpyxl.load_workbook(saved).active for cell in row]
        self.assertIn("'=1+1", [cell.value for cell in cells])
        self.assertNotIn("f", [cell.data_type for cell in cells])

    def test_libreoffice_reads_the_workbook(self):
        self.assertEqual(self.column(libreoffice(self.export("a.xlsx"), UTF8_CSV, self.folder)), NAMES)

    def test_openpyxl_sees_groups_indents_and_text_ids(self):
        orgdir("export", SAMPLES / "org.xml", "-o", self.folder / "a.xlsx", "--fields", "id,name,fte,depth")
        sheet = openpyxl.load_workbook(self.folder / "a.xlsx").active
        self.assertEqual((sheet.freeze_panes, sheet.auto_filter.ref), ("A2", "A1:D82"))
        self.assertFalse(sheet.sheet_properties.outlinePr.summaryBelow)
        self.assertEqual([cell.value for cell in sheet[7]], ["1009", "Alice Moreau", 1, 4])
        for _, name, _, depth in sheet.iter_rows(min_row=2):
            self.assertEqual((sheet.row_dimensions[name.row].outlineLevel, name.alignment.indent), (depth.value,) * 2)

    def test_xmllint_reads_xml_and_opml(self):
        for name, tag, attribute in (("a.opml", "outline", "text"), ("a.xml", "user", "name")):
            canonical = subprocess.run(["xmllint", "--c14n", self.export(name)], capture_output=True, check=True).stdout
            found = [element.get(attribute) for element in ElementTree.fromstring(canonical).iter(tag)]
            self.assertEqual([text.replace("_x005F_", "_") for text in found], NAMES)

    def test_commonmark_finds_only_text_in_a_list(self):
        tokens = MarkdownIt("commonmark").enable("strikethrough").parse(self.export("a.md").read_text())
        lines = [token.children for token in tokens if token.type == "inline"]
        self.assertEqual({child.type for line in lines for child in line}, {"text"})
        self.assertEqual(["".join(child.content for child in line) for line in lines], NAMES)
        self.assertEqual(sum(token.type.endswith("list_open") for token in tokens), 2)


class Generated(FolderTest):
    def shell(self, name, script):
        (self.folder / "script").write_text(orgdir("generate", name))
        done = subprocess.run([name, "-c", script], cwd=self.folder, capture_output=True, text=True, check=True)
        return done.stdout

    def test_bash_completes(self):
        script = ". ./script; COMP_WORDS=(orgdir show --by m) COMP_CWORD=3; _orgdir; echo $COMPREPLY"
        self.assertEqual(self.shell("bash", script), "manager\n")

    def test_fish_completes(self):
        script = "function orgdir; end; source script; complete -C 'orgdir find --fu'"
        self.assertTrue(self.shell("fish", script).startswith("--fuzzy\t"))

    def test_zsh_offers_the_commands_flags(self):
        script = "_arguments() { print -l -- $@ }; words=(orgdir stats --) CURRENT=3; . ./script"
        self.assertIn("--sum=[", self.shell("zsh", script))

    def test_groff_sets_the_man_page_without_a_warning(self):
        page = orgdir("generate", "man")
        done = subprocess.run(
            ["groff", "-man", "-ww", "-Tascii", "-P-cbou"], input=page, capture_output=True, text=True
        )
        self.assertEqual(done.stderr, "")
        self.assertIn("--level N", done.stdout)
