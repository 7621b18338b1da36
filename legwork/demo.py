"""A campaign in mid-job and mid-fight, made by playing the ordinary actions."""

from datetime import timedelta
from io import BytesIO
from typing import Any
from uuid import UUID

from django.core.files.base import ContentFile
from django.db import transaction
from django.utils import timezone
from PIL import Image, ImageDraw

from accounts.models import SignInLink, User
from campaigns.engine.action import Action
from campaigns.engine.play import Move, play
from campaigns.models import Member, Row
from campaigns.services.membership import found_campaign
from characters.actions import (
    health,
    improvising,
    items,
    powers,
    projects,
    resources,
    sheets,
    trackers,
)
from characters.models import Character
from fights.actions import attacks, bestiary, combatants, effects, fight, harm, initiative
from fights.models import Combatant
from jobs.actions import (
    clients,
    encounters,
    homecoming,
    making,
    planning,
    road,
    scavenging,
    scenes,
    sign_ups,
    story,
)
from jobs.models import Client, Encounter, Job
from legwork.actions.house_rules import EditCampaign

# Found by id and not by name, so that a link never leads into an account that someone made.
DM_ID = UUID("de000000-0000-4000-8000-000000000001")
PLAYER_ID = UUID("de000000-0000-4000-8000-000000000002")
TURNS_TO_WRENS_NEXT = 6
BRIEF = "The mill's bell rings at night, from **under the pond**. The Guild wants it stopped."
NEXT_BRIEF = "A new bell is cast, and weighs half a ton. It has to cross the marsh by dark."
FERRYMAN = "Keeps the ferry, and an account of everyone who has not come back."
TOLL_BRIDGE = {
    "result": 7,
    "title": "The toll bridge",
    "prompt": "Guards at the bridge want a toll, and a look inside your packs.",
    "notes": "No two of their uniforms fit. The captain knows that **Pike** sold the bell.",
    "foes": [{"name": "Toll captain"}, {"name": "Thug", "count": 2}],
    "copper": "45 gp",
    "loot": [{"item": "Potion of healing"}, {"item": "Pike's receipt"}],
}
MILLPOND = {
    "title": "The millpond",
    "prompt": "The wheel is turning, against the stream. Far down, a bell begins to ring.",
    "notes": "The drowned millers want their bell rung *by the living*, once.",
    "foes": [{"name": "Wight"}, {"name": "Ghoul", "count": 4}],
    "check": {"skill": "athletics", "dc": 14, "one_rolls": True, "damage": "2d6 cold"},
    "copper": "120 gp",
}


@transaction.atomic
def sign_in_links() -> dict[str, str]:
    """Add the demo, once. Return a fresh link for each of its users who has no password."""
    if not User.objects.filter(id__in=[DM_ID, PLAYER_ID]).exists():
        play_the_demo(*seat_the_table())
    users = User.objects.in_bulk([DM_ID, PLAYER_ID])
    return {
        who: SignInLink.issue(users[user_id], reusable=True)
        for who, user_id in (("the DM", DM_ID), ("a player", PLAYER_ID))
        if user_id in users and not users[user_id].has_usable_password()
    }


def seat_the_table() -> tuple[Member, Member]:
    # The brackets cannot be typed into the sign-up form, so these names are always free.
    dm = found_campaign(
        User.objects.create_user("(demo DM)", id=DM_ID), {"name": "The Salt Marches"}
    )
    dm.name = "Demo DM"
    dm.save()
    guest = User.objects.create_user("(demo player)", id=PLAYER_ID, is_guest=True)
    return dm, dm.campaign.members.create(user=guest, name="Demo player")


def act(member: Member, action: type[Action], on: Row | None = None, /, **values: Any) -> Any:
    target = {str(on._meta.model_name): on.id} if on else {}
    return play(
        Move(action, User.objects.get(memberships=member), member.campaign_id, target, values)
    ).subject


def faces(*rolls: tuple[int, int]) -> list[dict[str, int]]:
    return [{"sides": sides, "face": face} for sides, face in rolls]


def play_the_demo(dm: Member, player: Member) -> None:
    wren = act(
        player, sheets.CreateCharacter, name="Wren Ashdown", kit="ranger", level=4, copper="32 gp"
    )
    brannoch, isolde, oake = (
        act(dm, sheets.CreateCharacter, name=name, kit=kit, level=4)
        for name, kit in (
            ("Brannoch", "fighter"),
            ("Isolde Vey", "wizard"),
            ("Father Oake", "cleric"),
        )
    )
    party = [each.id for each in (wren, brannoch, isolde, oake)]
    guild = act(
        dm,
        clients.AddClient,
        name="the Millers’ Guild",
        dm_notes="They know what is in the millpond.",
    )
    first = act(
        dm,
        planning.PlanJob,
        title="The Toll at Eel Bridge",
        client=guild.id,
        leg_count=2,
        pay="60 gp",
    )
    act(dm, road.Depart, first, party=party)
    for leg, result in zip(first.encounters.all(), (7, 2), strict=True):
        act(dm, encounters.EditEncounter, leg, result=result)
        act(dm, road.Advance, first)
        act(dm, scenes.RevealEncounter, leg, text_only=True)
    act(dm, road.Advance, first)
    act(dm, health.Damage, brannoch, amount=20)
    act(dm, homecoming.Finish, first, outcome="completed", credit=False)
    act(
        player,
        story.AddStory,
        first,
        text="Brannoch paid the toll twice, the second time in teeth.",
    )
    act(dm, items.AddToStash, name="Grappling hook")

    open_the_table(dm)
    tomb = act(
        dm, making.GenerateJob, terrain="hills", site="tomb", proximity="near", legs="typical"
    )
    job = prepare_the_mill(dm, guild)
    act(dm, planning.EditJob, tomb, follows=job.id)
    act(dm, scavenging.AddPrize, job, check="survival", dc=13, item="Arrows", found=12)
    act(player, items.AddItem, wren, name="Potion of healing", die="last")
    act(dm, items.AddItem, brannoch, name="Potion of healing", die="d4")
    act(dm, road.Depart, job, party=party)
    for leg in job.encounters.all()[:3]:
        act(dm, road.Advance, job)
        act(dm, scenes.RevealEncounter, leg, text_only=True)

    torches, arrows = wren.items.get(name="Torches"), wren.items.get(name="Arrows")
    act(dm, items.EditItem, torches, die="last")
    act(dm, items.EditItem, arrows, die="d8")
    act(player, resources.UseItem, torches)
    start_the_fight(dm, job.encounters.all()[2], [wren, isolde, brannoch, oake])
    act(player, powers.AddPower, wren, name="Hunter’s Mark")
    act(dm, trackers.CountTracker, isolde.trackers.get(slot_level=2))
    act(dm, trackers.CountTracker, oake.trackers.get(slot_level=1))
    blessing = {"name": "Bless", "concentration": True, "rounds": 10}
    act(dm, effects.AddEffect, oake, targets=party[1::2], **blessing)
    act(dm, effects.AddEffect, brannoch, condition="prone")
    build = {"damage": "d6", "durability": "d4"}
    act(player, improvising.ImproviseWeapon, wren, name="Table leg", rolls=faces((20, 17)), **build)
    act(player, health.Damage, wren, amount=9)
    act(dm, health.Damage, brannoch, amount=24)
    thug = Combatant.objects.get(fight__campaign=dm.campaign_id, name="Thug 1")
    bow, shot = wren.items.get(name="Longbow"), {"target": thug.id}
    act(player, attacks.Attack, bow, rolls=faces((20, 14)), **shot)
    act(player, attacks.Hit, bow, rolls=faces((8, 7)), **shot)
    act(player, fight.NextTurn, rolls=faces((8, 2)))
    for _ in range(TURNS_TO_WRENS_NEXT):
        act(dm, fight.NextTurn)
    act(dm, harm.DamageCombatant, thug, amount=9)


def open_the_table(dm: Member) -> None:
    """Someone stays at home, with a project, and has signed up for next week."""
    act(dm, EditCampaign, house_rules={"open_table": True})
    pell = act(
        dm, sheets.CreateCharacter, name="Pell Quickwater", kit="rogue", level=3, copper="40 gp"
    )
    act(dm, projects.StartProject, pell, ready="Brew a healing potion")
    act(dm, clients.AddClient, name="Old Marl", description=FERRYMAN, at_home=True)
    next_week = timezone.now().replace(hour=19, minute=0, second=0, microsecond=0) + timedelta(7)
    terms = {"proximity": "far", "leg_count": 6, "pay": "350 gp", "brief": NEXT_BRIEF}
    offer = act(dm, planning.PlanJob, title="A Bell for the Drowned", **terms)
    act(
        dm,
        planning.OfferJob,
        offer,
        starts_at=next_week.isoformat(),
        seats=4,
        min_level=3,
        max_level=5,
    )
    act(dm, sign_ups.SignUp, offer, character=pell.id)


def prepare_the_mill(dm: Member, client: Client) -> Job:
    terms = {"client": client.id, "leg_count": 5, "pay": "200 gp", "brief": BRIEF}
    job: Job = act(
        dm, planning.PlanJob, title="The Drowned Mill", terrain="marsh", site="ruin", **terms
    )
    notes = "Runs once two thugs are down."
    act(dm, bestiary.AddMonster, name="Toll captain", copy_of="Bandit Captain", notes=notes)
    picks: list[dict[str, Any]] = [
        {"result": 2},
        {"result": 9},
        TOLL_BRIDGE,
        {"result": 8},
        {"result": 5},
    ]
    for leg, pick in zip(job.encounters.all(), picks, strict=True):
        act(dm, encounters.EditEncounter, leg, **pick)
    act(dm, encounters.AddScene, job)
    millpond = act(dm, encounters.AddScene, job, **MILLPOND)
    act(dm, encounters.SetPicture, millpond, file=plan_of_the_mill())
    act(dm, encounters.AddComplication, job, result=2)
    return job


def plan_of_the_mill() -> "ContentFile[bytes]":
    plan, ink = Image.new("RGB", (800, 600), "#efe6d3"), "#292217"
    pen = ImageDraw.Draw(plan)
    pen.ellipse((380, 90, 760, 510), "#9db8c4", ink, 4)
    pen.rectangle((70, 170, 400, 430), "#d9c9a6", ink, 10)
    pen.line((230, 170, 230, 330), ink, 6)
    pen.rectangle((400, 230, 440, 370), "#8a6d45", ink, 4)
    for words, place in {"Store": (150, 300), "Stones": (315, 300), "Pond": (590, 300)}.items():
        pen.text(place, words, ink, anchor="mm", font_size=32)
    plan.save(content := BytesIO(), "PNG")
    return ContentFile(content.getvalue(), name="mill.png")


def start_the_fight(dm: Member, scene: Encounter, party: list[Character]) -> None:
    act(dm, scenes.StartFight, encounter=scene.id, rolls=faces((20, 14), (20, 12)))
    act(dm, combatants.AddFoes, foes=[{"name": "Scout", "hidden": True, "initiative": 11}])
    for character, face in zip(party, (18, 13, 8, 6), strict=True):
        act(dm, initiative.RollInitiative, character, rolls=faces((20, face)))
    act(dm, fight.NextTurn)
