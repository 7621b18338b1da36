"""Sheets, items and the like, as one person at the table reaches them through the API."""

from tests.cast import real

GP = 100


class Thing:
    """Reading a field asks the API afresh."""

    def __init__(self, person, kind, id):
        self.person, self.kind, self.id, self.path = person, kind, id, f"{kind}/{id}"

    def __getitem__(self, field):
        return self.id if field == "id" else self.person.get(self.path)[field]

    def by(self, person):
        return type(self)(person, self.kind, self.id)

    def do(self, verb, *rolls, **values):
        """With rolls, as (sides, face) pairs, those must be exactly the dice that it takes."""
        return self.person.post(f"{self.path}/{verb}", **typed(rolls), **values)

    def edit(self, **values):
        return self.person.patch(self.path, **values)

    def refuses(self, verb, *rolls, status=409, **values):
        """Return the sentence of a refusal, which asking for a die is not."""
        route = f"POST {self.path}/{verb}" if verb else f"PATCH {self.path}"
        error = self.person.refused(status, route, **typed(rolls), **values)
        assert error["code"] != "roll_needed", error
        return error["message"]

    def rejects(self, verb, *rolls, **values):
        return self.refuses(verb, *rolls, status=400, **values)

    def rejects_edit(self, **values):
        return self.rejects("", **values)


class Sheet(Thing):
    def make(self, kind, /, **values):
        return Thing(self.person, kind, self.do(kind, **values)["id"])

    def add(self, name, **values):
        return self.make("items", name=name, **values)

    def track(self, name, **values):
        return self.make("trackers", name=name, **values)

    def suffer(self, name, **values):
        return self.make("effects", name=name, **values)

    def hire(self, kind, **values):
        return self.make("carriers", kind=kind, **values)

    def item(self, name):
        return Thing(self.person, "items", named(self["items"], name)["id"])

    def holdings(self):
        return amounts(self["items"])


def sheet(person, name="Ilo", **values):
    return Sheet(person, "characters", person.post("characters", name=name, **values)["id"])


def typed(rolls):
    return {"rolls": real(*rolls)} if rolls else {}


def named(rows, name):
    (row,) = [row for row in rows if row["name"] == name]
    return row


def amount(item):
    return next(item[way] for way in ("quantity", "boxes", "die") if item[way] is not None)


def amounts(items):
    return {item["name"]: amount(item) for item in items}


def said(reply):
    return reply["event"]["summary"]


def total(reply):
    return reply["event"]["total"]


def rolled(reply):
    return [roll["sides"] for roll in reply["event"]["rolls"]]


def advance(table, job, *rolls):
    return table.dm.post(f"{job}/advance", **typed(rolls))


def come_home(table, job, **parts):
    return table.dm.post(f"{job}/finish", outcome="completed", **parts)


def pass_day(table, *rolls):
    return table.dm.post("pass-day", rolls=real(*rolls))
