"""The people report, read by python-pptx, openpyxl and LibreOffice, and held against pivot and trend."""

import csv
import io
import subprocess
import zipfile

import openpyxl
import pptx
import workforce
from support import SAMPLES, FolderTest, libreoffice, orgdir

DAY = ["--as-of", workforce.DAY]


def slides(path):
    return {slide.shapes.title.text: slide for slide in pptx.Presentation(path).slides}


def charts(slide):
    return [shape.chart for shape in slide.shapes if shape.has_chart]


def numbers(chart):
    plot = chart.plots[0]
    return {series.name: dict(zip(plot.categories, series.values, strict=True)) for series in plot.series}


def text_of(path):
    """All the parts of a deck or a workbook, and of the workbooks in it."""
    with zipfile.ZipFile(path) as archive:
        parts = [(name, archive.read(name)) for name in archive.namelist()]
    return "".join(text_of(io.BytesIO(data)) if name.endswith(".xlsx") else data.decode() for name, data in parts)


class ReportTest(FolderTest):
    def setUp(self):
        super().setUp()
        self.staff = workforce.write(self.folder / "staff.csv", 1500)

    def report(self, name, *flags):
        orgdir("report", self.staff, *DAY, *flags, "-o", self.folder / name)
        return self.folder / name

    def table(self, *words):
        return list(csv.DictReader(io.StringIO(orgdir(*words, self.staff, "--format", "csv"))))

    def test_a_decks_charts_have_the_numbers_of_pivot_and_trend(self):
        deck = slides(self.report("pack.pptx"))
        for key in ["Site", "Division"]:
            rows = self.table("pivot", *DAY, "--rows", key, "--values", "people,fte")
            people, fte = map(numbers, charts(deck[f"Headcount and FTE by {key.lower()}"]))
            self.assertEqual(people["Headcount"], {row[key] or "(none)": float(row["people"]) for row in rows})
            self.assertEqual(fte["FTE"], {row[key] or "(none)": float(row["fte"]) for row in rows})
        months = self.table("trend", "--to", workforce.DAY)
        flows, turnover = map(numbers, charts(deck["Joiners, leavers and turnover"]))
        line, bridge = map(numbers, charts(deck["How the headcount changed"]))
        for found, key in [
            (flows["Joiners"], "joined"),
            (flows["Leavers"], "left"),
            (turnover["Turnover"], "turnover"),
        ]:
            self.assertEqual(list(found.values()), [float(month[key]) for month in months])
        self.assertEqual(list(line["Headcount"].values())[1:], [float(month["closing"]) for month in months])
        opening, joined, left, closing = bridge["People"].values()
        self.assertEqual((opening, opening + joined - left), (float(months[0]["opening"]), closing))

    def test_each_chart_has_its_data_in_a_workbook(self):
        for chart in [chart for slide in slides(self.report("pack.pptx")).values() for chart in charts(slide)]:
            sheet = openpyxl.load_workbook(io.BytesIO(chart.part.chart_workbook.xlsx_part.blob))["Data"]
            headings, *rows = sheet.values
            for name, values in numbers(chart).items():
                self.assertEqual(values, {row[0]: row[headings.index(name)] for row in rows})

    def test_a_workbook_has_a_sheet_for_each_page_and_charts_of_its_cells(self):
        book = openpyxl.load_workbook(self.report("pack.xlsx"))
        deck = slides(self.report("pack.pptx"))
        self.assertEqual(book.sheetnames, [*deck, "Basis"])
        for title, slide in deck.items():
            for own, theirs in zip(book[title]._charts, charts(slide), strict=True):
                cells = [book[title][series.val.numRef.f.split("!")[1].replace("$", "")] for series in own.series]
                expected = [list(series.values) for series in theirs.plots[0].series]
                self.assertEqual([[cell.value for (cell,) in column] for column in cells], expected)

    def test_libreoffice_opens_them_with_and_without_a_template(self):
        template = pptx.Presentation()
        template.slides.add_slide(template.slide_layouts[0]).shapes.title.text = "Last month's secret"
        template.save(self.folder / "ours.pptx")
        themed = self.report("themed.pptx", "--template", self.folder / "ours.pptx")
        self.assertEqual({slide.slide_layout.name for slide in slides(themed).values()}, {"Title Only"})
        self.assertEqual(pptx.Presentation(themed).slide_width, template.slide_width)
        with zipfile.ZipFile(themed) as archive:
            self.assertFalse(any(b"secret" in archive.read(name) for name in archive.namelist()))
        for file in [themed, self.report("deck.pptx"), self.report("book.xlsx")]:
            pdf = libreoffice(file, "pdf", self.folder)
            text = subprocess.run(["pdftotext", pdf, "-"], capture_output=True, text=True, check=True).stdout
            for label in ["上海", "Direct reports", "Layer, from the top"]:
                self.assertIn(label, text, file.name)

    def test_no_chart_or_its_data_has_a_small_group(self):
        least = 12
        deck = slides(self.report("pack.pptx", "--min-group", least))
        counts = ["Headcount", "Joiners", "Leavers", "Managers", "People"]
        values = []
        for chart in [chart for slide in deck.values() for chart in charts(slide)]:
            headings, *rows = openpyxl.load_workbook(io.BytesIO(chart.part.chart_workbook.xlsx_part.blob))[
                "Data"
            ].values
            values += [row[headings.index(name)] for row in rows for name in counts if name in headings]
            values += [value for name, found in numbers(chart).items() if name in counts for value in found.values()]
        self.assertIn(None, values)
        self.assertEqual([value for value in values if value and value < least], [])

    def test_a_managers_pack_has_nobody_elses_people_and_no_pay(self):
        staff = SAMPLES / "hr/staff.csv"
        orgdir("report", staff, "--each", "manager", "-o", self.folder / "{name}.pptx")
        everyone = [row["Name"] for row in csv.DictReader(io.StringIO(staff.read_text()))]
        own = orgdir("export", staff, "--root", "Priya Raman", "--fields", "name", "--format", "csv").splitlines()
        text = text_of(self.folder / "Priya Raman.pptx")
        self.assertIn("Gareth Lloyd", text)
        self.assertEqual([name for name in everyone if name in text and name not in own], [])
        self.assertNotIn("119500", text.replace(",", ""))
        sites = numbers(charts(slides(self.folder / "Priya Raman.pptx")["Headcount and FTE by site"])[0])
        self.assertEqual(sum(sites["Headcount"].values()), len(own) - 1)
