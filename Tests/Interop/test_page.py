"""The html format, in Chromium. Every test also checks that the page logs nothing and requests nothing."""

import json
import random
import re
import subprocess
import unittest

from browser import Browser
from PIL import Image
from support import ORGDIR, SAMPLES, FolderTest, orgdir
from test_charts import AWKWARD, write_people

SAMPLE = SAMPLES / "org.xml"
QUERIES = """
    alice|ALICE eng|okafor, alice|lice|obrien|brien|o'brien|o brien|muller|mueller|Müller|sorensen|soerensen|nunez
    zhang|zhangwei|zw|zhw|zhang wei|伟|张伟|ceng|zengxiaoming|lina|dmitry|dmitrii sokolov|yulia|shcherbakova|ЮЛИЯ|민서
    ελενη|ｊｏｓｅ|jose\u0301|nguyen|lukasz|yildiz|1001|100|1|dana.whitfield@larkspur.example|head-of|head—of|"head of"
    larkspur|sales europe|firmware|vacant|outside counsel|&|title:lead|name:lead|Title:"head of"|email:alice|id:100
    manager:dana|department:sales|manager.title:chief|head:priya|dotted:chloe|kind:department|path:hardware|site:leeds
    :alice|alice:|zzz|alexander|aleksandr|maxim|strasse|STRAẞE|aangstroem|hawaii|ﬁnn|たなか|ﾀﾅｶ|ชาย|a:b|x, y|X, Y|𠮷|#
"""
MORE_NAMES = [
    "Ab Cd",
    "Ef Gh",
    "Александр Максимов",
    "Straße Ångström",
    "Hawaiʻi Finn",
    "タナカ たろう",
    "สมชาย ใจดี",
    "𠮷田 单于",
    "Ильин Пётр",
]


class PageTest(FolderTest):
    @classmethod
    def setUpClass(cls):
        cls.browser = Browser()
        cls.addClassCleanup(cls.browser.close)

    def open(self, *words, **view):
        orgdir("export", *words, "-o", self.folder / "page.html")
        self.browser.open(self.folder / "page.html", **view)
        return self.browser

    def tearDown(self):
        problems, requests = self.browser.problems, self.browser.requests
        self.browser.problems, self.browser.requests = [], []
        self.assertEqual(problems, [])
        self.assertEqual(set(requests) - {"data:,"}, {(self.folder / "page.html").as_uri()})

    def write_tree(self, managers):
        rows = [f"p{n},Person {n},{'' if manager is None else f'p{manager}'}" for n, manager in enumerate(managers)]
        (self.folder / "tree.csv").write_text("\n".join(["id,name,manager", *rows]))
        return self.folder / "tree.csv"

    def test_photos_colours_and_phone_links(self):
        Image.new("RGB", (200, 300), "red").save(self.folder / "1.jpg")
        (self.folder / "a.csv").write_text("id,name,manager,site,phone\n1,Ana,,<b>,+44 (0)20 7946\n2,Bo,1,Lyon,ask\n")
        flags = ["--fields", "phone", "--color-by", "site", "--photos", self.folder]
        page = self.open(self.folder / "a.csv", *flags)
        page.click("#row-0 .name")
        self.assertEqual(page.run("document.querySelector('#details dd a').href"), "tel:+44207946")
        self.assertEqual(page.run("document.querySelector('#row-0 img').naturalWidth"), 144)
        self.assertEqual(page.run("document.getElementById('legend').textContent"), "site<b>Lyon")
        page.requests = [address for address in page.requests if not address.startswith("data:image/jpeg")]

    def test_search_finds_what_find_finds(self):
        ids = ["a:b", "x, y", *(f"m{n}" for n in range(len(MORE_NAMES)))]
        users = "".join(f'<user id="{id}" pid="2" name="{name}"/>' for id, name in zip(ids, MORE_NAMES, strict=False))
        text = SAMPLE.read_text(encoding="utf-8").replace("</users>", users + "</users>")
        (self.folder / "a.xml").write_text(text, encoding="utf-8")
        queries = [query.strip() for query in re.split(r"[|\n]", QUERIES.strip())] + ["a" * 70]
        chance, names = random.Random(1), re.findall(r'<user .*?name="(.*?)"', text)
        for name in chance.choices(names, k=60):
            start = chance.choice([0, chance.randrange(len(name))])
            queries.append(name[start : start + chance.randint(1, 12)].strip() or name)
        page, total = self.open(self.folder / "a.xml", "--fields", "site", height=4000), 0
        for view in ("department", "manager"):
            page.click(f"#by-{view}")
            for query in queries:
                command = [ORGDIR, "find", "--by", view, "--format", "jsonl", "--", query, self.folder / "a.xml"]
                done = subprocess.run(command, capture_output=True, check=False)
                expected = [json.loads(line)["name"] for line in done.stdout.splitlines()]
                total += len(expected)
                page.search(query)
                with self.subTest(view=view, query=query):
                    self.assertLess(done.returncode, 2)
                    self.assertEqual(page.each(".row.match .name"), expected)
        self.assertGreater(total, len(queries))

    def test_search_opens_closed_branches_and_clearing_it_closes_them(self):
        page = self.open(SAMPLE, "--open", 0)
        page.press("/", *"zhangw")
        self.assertEqual(
            page.each(".row .name"), ["Larkspur Instruments", "Engineering", "Hardware", "Sensors", "张伟"]
        )
        self.assertEqual(page.each("mark, #status"), ["1 match", "张伟"])
        page.search("salary:9")
        self.assertEqual(page.each(".row, #status"), ["This page has no field “salary”"])
        page.search("")
        self.assertEqual(page.each(".row .name"), ["Larkspur Instruments"])

    def test_the_outline_opens_to_the_level_and_further_on_a_click(self):
        page = self.open(SAMPLE, "--open", 1)
        self.assertEqual(page.each(".row .name"), self.rows("--level", 1))
        page.click(".row .name", "Engineering")
        self.assertEqual(page.each(".row[aria-level='3'] .name"), ["Hardware", "Software", "Ingrid Sørensen"])
        page.click(".row .toggle")
        self.assertEqual(page.each(".row", "e.ariaExpanded"), ["false"])

    def rows(self, *words):
        return [json.loads(line)["name"] for line in orgdir("export", SAMPLE, "--format", "jsonl", *words).splitlines()]

    def test_keys_follow_the_tree_pattern(self):
        page = self.open(SAMPLE, "--open", 0)
        page.press("/", "ArrowDown", "ArrowRight", "ArrowRight", "ArrowDown", "Enter")
        active = "#" + page.run("document.activeElement.getAttribute('aria-activedescendant')")
        state = page.each(active, "[e.role, e.ariaLevel, e.ariaPosInSet, e.ariaSetSize, e.ariaSelected]")
        self.assertEqual(state, [["treeitem", "2", "2", "7", "true"]])
        self.assertEqual(page.each("#details h2"), ["Sales & Marketing"])
        page.press("Escape", "End", "ArrowLeft", "ArrowLeft")
        self.assertEqual(page.each(".row .name, #details h2"), ["Larkspur Instruments"])

    def test_a_link_opens_a_card_with_the_chain_of_command(self):
        page = self.open(SAMPLE, "--open", 0, fragment="#1007")
        self.assertEqual(page.each("[aria-selected=true] .name"), ["José Núñez"])
        self.assertEqual(
            page.each("#details li .name"),
            ["Dana Whitfield", "Ingrid Sørensen", "Software", "Łukasz Wiśniewski", "Amara Nwosu"],
        )
        self.assertEqual(page.each("a[href^=mailto]", "e.href"), ["mailto:jose.nunez@larkspur.example"])
        page.click("#by-manager")
        page.click("#details a", "Software")
        self.assertEqual(page.run("location.hash"), "#department:6")
        self.assertEqual(page.each("#hierarchies [aria-pressed=true]"), ["Departments"])
        page.run("new Promise(done => { addEventListener('hashchange', () => done()); history.back(); })")
        self.assertEqual(page.each("#details h2"), ["José Núñez"])

    def test_a_card_opens_and_closes_on_a_click_and_moves_unless_motion_is_reduced(self):
        for motion in (True, False):
            page = self.open(SAMPLE, "--by", "manager", "--open", 1, motion=motion)
            page.click("#as-chart")
            before = page.each(".card .name")
            # With the clock stopped, a motion stays at its start.
            is_moving = page.run("""{
                const now = performance.now();
                performance.now = () => now;
                document.querySelector(".card[aria-expanded=false]").click();
                delete performance.now;
                document.getElementById("chart").ariaBusy;
            }""")
            self.assertEqual(is_moving, str(motion).lower())
            page.settle()
            self.assertEqual(page.each(".card[aria-level='3'] .name"), ["Jürgen Müller", "José Núñez"])
            page.click(".card .name", "Ingrid")
            page.click("#fit")
            self.assertCountEqual(page.each(".card .name"), before)

    def test_the_chart_pans_and_zooms(self):
        page = self.open(SAMPLE)
        page.click("#as-chart")
        before = page.each("#card-0", "e.getBoundingClientRect().toJSON()")[0]
        for kind, offset in (("mousePressed", 20), ("mouseMoved", 120), ("mouseReleased", 120)):
            page.mouse(kind, before["x"] + offset, before["y"] + offset)
        page.settle()
        after = page.each("#card-0", "[e.getBoundingClientRect().x, e.ariaExpanded]")[0]
        self.assertEqual([round(after[0] - before["x"]), after[1]], [100, "true"])
        page.click("#zoom-in")
        self.assertAlmostEqual(page.each("#card-0", "e.getBoundingClientRect().width")[0] / before["width"], 1.25, 2)

    def test_no_cards_overlap_in_a_random_chart(self):
        chance = random.Random(2)
        for direction in ("down", "right"):
            managers = [
                chance.randrange(n) // chance.randint(1, 9) if n and chance.random() < 0.95 else None
                for n in range(200)
            ]
            page = self.open(self.write_tree(managers), "--direction", direction)
            page.click("#as-chart")
            page.click("#expand")
            places = page.run("[...page.chart.places.values()]")
            self.assertEqual(len(places), 200)
            for index, one in enumerate(places):
                self.assertEqual(
                    [o for o in places[:index] if abs(o["x"] - one["x"]) < 216 and abs(o["y"] - one["y"]) < 80], []
                )

    def test_awkward_names_stay_text_everywhere(self):
        people = write_people(self.folder / "a.json", AWKWARD, email="javascript:alert(1)//@x.example")
        page = self.open(people, fragment="#0", height=1400)
        self.assertEqual(page.run("document.title"), AWKWARD[0])
        self.assertEqual(page.each(".row .name"), AWKWARD)
        self.assertEqual(page.each("#details h2, #details li .name"), AWKWARD)
        self.assertEqual(page.each("#details dd"), ["javascript:alert(1)//@x.example"])
        self.assertEqual(page.each("img, a:not([href^='#'])"), [])
        page.click("#as-chart")
        self.assertCountEqual(page.each(".card .name"), AWKWARD)

    def test_a_large_directory_draws_only_what_is_in_view(self):
        page = self.open(self.write_tree([None, *(n // 8 for n in range(99_999))]), width=390)
        page.press("/", "ArrowDown", "End")
        self.assertEqual(page.each(".row .name")[-1], "Person 37448")
        self.assertLess(len(page.each(".row")), 60)
        self.assertEqual(page.run("document.documentElement.scrollWidth"), 390)
        page.click("#as-chart")
        page.click("#expand")
        self.assertLess(len(page.each(".card")), 60)
        page.press("/", *"99999", "Enter")
        self.assertEqual(page.each("#status, #details h2"), ["1 match", "Person 99999"])

    def test_printing_gives_each_large_unit_a_page_under_its_path(self):
        page = self.open(self.write_tree([None, 0, 0, 1, *[2] * 25, *[3] * 3]), "--open", 0)
        text = subprocess.run(
            ["pdftotext", "-", "-"], input=page.pdf(), capture_output=True, check=True
        ).stdout.decode()
        pages = [re.findall(r"Person (\d+)", sheet) for sheet in text.split("\f")[:-1]]
        self.assertEqual(pages, [["0", "1", "3", "29", "30", "31", "2"], ["0", "2", *map(str, range(4, 29))]])

    def test_an_empty_selection_makes_a_page_that_works(self):
        page = self.open(SAMPLE, "--where", "name=nobody")
        page.press("/", "ArrowDown", "End", "Enter", "x")
        page.click("#as-chart")
        page.click("#expand")
        self.assertEqual(page.each("#status, [role=treeitem]"), ["Nothing matches"])


if __name__ == "__main__":
    unittest.main()
