"""Untidy fights, chosen by a seed. Whatever happens, a fight stays whole, secret and undoable."""

from random import Random
from types import SimpleNamespace

import pytest

from characters.models import Character
from tests.cast import Table
from tests.contract.rows import difference, outside_the_log, snapshot
from tests.exporting.files import import_campaign
from tests.fights.arena import Arena

MONSTERS = ("Goblin", "Giant Spider", "Ankheg", "Wight", "Adult Brass Dragon")
GAMES = [
    (preset, seed, 250)
    for seed, preset in enumerate(("generous", "harsh", "supply", "generous"), 1)
]


class Brawl:
    def __init__(self, arena, random):
        self.arena, self.random, self.events = arena, random, []
        self.weapons = [arena.bow, arena.improvise("weapon", damage="d6", durability="d8")]
        arena.improvise("shield", durability="d8")
        self.job = arena.table.depart(*({"id": each} for each in arena.ids.values()), leg_count=20)

    def pick(self, *choices):
        return self.random.choice(choices)

    def foes(self):
        how = self.pick(
            {}, {}, {"count": 2}, {"side": "ally"}, {"hidden": True, "disguise": "Lurker"}
        )
        return [{"name": self.pick(*MONSTERS), **how}]

    def moves(self):
        arena, pick = self.arena, self.pick
        dm, ann, order = arena.dm, arena.ann, arena.dm.get("fight")["combatants"]
        if not order:
            return [(dm, "POST start-fight", {"foes": self.foes()}), (dm, "POST close-fight", {})]
        one, other = pick(*order), pick(*order)
        path, both = f"combatants/{one['id']}", [one["id"], other["id"]]
        deed = pick(*one["foe"]["figures"]["actions"])["name"] if one["foe"] else "Bite"
        lasting = pick({}, {"rounds": 1}, {"until_turn": other["id"], "until": "end"})
        edit = pick({"move": "up"}, {"skips": True}, {"hidden": True}, {"hidden": False}, {"hp": 1})
        spell = {
            "name": "Hold",
            "saving_throw": "wis",
            "condition": "stunned",
            "damage": "1d6 fire",
        }
        party = f"POST {self.job}/{pick('join', 'join', 'leave')}", {"character": arena.ids["Bram"]}
        return [
            *[(pick(dm, dm, ann), "POST next-turn", {})] * 4,
            *[
                (
                    ann,
                    f"POST {pick(*self.weapons)}/attack",
                    {"target": one["id"], "and_damage": True},
                )
            ]
            * 2,
            *[(dm, f"POST {path}/act", {"action": deed, "targets": [other["id"]]})] * 2,
            (ann, f"POST {arena.arrows}/use", {}),
            (
                ann,
                f"POST {arena.wren}/cast",
                {"targets": both, "concentration": True, **spell, **lasting},
            ),
            (dm, "POST combatants", {"foes": self.foes()}),
            (
                dm,
                "POST affect",
                {"targets": both, "amount": pick(3, 25), "heal": pick(True, False)},
            ),
            (dm, "POST affect", {"targets": both, "condition": "prone", **lasting}),
            (dm, f"POST {path}/react", {"reaction": pick("halve", "miss")}),
            (dm, f"PATCH {path}", edit),
            (dm, "POST asks/roll", {}),
            pick((dm, f"DELETE {path}", None), (dm, *party)),
            pick((dm, "POST end-fight", {}), (dm, f"POST {self.job}/advance", {}), (dm, *party)),
        ]

    def play(self):
        person, route, values = self.pick(*self.moves())
        before = snapshot()
        response = person.send(*route.split(), values)
        assert response.status_code in (200, 400, 403, 404, 409), response.text
        if response.status_code != 200:
            assert not difference(before, snapshot())
            return
        self.events.append(response.json()["event"]["id"])
        if self.random.random() < 0.15:
            self.arena.dm.post(f"events/{self.events.pop()}/undo")
            assert not outside_the_log(difference(before, snapshot())), route

    def undo_something(self):
        self.arena.dm.send("POST", f"events/{self.pick(*self.events[-6:])}/undo", {})

    def check(self):
        arena = self.arena
        whole, seen = arena.dm.get("fight"), arena.ann.get("fight")
        in_sight = [each["id"] for each in whole["combatants"] if not each["hidden"]]
        assert [each["id"] for each in seen["combatants"]] == in_sight
        assert seen["turn"] in (None, *in_sight)
        assert whole["fighting"] or not whole["combatants"]
        owed = [each["character"] for each in arena.dm.all("asks")]
        counts = {
            str(each.id): each.rolls_asked
            for each in Character.objects.filter(campaign=arena.table.id)
        }
        assert counts == {each: owed.count(each) for each in counts}


@pytest.mark.thorough
@pytest.mark.parametrize(("preset", "seed", "steps"), GAMES)
def test_a_fight_stays_whole_however_it_is_played(db, monkeypatch, preset, seed, steps):
    monkeypatch.setattr("rules.dice.secrets", SimpleNamespace(randbelow=Random(seed).randrange))
    arena = Arena(Table(preset))
    brawl, pages = Brawl(arena, Random(seed)), {arena.dm: "", arena.ann: arena.wren}
    for step in range(steps):
        brawl.undo_something() if brawl.events and step % 7 == 0 else brawl.play()
        brawl.check()
        if step % 25 == 24:
            for person, page in pages.items():
                assert person.browser().get(person.page(page)).status_code == 200
                import_campaign(arena.table.outsider, person.send("GET", "export").content)
    assert len(brawl.events) > steps // 5
