"""A made-up company in six countries, with leavers, starters, contractors, vacancies and a few faults."""

import csv
import datetime
import random

SITES = {
    "London": ("GBP", 1),
    "München": ("EUR", 1.17),
    "上海": ("CNY", 9.1),
    "دبي": ("AED", 4.6),
    "São Paulo": ("BRL", 7.2),
    "Research Triangle Park, North Carolina (Building 2)": ("USD", 1.27),
}
DIVISIONS = ["Engineering", "Operations", "Sales", "Customer Care", "Finance", "People & Legal", "R&D <Labs>"]
GIVEN = ["Ana", "Bo", "Chen", "Dalia", "Émile", "Farah", "Gus", "Hiro", "Ines", "Jon", "Kofi", "Lena", "Mo", "Noor"]
FAMILY = ["Li", "Ek", "Okafor", "Müller", "Haddad", "Silva", "Novák", "Tanaka", "Reid", "Voss", "Rossi", "Khan"]
DAY = datetime.date(2026, 6, 30)


def write(path, count):
    rng = random.Random(1)
    rows = []
    managers = []
    for number in range(count):
        boss = None
        if number > 0:
            boss = rows[0] if number <= len(DIVISIONS) else rng.choice(managers[1 + number // 50 : 9 + number // 7])
        division = DIVISIONS[number - 1] if 0 < number <= len(DIVISIONS) else boss["Division"] if boss else ""
        leads = number <= len(DIVISIONS) or rng.random() < (0.7 if number < 60 else 0.15)
        site = rng.choices(list(SITES), [9, 6, 5, 2, 3, 4])[0]
        hired = DAY - datetime.timedelta(rng.randrange(-30, 3000))
        left = hired + datetime.timedelta(rng.randrange(60, 6000))
        is_vacant = not leads and rng.random() < 0.03
        row = {
            "Employee ID": f"E{number}",
            "Name": "Vacant" if is_vacant else f"{rng.choice(GIVEN)} {rng.choice(FAMILY)}",
            "Job Title": "Chief Executive" if not boss else f"Head of {division}" if leads else "Specialist",
            "Manager ID": "E999999" if number % 997 == 500 and not leads else boss["Employee ID"] if boss else "",
            "Division": division,
            "Site": site,
            "Grade": f"G{rng.randint(5, 8) if leads else rng.randint(1, 5)}",
            "FTE": rng.choice([1, 1, 1, 1, 0.8, 0.5]),
            "Salary": round(rng.randrange(30_000, 90_000) * SITES[site][1]),
            "Currency": SITES[site][0],
            "Worker Type": "Contractor" if not leads and rng.random() < 0.06 else "Employee",
            "Hire Date": "" if is_vacant else "2012-01-09" if number <= len(DIVISIONS) else hired,
            "Termination Date": left if not leads and not is_vacant and left < DAY else "",
        }
        rows.append(row)
        if leads:
            managers.append(row)
    with path.open("w", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)
    return path
