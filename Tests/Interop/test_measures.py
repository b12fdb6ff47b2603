"""Random questions, answered by both orgdir and DuckDB."""

import csv
import json
import random

import duckdb
from support import FolderTest, orgdir

# Each field as orgdir names it, and as the query does.
FIELDS = {"pay": "p.pay", "[Bonus Paid]": "p.bonus", "fte": "p.fte", "midpoint": "b.midpoint", "manager.pay": "m.pay"}
AGGREGATES = {"sum": "sum", "mean": "avg", "median": "median", "min": "min", "max": "max"}
SOURCE = "staff p left join bands b on b.grade = p.grade left join staff m on m.id = p.manager"
BELOW = """with recursive below(top, id) as (
    select id, id from staff union all select top, s.id from below join staff s on s.manager = below.id)"""


def number(rng, depth):
    if depth == 0:
        constant = str(rng.randrange(1, 9000) / 4)
        return rng.choice([*FIELDS.items(), (constant, f"{constant}::double")])
    (a, left), (b, right) = number(rng, depth - 1), number(rng, rng.randrange(depth))
    test, when = condition(rng, depth - 1)
    return rng.choice(
        [
            (f"({a}+{b})", f"({left}+{right})"),
            (f"({a}-{b})", f"({left}-{right})"),
            (f"({a}*fte)", f"({left}*p.fte)"),
            (f"({a}/[Bonus Paid])", f"({left}/nullif(p.bonus,0))"),
            (f"coalesce({a},{b})", f"coalesce({left},{right})"),
            (f"if({test},{a},{b})", f"(case when {when} then {left} when not {when} then {right} end)"),
        ]
    )


def condition(rng, depth):
    if depth > 0 and rng.random() < 0.5:
        (a, left), (b, right) = condition(rng, depth - 1), condition(rng, depth - 1)
        word = rng.choice(["and", "or", "and not"])
        return f"({a} {word} {b})", f"({left} {word} {right})"
    sign = rng.choice(["<", "<=", ">", ">=", "=", "!="])
    (a, left), (b, right) = number(rng, 0), number(rng, 0)
    return rng.choice(
        [
            (f"({a}{sign}{b})", f"({left}{sign}{right})"),
            (f'(gender{sign}"F")', f"(p.gender{sign}'F')"),
            (f"(hired{sign}2018-01-01)", f"(p.hired{sign}date '2018-01-01')"),
        ]
    )


def aggregate(rng):
    (value, column), (test, when) = number(rng, 2), condition(rng, 1)
    name = rng.choice(list(AGGREGATES))
    ours, theirs = rng.choice(
        [
            (f"{name}({value},{test})", f"{AGGREGATES[name]}({column})"),
            (f"{name}({value},{test})", f"{AGGREGATES[name]}({column})"),
            (f"percentile({value},90,{test})", f"quantile_cont({column},0.9)"),
            (f"distinct(grade,{test})", "count(distinct p.grade)"),
            (f"count({test})", "count(*)"),
        ]
    )
    return ours, f"{theirs} filter (where {when})"


class MeasureTest(FolderTest):
    def setUp(self):
        super().setUp()
        rng = random.Random(1)

        def sometimes(value):
            return None if rng.random() < 0.1 else value

        people = [
            (
                n,
                f"Name {n}",
                rng.randrange(1, n) if n > 1 else None,
                rng.choice(["Leeds", "Lyon", "York"]),
                f"G{rng.randrange(1, 6)}",
                sometimes(rng.choice("FM")),
                sometimes(rng.randrange(400, 9000) / 4),
                sometimes(rng.randrange(5) * 50),
                rng.choice([1, 1, 0.5, 0.75]),
                f"{rng.randrange(2010, 2025)}-01-01",
            )
            for n in range(1, 301)
        ]
        bands = [(f"G{n}", 400 * n) for n in range(1, 5)]
        self.database = duckdb.connect()
        self.addCleanup(self.database.close)
        self.files = [self.folder / "staff.csv", "--join", self.folder / "bands.csv"]
        columns = "id int, name text, manager int, site text, grade text, gender text, pay double, bonus double"
        headings = "id,name,manager,site,grade,gender,pay,Bonus Paid,FTE,Hire Date"
        self.add("staff", f"{columns}, fte double, hired date", headings, people)
        self.add("bands", "grade text, midpoint double", "grade,midpoint", bands)

    def add(self, name, columns, headings, rows):
        with (self.folder / f"{name}.csv").open("w") as file:
            csv.writer(file).writerows([headings.split(","), *rows])
        self.database.execute(f"create table {name} ({columns})")
        self.database.executemany(f"insert into {name} values ({','.join('?' * len(rows[0]))})", rows)

    def assertAgrees(self, ours, query, question):
        theirs = dict(self.database.execute(query).fetchall())
        self.assertEqual(ours.keys(), theirs.keys(), question)
        for key, value in theirs.items():
            if value is None:
                self.assertIsNone(ours[key], question)
            else:
                self.assertAlmostEqual(ours[key], value, delta=0.0001, msg=question)

    def rows(self, *words):
        return [json.loads(line) for line in orgdir(*words, *self.files, "--format", "jsonl").splitlines()]

    def test_pivots(self):
        for seed in range(150):
            ours, theirs = aggregate(random.Random(seed))
            rows = self.rows("pivot", "--rows", "site", "--values", f"x={ours}")
            found = {row["keys"]["site"]: row["values"]["x"] for row in rows}
            self.assertAgrees(found, f"select p.site, {theirs} from {SOURCE} group by all", ours)

    def test_roll_ups(self):
        for seed in range(200, 250):
            ours, theirs = aggregate(random.Random(seed))
            rows = self.rows("export", "--let", f"x={ours}", "--fields", "x")
            found = {int(row["id"]): row["fields"].get("x") for row in rows}
            query = f"{BELOW} select top, {theirs} from {SOURCE} join below on below.id = p.id group by all"
            self.assertAgrees(found, query, ours)

    def test_conditions(self):
        for seed in range(300, 350):
            ours, theirs = condition(random.Random(seed), 2)
            found = {int(row["id"]): 1 for row in self.rows("export", "--where", f"[id]>0 and {ours}")}
            self.assertAgrees(found, f"select p.id, 1 from {SOURCE} where {theirs}", ours)
