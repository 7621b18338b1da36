"""A ready first-level character for each class, with gear for either inventory."""

from dataclasses import dataclass, replace

from rules.abilities import Ability, Skill, Training
from rules.armour_class import UNARMOURED_DEFENCE
from rules.classes import ClassLevel
from rules.features import class_trackers
from rules.goods import GP
from rules.resources import ResourceDie
from rules.trackers import ReadyTracker


@dataclass(frozen=True)
class Kit:
    name: str
    blurb: str
    hit_die: int
    scores: dict[Ability, int]
    saves: tuple[Ability, ...]
    skills: dict[Skill, Training]
    tools: tuple[str, ...]
    weapons: tuple[str, ...]  # "simple", "martial", or the names of weapons
    copper: int
    gear: dict[str, int]
    worn: tuple[str, ...]  # worn or in hand
    dice: dict[str, ResourceDie]  # its resources, with resource dice
    boxes: dict[str, int]  # its resources, with Supply
    # What the class brings at first level in 2014. A sheet goes by its own classes instead.
    trackers: tuple[ReadyTracker, ...] = ()
    unarmoured_defence: Ability | None = None  # adds to AC without armour
    cantrip: str = ""


def scores(*in_sheet_order: int) -> dict[Ability, int]:
    return dict(zip(Ability, in_sheet_order, strict=True))


def trained(*skills: Skill, training: Training = Training.PROFICIENT) -> dict[Skill, Training]:
    return dict.fromkeys(skills, training)


def packed(*names: str) -> dict[str, int]:
    """Count the gear named, and add what everyone takes on the road."""
    gear = (*names, "Backpack", "Bedroll", "Waterskin", "Tinderbox")
    return {name: gear.count(name) for name in gear}


def with_its_class(kit: Kit) -> Kit:
    due = class_trackers([ClassLevel(kit.name, 1)], kit.scores, "2014").values()
    formula = UNARMOURED_DEFENCE.get(kit.name)
    return replace(
        kit,
        trackers=tuple(ReadyTracker(e.name, e.maximum, e.maximum, e.refresh) for e in due),
        unarmoured_defence=formula.adds[-1] if formula else None,
    )


D6, D8, D10, D12 = ResourceDie.D6, ResourceDie.D8, ResourceDie.D10, ResourceDie.D12
ALL_WEAPONS = ("simple", "martial")
DUELLING_WEAPONS = ("Hand crossbow", "Longsword", "Rapier", "Shortsword")
LIGHT_ARMS = ("Dagger", "Darts", "Quarterstaff", "Sling")
CASTER_WEAPONS = (*LIGHT_ARMS, "Light crossbow")
DRUID_WEAPONS = (*LIGHT_ARMS, "Club", "Javelin", "Mace", "Scimitar", "Sickle", "Spear")

CLASSES = (
    Kit(
        name="Barbarian",
        blurb="Greataxe, handaxes and hide armour",
        hit_die=12,
        scores=scores(15, 13, 14, 8, 12, 10),
        saves=(Ability.STR, Ability.CON),
        skills=trained(Skill.ATHLETICS, Skill.INTIMIDATION, Skill.PERCEPTION, Skill.SURVIVAL),
        tools=("Leatherworker's tools",),
        weapons=ALL_WEAPONS,
        copper=10 * GP,
        gear=packed("Greataxe", "Handaxe", "Handaxe", "Hide armour", "Sack"),
        worn=("Greataxe", "Hide armour"),
        dice={"Rations": D10, "Torches": D8, "Rope": D6},
        boxes={"Rations": 3, "Torches": 2},
    ),
    Kit(
        name="Bard",
        blurb="Rapier, lute and a little magic",
        hit_die=8,
        scores=scores(10, 14, 13, 12, 8, 15),
        saves=(Ability.DEX, Ability.CHA),
        skills=trained(
            Skill.DECEPTION, Skill.HISTORY, Skill.INSIGHT, Skill.PERFORMANCE, Skill.PERSUASION
        ),
        tools=("Lute", "Flute", "Drum"),
        weapons=("simple", *DUELLING_WEAPONS),
        copper=15 * GP,
        gear=packed("Rapier", "Dagger", "Leather armour", "Lute", "Small satchel"),
        worn=("Rapier", "Leather armour"),
        dice={"Rations": D8, "Torches": D8, "Candles": D6},
        boxes={"Rations": 3, "Torches": 2},
    ),
    Kit(
        name="Cleric",
        blurb="Mace, shield and a healer's supplies",
        hit_die=8,
        scores=scores(14, 10, 13, 8, 15, 12),
        saves=(Ability.WIS, Ability.CHA),
        skills=trained(Skill.INSIGHT, Skill.MEDICINE, Skill.PERSUASION, Skill.RELIGION),
        tools=("Herbalism kit",),
        weapons=("simple",),
        copper=15 * GP,
        gear=packed("Mace", "Scale mail", "Shield", "Holy symbol"),
        worn=("Mace", "Scale mail", "Shield", "Holy symbol"),
        dice={"Rations": D8, "Torches": D8, "Healer's kit": D8},
        boxes={"Rations": 2, "Torches": 2, "Bandages": 1},
        cantrip="Sacred Flame",
    ),
    Kit(
        name="Druid",
        blurb="Staff, herbs and leather armour",
        hit_die=8,
        scores=scores(10, 13, 14, 12, 15, 8),
        saves=(Ability.INT, Ability.WIS),
        skills=trained(Skill.ANIMAL_HANDLING, Skill.MEDICINE, Skill.NATURE, Skill.SURVIVAL),
        tools=("Herbalism kit",),
        weapons=DRUID_WEAPONS,
        copper=10 * GP,
        gear=packed(
            "Quarterstaff", "Leather armour", "Druidic focus", "Herbalism kit", "Belt pouch"
        ),
        worn=("Quarterstaff", "Leather armour"),
        dice={"Rations": D10, "Torches": D6, "Healer's kit": D6},
        boxes={"Rations": 3, "Torches": 1, "Bandages": 1},
        cantrip="Produce Flame",
    ),
    Kit(
        name="Fighter",
        blurb="Longsword, shield and chain mail",
        hit_die=10,
        scores=scores(15, 13, 14, 10, 12, 8),
        saves=(Ability.STR, Ability.CON),
        skills=trained(Skill.ATHLETICS, Skill.INTIMIDATION, Skill.PERCEPTION, Skill.SURVIVAL),
        tools=("Smith's tools",),
        weapons=ALL_WEAPONS,
        copper=10 * GP,
        gear=packed("Longsword", "Dagger", "Chain mail", "Shield"),
        worn=("Longsword", "Chain mail", "Shield"),
        dice={"Rations": D8, "Torches": D10, "Rope": D6},
        boxes={"Rations": 3, "Torches": 2},
    ),
    Kit(
        name="Monk",
        blurb="Shortsword, a cooking pot and little else",
        hit_die=8,
        scores=scores(12, 15, 13, 10, 14, 8),
        saves=(Ability.STR, Ability.DEX),
        skills=trained(Skill.ACROBATICS, Skill.INSIGHT, Skill.RELIGION, Skill.STEALTH),
        tools=("Cook's utensils",),
        weapons=("simple", "Shortsword"),
        copper=5 * GP,
        gear=packed("Shortsword", "Dagger", "Cook's utensils", "Small satchel"),
        worn=("Shortsword",),
        dice={"Darts": D10, "Rations": D8, "Torches": D6},
        boxes={"Rations": 3, "Torches": 2, "Rope": 1},
    ),
    Kit(
        name="Paladin",
        blurb="Warhammer, shield and chain mail",
        hit_die=10,
        scores=scores(15, 10, 13, 8, 12, 14),
        saves=(Ability.WIS, Ability.CHA),
        skills=trained(Skill.ATHLETICS, Skill.INSIGHT, Skill.PERSUASION, Skill.RELIGION),
        tools=("Smith's tools",),
        weapons=ALL_WEAPONS,
        copper=15 * GP,
        gear=packed("Warhammer", "Chain mail", "Shield", "Holy symbol"),
        worn=("Warhammer", "Chain mail", "Shield", "Holy symbol"),
        dice={"Rations": D8, "Torches": D10, "Healer's kit": D6},
        boxes={"Rations": 3, "Torches": 2},
    ),
    Kit(
        name="Ranger",
        blurb="Longbow, shortsword and leather armour",
        hit_die=10,
        scores=scores(13, 15, 12, 10, 14, 8),
        saves=(Ability.STR, Ability.DEX),
        skills=trained(
            Skill.ANIMAL_HANDLING, Skill.NATURE, Skill.PERCEPTION, Skill.STEALTH, Skill.SURVIVAL
        ),
        tools=("Carpenter's tools",),
        weapons=ALL_WEAPONS,
        copper=10 * GP,
        gear=packed("Longbow", "Shortsword", "Leather armour", "Quiver"),
        worn=("Longbow", "Leather armour"),
        dice={"Arrows": D12, "Rations": D10, "Torches": D6, "Rope": D6},
        boxes={"Arrows": 3, "Rations": 2, "Torches": 1},
    ),
    Kit(
        name="Rogue",
        blurb="Shortbow, shortsword and thieves' tools",
        hit_die=8,
        scores=scores(12, 15, 13, 14, 10, 8),
        saves=(Ability.DEX, Ability.INT),
        skills=trained(Skill.ACROBATICS, Skill.DECEPTION, Skill.INVESTIGATION, Skill.PERCEPTION)
        | trained(Skill.SLEIGHT_OF_HAND, Skill.STEALTH, training=Training.EXPERT),
        tools=("Thieves' tools",),
        weapons=("simple", *DUELLING_WEAPONS),
        copper=15 * GP,
        gear=packed(
            "Shortsword",
            "Shortbow",
            "Dagger",
            "Leather armour",
            "Thieves' tools",
            "Quiver",
            "Belt pouch",
        ),
        worn=("Shortsword", "Leather armour"),
        dice={"Arrows": D10, "Rations": D8, "Torches": D6, "Ball bearings": D6},
        boxes={"Arrows": 2, "Rations": 2, "Torches": 1, "Rope": 1},
    ),
    Kit(
        name="Sorcerer",
        blurb="Light crossbow, dagger and focus",
        hit_die=6,
        scores=scores(10, 13, 14, 8, 12, 15),
        saves=(Ability.CON, Ability.CHA),
        skills=trained(Skill.ARCANA, Skill.DECEPTION, Skill.INSIGHT, Skill.PERSUASION),
        tools=(),
        weapons=CASTER_WEAPONS,
        copper=15 * GP,
        gear=packed("Light crossbow", "Dagger", "Spell focus", "Quiver"),
        worn=("Light crossbow", "Spell focus"),
        dice={"Bolts": D8, "Rations": D8, "Torches": D8},
        boxes={"Bolts": 2, "Rations": 3, "Torches": 2},
        cantrip="Fire Bolt",
    ),
    Kit(
        name="Warlock",
        blurb="Sickle, leather armour and focus",
        hit_die=8,
        scores=scores(8, 14, 13, 12, 10, 15),
        saves=(Ability.WIS, Ability.CHA),
        skills=trained(Skill.ARCANA, Skill.DECEPTION, Skill.INTIMIDATION, Skill.INVESTIGATION),
        tools=("Alchemist's supplies",),
        weapons=("simple",),
        copper=15 * GP,
        gear=packed("Sickle", "Dagger", "Leather armour", "Spell focus"),
        worn=("Sickle", "Leather armour", "Spell focus"),
        dice={"Rations": D8, "Torches": D8, "Candles": D8},
        boxes={"Rations": 3, "Torches": 2},
        cantrip="Eldritch Blast",
    ),
    Kit(
        name="Wizard",
        blurb="Staff, spellbook and focus",
        hit_die=6,
        scores=scores(8, 13, 14, 15, 12, 10),
        saves=(Ability.INT, Ability.WIS),
        skills=trained(Skill.ARCANA, Skill.HISTORY, Skill.INSIGHT, Skill.INVESTIGATION),
        tools=("Alchemist's supplies",),
        weapons=CASTER_WEAPONS,
        copper=10 * GP,
        gear=packed("Quarterstaff", "Dagger", "Spellbook", "Spell focus"),
        worn=("Quarterstaff", "Spell focus"),
        dice={"Rations": D8, "Torches": D6, "Chalk": D10},
        boxes={"Rations": 2, "Torches": 2, "Spell components": 1},
        cantrip="Fire Bolt",
    ),
)

KITS: dict[str, Kit] = {kit.name.lower(): with_its_class(kit) for kit in CLASSES}
