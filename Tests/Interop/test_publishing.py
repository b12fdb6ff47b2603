"""Books, decks and contacts, read by poppler, qpdf, LibreOffice Impress, python-pptx and vobject."""

import base64
import csv
import io
import json
import subprocess
import textwrap
import zipfile

import pptx
import vobject
from PIL import Image
from support import ORGDIR, SAMPLES, FolderTest, libreoffice, orgdir

SAMPLE = SAMPLES / "org.xml"
NAMES = ["Ana <b>&amp;", "O'Neil; (Bo) \\ ]]>", "王小明", "Юлия Щербакова", "=1+1", "Ek, Cy"]


def output_of(*command):
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def photo(kind):
    file = io.BytesIO()
    Image.new("RGB", (900, 1200), (200, 30, 30)).save(file, kind)
    return file.getvalue()


class PublishingTest(FolderTest):
    def setUp(self):
        super().setUp()
        self.staff = self.folder / "staff.csv"
        self.names = NAMES + [f"Agent Number{number}" for number in range(250)]
        with self.staff.open("w", newline="") as file:
            rows = [(n, name, "Agent", 0 if n else "", f"+44 20 7946 {n:04}") for n, name in enumerate(self.names)]
            csv.writer(file).writerows([("id", "name", "title", "manager", "Work Phone"), *rows])

    def export(self, source, ending, *flags):
        path = self.folder / f"out.{ending}"
        orgdir("export", source, *flags, "-o", path)
        return path

    def test_a_book_is_sound_and_has_every_name_as_text(self):
        book = self.export(self.staff, "pdf", "--title", "Tern 'Q4'")
        output_of("qpdf", "--check", book)
        lines = output_of("pdftotext", "-raw", book, "-").replace("\f", "\n").splitlines()
        self.assertEqual([name for name in self.names if name not in lines], [])
        self.assertIn("Tern 'Q4'", output_of("pdfinfo", book))

    def test_links_and_bookmarks_lead_to_pages(self):
        book = self.export(SAMPLE, "pdf")
        content = json.loads(output_of("qpdf", "--json=2", book))
        values = [entry.get("value") for entry in content["qpdf"][1].values()]
        links = {value["/Dest"] for value in values if isinstance(value, dict) and value.get("/Subtype") == "/Link"}
        places = {"u:" + line.split('"')[1] for line in output_of("pdfinfo", "-dests", book).splitlines()[1:]}
        self.assertEqual(links - places, set())
        self.assertGreater(len(links), 5)
        self.assertEqual([entry["title"] for entry in content["outlines"]], ["Larkspur Instruments", "Index"])
        self.assertEqual(content["outlines"][0]["kids"][0]["title"], "Hardware")

    def test_each_card_of_a_deck_is_a_shape_with_a_line_attached(self):
        found = set()
        for slide in pptx.Presentation(self.export(self.staff, "pptx")).slides:
            shapes = {str(shape.shape_id): shape for shape in slide.shapes}
            self.assertEqual(len(shapes), len(slide.shapes))
            for line in slide.element.xpath("//p:cxnSp"):
                ends = [shapes[end] for end in line.xpath(".//a:stCxn/@id | .//a:endCxn/@id")]
                self.assertEqual(len(ends), 2)
                found |= {end.text_frame.paragraphs[0].text for end in ends if end.name != "Joint"}
        self.assertEqual(found, set(self.names))

    def test_impress_shows_the_pages_of_the_book(self):
        slides = libreoffice(self.export(SAMPLE, "pptx"), "pdf", self.folder / "impress")
        pages = output_of("pdftotext", slides, "-").split("\f")
        self.assertIn("See page 2", pages[0])
        self.assertIn("Alice Moreau", pages[1])

    def test_contacts_are_read_back(self):
        (self.folder / "0.png").write_bytes(photo("PNG"))
        contacts = self.export(self.staff, "vcf", "--fields", "phone", "--photos", self.folder)
        cards = list(vobject.readComponents(contacts.read_text()))
        self.assertEqual([card.fn.value for card in cards], self.names)
        self.assertEqual(cards[1].tel.value, "+44 20 7946 0001")
        self.assertEqual((cards[5].n.value.family, cards[5].n.value.given), ("Ek", "Cy"))
        self.assertEqual(Image.open(io.BytesIO(cards[0].photo.value)).size, (144, 144))
        self.assertNotIn("7946", self.export(self.staff, "vcf").read_text())

    def test_photos_in_the_source_are_written_only_on_request(self):
        source = self.folder / "people.ldif"
        entries = []
        for name, attribute, content in [
            ("Ana Li", "jpegPhoto", photo("JPEG")),
            ("Bo Ek", "thumbnailPhoto", photo("PNG")),
            ("Cy Oz", "jpegPhoto", photo("JPEG")[:40]),
        ]:
            digits = "\n ".join(textwrap.wrap(base64.b64encode(content).decode(), 70))
            entries.append(f"dn: cn={name},dc=example\nobjectClass: person\ncn: {name}\n{attribute}:: {digits}\n")
        source.write_text("\n".join(entries))
        for flags in (["--format", "json"], ["--format", "html", "--fields", "all"]):
            self.assertNotRegex(orgdir("export", source, *flags), "/9j/|iVBOR")

        command = [ORGDIR, "export", source, "--photos", "source", "-o", self.folder / "a.pptx"]
        warnings = subprocess.run(command, capture_output=True, text=True, check=True).stderr.splitlines()
        self.assertEqual(len(warnings), 1)
        self.assertIn("1 person: Cy Oz", warnings[0])
        with zipfile.ZipFile(self.folder / "a.pptx") as deck:
            self.assertEqual(sum(name.endswith(".jpeg") for name in deck.namelist()), 2)
        book = self.export(source, "pdf", "--photos", "source")
        self.assertIn("144   144", output_of("pdfimages", "-list", book))
        colors = Image.open(self.export(source, "png", "--photos", "source")).convert("RGB").getcolors(1 << 24)
        self.assertGreater(sum(count for count, (red, green, _) in colors if red > 190 and green < 40), 5000)

    def test_other_commands_load_no_drawing_library(self):
        command = ["env", "LD_DEBUG=libs", ORGDIR, "export", SAMPLE, "-o"]
        for ending, is_loaded in (("svg", False), ("pptx", False), ("pdf", True)):
            log = subprocess.run([*command, self.folder / f"a.{ending}"], capture_output=True, text=True, check=True)
            self.assertEqual("libcairo" in log.stderr, is_loaded)
