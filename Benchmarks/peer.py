"""peer.py json|orjson|duckdb find|show FILE: the same job, scripted for this one layout and with no validation."""

import gc
import os
import sys

WANTED = "quentin sought"


def with_duckdb(job: str, path: str) -> None:
    import duckdb

    database = duckdb.connect(config={"autoinstall_known_extensions": False})
    database.execute("set enable_progress_bar = false")
    types = ", ".join(f"{name}: 'text'" for name in ("kind", "id", "pid", "name", "title", "email"))
    table = f"read_csv(?, header = true, auto_detect = false, columns = {{{types}}})"
    database.execute(f"create table nodes as select kind = 'user' as is_user, id, pid, name from {table}", [path])
    database.execute("create view units as select rowid::int as place, * from nodes where not is_user")
    queries = {
        "find": f"""with recursive up as (
            select pid, name as line from nodes where is_user and contains(lower(name), '{WANTED}')
            union all select units.pid, units.name || ' / ' || line from up join units on units.id = up.pid)
            select line from up where pid is null""",
        "show": """with recursive down as (
            select id, name, [place] as trail from units where pid is null
            union all select units.id, units.name, list_append(trail, place)
            from down join units on units.pid = down.id)
            select repeat('  ', len(trail) - 1) || name from (
              select name, trail from down union all select nodes.name, list_append(trail, nodes.rowid::int)
              from nodes join down on is_user and nodes.pid = down.id) order by trail""",
    }
    database.execute(f"copy ({queries[job]}) to '/dev/stdout' (header false, quote '')")


def with_python(parser: str, job: str, path: str) -> None:
    with open(path, "rb") as file:
        data = __import__(parser).loads(file.read())
    lines: list[str] = []
    if job == "find":
        units = {unit["id"]: unit for unit in data["departments"]}
        for node in [user for user in data["users"] if WANTED in user["name"].lower()]:
            line = node["name"]
            while node := units.get(node["pid"]):
                line = f"{node['name']} / {line}"
            lines.append(line)
    else:
        below: dict[str, list[dict[str, str]]] = {}
        for node in data["departments"] + data["users"]:
            below.setdefault(node["pid"], []).append(node)
        stack = [(iter(below[""]), "")]
        while stack:
            siblings, indent = stack[-1]
            for node in siblings:
                lines.append(indent + node["name"])
                if node["id"] in below:
                    stack.append((iter(below[node["id"]]), indent + "  "))
                    break
            else:
                stack.pop()
    sys.stdout.buffer.write("\n".join([*lines, ""]).encode())
    sys.stdout.flush()
    os._exit(0)  # Freeing a million objects is no part of the job.


if __name__ == "__main__":
    gc.disable()
    if sys.argv[1] == "duckdb":
        with_duckdb(*sys.argv[2:])
    else:
        with_python(*sys.argv[1:])
