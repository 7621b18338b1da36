"""Examples of a fight's actions."""

from tests.contract.steps import ann, dm
from tests.contract.world import ASK, MUSTER, TURNS

FIGHT = dm("start-fight")
BOW = ann("add-item", "ilo", name="Shortbow").called("bow")
SHOT = ann("attack", "bow", target="@thug")
STRUCK = dm("affect", targets=["@ilo_place"], amount="4")
FELLING = dm("damage-combatant", "thug", amount=99)
XP = dm("edit-campaign", house_rules={"advancement": "xp"})

FIGHTS = [
    dm("start-fight", foes=[{"name": "goblins", "count": 2}, {"name": "Wolf", "side": "ally"}]),
    dm("call-initiative").after(FIGHT),
    dm("call-initiative", roll=True, totals=[{"combatant": "@thug", "initiative": 3}]).after(
        MUSTER
    ),
    ann("roll-initiative", "ilo", advantage=True).after(MUSTER),
    dm("add-foes", foes=[{"name": "Ogre", "disguise": "Big man"}]).after(FIGHT),
    dm("add-foes", foes=[{"name": "Hush, monster", "hidden": True}]).after(*TURNS).in_secret(),
    ann("next-turn", from_round=1, from_turn="@ilo_place").after(BOW, *TURNS, SHOT),
    dm("next-turn", to="@shape").after(*TURNS),
    ann("edit-combatant", "ilo_place", initiative=2).after(MUSTER),
    dm("edit-combatant", "thug", name="Pike", skips=True, move="down", hp=1).after(*TURNS),
    dm("edit-combatant", "shape", ac=3, resistances=["fire"], notes="hush")
    .after(*TURNS)
    .in_secret(),
    dm("edit-combatant", "lurker", initiative=30).after(*TURNS).in_secret(),
    dm("reveal-foes", targets=["@thug"]).after(*TURNS, dm("edit-combatant", "thug", hidden=True)),
    dm("remove-combatant", "ilo_place").after(*TURNS),
    SHOT.after(BOW, *TURNS),
    ann("hit", "bow", target="@shape", extras=["@hex"]).after(BOW, *TURNS),
    ann("power-attack", "bolt", target="@thug").after(*TURNS),
    ann("power-hit", "bolt", target="@shape").after(*TURNS),
    ann(
        "cast",
        "ilo",
        name="Ice Storm",
        targets=["@thug", "@shape", "@bram_place"],
        saving_throw="dex",
        damage="2d8 cold",
        half=True,
        condition="prone",
        concentration=True,
        rounds=2,
        slot="@luck",
    )
    .after(*TURNS)
    .with_the_apps_secret_dice(),
    dm("foe-acts", "shape", action="stinger", targets=["@ilo_place"], bonus=20).after(*TURNS),
    FELLING.after(*TURNS),
    dm("damage-combatant", "lurker", amount=1).after(*TURNS).in_secret(),
    dm("affect", targets=["@thug", "@lurker", "@bram_place"], amount="2d4 fire", half=True).after(
        *TURNS
    ),
    dm("affect", targets=["@thug", "@ilo_place"], condition="prone", until_turn="@shape").after(
        *TURNS
    ),
    ann("add-effect", "ilo", name="Shield", until_turn="@ilo_place", until="start").after(*TURNS),
    ann("react", "ilo_place", reaction="halve").after(*TURNS, STRUCK),
    dm("end-fight").after(BOW, *TURNS, SHOT, FELLING),
    dm("close-fight", award_xp=True).after(XP, *TURNS, FELLING, dm("end-fight")),
    ASK,
    dm("ask-for-roll", targets=["@thug", "@bram_place"], skill="athletics", dc=9).after(*TURNS),
    ann("answer", "asked").after(ASK),
    dm("roll-for-the-rest").after(ASK),
    dm("withdraw-asks").after(ASK),
    dm("add-monster", name="Hush", ac=12, hp=7, cr="1/4", actions=[{"name": "Nip"}]).in_secret(),
    dm("edit-monster", "beast", scores={"dex": 20}, traits=["Hush"]).in_secret(),
    dm("delete-monster", "beast").in_secret(),
]
