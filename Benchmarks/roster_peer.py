"""roster_peer.py FOLDER JOB: DuckDB's answer to a question about roster.py's files. It is told every column's type."""

import sys

from roster import COLUMNS

# For each job, orgdir's arguments, the same in SQL, and the target for the ratio of their times.
JOBS = {
    "where": (
        "export hr.csv --where pay>=149000 --where start>=2020-01-01 --fields id",
        "select id from hr where pay >= 149000 and start >= '2020-01-01'",
        1.0,
    ),
    "subtree": (
        "pivot hr.csv --root E2 --rows site,grade --values people,sum:pay",
        """with recursive staff as materialized (select id, manager, site, grade, pay from hr),
        below as (select * from staff where id = 'E2'
          union all select staff.* from staff join below on staff.manager = below.id)
        select site, grade, count(*), sum(pay) from below group by site, grade""",
        0.7,
    ),
    "join": (
        "pivot hr.csv --join bonus.csv --rows site --values sum:bonus",
        "select site, sum(bonus) from hr join bonus using (id) group by site",
        1.1,
    ),
    "reconcile": (
        "reconcile hr.csv accounts.csv --compare title",
        """select case when mail is null then 'missing' else 'differs' end, id
        from hr full join accounts on lower(email) = lower(mail) where title is distinct from jobTitle""",
        1.0,
    ),
    "measure": (
        "pivot hr.csv --join bands.csv --rows site --values count(pay>midpoint),sum(pay-midpoint)",
        "select site, count_if(pay > midpoint), sum(pay - midpoint) from hr join bands using (grade) group by site",
        1.1,
    ),
}


def answer(folder: str, job: str) -> None:
    import duckdb

    database = duckdb.connect(config={"autoinstall_known_extensions": False})
    database.execute("set enable_progress_bar = false")
    for table, columns in COLUMNS.items():
        types = {name: kind for name, kind in map(str.split, columns.split(", "))}
        source = f"read_csv('{folder}/{table}.csv', header = true, auto_detect = false, columns = {types})"
        database.execute(f"create view {table} as select * from {source}")
    database.execute(f"copy ({JOBS[job][1]}) to '/dev/stdout' (header false)")


if __name__ == "__main__":
    answer(*sys.argv[1:])
