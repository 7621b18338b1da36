"""The gear of a Foundry actor."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from characters.fields import MOST_BONUS
from characters.importers.fields import LARGEST_FIGURE, Field
from characters.importers.foundry import documents
from characters.importers.foundry.armour import armour_bonus, armour_figures
from characters.importers.foundry.bonuses import changes_a_figure
from characters.importers.foundry.documents import name_of, of_type, peek, system_of
from characters.importers.foundry.effects import Effects
from characters.importers.foundry.formulas import work_out
from characters.importers.foundry.kinds import base_of, kind_of
from characters.importers.foundry.weapons import Weapon
from characters.importers.notes import quoted
from characters.importers.parts import NATURAL_WEAPONS, note_natural_weapon
from characters.importers.sheet import ReadItem
from rules.arms import split_bonus
from rules.catalogue import find_ware
from rules.money import COINS
from rules.wares import Kind, Ware
from rules.words import match_key

# The 2024 compendium counts ammunition in pieces but prices it by the bundle: (copper, pieces).
BUNDLES = {
    "arrows": (100, 20),
    "bolts": (100, 20),
    "bullets-firearm": (300, 10),
    "bullets-sling": (4, 20),
    "needles": (100, 50),
}
SUBJECTS = {"ac_bonus": "AC", "save_bonus": "saves", "check_bonus": "checks"}
NO_ARMOUR_OR_SHIELD = re.compile(r"wearing no armou?r and using no", re.IGNORECASE)

Figures = dict[str, object]


def read_gear(items: Sequence[Field], effects: Effects) -> Iterator[ReadItem]:
    gear = of_type(items, *documents.GEAR)
    armoured = any(
        kind_of(item) in (Kind.ARMOUR, Kind.SHIELD) and documents.is_equipped(item) for item in gear
    )
    for item in gear:
        name = name_of(item)
        if documents.is_gear(item) and match_key(name.partition("(")[0]) not in NATURAL_WEAPONS:
            yield read_item(item, effects, armoured=armoured)
        elif item["type"].value != "equipment":  # natural armour is read with the AC
            note_natural_weapon(name, effects.notes)


def read_item(item: Field, effects: Effects, *, armoured: bool) -> ReadItem:
    name, system, base = name_of(item), system_of(item), base_of(item)
    plain = [ware for ware in (find_ware(base), find_ware(name)) if ware]
    figures, homebrew, own = read_arms(item, plain[0] if plain else None, effects)
    bonuses = read_bonuses(item, own, effects)
    traits: Figures = {
        key: value
        for key, value in figures.items()
        if any(differs(ware, key, value) for ware in plain)
    }
    traits |= bonuses
    if "ac" in figures and "ac" not in traits and split_bonus(name)[1]:
        traits.setdefault("ac_bonus", 0)  # the file's figure is whole, so the name adds nothing
    if item["type"].value in ("weapon", "equipment"):
        worn = documents.is_equipped(item)
    else:
        worn = bool(bonuses) and documents.in_use(item)
    # Foundry leaves such terms to the player, so a bonus that is on in armour stays on.
    if bonuses.get("ac_bonus") and needs_no_armour(item) and not (worn and armoured):
        traits["unarmoured_only"] = True
    return ReadItem(
        name=name,
        quantity=system["quantity"].whole(0, LARGEST_FIGURE, 1),
        worn=worn,
        price=read_price(system),
        base=base,
        traits=traits,
        homebrew={} if plain else homebrew | figures,
    )


def read_arms(
    item: Field, plain: Ware | None, effects: Effects
) -> tuple[Figures, Figures, dict[str, int]]:
    """Return its figures, those that matter only if its kind is unknown, and its own bonuses."""
    kind = kind_of(item)
    if kind in (Kind.ARMOUR, Kind.SHIELD):
        return armour_figures(item, effects), {}, {"ac_bonus": armour_bonus(item, effects)}
    # A torch or a flask of acid may be a weapon in Foundry, and is still a resource here.
    if kind is Kind.WEAPON and (plain is None or plain.damage or plain.kind is not Kind.RESOURCE):
        weapon = Weapon(item, plain, effects)
        figures = weapon.figures()
        if plain and not plain.damage and "damage" in figures:
            figures |= weapon.homebrew()
        return figures, weapon.homebrew(), weapon.bonuses()
    if documents.subtype(item) == "ammo":
        system = system_of(item)
        fields = (system["attackBonus"], peek(system, "attack.bonus"), system["magicalBonus"])
        if any(work_out(documents.written(field), {}) != 0 for field in fields):
            effects.notes.warn(f"The bonus of {quoted(name_of(item))} to attacks was left out.")
    return {}, {}, {}


def read_bonuses(item: Field, own: dict[str, int], effects: Effects) -> dict[str, int]:
    name, totals = name_of(item), Counter(own)
    for change in effects.of(item):
        if change.trait:
            totals[change.trait] += effects.step(change, 0, SUBJECTS[change.trait])
    bonuses = {trait: total for trait, total in totals.items() if total}
    if any(abs(total) > MOST_BONUS for total in bonuses.values()):
        effects.notes.warn(f"The bonuses of {quoted(name)} are too large, and were left out.")
        return dict.fromkeys(own, 0)
    in_name = bool(own and split_bonus(name)[1])
    others = [each for each in effects.of(item) if not each.trait and changes_a_figure(each.key)]
    if documents.lacks_attunement(item) and (bonuses or in_name or others):
        effects.notes.warn(f"{quoted(name)} is not attuned, so it gives no magic bonuses.")
        return dict.fromkeys(own, 0) if in_name else {}
    if others and not documents.in_use(item):
        effects.notes.warn(f"{quoted(name)} is not worn, so some of its effects were left out.")
    return bonuses


def differs(ware: Ware, key: str, value: object) -> bool:
    usual = getattr(ware, key)
    return set(usual) != set(value) if isinstance(value, list) else bool(usual != value)


def needs_no_armour(item: Field) -> bool:
    if kind_of(item) is not Kind.GEAR:
        return False
    description = peek(system_of(item), "description.value").value
    said = isinstance(description, str) and NO_ARMOUR_OR_SHIELD.search(description)
    return bool(said) or documents.original_name(item) == "bracers of defense"


def read_price(system: Field) -> int:
    price = system["price"]
    if not price.is_object:
        return round(price.number(0, LARGEST_FIGURE, 0) * COINS["gp"])
    coin = COINS.get(price["denomination"].text() or "gp", 0)
    copper = round(price["value"].number(0, LARGEST_FIGURE, 0) * coin)
    bundle_price, pieces = BUNDLES.get(system["identifier"].text(), (0, 1))
    return copper // pieces if copper == bundle_price else copper
