"""At least one example of every action. Each must succeed however the dice fall."""

import json

from tests.cast import real
from tests.contract.fights import FIGHT, FIGHTS
from tests.contract.open_table import AT_HOME, OPEN_TABLE
from tests.contract.screens import SCREENS
from tests.contract.steps import ann, bob, dm
from tests.contract.world import SCORES, SUPPLY
from tests.exporting.files import kept
from tests.importing.samples import actor, item
from tests.pictures import picture

WEBHOOK = "https://discord.com/api/webhooks/1/hush-token"

DEPART = dm("depart", "mill", party=["@ilo", "@bram"])
ALONE = dm("depart", "mill", party=["@ilo"])
ADVANCE = dm("advance", "mill")
INTERLUDE = [DEPART, ann("interlude", "mill")]
SCAVENGING = [dm("edit-job", "mill", leg_count=1), DEPART, ADVANCE, ADVANCE, ADVANCE]
NO_JOBS = dm("edit-campaign", house_rules={"job_cycle": False})
DECLARED = dm("edit-campaign", house_rules={"improvise_mode": "declared"})
LOADED = ann("load-item", "daggers", carrier="@pell", quantity=2)
OWED = dm("edit-carrier", "pell", owed="4 sp")
DEAD = dm("mark-dead", "bram")
DEARER_DAGGERS = dm("edit-catalogue", name="Dagger", price="3 gp", stock=None)
DRAFT = dm("plan-job", title="The Salt Road", leg_count=2, dm_notes="hush").called("draft")
FIND = dm("edit-encounter", "leg_2", result=8, prompt="A cairn.", notes="hush")
REVEAL = dm("reveal-encounter", "leg_2")
PREPARE = ann("prepare-flashback", "ilo")
WIZARD = ann("edit-character", "ilo", classes=[{"name": "Wizard", "level": 3}])
BLESS = ann("add-effect", "ilo", name="Bless", concentration=True, targets=["@ilo", "@bram"])
FELLED = ann("damage", "ilo", amount=12)
FILE = json.dumps(actor(item("weapon", "Club"))).encode()

A_WHOLE_JOB = [
    DEPART,
    ADVANCE,
    ADVANCE,  # to a leg that is rolled on arrival
    ann("interlude", "mill"),
    ADVANCE,
    ADVANCE,
    ann("scavenge", "ilo", checks={"survival": 1}),
    dm("finish", "mill", outcome="completed"),
]

THE_TABLE = [
    dm("edit-campaign", name="The Fens", house_rules={"last_use": False, "restock": "step"}),
    dm("edit-campaign", preset="supply").after(LOADED),
    dm("invite", days=3).in_secret().for_good(),
    dm("revoke-invitation", "invitation").in_secret().for_good(),
    ann("edit-member", "ann", name="Annika").for_good(),
    dm("edit-member", "ann", role="dm", external_id="1234").for_good(),
    dm("remove-member", "guest").for_good(),
    dm("let-guest-back-in", "guest").in_secret().for_good(),
    dm("connect-discord", url=WEBHOOK).for_good(),
    dm("disconnect-discord").after(dm("connect-discord", url=WEBHOOK)).for_good(),
    dm("add-webhook", url="http://127.0.0.1:8080/hush").in_secret().for_good(),
    dm("test-webhook", "hook").in_secret().for_good(),
    dm("remove-webhook", "hook").in_secret().for_good(),
    ann("undo", "wound_event").for_good(),
    dm("undo", "draft_event").after(DRAFT).in_secret().for_good(),
]

SHEETS = [
    ann("create-character", name="李", kit="ranger", skills={"arcana": "expert"}).or_anyone(),
    ann(
        "edit-character",
        "ilo",
        scores={"str": 15},
        saves=["dex", "wis"],
        tools=[],
        hit_dice=[{"sides": 10, "total": 1, "left": 0}, {"sides": 8, "total": 2, "left": 2}],
        unarmoured_ac=None,
        background="",
        forager=False,
        copper="3 gp 5 sp",
        notes="Owes Bram a drink.",
        notes_was="",
    ),
    dm("edit-character", "ilo", owner="@bob"),
    ann("delete-character", "ilo").after(LOADED, DEPART),
    ann("import-character", file=FILE).or_anyone(),
    ann("reimport-character", "ilo", file=FILE, purse=True),
    DEAD,
    dm("revive", "bram", hp=3).after(DEAD),
    ann("damage", "ilo", amount=7),
    ann("heal", "ilo", amount=7),
    ann("gain-temp-hp", "ilo", amount=5, timed=True),
    ann("spend-hit-dice", "ilo", count=2).after(*INTERLUDE),
    ann("rest", "ilo", length="long").after(NO_JOBS),
    dm("rest-party", length="long").after(NO_JOBS),
    ann("level-up", "ilo", roll_hp=True).after(dm("hand-out", characters=["@ilo"], levels=1)),
    ann("check", "ilo", skill="stealth", advantage=True, bonus=-1, dc=12),
    dm("check", "ilo", skill="perception", secret=True).in_secret(),
    ann("roll", formula="4d6kh3").or_anyone(),
    dm("roll", formula="d20", character="@ilo", secret=True).in_secret(),
    ann("add-tracker", "ilo", name="Rage", maximum=2, refresh="leg", refresh_by=1),
    ann("edit-tracker", "luck", maximum=5, refresh_floor=None),
    ann("count-tracker", "luck", by=1),
    ann("delete-tracker", "luck"),
    ann("add-effect", "ilo", name="Sprain", jobs_left=2, hinders=["dex"]),
    ann("end-effect", "blessed"),
    ann(
        "edit-character",
        "ilo",
        classes=[{"name": "wizard", "level": 2}, {"name": "Rogue", "level": 1}],
    ),
    ann(
        "edit-character",
        "ilo",
        bonuses=[{"name": "Defense", "to": "ac_in_armour", "amount": 1}],
        ac_formulas=[{"name": "Scales", "base": 13, "adds": ["dex"], "with_shield": False}],
    ),
    ann("follow-classes", "ilo").after(ann("edit-character", "ilo", class_name="Wizard")),
    ann("level-up", "ilo", class_name="Monk").after(
        WIZARD, dm("hand-out", characters=["@ilo"], levels=1)
    ),
    dm("edit-campaign", house_rules={"edition": "2024"}).after(
        ann("edit-character", "ilo", classes=[{"name": "Paladin", "level": 3}])
    ),
    ann("check", "ilo", initiative=True),
    ann("add-effect", "ilo", condition="stunned").after(BLESS),
    BLESS,
    ann("end-effect", "spell").after(BLESS.called("spell")),
    ann("concentration-save", "ilo", bonus=-20).after(BLESS, ann("damage", "ilo", amount=1)),
    FELLED.after(BLESS),
    ann("death-save", "ilo").after(FELLED),
    ann("stabilise", "ilo").after(FELLED),
    ann("add-power", "ilo", name="Toll", saving_throw="wis", damage="1d8", damage_type="necrotic"),
    ann("edit-power", "bolt", to_hit=7, grows=False),
    ann("delete-power", "bolt"),
    ann("power-attack", "bolt", ac=13),
    ann("power-hit", "bolt", critical="double", extras=["@hex"]),
    ann("hit", "daggers", extras=["@hex"]),
    dm("hand-out", characters=["@ilo", "@bram"], condition="prone", item="Longsword +1"),
    dm("hand-out", characters=["@ilo", "@bram"], damage=2, copper="5 gp", item="Oil", effect="Wet"),
    dm("hand-out", characters=["@ilo", "@bram"], item="Arrows", found=20),
]

GOODS = [
    ann("add-item", "ilo", name="Moon blade", traits={"damage": "1d8", "properties": ["finesse"]}),
    ann("add-item", "ilo", name="Dagger", quantity=2, join=True),
    dm("add-to-stash", name="Oil", die="d10"),
    ann("edit-item", "arrows", die="d12", notes="Grey fletching", traits={"price": "2 gp"}),
    ann("delete-item", "daggers").after(LOADED),
    ann("give-item", "daggers", character="@bram", quantity=1),
    ann("give-item", "crowbar", character="@ilo"),
    ann("give-item", "rations", character="@bram").after(
        bob("add-item", "bram", name="Rations", die="d4")
    ),
    ann("stash-item", "arrows"),
    ann("give-money", "ilo", copper="2 gp", to="@bram"),
    ann("give-money", "ilo", copper="2 gp", to=None),
    ann("draw-money", "ilo", copper="2 gp"),
    ann("gain-money", "ilo", copper="1.5gp", memo="Dice"),
    ann("spend-money", "ilo", copper="3 sp", memo="Ale"),
    ann("repay-debt", "ilo").after(dm("edit-character", "ilo", debt="5 gp")),
    ann("use-item", "arrows"),
    ann("use-item", "potion", character="@bram").after(
        ann("add-item", "ilo", name="Potion of healing", die="d4").called("potion")
    ),
    ann("restock-item", "arrows"),
    ann("restock-item", "arrows", pay_with="crafting_point"),
    ann("retrieve-item", "arrows", bonus=20),
    ann("improvise-weapon", "ilo"),
    ann("improvise-weapon", "ilo", damage="d6", durability="d6", properties=["light"], bonus=20),
    ann("improvise-armour", "ilo", armour="light", ac=12, durability="d6", bonus=20).after(
        DECLARED
    ),
    ann("improvise-shield", "ilo", durability="d4", name="Barrel lid", bonus=20).after(DECLARED),
    ann("improvise-ammunition", "ilo", die="d10", bonus=40).after(DECLARED, FIGHT),
    FIGHT.after(ann("improvise-weapon", "ilo")),
    dm("end-fight").after(SUPPLY, FIGHT, ann("use-item", "arrows")),
    ann("attack", "daggers", ac=13),
    ann("hit", "daggers", critical="double"),
    ann("recover-item", "arrows").after(SUPPLY, ann("use-item", "arrows", rolls=real((8, 1)))),
    ann("strain", "ilo", bonus=-20).after(ann("edit-character", "ilo", scores=SCORES | {"str": 1})),
    ann("work-through-rest", "ilo", item="@torches").after(SUPPLY),
    PREPARE.after(SUPPLY),
    ann("declare-flashback", "ilo", name="A spare key").after(SUPPLY, PREPARE, DEPART),
    ann("hire-carrier", "ilo", kind="mule"),
    ann("edit-carrier", "pell", name="Old Pell", wage="3 sp"),
    ann("hand-over-carrier", "pell", character="@bram").after(LOADED),
    LOADED,
    ann("unload-item", "daggers", quantity=1).after(LOADED),
    ann("pay-wages", "pell").after(OWED),
    ann("dismiss-carrier", "pell").after(LOADED),
    dm("dismiss-carrier", "pell", with_load=True).after(LOADED),
    dm("pass-day").after(DEPART),
    dm("declare-dawn"),
    dm("set-place", shop_open=True, country="barren"),
    ann("forage", "ilo", feed=["@bram"], bonus=20).after(dm("set-place", country="sparse")),
    ann("buy", "ilo", name="Oil").after(dm("edit-catalogue", name="Oil", stock=2)),
    ann("restock-kit", "ilo").after(ann("use-item", "arrows", rolls=real((8, 1)))),
    ann("remember-kit", "ilo").after(ann("use-item", "arrows", rolls=real((8, 1)))),
    ann("outfit", "ilo", amounts={"@arrows": 1, "Rope": 2}).after(SUPPLY),
    ann("sell-item", "daggers", quantity=2),
    dm("edit-home", name="The Lantern", copper="12 gp", camp_actions=["Cook", "Mend"]),
    dm("edit-flashbacks", class_name="Ranger", objects=["A snare", "A map"]),
    DEARER_DAGGERS,
    dm("reset-catalogue", name="Dagger").after(DEARER_DAGGERS),
]

JOBS = [
    dm("plan-job", title="Hush", proximity="far", client="@reeve", dm_notes="hush").in_secret(),
    dm("edit-job", "mill", leg_count=2, pay="120 gp", client=None, dm_notes="hush").after(DEPART),
    dm("edit-job", "mill", dm_notes="hush again").in_secret(),
    dm("edit-job", "plot", legs="roll", client="@reeve").in_secret(),
    dm("delete-job", "mill"),
    dm("delete-job", "plot").in_secret(),
    dm("offer-job", "draft").after(DRAFT),
    dm("withdraw-job", "mill"),
    dm("set-use-rates", ammunition=2.5, rations=None),
    dm("roll-legs", "mill").in_secret(),
    dm("add-complication", "mill").in_secret(),
    FIND.in_secret(),
    dm("edit-encounter", "leg_2", notes="hush again").after(FIND, REVEAL).in_secret(),
    dm("roll-encounter", "leg_1").in_secret(),
    dm("next-prompt", "complication").in_secret(),
    REVEAL.after(FIND),
    dm("drop-encounter", "leg_1"),
    dm("drop-encounter", "complication").in_secret(),
    dm("add-prompt", table="complication", result=4, text="hush").in_secret(),
    dm("delete-prompt", "prompt").in_secret(),
    DEPART,
    dm("advance", "mill", from_leg=0).after(DEPART),
    dm("advance", "mill", from_leg=1).after(DEPART, ADVANCE),
    ann("interlude", "mill", from_leg=0).after(ALONE),
    ann("join-party", "mill", character="@ilo")
    .after(dm("depart", "mill", party=["@bram"]))
    .not_among_bobs_choices(),
    dm("leave-party", "mill", character="@bram").after(DEPART),
    ann("camp-action", "ilo", name="Cook").after(
        dm("edit-home", camp_actions=["Cook"]), *INTERLUDE
    ),
    dm("open-checks", "mill", open=["arcana", "herbalism kit"], close=["perception"]).in_secret(),
    dm("open-checks", "mill", open=["arcana"]).after(*SCAVENGING),
    dm("add-prize", "mill", check="arcana", dc=15, item="Hush", die="d6").after(*SCAVENGING),
    dm("add-prize", "mill", check="arcana", dc=15, item="Hush", copper="5 gp").in_secret(),
    dm("delete-prize", "prize").in_secret(),
    ann("scavenge", "ilo", checks={"survival": 1, "perception": 2}).after(
        dm("add-prize", "mill", check="perception", dc=1, item="Oil", copper="2 gp"), *SCAVENGING
    ),
    ann("scavenge-ritual", "ilo", name="Speak with dead").after(*SCAVENGING),
    dm("finish", "mill", outcome="completed", xp=50, interest=False).after(OWED, ALONE),
    dm("add-client", name="Hush", standing=-1, dm_notes="hush").in_secret(),
    dm("edit-client", "reeve", standing=2, dm_notes="hush again"),
    dm("edit-client", "reeve", dm_notes="hush again").in_secret(),
    dm("delete-client", "reeve"),
    dm("delete-client", "patron").in_secret(),
    ann("haggle", "mill", character="@ilo", skill="deception", bonus=20).not_among_bobs_choices(),
]

STOCKED = dm(
    "edit-encounter",
    "leg_3",
    title="Hush",
    prompt="A **ford**.",
    foes=[{"name": "bandits", "count": 2}],
    check={"saving_throw": "con", "dc": 59, "cost": "hush", "resource": "Rations", "half": True},
    copper="10 gp 1 cp",
    loot=[{"item": "Arrows", "found": 20}, {"item": "Jade frog", "price": "5 gp"}],
)
SNAPPED = dm("set-picture", "leg_3", file=picture("red", kind="JPEG"))
SEARCHED = ann("scavenge", "ilo", checks={"perception": 1}, rolls=real((20, 20)))
MADE = dm("generate-job", terrain="marsh", site="tomb", proximity="near", level=3, party_size=4)
JOB_FILE = json.dumps(kept("job")).encode()

SCENES = [
    MADE.in_secret(),
    dm("remake-job", "made", leg_count=2).after(MADE.called("made")).in_secret(),
    dm("import-job", file=JOB_FILE).in_secret(),
    dm("plan-job", title="Hush", new_client="Hush, too", terrain="snow", leg_count=1).in_secret(),
    dm("edit-job", "mill", site="lair").in_secret(),
    dm("add-scene", "mill", title="Hush", check={"skill": "stealth", "dc": 12}).in_secret(),
    STOCKED.in_secret(),
    dm("throttle", "scene", step="easier")
    .after(dm("edit-encounter", "scene", foes=[{"name": "Goblin", "count": 12}]))
    .in_secret(),
    dm("set-picture", "scene", file=picture("red", kind="WEBP")).in_secret(),
    dm("remove-picture", "scene")
    .after(dm("set-picture", "scene", file=picture("blue")))
    .in_secret(),
    dm("remove-picture", "leg_3").after(SNAPPED, dm("show-picture", "leg_3")),
    dm("show-picture", "leg_3").after(SNAPPED),
    dm("reveal-encounter", "leg_3", text_only=True).after(STOCKED),
    dm("start-fight", encounter="@leg_3").after(STOCKED, DEPART),
    dm("ask-scene-check", "leg_3", characters=["@ilo"]).after(STOCKED, DEPART),
    dm("hand-out-loot", "leg_3").after(STOCKED, DEPART),
    dm("give-finds", "mill").after(*SCAVENGING, SEARCHED),
    dm("finish", "mill", outcome="failed", give_finds=True).after(*SCAVENGING, SEARCHED),
]

EXAMPLES = [*THE_TABLE, *SHEETS, *GOODS, *JOBS, *SCENES, *FIGHTS, *OPEN_TABLE, *AT_HOME, *SCREENS]
