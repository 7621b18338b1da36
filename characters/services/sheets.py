"""Making a character, and setting values on a sheet by hand."""

from typing import Any

from campaigns.models import Campaign
from characters.models import Character, Entry, Item
from characters.models.catalogue import Catalogue
from characters.services import classes, effects, inventory, ledger, receiving
from rules import advancement, health
from rules.abilities import Ability, Training
from rules.classes import ClassLevel, classes_in_title, fit_to_level, hit_dice_of
from rules.days import FORAGING_BACKGROUNDS
from rules.dying import DeathSaves
from rules.health import HitDicePool
from rules.kits import Kit
from rules.money import format_money
from rules.powers import READY_POWERS
from rules.refusal import BadInput
from rules.resources import ResourceDie
from rules.words import listed

LABELS = {"hp": "HP", "hp_max": "maximum HP", "temp_hp": "temporary HP", "xp": "XP"} | {
    "copper": "purse",
    "class_name": "class",
    "ac_bonus": "AC bonus",
    "unarmoured_ac": "AC without armour",
    "ac_formulas": "formulas for AC",
    "hit_dice": "Hit Dice",
    "hit_die": "Hit Die",
    "owner": "player",
    "retrieval_spent": "Retrieval points spent",
    "crafting_spent": "Crafting points spent",
}


def new_character(campaign: Campaign, values: dict[str, Any], kit: Kit | None = None) -> Character:
    """Whatever `values` leaves out comes from the kit, or is that of a plain first-level sheet."""
    character = Character(campaign=campaign, name=values["name"], hp=1, hp_max=1)
    character.home_since = character.created  # which an import of the campaign does not keep
    character.pools = [HitDicePool(health.DEFAULT_HIT_DIE, 1, 1)]
    if kit:
        set_by_hand(character, kit_values(kit))
        values = {"copper": kit.copper} | classes_typed(values) | values
    last = {name: values[name] for name in ("hp", "hp_max", "death_saves") if name in values}
    set_by_hand(character, {k: v for k, v in values.items() if k not in last}, "Starting money")
    hp_max = last.get("hp_max") or usual_hp(character)
    set_by_hand(character, {"hp_max": hp_max, "hp": hp_max} | last)
    if kit:
        pack_kit(character, kit)
    return character


def classes_typed(values: dict[str, Any]) -> dict[str, Any]:
    """A kit's gear may go to "Fighter 2 / Wizard 1", who is no third-level wizard."""
    named = classes_in_title(values.get("class_name", ""), values.get("level", 1))
    return {"classes": named} if len(named) > 1 else {}


def usual_hp(character: Character) -> int:
    """The first level is of the first class, and takes its whole die."""
    con = character.modifier(Ability.CON)
    if len(character.classes) < 2:
        return health.usual_hp(character.level, character.hit_die, con)
    first, *others = character.classes
    return health.usual_hp(first.level, first.sides, con) + sum(
        each.level * health.hp_for_a_level(health.average_face(each.sides), con) for each in others
    )


def hp_reminder(character: Character) -> str:
    """A level that is typed, and not taken, rolls no HP."""
    usual = usual_hp(character)
    said = f"Maximum HP stays {character.hp_max}; the average at this level is {usual}."
    return "" if usual == character.hp_max else said


def kit_values(kit: Kit) -> dict[str, Any]:
    copied = ("scores", "saves", "skills", "tools", "weapons")
    return {"classes": [ClassLevel(kit.name, 1)]} | {name: getattr(kit, name) for name in copied}


def pack_kit(character: Character, kit: Kit) -> None:
    catalogue, campaign = Catalogue(character.campaign), character.campaign
    items = []
    for name, held in ((kit.boxes if campaign.house.supply else kit.dice) | kit.gear).items():
        item = inventory.empty_item(campaign, catalogue.require(name), character)
        item.amount = held if isinstance(held, int) else inventory.amount_from_die(item, held)
        item.equipped = name in kit.worn
        items.append(item)
    if campaign.house.capacity:
        lighten(character, items)
    for item in items:
        receiving.keep(item)
    if kit.cantrip:
        character.powers.create(**effects.ready_made(kit.cantrip, READY_POWERS))


def lighten(character: Character, items: list[Item]) -> None:
    """Step the largest dice down, no lower than d4, until the kit fits."""
    while shrinkable := [item for item in items if item.die and item.amount > ResourceDie.D4.rank]:
        load = character.load_with(items, character.copper)
        if not (load.excess or load.loose):
            return
        # A kit lists first what matters most, so of equals the last gives way.
        max(reversed(shrinkable), key=lambda item: item.amount).amount -= 1


def set_by_hand(
    character: Character, changes: dict[str, Any], memo: str = "Set by hand"
) -> list[str]:
    """Set only the values given, and say what followed. Scores and skills are merged."""
    bear_on_classes = changes.keys() & {"classes", "level", "hit_dice", "scores"}
    was_up, before = character.hp > 0, classes.due_to(character) if bear_on_classes else None
    set_values(character, dict(changes), memo)
    said = classes.follow(character, before) if before else []
    return said + effects.break_concentration(character) if was_up and not character.hp else said


def set_values(character: Character, changes: dict[str, Any], memo: str) -> None:
    money = {name: changes.pop(name, getattr(character, name)) for name in ("copper", "debt")}
    levels = (changes.pop(name, None) for name in ("classes", "level", "hit_die", "hit_dice"))
    set_levels(character, *levels)
    set_hp(character, changes.pop("hp", None), changes.pop("hp_max", character.hp_max))
    tally = changes.pop("death_saves", DeathSaves() if character.hp else character.death_saves)
    if character.hp and tally != DeathSaves():
        raise BadInput("Only someone at 0 HP has death saves.", field="death_saves")
    character.death_saves = tally
    if FORAGING_BACKGROUNDS.search(changes.get("background", "")):
        changes.setdefault("forager", True)
    if "temp_hp" in changes and not character.temp_hp:
        changes.setdefault("temp_hp_timed", False)
    character.scores = character.scores | changes.pop("scores", {})
    skills = character.skills | changes.pop("skills", {})
    character.skills = {skill: level for skill, level in skills.items() if level != Training.NONE}
    character.change(**{k: list(v) if isinstance(v, tuple) else v for k, v in changes.items()})
    copper, debt = money["copper"] - character.copper, money["debt"] - character.debt
    ledger.book(character, Entry.BY_HAND, memo, copper, debt)


def set_hp(character: Character, hp: int | None, hp_max: int) -> None:
    """Someone who is unhurt stays unhurt when only their maximum changes."""
    if hp is None:
        hp = hp_max if character.hp == character.hp_max else min(character.hp, hp_max)
    if hp > hp_max:
        raise BadInput(f"HP cannot be above the maximum of {hp_max}.", field="hp")
    character.hp, character.hp_max = hp, hp_max


def set_levels(
    character: Character,
    taken: list[ClassLevel] | None,
    level: int | None,
    sides: int | None,
    pools: list[HitDicePool] | None,
) -> None:
    """Classes, level and Hit Dice are one number, which any of them can set."""
    if taken:
        total = sum(each.level for each in taken)
        if level not in (None, total):
            raise BadInput(f"Those classes make level {total}, not {level}.", field="level")
        level, character.pools = total, hit_dice_of(taken, character.pools)
    if taken is not None:
        classes.set_classes(character, taken)
    held = character.pools
    set_hit_dice(character, level, sides, pools)
    fitted = fit_to_level(character.classes, character.level)
    if fitted != character.classes:
        if len(character.classes) > 1 and not (sides or pools):
            character.pools = hit_dice_of(fitted, held)
        classes.set_classes(character, fitted)


def set_hit_dice(
    character: Character, level: int | None, sides: int | None, pools: list[HitDicePool] | None
) -> None:
    if pools:
        total = sum(pool.total for pool in pools)
        if level not in (None, total):
            raise BadInput(f"Level {level} has {health.hit_dice(level or 0)}, not {total}.")
        character.level, character.pools = total, health.largest_first(pools)
        return
    character.level = level or character.level
    if sides and sides != character.hit_die:
        character.pools = health.single_pool(character.pools, sides, character.level)
    character.pools = health.fit_to_level(character.pools, character.level)


def spend_due_level(character: Character) -> None:
    """Use up whatever earned the next level, if it is due."""
    if character.levels_granted:
        character.levels_granted -= 1
    elif character.levels_due and advancement.counts_jobs(character.house):
        character.job_credit -= advancement.jobs_for_next_level(character.level, character.house)


def describe_changes(changes: dict[str, Any]) -> str:
    """Say "HP 12 and level 3". A long text or a list is only named."""
    said = []
    for name, value in changes.items():
        label = LABELS.get(name, name.replace("_", " "))
        if name == "scores":
            said += [f"{ability.upper()} {score}" for ability, score in value.items()]
        elif name == "hit_dice":
            said.append(f"{label} {' + '.join(f'{p.left} of {p.total}d{p.sides}' for p in value)}")
        elif name == "classes":
            said.append(listed(f"{each.name} {each.level}" for each in value) or "no classes")
        elif name == "death_saves":
            said.append(f"{label} {value.successes} passed and {value.failures} failed")
        elif name in ("copper", "debt"):
            said.append(f"{label} {format_money(value)}")
        elif isinstance(value, bool):
            said.append(f"{label} {'on' if value else 'off'}")
        elif name == "notes" or isinstance(value, dict | list):
            said.append(label)
        else:
            said.append(f"{label} {'none' if value in (None, '') else value}")
    return listed(said) or "nothing"
