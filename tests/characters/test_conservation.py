"""Seeded runs of whatever a table might try, whether or not the rules allow it."""

from collections import Counter
from random import Random

import pytest

from campaigns.models import Campaign
from characters.models import Home
from tests.characters.playing import GP, come_home, sheet

STEPS = 50


class Evening:
    """The DM plays for everyone, and types seeded faces for whichever dice are asked for."""

    def __init__(self, table, preset, seed):
        table.dm.patch("", preset=preset, house_rules={"capacity": True})
        self.table, self.dm, self.random = table, table.dm, Random(seed)
        self.party = [sheet(self.dm, name, copper=80 * GP) for name in ("Ilo", "Tam", "Wren")]
        self.carriers = [self.party[0].hire("mule").id, self.party[1].hire("hireling").id]
        for each in self.party:
            held = {"boxes": 3} if preset == "supply" else {"die": "d6"}
            each.add(self.random.choice(["Arrows", "Rations"]), **held)
            each.add("Dagger", quantity=4)
        self.played = []
        self.look()

    def look(self):
        """Read the rows themselves, which after every step is much quicker than the API."""
        self.campaign = Campaign.objects.get(id=self.table.id)
        self.sheets, self.home = list(self.campaign.characters.all()), Home.of(self.campaign)
        self.items = list(self.campaign.items.all())

    def shown(self):
        return [self.dm.get(path) for path in ("characters", "home", "carriers", "ledger")]

    def attempt(self, path, **values):
        rolls = []
        while True:
            response = self.dm.send("POST", path, values | {"rolls": rolls})
            reply = response.json()
            if reply.get("code") != "roll_needed":
                break
            rolls.append({"sides": reply["sides"], "face": self.random.randint(1, reply["sides"])})
        assert response.status_code in (200, 201, 400, 404, 409), reply
        if "event" in reply:
            self.played.append(reply["event"])

    def someone(self):
        return self.random.choice(self.party).id

    def something(self):
        return f"items/{self.random.choice(self.items).id}"

    def some(self):
        return self.random.choice([{}, {"quantity": 1}, {"quantity": 2}])

    def sum(self):
        return self.random.choice([1, 333, 30 * GP])

    def undo(self):
        undoable = [event for event in self.played if not event["undoes"]]
        if undoable:
            self.attempt(f"events/{self.random.choice(undoable[-3:])['id']}/undo")

    def moves(self):
        """Return the ways in which things change hands."""
        who, item, some = f"characters/{self.someone()}", self.something(), self.some()
        return [
            lambda: self.attempt(f"{item}/give", character=self.someone(), **some),
            lambda: self.attempt(f"{item}/stash", **some),
            lambda: self.attempt(f"{item}/load", carrier=self.random.choice(self.carriers), **some),
            lambda: self.attempt(f"{self.on_a_carrier() or item}/unload", **some),
            lambda: self.attempt(f"{who}/give-money", copper=self.sum(), to=self.someone()),
            lambda: self.attempt(f"{who}/give-money", copper=self.sum()),
            lambda: self.attempt(f"{who}/draw-money", copper=self.sum()),
            self.undo,
        ]

    def on_a_carrier(self):
        return next((f"items/{item.id}" for item in self.items if item.carried), None)

    def dealings(self):
        """Return the ways in which money is made and spent."""
        who, item = f"characters/{self.someone()}", self.something()
        return [
            lambda: self.attempt(f"{who}/buy", name=self.random.choice(["Acid", "Dagger", "Oil"])),
            lambda: self.attempt(f"{item}/restock", pay_with="retrieval_point"),
            lambda: self.attempt(f"{item}/sell", quantity=1),
            lambda: self.attempt(f"{item}/use"),
            lambda: self.attempt(f"{who}/repay-debt"),
            lambda: self.attempt(f"{who}/spend-money", copper=self.sum()),
            lambda: self.attempt("hand-out", characters=[self.someone()], copper=self.sum()),
            lambda: self.dm.patch(who, copper=self.sum(), debt=self.sum()),
            self.do_a_job,
        ]

    def do_a_job(self):
        job = self.table.depart(*self.party[:2], pay=self.sum())
        self.attempt("pass-day")
        self.played.append(come_home(self.table, job)["event"])

    def wealth(self):
        """Return what must never grow by moving: money, points, boxes, pieces and dice's uses."""
        wealth = Counter(copper=self.home.copper)
        for each in self.sheets:
            wealth["copper"] += each.copper - each.debt
            wealth["points"] += each.retrieval_points + each.crafting_points
        for item in self.items:
            wealth[(item.name, "uses") if item.die else item.name] += (
                item.uses.mean if item.die else item.amount
            )
        return wealth

    def purses(self):
        purses = Counter({(None, "copper"): self.home.copper})
        for each in self.sheets:
            purses[each.id, "copper"], purses[each.id, "debt"] = each.copper, each.debt
        return purses

    def ledger(self):
        sums = Counter()
        for line in self.campaign.ledger.all():
            sums[line.character_id, "copper"] += line.copper
            sums[line.character_id, "debt"] += line.debt
        return sums


def without_uses(wealth):
    return {name: count for name, count in wealth.items() if isinstance(name, str)}


@pytest.mark.thorough
@pytest.mark.parametrize(("preset", "seed"), [("generous", 1), ("supply", 2)])
def test_giving_stashing_loading_and_undoing_make_nothing_from_nothing(table, preset, seed):
    evening = Evening(table, preset, seed)
    start, state = evening.wealth(), evening.shown()
    for _ in range(STEPS):
        evening.random.choice(evening.moves())()
        evening.look()
        # Two dice that are joined may be worth fewer uses, so those alone may fall.
        assert evening.wealth() <= start
        assert without_uses(evening.wealth()) == without_uses(start)
    assert {"give-item", "stash-item", "load-item", "give-money", "undo"} <= {
        event["action"] for event in evening.played
    }

    undone = {event["undoes"] for event in evening.played}
    for event in reversed(evening.played):
        if not event["undoes"] and event["id"] not in undone:
            table.dm.undo({"event": event})
    assert evening.shown() == state


@pytest.mark.thorough
@pytest.mark.parametrize(("preset", "seed"), [("harsh", 4), ("supply", 6)])
def test_the_ledgers_lines_always_sum_to_every_purse_and_debt(table, preset, seed):
    evening = Evening(table, preset, seed)
    table.dm.patch("home", upkeep=7 * GP)
    for _ in range(STEPS):
        evening.random.choice(evening.moves()[-4:] + evening.dealings())()
        evening.look()
        assert evening.ledger() == evening.purses()
    assert len({line["kind"] for line in table.dm.all("ledger")}) >= 8
    table.dm.delete(evening.party[0].path)
    evening.look()
    assert evening.ledger() == evening.purses()
