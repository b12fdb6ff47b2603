"""`orgdir apply` on a workbook, as openpyxl and LibreOffice then see it."""

import datetime
import subprocess
import unittest
import zipfile

import openpyxl
from openpyxl.chart import BarChart, Reference
from openpyxl.comments import Comment
from openpyxl.formatting.rule import FormulaRule
from openpyxl.styles import Font, PatternFill
from openpyxl.workbook.defined_name import DefinedName
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.table import Table
from support import ORGDIR, FolderTest, libreoffice, orgdir

PEOPLE = [
    (1, "Ana Li", "Board", None, 200),
    (2, "Bo Ek", "Sales", 1, 120),
    (3, "Cy Oz", "Sales", 2, 60),
    (4, "Di Wu", "Sales", 2, 70),
    (5, "Ed Ng", "Ops", 1, 100),
]
PLAN = 'remove 3\nmove 4 to 5\nset 4 pay=75\nadd person "=Mira & Co" to 5 pay=50 "Hire date"=2024-05-06\n'
EUROS = '"€"#,##0.00'


def staff_book():
    """A title, records in rows 4 to 8 with two columns of formulas, a total, and a sheet that draws on them."""
    book = openpyxl.Workbook()
    sheet = book.active
    sheet.title = "Our Staff"
    sheet.append(["Staff list"])
    sheet.append([])
    sheet.append(["ID", "Name", "Department", "Manager ID", "Manager Name", "Pay", "Cost", "Hire date", "Email"])
    for row, (number, name, unit, manager, pay) in enumerate(PEOPLE, start=4):
        lookup = f'=IFERROR(VLOOKUP(D{row},$A$4:$B$8,2,FALSE),"")'
        address = name.split()[0].lower() + "@example.com"
        hired = datetime.date(2020, 1, number)
        sheet.append([number, name, unit, manager, lookup, pay, f"=F{row}*Rate", hired, address])
        sheet[f"B{row}"].font = Font(bold=True)
        sheet[f"F{row}"].number_format = EUROS
        sheet[f"I{row}"].hyperlink = "mailto:" + address
    sheet["F10"] = "=SUM(F4:F8)"
    sheet["B8"].comment = Comment("Runs the site", "HR")
    sheet.add_table(Table(displayName="Staff", ref="A3:I8"))
    units = DataValidation(type="list", formula1='"Board,Sales,Ops"', sqref="C4:C8")
    sheet.add_data_validation(units)
    sheet.conditional_formatting.add("F4:F8", FormulaRule(formula=["$F4>100"], fill=PatternFill(bgColor="FFEE00")))
    other = book.create_sheet("Summary")
    other.append(["Rate", 2])
    other.append(["Cost", "=SUM('Our Staff'!G4:G8)"])
    other.append(["Ed", "='Our Staff'!F8"])
    chart = BarChart()
    chart.add_data(Reference(sheet, min_col=6, min_row=4, max_row=8))
    other.add_chart(chart, "D1")
    book.defined_names.append(DefinedName("Rate", attr_text="Summary!$B$1"))
    return book


class Workbooks(FolderTest):
    def saved(self, book, plan):
        """As a spreadsheet saves it, with the values of its formulas."""
        (self.folder / "made").mkdir(exist_ok=True)
        book.save(self.folder / "made/staff.xlsx")
        (self.folder / "p.plan").write_text(plan)
        return libreoffice(self.folder / "made/staff.xlsx", "xlsx", self.folder)

    def applied(self, plan):
        orgdir("apply", self.folder / "p.plan", self.saved(staff_book(), plan), "-o", self.folder / "made/new.xlsx")
        return self.folder / "made/new.xlsx"

    def with_side_sheets(self):
        book = openpyxl.Workbook()
        hired = datetime.date(2015, 1, 20)
        sheets = {
            "Employees": [
                ["Employee ID", "Name", "Manager ID", "Hire Date", "Grade", "Pay"],
                [1, "Ana Li", None, hired, "G2", "GBP 100"],
                [2, "Bo Ek", 1, hired, "G1", "EUR 40"],
                [3, "Cy Oz", 1, hired, "G1", "EUR 45"],
            ],
            "Leavers": [
                ["Employee ID", "Name", "Hire Date", "Leaving Date"],
                [8, "Di Fox", hired, datetime.date(2020, 1, 31)],
            ],
            "Bands": [["Grade", "Midpoint"], ["G1", 50], ["G2", 80]],
            "FX": [["Currency", "Rate"], ["GBP", 1.2], ["EUR", 1]],
        }
        book.remove(book.active)
        for name, rows in sheets.items():
            sheet = book.create_sheet(name)
            for row in rows:
                sheet.append(row)
        book.save(self.folder / "hr.xlsx")
        return self.folder / "hr.xlsx"

    def test_a_newcomer_goes_on_the_roster_and_not_among_the_leavers(self):
        plan = self.folder / "p.plan"
        plan.write_text('add person "Nia New" to 1 Grade=G1\n')
        orgdir("apply", plan, self.with_side_sheets(), "-o", self.folder / "new.xlsx")
        book = openpyxl.load_workbook(self.folder / "new.xlsx")
        self.assertEqual(
            [cell.value for cell in book["Employees"]["B"]], ["Name", "Ana Li", "Bo Ek", "Cy Oz", "Nia New"]
        )
        self.assertEqual(book["Leavers"].max_row, 2)

    def test_one_sheet_of_a_workbook_can_be_named(self):
        path = self.with_side_sheets()
        sheets = ["--join", f"{path}[Bands]", "--currency", "EUR", "--rates", f"{path}[fx]"]
        question = ["--rows", "Grade", "--values", "sum:Pay,sum:Midpoint", "--format", "csv"]
        result = subprocess.run([ORGDIR, "pivot", path, *sheets, *question], capture_output=True, text=True)
        self.assertEqual(result.stdout.splitlines()[1:], ["G1,85,100", "G2,120,80"])
        result = subprocess.run([ORGDIR, "show", f"{path}[Staff]"], capture_output=True, text=True)
        self.assertIn("Its sheets are: Employees, Leavers, Bands, FX.", result.stderr)

    def test_everything_keeps_in_step_with_the_rows(self):
        path = self.applied(PLAN + 'add person "Gus Ray" to 2 pay=10\n')
        book = openpyxl.load_workbook(path)
        sheet = book["Our Staff"]
        self.assertEqual(
            [c.value for c in sheet["B"][3:9]], ["Ana Li", "Bo Ek", "Di Wu", "Ed Ng", "=Mira & Co", "Gus Ray"]
        )
        self.assertEqual((sheet["B8"].data_type, sheet["B8"].font.bold), ("s", True))
        self.assertEqual((sheet["D6"].value, sheet["F6"].value, sheet["F8"].value), (5, 75, 50))
        self.assertEqual(sheet["F8"].number_format, sheet["F4"].number_format)
        self.assertEqual(sheet["H8"].value, datetime.datetime(2024, 5, 6))
        self.assertEqual((sheet["G6"].value, sheet["G9"].value), ("=F6*Rate", "=F9*Rate"))
        self.assertIn("VLOOKUP(D8,$A$4:$B$9,", sheet["E8"].value)
        self.assertEqual(sheet["F11"].value, "=SUM(F4:F9)")
        self.assertEqual((sheet.tables["Staff"].ref, sheet.tables["Staff"].autoFilter.ref), ("A3:I9", "A3:I9"))
        self.assertEqual(str(sheet.data_validations.dataValidation[0].sqref), "C4:C9")
        self.assertEqual([str(rule.sqref) for rule in sheet.conditional_formatting], ["F4:F9"])
        self.assertEqual((sheet["B7"].comment.text, sheet["B8"].comment), ("Runs the site", None))
        self.assertEqual(sheet["I6"].hyperlink.target, "mailto:di@example.com")
        self.assertEqual(book["Summary"]["B3"].value, "='Our Staff'!F7")

        with zipfile.ZipFile(path) as parts:
            everything = b"".join(map(parts.read, parts.namelist()))
            self.assertIn(b"$F$4:$F$9", parts.read("xl/charts/chart1.xml"))
        for trace in (b"Cy Oz", b"cy@example.com"):
            self.assertNotIn(trace, everything)

        values = openpyxl.load_workbook(libreoffice(path, "xlsx", self.folder), data_only=True)
        self.assertEqual([cell.value for cell in values["Summary"]["B"]], [2, 1110, 100])
        self.assertEqual((values["Our Staff"]["E6"].value, values["Our Staff"]["F11"].value), ("Ed Ng", 555))

    def test_what_cannot_be_kept_right_is_refused(self):
        def merge(book):
            del book["Our Staff"].tables["Staff"]
            book["Our Staff"].merge_cells("C5:C7")

        for plan, change, reason in [
            ("set 2 cost=1\n", None, "cell G5 of the sheet Our Staff has a formula, which the plan would overwrite"),
            (
                "remove 5\n",
                lambda book: setattr(book["Our Staff"]["B8"], "comment", None),
                "cell B3 of the sheet Summary",
            ),
            ("remove 5\n", lambda book: book["Summary"].delete_rows(3), "it has a note at B8"),
            ("move 3 to Ops\n", merge, "the merged cells C5:C7"),
        ]:
            with self.subTest(reason):
                book = staff_book()
                if change:
                    change(book)
                words = [
                    ORGDIR,
                    "apply",
                    self.folder / "p.plan",
                    self.saved(book, plan),
                    "-o",
                    self.folder / "new.xlsx",
                ]
                done = subprocess.run(words, capture_output=True, text=True, check=False)
                self.assertEqual(done.returncode, 2)
                self.assertIn(reason, done.stderr)
                self.assertFalse((self.folder / "new.xlsx").exists())


if __name__ == "__main__":
    unittest.main()
