"""What a character file brings to one table: a sheet's values, and the rows that go with them."""

from dataclasses import asdict, dataclass
from typing import Any

from campaigns.limits import LONGEST_LIST
from campaigns.models import Campaign
from characters.fields import MOST_BONUS, ProficiencyName
from characters.importers.files import MOST_VALUES_IN_A_SHEET, load_json, read_sheet
from characters.importers.goods import Goods, Guess, became, held, in_piles
from characters.importers.notes import naming
from characters.importers.sheet import ReadSheet
from characters.importers.uses import trackers_of
from characters.models import Character, Item
from characters.models.catalogue import Catalogue
from characters.records.base import (
    CAMPAIGN_FORMAT,
    CHARACTER_FORMAT,
    JOB_FORMAT,
    check_file,
    format_of,
    refuse_other_format,
)
from characters.records.sheet import CharacterFile
from characters.services import switching
from rules.bonuses import AC, Bonus
from rules.classes import ClassLevel
from rules.conditions import Condition
from rules.dying import DeathSaves
from rules.health import HitDicePool
from rules.powers import class_powers
from rules.trackers import Ending
from rules.wares import Kind

Values = dict[str, Any]

MOST_BONUSES = LONGEST_LIST - 1  # one is kept for an AC that the file sets
BEAR_ON_AC = ("scores", "bonuses", "ac_formulas", "ac_bonus", "unarmoured_ac")
COPIED = (
    *("name", "class_name", "level", "xp", "background", "scores", "hp", "hp_max", "temp_hp"),
    *("hit_dice", "skills", "saves", "tools", "weapons", "copper", "forager", "exhaustion"),
)


@dataclass(frozen=True)
class Arrival:
    format: str
    values: Values
    classes: list[ClassLevel]
    edition: str  # that its trackers and powers go by
    goods: list[Goods]
    warnings: list[str]
    trackers: list[Values]
    effects: list[Values]
    powers: list[Values]


def read_file(content: bytes, campaign: Campaign) -> Arrival:
    document = load_json(content, MOST_VALUES_IN_A_SHEET)
    if format_of(document) in (CAMPAIGN_FORMAT, JOB_FORMAT):
        refuse_other_format(document, CHARACTER_FORMAT)
    if format_of(document) == CHARACTER_FORMAT:
        return from_legwork(campaign, **check_file(document, CharacterFile))
    return from_elsewhere(campaign, read_sheet(document))


def from_legwork(
    campaign: Campaign, inventory: str, character: Values, edition: str | None = None
) -> Arrival:
    items = [Item(campaign=campaign, **each) for each in character.pop("items", ())]
    goods = {item: Goods(item) for item in items}
    if inventory != campaign.house.inventory:
        for each in switching.conversions(campaign, campaign.house, items):
            each.after.campaign = campaign
            each.after.notes, each.after.equipped = each.item.notes, each.item.equipped
            told = became(each.item, each.item.state, each.after)
            goods[each.item] = Goods(each.after, Guess.CONVERTED, told)
    rows = [character.pop(name, []) for name in ("trackers", "effects", "powers")]
    classes = [ClassLevel.from_json(each) for each in character.pop("class_levels")]
    character["hit_dice"] = [HitDicePool(**pool) for pool in character["hit_dice"]]
    tally = character.pop("death_successes"), character.pop("death_failures")
    character["death_saves"] = DeathSaves(*tally)
    edition = edition or campaign.house.edition
    return Arrival("Legwork", character, classes, edition, list(goods.values()), [], *rows)


def from_elsewhere(campaign: Campaign, sheet: ReadSheet) -> Arrival:
    catalogue, edition = Catalogue(campaign), campaign.house.edition
    piles = in_piles(sheet.items, catalogue)
    goods = [held(pile, catalogue) for pile in piles if pile.ware.kind is not Kind.CARRIER]
    carriers = [pile.ware.name for pile in piles if pile.ware.kind is Kind.CARRIER]
    trackers, untracked = trackers_of(sheet, edition)
    values = values_of(sheet)
    warnings = [
        *sheet.warnings,
        *naming("Left out, as carriers are hired and not carried", carriers),
        *naming("Left out, as the sheet has no more room", names_past_the_limit(sheet)),
        *untracked,
        *match_typed_ac(sheet, values, goods),
    ]
    if sheet.edition not in ("", edition):
        warnings.append(
            f"The file is {sheet.edition}’s, and its features follow this table’s {edition}."
        )
    effects = [
        {"name": each.label, "condition": each, "ends": Ending.DM}
        for each in Condition
        if each in sheet.conditions
        and (sheet.hp or each is not Condition.UNCONSCIOUS)  # which would outlast the healing
    ]
    due = class_powers(sheet.classes, sheet.scores, edition)
    powers = [asdict(power) | {"feature": feature} for feature, power in due.items()]
    return Arrival(
        sheet.format, values, sheet.classes, edition, goods, warnings, trackers, effects, powers
    )


def values_of(sheet: ReadSheet) -> Values:
    values = {name: getattr(sheet, name) for name in COPIED}
    for kind in ("tools", "weapons"):
        values[kind] = list(dict.fromkeys(map(ProficiencyName().to_internal_value, values[kind])))
    formulas = sheet.ac_formulas[:LONGEST_LIST]
    return values | {
        "death_saves": DeathSaves() if sheet.hp else DeathSaves(*sheet.death_saves),
        "bonuses": [asdict(each) for each in sheet.bonuses[:MOST_BONUSES]],
        "ac_formulas": [asdict(each) | {"adds": list(each.adds)} for each in formulas],
    }


def names_past_the_limit(sheet: ReadSheet) -> list[str]:
    bonuses, formulas = sheet.bonuses[MOST_BONUSES:], sheet.ac_formulas[LONGEST_LIST:]
    return [each.name for each in bonuses] + [each.name for each in formulas]


def match_typed_ac(sheet: ReadSheet, values: Values, goods: list[Goods]) -> list[str]:
    """Add the difference as a bonus, so that taking off a shield still counts."""
    if sheet.ac is None:
        return []
    worked_out = ac_of(values, sheet.classes, goods)
    difference = sheet.ac - worked_out
    if abs(difference) > MOST_BONUS:
        return [f"The file’s AC of {sheet.ac} is too far from {worked_out} to be used."]
    if difference:
        values["bonuses"].append(asdict(Bonus("Set in the file", AC, difference)))
    return []


def ac_of(values: Values, classes: list[ClassLevel], goods: list[Goods]) -> int:
    """Return the AC of a sheet that has only what a file brings."""
    figures = {name: values[name] for name in BEAR_ON_AC if name in values}
    sheet = Character(class_levels=[each.as_json() for each in classes], **figures)
    return sheet.ac_in(each.item for each in goods).total
