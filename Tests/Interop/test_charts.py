"""The svg and dot formats, as Graphviz, librsvg and Chromium draw them."""

import json
import subprocess
import unittest
from xml.etree import ElementTree

from browser import Browser
from support import SAMPLES, FolderTest, orgdir

SVG = "{http://www.w3.org/2000/svg}"
AWKWARD = [
    "</script><!--",
    "</title></text>",
    "<img src=x onerror=alert(1)>",
    "say \"hi\" 'there'",
    "[a] {b} (c) |d|",
    "back\\slash \\N \\n \\",
    "&amp; &#60; ]]>",
    "{{script}} ${x} `y`",
    "__proto__",
    "محمد عبد الله",
]
LONG = [
    "W" * 90,
    "Wolfeschlegelsteinhausenbergerdorff-Müller",
    "株式会社東京国際研究開発センター第二技術本部先端材料グループ" * 3,
    "Щербакова-Шаховская Юлия Всеволодовна",
    "ΜΩΨΦ ωψφμ " * 9,
    "OMG HQ COMMUNICATIONS & GROWTH",
    "abdeghnopqu 0123456789 " * 3,
]


def write_people(path, names, **more):
    """A native file in which everyone reports to the first."""
    users = [
        {"id": str(index), "name": name, **({"manager": "0"} if index else {}), **more}
        for index, name in enumerate(names)
    ]
    path.write_text(json.dumps({"version": 1, "users": users}), encoding="utf-8")
    return path


def draw(*command, source):
    done = subprocess.run(command, input=source.encode(), capture_output=True, timeout=120, check=True)
    assert not done.stderr, done.stderr
    return done.stdout


def labels(svg, kind):
    """The text of each group of a class, without the spaces that wrapping takes."""
    groups = [g for g in ElementTree.fromstring(svg).iter(SVG + "g") if kind in g.get("class", "").split()]
    return sorted("".join(text.text for text in g.iter(SVG + "text")).replace(" ", "") for g in groups)


class GraphvizTest(FolderTest):
    def test_the_sample_has_a_node_for_each_row_and_dashed_dotted_lines(self):
        selection = ["export", SAMPLES / "org.xml", "--by", "manager"]
        graph = json.loads(draw("dot", "-Tjson", source=orgdir(*selection, "--format", "dot")))
        rows = orgdir(*selection, "--format", "jsonl").splitlines()
        styles = [edge.get("style") for edge in graph["edges"]]
        self.assertEqual(len(graph["objects"]), len(rows))
        self.assertEqual(styles.count(None), len(rows) - 1)
        self.assertEqual(styles.count("dashed"), (SAMPLES / "org.xml").read_text(encoding="utf-8").count("<dotted"))

    def test_awkward_names_stay_text(self):
        source = orgdir("export", write_people(self.folder / "a.json", AWKWARD), "--format", "dot")
        self.assertEqual(
            labels(draw("dot", "-Tsvg", source=source), "node"), sorted(n.replace(" ", "") for n in AWKWARD)
        )


class PictureTest(FolderTest):
    def test_awkward_names_stay_text(self):
        svg = orgdir("export", write_people(self.folder / "a.json", AWKWARD), "--format", "svg")
        self.assertEqual(labels(svg, "card"), sorted(name.replace(" ", "") for name in AWKWARD))

    def test_control_characters_leave_a_picture_that_can_be_drawn(self):
        people = write_people(self.folder / "a.json", ["a\x01b\uffff", "c\u202ed\ne"])
        self.assertTrue(draw("rsvg-convert", source=orgdir("export", people, "--format", "svg")).startswith(b"\x89PNG"))

    def test_text_stays_in_its_card_and_cards_on_the_page(self):
        browser = Browser()
        self.addCleanup(browser.close)
        people = write_people(
            self.folder / "a.json", AWKWARD + LONG, title="Übersetzungsqualitätsmanagementbeauftragte"
        )
        for source in (people, SAMPLES / "org.xml"):
            for direction in ("down", "right"):
                orgdir("export", source, "--direction", direction, "-o", self.folder / "a.svg")
                browser.open(self.folder / "a.svg")
                outside = browser.run("""{
                    const holds = (outer, inner) => {
                        const [a, b] = [outer, inner].map(e => e.getBoundingClientRect());
                        return a.left <= b.left && b.right <= a.right && a.top <= b.top && b.bottom <= a.bottom;
                    };
                    const all = selector => [...document.querySelectorAll(selector)];
                    [...all("text").filter(e => !holds(e.parentNode.querySelector("rect:last-of-type"), e)),
                     ...all("g, path").filter(e => !holds(document.documentElement, e))].map(e => e.outerHTML);
                }""")
                self.assertGreater(len(browser.each("text")), 30)
                self.assertEqual(outside, [])


if __name__ == "__main__":
    unittest.main()
