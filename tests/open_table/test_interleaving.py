"""Two jobs, played turn and turn about, go just as each does when played alone."""

import json
import re
from functools import partial
from random import Random
from unittest.mock import patch

import pytest

from tests.cast import Table
from tests.contract.world import rolled_back

ID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|\d{4}-\d\d-\d\dT[\d:.+Z]+")
GAMES = [
    (preset, seed, 120) for seed, preset in enumerate(("generous", "harsh", "supply") * 3, start=10)
]


class Party:
    """Its moves and its dice follow from its seed, and from what it can see of itself."""

    def __init__(self, dm, job, sheets, carrier, seed):
        self.dm, self.job, self.sheets, self.carrier = dm, job, sheets, carrier
        self.random, self.dice = Random(seed), Random(seed + 1000)
        self.story, self.events = [], []

    def send(self, route, **values):
        method, _, path = route.partition(" ")
        with patch("rules.dice.secrets.randbelow", self.dice.randrange):
            response = self.dm.send(method, path, values)
        reply = response.json()
        assert response.status_code in (200, 201, 400, 409), reply
        event = reply.get("event", {})
        self.story.append((ID.sub("ID", route), event.get("summary") or reply["message"]))
        if event and event["action"] != "undo":
            self.events.append(event["id"])

    def step(self):
        pick, here = self.random.choice, {"job": self.job}
        sheet, other = self.dm.get(f"characters/{pick(self.sheets)}"), pick(self.sheets)
        one, job = f"characters/{sheet['id']}", f"jobs/{self.job}"
        item = f"items/{pick([e for e in sheet['items'] if e['quantity'] is None])['id']}"
        bow = next(f"items/{each['id']}" for each in sheet["items"] if each["name"] == "Longbow")
        order = self.dm.get(f"fight?job={self.job}")["combatants"]
        target = {"target": pick(order)["id"]} if order else {}
        recent = pick(self.events[-6:] or [None])
        moves = [
            (f"POST {job}/advance", {}),
            (f"POST {job}/interlude", {}),
            ("POST pass-day", here),
            ("POST declare-dawn", here),
            ("PATCH place", here | {"shop_open": True, "country": pick(["barren", "fertile"])}),
            ("POST start-fight", here | pick([{}, {"foes": [{"name": "Wolf"}]}])),
            ("POST next-turn", here),
            ("POST next-turn", here),
            ("POST end-fight", here),
            ("POST asks", here | {"skill": "stealth", "dc": 12, "damage": "1d4"}),
            ("POST asks/roll", here),
            (f"POST {item}/use", {}),
            (f"POST {item}/use", {}),
            (f"POST {item}/load", {"carrier": self.carrier, "quantity": 1}),
            (f"POST {bow}/attack", target | {"and_damage": True}),
            (f"POST {one}/damage", {"amount": 3}),
            (f"POST {one}/gain-temp-hp", {"amount": 3}),
            (f"POST {one}/effects", {"name": "Aided", **pick([{"ends": "leg"}, {"rounds": 2}])}),
            (f"POST {one}/spend-hit-dice", {}),
            (f"POST {one}/improvise-weapon", {}),
            (f"POST {one}/forage", {"feed": [other]}),
            (f"POST {one}/buy", {"name": "Torches"}),
            (f"POST {one}/give-money", {"to": other, "copper": 5}),
            (f"POST {one}/{'revive' if sheet['dead'] else 'mark-dead'}", {}),
            *[(f"POST events/{recent}/undo", {})] * (5 if recent else 0),
        ]
        route, values = pick(moves)
        self.send(route, **values)

    def play(self, steps):
        """Yield between moves. The story ends with the party as it is, and as it comes home."""
        for _ in range(steps):
            self.step()
            yield
        self.look()
        yield
        self.send(f"POST jobs/{self.job}/finish", outcome="completed")
        self.story.pop()  # it tells of those at home too, whom the parties share
        self.look()

    def look(self):
        paths = [*(f"characters/{each}" for each in self.sheets), f"carriers/{self.carrier}"]
        place = [each for each in self.dm.get("")["parties"] if each["job"] == self.job]
        self.story.append(ID.sub("ID", json.dumps([place, *map(self.dm.get, paths)])))


def set_out(table, names):
    """Return a way to start that party's play afresh."""
    dm = table.dm
    made = [
        dm.post("characters", name=n, kit="ranger", level=3, copper=5000, forager=True)
        for n in names
    ]
    for each in made:
        for refresh in ("leg", "dawn", "short_rest"):
            values = {"name": refresh, "maximum": 99, "value": 0, "refresh_by": 1}
            dm.post(f"characters/{each['id']}/trackers", refresh=refresh, **values)
    carrier = dm.post(f"characters/{made[0]['id']}/carriers", kind="hireling")["id"]
    job = table.depart(*made, leg_count=6, pay="10 gp").removeprefix("jobs/")
    return partial(Party, dm, job, [each["id"] for each in made], carrier)


@pytest.mark.thorough
@pytest.mark.parametrize(("preset", "seed", "steps"), GAMES)
def test_two_interleaved_jobs_go_as_each_does_alone(db, preset, seed, steps):
    table = Table(preset)
    table.house_rules(open_table=True, capacity=True, day_per_leg=bool(seed % 2))
    table.dm.patch("home", upkeep="1 gp")
    starts = {seed: set_out(table, ("Wren", "Ilo")), seed + 100: set_out(table, ("Tam", "Odo"))}
    alone = [afresh(own_seed) for own_seed, afresh in starts.items()]
    for party in alone:
        with rolled_back():
            list(party.play(steps))

    together = [afresh(own_seed) for own_seed, afresh in starts.items()]
    turns = [party.play(steps) for party in together] * (steps + 2)
    Random(seed).shuffle(turns)
    for each in turns:
        next(each, None)
    for one, other in zip(alone, together, strict=True):
        assert other.story == one.story
        assert len(one.events) >= steps // 4
