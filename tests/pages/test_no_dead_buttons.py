"""Follow every link and press every button, as each role, at each stage of a job."""

import re
from urllib.parse import urljoin, urlsplit

import pytest
from django.db import transaction

from legwork.registry import ACTIONS
from tests.cast import Table, real
from tests.pages.controls import Controls

ID = re.compile(r"[0-9a-f-]{36}")
MARKUP = "<i>x</i>"
# These forms begin with nothing chosen, which is refused as it should be.
BEGIN_EMPTY = re.compile(
    r"/do/(scavenge|outfit|start-project)/|/do/(add-foes|start-fight|ask-for-roll)$"
)


class Visitor:
    def __init__(self, person, is_open=False):
        self.is_open = is_open
        self.client, self.start = person.browser(), person.page()
        self.pressed, self.faults = set(), []

    def tour(self, only=""):
        """Of pages that differ only by a name in the query, one stands for all."""
        waiting, seen = [self.start], set()
        while waiting:
            url = waiting.pop()
            kind = re.sub(r"\b(name|to|group|topic|before)=[^&]*", r"\1", url)
            kind = kind if "/dialogs/item/" in url else ID.sub("ID", kind)
            if kind not in seen and url.startswith(self.start):
                seen.add(kind)
                links = self.visit(url)
                waiting += [link for link in links if re.search(only, link)]

    def visit(self, url):
        response = self.client.get(url)
        if response.status_code == 302:
            return [response.url]
        if response.status_code != 200:
            self.faults.append(f"GET {url}: {response.status_code}")
        if not response["Content-Type"].startswith("text/html"):
            return []
        assert MARKUP not in response.text, url
        controls = Controls(response.text)
        if controls.parts and not urlsplit(url).query:
            refreshed = self.client.get(url, {"parts": ",".join(controls.parts)})
            assert Controls(refreshed.text).parts == controls.parts
        for post in controls.posts:
            self.press(post)
        return [urljoin(url, link).partition("#")[0] for link in controls.links]

    def press(self, post):
        kind = ID.sub("ID", post.url), frozenset(ID.sub("ID", name) for name in post.values)
        if kind in self.pressed:
            return
        self.pressed.add(kind)
        if post.form.takes_a_file or ("/edit-" in post.url and not post.values):
            return
        with transaction.atomic():
            response = self.client.post(post.url, post.values, headers={"HX-Request": "true"})
            transaction.set_rollback(True)
        nobody_signed_up = (
            "/do/depart/" in post.url and post.values["party"] == [""] and self.is_open
        )
        fine = (200, 400, 409) if BEGIN_EMPTY.search(post.url) or nobody_signed_up else (200, 409)
        if response.status_code not in fine or "Several parties are out" in response.text:
            self.faults.append(f"POST {post.url}: {response.status_code} {response.text}")


def stages(table):
    """Play a job, and at each stage yield a pattern for the pages that it changes."""
    dm, ann, bob = table.dm, table.ann, table.bob
    supply = dm.get("")["house_rules"]["inventory"] == "supply"
    table.house_rules(camp_actions=True, advancement="linear")
    wren = ann.post("characters", name=f"Wren {MARKUP}", kit="ranger", copper=90000, forager=True)
    bare = bob.post("characters", name="Ilo Varèse")
    sheet = f"characters/{wren['id']}"
    ann.patch(sheet, scores={"str": 20})
    client = dm.post("clients", name=MARKUP, dm_notes=MARKUP)
    job = dm.post("jobs", title=MARKUP, leg_count=2, pay=900, client=client["id"], brief=MARKUP)
    path = f"jobs/{job['id']}"
    dm.post("prompts", result=1, text=MARKUP)
    dm.post(f"{path}/prizes", check="survival", dc=5, item=MARKUP)
    dm.post("home/stash", name=MARKUP, quantity=2)
    dm.patch("home", copper=100)
    dm.post("catalogue", name="Rope", stock=3)
    ann.post(f"{sheet}/items", name="Potion of healing")
    ann.post(f"{sheet}/trackers", name="Downtime project")
    ann.post(f"{sheet}/effects", name=MARKUP, ends="dm")
    if supply:
        ann.post(f"{sheet}/carriers", kind="hireling", name=MARKUP)
        hireling, arrows = dm.all("carriers")[0], item_named(ann, sheet, "Arrows")
        ann.post(f"items/{arrows}/load", carrier=hireling["id"], quantity=1)
        ann.post(f"{sheet}/prepare-flashback")
    yield r"/jobs"
    dm.post(f"{path}/offer")
    yield ""

    playing = r"/characters/[^/]+(/gear|/job)?$|/jobs/|/dialogs/"
    dm.post(f"{path}/depart", party=[wren["id"]])
    dm.post(f"{path}/advance")
    dm.post("pass-day")
    dm.patch(sheet, debt=100)
    ann.post(f"items/{item_named(ann, sheet, 'Arrows')}/use")
    dm.post("start-fight")
    build = {"damage": "d6", "durability": "d4"}
    ann.post(f"{sheet}/improvise-weapon", rolls=real((20, 20)), **build)
    yield playing
    for name in ("Fireball", "Sacred Flame", "Fire Bolt", "Hex"):
        ann.post(f"{sheet}/powers", name=name)
    dm.post("monsters", name=MARKUP, copy_of="Veteran", notes=MARKUP, traits=[MARKUP])
    foes = [{"name": MARKUP}, {"name": "Wolf", "hidden": True}, {"name": MARKUP, "side": "line"}]
    order = dm.post("combatants", foes=foes)["combatants"]
    place = next(each["id"] for each in order if each["character"])
    yield r"/characters/[^/]+$|/party|initiative|bestiary|figures|monster|add-foes"
    dm.post("next-turn", to=place)
    dm.post("affect", targets=[each["id"] for each in order if each["hp"]], amount=1, effect=MARKUP)
    dm.post("asks", skill="stealth")
    yield r"/characters/[^/]+$|dialogs/(combatant|condition|ask|cast|effects)"

    dm.post("end-fight")
    dm.post(f"{path}/interlude")
    yield r"/characters/[^/]+$|camp-action|hit-dice"
    dm.post(f"{path}/advance")
    dm.post(f"{path}/advance")
    ann.post(f"{sheet}/scavenge", checks={"survival": 1})
    dm.post(f"characters/{bare['id']}/mark-dead")
    yield r"/characters(/[^/]+(/job)?)?$|scavenge|finds|finish"
    dm.post(f"{path}/finish", outcome="completed")
    yield r"/characters/[^/]+$|/jobs|/home|/ledger|level-up"


def stages_at_an_open_table(table):
    dm, ann = table.dm, table.ann
    table.house_rules(open_table=True, advancement="xp")
    wren, pip = (ann.post("characters", name=f"{n} {MARKUP}", copper=9000) for n in ("Wren", "Pip"))
    dm.post("clients", name=MARKUP, description=MARKUP, at_home=True)
    ann.post(f"characters/{pip['id']}/projects", name=MARKUP, jobs=2, gives={"item": MARKUP})
    terms = {"title": MARKUP, "brief": MARKUP, "leg_count": 1, "pay": 100, "seats": 1}
    offer = dm.post("jobs", starts_at="2031-01-07T19:00Z", **terms)["id"]
    dm.post("jobs", follows=offer, **terms)
    dm.post(f"jobs/{offer}/offer")
    ann.post(f"jobs/{offer}/sign-up", character=pip["id"])
    mill = table.depart(wren)
    table.depart(dm.post("characters", name="Tam"))
    ann.post(f"{mill}/story", text=MARKUP)
    yield r"^(?!.*(/rules|/catalogue|dialogs/rule))"
    for party in dm.get("")["parties"]:
        dm.post("start-fight", job=party["job"] or "home", foes=[{"name": "Wolf"}])
    yield r"\?job=|/characters/[^/]+$|dialogs/(combatant|cast|effects)"
    dm.post(f"{mill}/finish", outcome="completed")
    yield r"/jobs$|/chronicle|/home"


def item_named(person, sheet, name):
    return next(item["id"] for item in person.get(sheet)["items"] if item["name"] == name)


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("preset", "stages"),
    [
        ("supply", stages),
        ("harsh", stages),
        ("generous", stages_at_an_open_table),
    ],
)
def test_whatever_is_shown_works(db, preset, stages):
    table = Table(preset)
    visitors = [Visitor(each, stages is stages_at_an_open_table) for each in (table.dm, table.ann)]
    for only in stages(table):
        for visitor in visitors:
            visitor.tour(only)
    assert [fault for visitor in visitors for fault in visitor.faults] == []


def test_every_action_is_on_a_page(settings):
    sources = (settings.ASSETS / "templates").rglob("*.html")
    text = "".join(path.read_text() for path in sources)
    offered = set(re.findall(r'(?:{% do |{% submits |setting=|removing=)"([a-z-]+)"', text))
    by_the_picker = {f"improvise-{kind}" for kind in ("weapon", "armour", "shield", "ammunition")}
    assert offered | by_the_picker == {action.slug() for action in ACTIONS}
