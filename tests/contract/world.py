"""A campaign with one of everything, and with a secret planted wherever one can be kept."""

from contextlib import contextmanager
from copy import copy
from urllib.parse import urlencode

from django.db import transaction

from campaigns.models import Invitation
from campaigns.services.membership import join
from fights.models import Combatant
from tests.cast import Table
from tests.contract.steps import ann, as_form, bob, dm, fill, takes_a_file, with_ids
from tests.pictures import picture

SCORES = {"str": 14, "dex": 14, "con": 14, "int": 16, "wis": 12, "cha": 10}
SUPPLY = dm("edit-campaign", house_rules={"inventory": "supply"})
CLOSE_SHEETS = dm("edit-campaign", house_rules={"open_sheets": False})

IN_THE_OPEN = [
    dm("edit-campaign", house_rules={"capacity": True, "flashback": True, "camp_actions": True}),
    ann(
        "create-character",
        name="Ilo Varèse",
        background="Fletcher",
        level=3,
        scores=SCORES,
        hp=10,
        hp_max=24,
        copper="100 gp",
        tools=["carpenter's tools"],
        forager=True,
    ).called("ilo"),
    bob("create-character", name="Bram", hp=4, hp_max=9, copper="20 gp").called("bram"),
    ann("add-item", "ilo", name="Arrows", die="d8").called("arrows"),
    ann("add-item", "ilo", name="Rations", die="d6").called("rations"),
    ann("add-item", "ilo", name="Dagger", quantity=3).called("daggers"),
    bob("add-item", "bram", name="Torches", die="d6").called("torches"),
    dm("add-to-stash", name="Crowbar").called("crowbar"),
    ann("add-tracker", "ilo", name="Luck", maximum=3, value=1, refresh="dawn").called("luck"),
    ann("add-effect", "ilo", name="Blessed").called("blessed"),
    ann("add-power", "ilo", name="Fire Bolt").called("bolt"),
    ann("add-power", "ilo", name="Hex").called("hex"),
    ann("hire-carrier", "ilo", kind="hireling", name="Pell").called("pell"),
    dm("edit-home", copper="30 gp"),
    dm("add-client", name="The Reeve", dm_notes="hush, client notes").called("reeve"),
    dm(
        "plan-job",
        title="The Drowned Mill",
        client="@reeve",
        leg_count=3,
        pay="90 gp",
        dm_notes="hush, job notes",
    ).called("mill"),
    dm("offer-job", "mill", starts_at="2030-01-31T19:00Z"),
    ann("damage", "ilo", amount=1).called("wound"),
]
PICTURE = dm("set-picture", "leg_1", file=picture())
SECRETS = [
    dm("edit-encounter", "leg_1", result=1, prompt="hush, leg", notes="hush, leg notes"),
    dm("edit-encounter", "leg_1", title="Hush, title", guide="hush", loot=[{"item": "Hush"}]),
    PICTURE,
    dm("add-scene", "mill", prompt="hush, scene", foes=[{"name": "Lich"}]).called("scene"),
    dm("add-complication", "mill", result=10).called("complication"),
    dm("edit-encounter", "complication", prompt="hush, complication"),
    dm("add-prize", "mill", check="survival", dc=60, item="Hush, prize").called("prize"),
    dm("add-client", name="Hush, client").called("patron"),
    dm("plan-job", title="Hush, job", brief="hush", client="@patron", leg_count=1).called("plot"),
    dm("add-prompt", result=3, text="hush, prompt").called("prompt"),
    dm("roll", formula="1d997+1", secret=True).called("omen"),
    dm("add-monster", name="Hush, monster", copy_of="Wyvern", notes="hush").called("beast"),
    dm("invite").called("invitation"),
    dm("add-webhook", url="http://127.0.0.1/hush").called("hook"),
    dm("add-screen", name="Hush, screen").called("tv"),
]
SECRET_WORDS = ["hush", "critical misfortune", "cataclysm", "1d997", '"secret":true']
SECRET_ROWS = ["leg_1", "scene", "complication", "picture", "prize", "patron", "plot", "prompt"]
SECRET_ROWS += ["beast", "invitation", "hook", "tv"]

# The order is Ilo, the thug, the disguised "Shape", the hidden one and Bram, and it is Ilo's turn.
FOES = [
    {"name": "Thug", "ac": 1, "initiative": 15, "notes": "hush, foe notes"},
    {"name": "Hush, monster", "disguise": "Shape", "initiative": 10},
    {"name": "Hush, lurker", "ac": 9, "hp": 9, "hidden": True, "initiative": 5},
]
PLACES = ("ilo_place", "bram_place", "thug", "shape", "lurker")
MUSTER = dm("start-fight", foes=FOES)
TURNS = [
    MUSTER,
    dm("edit-combatant", "ilo_place", initiative=20),
    dm("edit-combatant", "bram_place", initiative=1),
    dm("next-turn"),
]
ASK = dm("ask-for-roll", characters=["@ilo"], saving_throw="dex", dc=59, secret_dc=True, damage="3")
OPEN = dm("edit-campaign", house_rules={"open_table": True})
PROJECT = ann("start-project", "ilo", ready="Brew a healing potion")
STORY = ann("add-story", "mill", text="We never speak of the eels.").called("line")

# A row of each kind that a path or a field can name.
ROW_OF_KIND = {
    "ask": "asked",
    "carrier": "pell",
    "character": "ilo",
    "client": "reeve",
    "combatant": "thug",
    "creature": "beast",
    "effect": "blessed",
    "encounter": "leg_1",
    "event": "wound_event",
    "invitation": "invitation",
    "item": "arrows",
    "job": "mill",
    "member": "ann",
    "picture": "picture",
    "power": "bolt",
    "prize": "prize",
    "project": "brew",
    "prompt": "prompt",
    "receiver": "hook",
    "screen": "tv",
    "storyline": "line",
    "tracker": "luck",
}


@contextmanager
def rolled_back():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


class World:
    def __init__(self, table):
        self.id = table.id
        self.people = {name: getattr(table, name) for name in ("dm", "ann", "bob", "outsider")}
        self.browsers = {name: person.browser() for name, person in self.people.items()}
        self.ids = {name: person.member_id for name, person in self.people.items()}
        invitation = Invitation.objects.get(campaign=self.id)
        self.ids["guest"] = str(join(invitation, None, {"name": "Gil"}).id)
        self.play(*IN_THE_OPEN)
        for leg in table.dm.get(f"jobs/{self.ids['mill']}")["encounters"]:
            self.ids[f"leg_{leg['number']}"] = leg["id"]
        self.play(*SECRETS)
        hidden = [*SECRET_ROWS, "omen_event", "plot_event"]
        self.markers = [*SECRET_WORDS, invitation.code, *(self.ids[name] for name in hidden)]

    def play(self, *steps):
        for step in steps:
            response = self.by_api(step)
            assert response.status_code < 300, f"{step.slug}: {response.text}"
            if step is MUSTER:
                made = Combatant.objects.filter(fight__campaign=self.id)
                self.ids |= {name: str(each.id) for name, each in zip(PLACES, made, strict=True)}
            if step is PICTURE:
                self.ids["picture"] = response.json()["picture"]
            if step is PROJECT:
                self.ids["brew"] = response.json()["projects"][0]["id"]
            if step is ASK:
                self.ids["asked"] = response.json()["asks"][0]["id"]
            if step.name:
                reply = response.json()
                self.ids |= {step.name: reply.get("id"), f"{step.name}_event": reply["event"]["id"]}

    def by_api(self, step, headers=None):
        person, values = self.people[step.by], with_ids(step.values, self.ids)
        path = fill(step.action.path(), self.ids.get(step.on, ""))
        if takes_a_file(values):
            return person.client.post(person.url(path), as_form(values), headers=headers)
        method = step.action.method()
        return person.send(method, path, None if method == "DELETE" else values, headers)

    def by_page(self, step, headers=None):
        values, headers = with_ids(step.values, self.ids), {"HX-Request": "true", **(headers or {})}
        path = f"/c/{self.id}/do/{step.slug}/{self.ids.get(step.on, '')}".rstrip("/")
        browser, form = self.browsers[step.by], as_form(values)
        if takes_a_file(values):
            return browser.post(path, form, headers=headers)
        body = urlencode(form, doseq=True)
        return browser.post(path, body, "application/x-www-form-urlencoded", headers=headers)

    def read(self, who, path):
        return self.people[who].send("GET", path)

    def open(self, who, path):
        return self.browsers[who].get(f"/c/{self.id}/{path}", follow=True)

    def leaks(self, text):
        return [marker for marker in self.markers if marker in text.lower()]


def two_worlds():
    """Return a world, and another in which the same people sit in the same seats."""
    here = Table(suffix="-contract")
    there = copy(here)
    there.id = here.dm.post("/campaigns", name="Elsewhere")["id"]
    for name in ("dm", "ann", "bob", "outsider"):
        person = copy(getattr(here, name))
        person.campaign_id = there.id
        setattr(there, name, person)
    code = there.dm.post("invitations")["code"]
    for person in (there.dm, there.ann, there.bob):
        person.member_id = person.post(f"/invitations/{code}/accept")["member"]["id"]
    world, elsewhere = World(here), World(there)
    elsewhere.play(SUPPLY)  # so that its arrows are boxes, which some fields insist on
    elsewhere.play(PROJECT, dm("depart", "mill", party=["@ilo", "@bram"]), STORY, *TURNS, ASK)
    world.ids |= {f"foreign_{kind}": elsewhere.ids[name] for kind, name in ROW_OF_KIND.items()}
    return world
