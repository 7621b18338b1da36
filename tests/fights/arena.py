"""Ann's Wren and Bob's Bram, in a fight.

Wren has 30 HP and AC 13. Her Longbow is +5 for 1d8+3, and her Arrows are a d8 or three boxes.
Bram has 20 HP and AC 10, and no modifiers. A Thug has AC 11 and 32 HP, and its Mace is +4, 1d6+2.
"""

from contextlib import contextmanager
from unittest.mock import patch

from tests.cast import real


@contextmanager
def app_rolls(*faces):
    """Have the app roll these faces, and no others."""
    left = list(faces)
    with patch("rules.dice.secrets.randbelow", lambda sides: left.pop(0) - 1):
        yield
    assert left == []


class Arena:
    def __init__(self, table):
        self.table, self.dm, self.ann, self.bob = table, table.dm, table.ann, table.bob
        wren = self.ann.post(
            "characters", name="Wren", scores={"dex": 16}, hp_max=30, weapons=["simple", "martial"]
        )
        bram = self.bob.post("characters", name="Bram", hp_max=20)
        self.ids = {"Wren": wren["id"], "Bram": bram["id"]}
        self.wren, self.bram = (f"characters/{each['id']}" for each in (wren, bram))
        amount = (
            {"boxes": 3}
            if self.dm.get("")["house_rules"]["inventory"] == "supply"
            else {"die": "d8"}
        )
        self.bow, self.arrows = self.give("Longbow"), self.give("Arrows", **amount)

    def give(self, name, to=None, **values):
        return f"items/{self.dm.post(f'{to or self.wren}/items', name=name, **values)['id']}"

    def improvise(self, kind, **build):
        """Give Wren something improvised, before the fight."""
        self.table.house_rules(improvise_mode="declared", improvise_cost="check")
        made = self.ann.post(f"{self.wren}/improvise-{kind}", **build, bonus=30)
        return f"items/{made['items'][-1]['id']}"

    def start(self, *foes, **values):
        self.dm.post("start-fight", foes=list(foes), initiative=True, **values)
        return self

    def begin(self, *foes):
        self.start(*foes)
        totals = (("Wren", 20), ("Bram", 5))
        self.dm.post(
            "initiative", totals=[{"combatant": self.id(n), "initiative": t} for n, t in totals]
        )
        self.dm.post("next-turn")
        return self

    def combatants(self, person=None):
        return {each["name"]: each for each in (person or self.dm).get("fight")["combatants"]}

    def __getitem__(self, name):
        return self.combatants()[name]

    def id(self, name):
        return self[name]["id"]

    def path(self, name):
        return f"combatants/{self.id(name)}"

    def effects_on(self, name):
        return [each["name"] for each in self[name]["effects"]]

    def next(self, times=1, **values):
        """End turns, and return the round and whose turn it then is."""
        for _ in range(times):
            fight = self.dm.post("next-turn", **values)
        return fight["round"], next(
            e["name"] for e in fight["combatants"] if e["id"] == fight["turn"]
        )

    def die(self, item):
        return self.dm.get(item)["die"]

    def shoot(self, name, face, weapon=None, **values):
        path = f"{weapon or self.bow}/attack"
        return self.ann.post(path, target=self.id(name), rolls=real((20, face)), **values)["event"]

    def act(self, name, action, *targets, rolls=(), **values):
        ids = [self.id(each) for each in targets]
        path = f"{self.path(name)}/act"
        return self.dm.post(path, action=action, targets=ids, rolls=real(*rolls), **values)["event"]

    def affect(self, *targets, **values):
        return self.dm.post("affect", targets=[self.id(each) for each in targets], **values)
