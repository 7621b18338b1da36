"""Untidy play through the API, chosen by a seed. It types seeded faces for whatever is rolled."""

from collections import Counter
from dataclasses import dataclass
from random import Random

from campaigns.models import Campaign
from characters.models import Home, Tracker

GP = 100
FULL = 999
WARES = ("Arrows", "Rations", "Iron rations", "Potion of healing", "Healer's kit", "Dagger", "Tent")


@dataclass
class Played:
    id: str
    action: str
    gained: Counter
    note: object
    summary: str
    request: tuple


class Evening:
    """The DM plays for everyone, and never overrides a rule."""

    def __init__(self, table, seed):
        self.table, self.dm, self.random = table, table.dm, Random(seed)
        self.history, self.undone = [], Counter()
        self.dm.patch("", house_rules={"capacity": True, "day_per_leg": bool(seed % 2)})
        self.dm.patch("place", country="sparse")
        for name, kit in (("Ilo", "ranger"), ("Tam", "cleric"), ("Wren", "rogue")):
            made = self.dm.post("characters", name=name, kit=kit, copper=300 * GP, forager=True)
            sheet = f"characters/{made['id']}"
            # Each rest adds one, so these count them. A long rest fills the first.
            for tracker, rest in (("Naps", "short_rest"), ("Nights", "long_rest")):
                values = {"maximum": FULL, "value": 0, "refresh": rest, "refresh_by": 1}
                self.dm.post(f"{sheet}/trackers", name=tracker, **values)
        self.dm.post(f"{sheet}/carriers", kind="hireling")
        self.look()

    def look(self):
        """Read the rows themselves, which after every step is much quicker than the API."""
        self.campaign = Campaign.objects.get(id=self.table.id)
        self.sheets, self.home = list(self.campaign.characters.all()), Home.of(self.campaign)
        self.items, self.carriers = (
            list(self.campaign.items.all()),
            list(self.campaign.carriers.all()),
        )
        self.trackers = list(Tracker.objects.filter(character__campaign=self.campaign))
        self.job = self.campaign.jobs.filter(id=self.campaign.first_party.job_id).first()

    def wealth(self):
        wealth = Counter({"copper": self.home.copper})
        for each in self.sheets:
            wealth["copper"] += each.copper - each.debt
            wealth["points"] -= each.retrieval_spent + each.crafting_spent
            wealth["HP"] += each.hp
            wealth["Hit Dice"] += each.hit_dice_left
        for item in self.items:
            wealth[item.ware.name] += item.uses.mean
        for tracker in self.trackers:
            wealth[tracker.name] += tracker.value
        return wealth

    def attempt(self, route, note=None, **values):
        """Return the reply, or None for a refusal."""
        method, _, path = route.partition(" ")
        before, rolls = self.wealth(), []
        while True:
            body = None if method == "DELETE" else values | {"rolls": rolls}
            response = self.dm.send(method, path, body)
            reply = response.json() if response.content else {}
            if reply.get("code") != "roll_needed":
                break
            rolls.append({"sides": reply["sides"], "face": self.random.randint(1, reply["sides"])})
        assert response.status_code in (200, 201, 400, 409), reply
        self.look()
        gained = self.wealth()
        gained.subtract(before)
        if "event" not in reply:
            assert not any(gained.values()), reply
            return None
        event = reply["event"]
        if event["action"] != "undo":
            request = method, path, body
            self.history.append(
                Played(event["id"], event["action"], gained, note, event["summary"], request)
            )
        return reply | {"gained": gained}

    def undo(self):
        """Whatever is permitted must take back just what those events brought, and no more."""
        if not self.history:
            return
        target = self.random.choice(self.history[-10:])
        later = [each["id"] for each in self.dm.all(f"events/{target.id}/undo")]
        together = {"through": later[0]} if later and self.random.random() < 0.3 else {}
        reply = self.attempt(f"POST events/{target.id}/undo", **together)
        assert bool(reply) == bool(together or not later)
        if not reply:
            return
        self.undone["alone" if target is not self.history[-1] and not later else "plainly"] += 1
        for each in [each for each in self.history if each.id in (target.id, *later)]:
            self.history.remove(each)
            reply["gained"].update(each.gained)
        assert not any(reply["gained"].values()), (target.action, reply["gained"])

    def pick(self, *choices):
        return self.random.choice(choices)

    def step(self):
        return self.undo() if self.random.random() < 0.22 else self.play()

    def play(self):
        groups = [self.goods, self.goods, self.money, self.the_day, self.the_road, self.the_party]
        return self.pick(*self.pick(*groups)())()

    def goods(self):
        one, other = self.pick(*self.sheets), self.pick(*self.sheets)
        item, ware = self.pick(*self.items), self.pick(*WARES)
        some, path = self.pick({}, {}, {"quantity": 1}, {"quantity": 2}), f"items/{item.id}"
        loot = self.pick({"found": 1}, {"found": 20}, {"die": "d6"}, {"quantity": 1})
        carrier = str(self.pick(*self.carriers).id) if self.carriers else None
        sheet, do = f"characters/{one.id}", self.attempt
        moves = [
            lambda: do(f"POST {path}/give", character=str(other.id), **some),
            lambda: do(f"POST {path}/give", character=str(other.id), **some),
            lambda: do(f"POST {path}/stash", **some),
            lambda: do(f"POST {path}/sell", **some),
            lambda: do(f"POST {path}/restock", pay_with=self.pick("gold", "retrieval_point")),
            lambda: do(f"DELETE {path}"),
            lambda: do(f"POST {sheet}/buy", name=ware),
            lambda: do(f"POST {sheet}/items", name=ware, join=True),
            lambda: do(f"POST {sheet}/outfit", amounts={ware: self.pick(0, 1, 3)}),
            lambda: do("POST hand-out", characters=[str(one.id)], item=ware, **loot),
            lambda: self.use(item),
        ]
        return moves + (
            [
                lambda: do(f"POST {path}/load", carrier=carrier, **some),
                lambda: do(f"POST carriers/{carrier}/give", character=str(other.id)),
                lambda: do(f"POST carriers/{carrier}/dismiss", with_load=self.pick(True, False)),
            ]
            if carrier
            else []
        )

    def use(self, item):
        meal = item.is_food and item.character and item.character.on_job
        self.attempt(f"POST items/{item.id}/use", note=meal and ("ate", [item.character_id]))

    def money(self):
        one, other = self.pick(*self.sheets), self.pick(*self.sheets)
        sheet, copper, do = f"characters/{one.id}", self.pick(1, 333, 30 * GP), self.attempt
        other_inventory = "dice" if self.campaign.house.supply else "supply"
        return [
            lambda: do(
                f"POST {sheet}/give-money", copper=copper, to=self.pick(None, str(other.id))
            ),
            lambda: do(f"POST {sheet}/draw-money", copper=copper),
            lambda: do(f"POST {sheet}/repay-debt"),
            lambda: do(f"POST {sheet}/restock-kit"),
            # Left to the app, a mule's name would be numbered by who else was there.
            lambda: do(f"POST {sheet}/carriers", kind="mule", name=f"Mule {one}"),
            lambda: do(f"POST {sheet}/damage", amount=self.pick(1, 5)),
            lambda: do(f"PATCH {sheet}", hp_max=self.pick(4, 12)),
            lambda: do("POST catalogue", name=self.pick(*WARES), stock=self.pick(None, 1)),
            lambda: do("PATCH ", house_rules={"inventory": other_inventory}),
        ]

    def the_day(self):
        one, other = self.pick(*self.sheets), self.pick(*self.sheets)
        food = [item for item in self.items if item.is_food] or self.items
        return [
            lambda: self.attempt("POST pass-day"),
            lambda: self.use(self.pick(*food)),
            lambda: self.forage(one, other),
            lambda: self.attempt(f"POST {self.pick('start', 'end', 'end')}-fight"),
        ]

    def forage(self, one, other):
        reply = self.attempt(f"POST characters/{one.id}/forage", feed=[str(other.id)])
        if reply and reply["event"]["success"]:
            self.history[-1].note = "ate", [one.id, other.id]

    def the_road(self):
        if self.job is None:
            return [self.depart]
        job, do = f"jobs/{self.job.id}", self.attempt
        sheet = f"characters/{self.pick(*self.sheets).id}"
        return [
            lambda: do(f"POST {job}/advance"),
            lambda: do(f"POST {job}/advance"),
            lambda: do(f"POST {job}/interlude"),
            lambda: do(f"POST {job}/interlude"),
            lambda: do(f"POST {sheet}/spend-hit-dice"),
            lambda: do(f"POST {sheet}/scavenge", checks={"survival": 2}),
            lambda: do(f"POST {job}/prizes", check="survival", dc=5, item="Arrows", found=5),
            lambda: do(f"POST {job}/finish", outcome=self.pick("completed", "failed")),
        ]

    def depart(self):
        for tracker in [each for each in self.trackers if each.name == "Naps" and each.value]:
            self.attempt(f"PATCH trackers/{tracker.id}", value=0)
        job = self.attempt("POST jobs", title="Out", leg_count=2, pay=self.pick(0, 1001))
        party = [each.id for each in self.sheets[:2] if not each.dead]
        self.attempt(
            f"POST jobs/{job['id']}/depart", ("set out", party), party=list(map(str, party))
        )

    def the_party(self):
        one, do = self.pick(*self.sheets), self.attempt
        life = f"POST characters/{one.id}/{'revive' if one.dead else 'mark-dead'}"
        if self.job is None or one.dead:
            return [lambda: do(life)] if one.dead else [self.depart]
        is_new = all(each["id"] != str(one.id) for each in self.job.went)
        move = f"POST jobs/{self.job.id}/{'leave' if one.on_job else 'join'}"
        note = is_new and ("set out", [one.id])
        return [lambda: do(life), *[lambda: do(move, note, character=str(one.id))] * 2]
