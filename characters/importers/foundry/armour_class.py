"""An actor's AC. A file holds no total, so Foundry's sum is done again and Legwork's held to it."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from characters.fields import MOST_BONUS
from characters.importers.fields import Field
from characters.importers.foundry import documents
from characters.importers.foundry.armour import armour_bonus, armour_value, dex_in
from characters.importers.foundry.bonuses import amounts, fit_bonuses
from characters.importers.foundry.documents import name_of, peek, subtype, word, written
from characters.importers.foundry.effects import Change, Effects
from characters.importers.foundry.formulas import work_out
from characters.importers.foundry.kinds import base_of
from characters.importers.sheet import ReadItem
from rules.abilities import Ability
from rules.armour_class import BaseFormula, armour_class, unarmoured_defence
from rules.bonuses import AC, AC_IN_ARMOUR, Bonus
from rules.catalogue import find_ware
from rules.classes import ClassLevel
from rules.combat import UNARMOURED_AC
from rules.wares import Armour, Ware

HIGHEST_AC = 40
DEX, ARMOUR = "@abilities.dex.mod", "@attributes.ac.armor"
USUAL = f"{ARMOUR} + @attributes.ac.dex"
CALCULATIONS = {
    "default": ("Armour", USUAL),
    "natural": ("Natural armour", "@attributes.ac.flat"),
    "mage": ("Mage Armour", f"13 + {DEX}"),
    "draconic": ("Draconic Resilience", f"13 + {DEX}"),
    "unarmoredMonk": ("Unarmoured Defence", f"10 + {DEX} + @abilities.wis.mod"),
    "unarmoredBarb": ("Unarmoured Defence", f"10 + {DEX} + @abilities.con.mod"),
    "unarmoredBard": ("Unarmoured Defence", f"10 + {DEX} + @abilities.cha.mod"),
}
ADDED_MODIFIER = re.compile(r"(?:^|\+)@abilities\.(str|dex|con|int|wis|cha)\.mod(?=[+-]|$)")
DEFENSE_STYLE = re.compile(r"(fighting style )?defen[sc]e( fighting style)?")


@dataclass
class Defence:
    """What the sheet is given. An item that sets the AC is changed, so the gear is here too."""

    gear: list[ReadItem]
    formulas: list[BaseFormula] = field(default_factory=list)
    bonuses: list[Bonus] = field(default_factory=list)
    flat: int | None = None


class FoundrySum:
    """Foundry takes the first armour and shield, and one calculation whatever is worn."""

    def __init__(self, ac: Field, items: Sequence[Field], effects: Effects) -> None:
        self.effects = effects
        worn = list(filter(documents.is_equipped, documents.of_type(items, "equipment")))
        self.armour = next((e for e in worn if subtype(e) in (*Armour, "natural")), None)
        self.shield = next((e for e in worn if subtype(e) == "shield"), None)
        # Before 1.4 there was no calculation, only a typed value.
        typed = ac["value"] if ac["calc"].blank else ac["flat"]
        saved = word(ac["calc"]) or ("default" if typed.blank else "flat")
        setter, writer = (effects.override(f"attributes.ac.{key}") for key in ("calc", "formula"))
        self.calc = setter.value if setter else saved
        self.name, self.formula = CALCULATIONS.get(self.calc, ("AC formula", ""))
        if self.calc == "custom":
            self.formula = writer.value if writer else written(ac["formula"])
            setter = writer or setter
        self.setter = setter
        self.figures = effects.figures | {
            ARMOUR: self.worth(self.armour, "armor", UNARMOURED_AC),
            "@attributes.ac.dex": (
                dex_in(self.armour, effects) if self.armour else effects.figures[DEX]
            ),
        }
        self.flat = effects.apply("attributes.ac.flat", work_out(written(typed), {}) or 0, "AC")
        if self.flat:
            self.figures["@attributes.ac.flat"] = self.flat

    def worth(self, item: Field | None, key: str, without: int) -> int:
        if item is None:
            return self.effects.apply(f"attributes.ac.{key}", without, "AC")
        value = armour_value(item, self.effects)
        if value is None:
            plain = find_ware(base_of(item) or name_of(item))
            value = plain.ac if plain else without
        return value + (0 if documents.lacks_attunement(item) else armour_bonus(item, self.effects))

    def base(self) -> int:
        """Fall back on the usual calculation, as Foundry does."""
        base = work_out(self.formula or "?", self.figures)
        if base is None or not 0 < base <= HIGHEST_AC:
            self.effects.notes.warn("The file gives no figure for AC, so it goes by what is worn.")
            self.formula, self.setter = USUAL, None
            return work_out(USUAL, self.figures) or 0
        return base

    def total(self, base: int) -> int:
        least, bonus, cover = (
            self.effects.apply(f"attributes.ac.{key}", 0, "AC") for key in ("min", "bonus", "cover")
        )
        total = max(least, base + self.worth(self.shield, "shield", 0) + bonus + cover)
        return self.effects.apply("attributes.ac.value", total, "AC")

    def as_formula(self, base: int) -> BaseFormula | None:
        """Return the calculation as a base and modifiers, unless it starts from armour."""
        name, text = self.name, self.formula.replace(" ", "")
        natural = self.armour is not None and subtype(self.armour) == "natural"
        if ARMOUR in text and not natural:
            return None
        if self.armour and ARMOUR in text:
            name = name_of(self.armour) or name
        elif self.setter:
            name = self.setter.name
        if self.figures["@attributes.ac.dex"] == self.figures[DEX]:
            text = text.replace("@attributes.ac.dex", DEX)
        adds = tuple(dict.fromkeys(Ability(key) for key in ADDED_MODIFIER.findall(text)))
        rest = base - sum(self.figures[f"@abilities.{ability}.mod"] for ability in adds)
        if not 0 < rest <= HIGHEST_AC:
            rest, adds = base, ()
        with_shield = self.shield is not None or self.calc != "unarmoredMonk"
        return BaseFormula(name, rest, adds, with_shield, self.armour is not None and not natural)


def read_defence(
    system: Field,
    items: Sequence[Field],
    gear: list[ReadItem],
    classes: Sequence[ClassLevel],
    scores: Mapping[Ability, int],
    effects: Effects,
) -> Defence:
    foundry = FoundrySum(peek(system, "attributes.ac"), items, effects)
    defence = Defence(list(gear), bonuses=feature_bonuses(foundry, effects))
    if foundry.calc == "flat":
        flat = effects.apply("attributes.ac.value", foundry.flat, "AC")
        if 0 < flat <= HIGHEST_AC:
            return replace(defence, flat=flat)
    base = foundry.base()
    from_class, formula = unarmoured_defence(classes), foundry.as_formula(base)
    by_gear = foundry.setter is not None and foundry.setter.from_gear
    if (
        formula
        and not by_gear
        and all(replace(e, name=formula.name) != formula for e in from_class)
    ):
        defence.formulas.append(formula)
    worn = [(item.name, ware_of(item)) for item in gear if item.worn]
    by_name = {ability.value: score for ability, score in scores.items()}
    counted = armour_class(worn, by_name, from_class + defence.formulas, defence.bonuses).total
    shown = foundry.total(base)
    # Legwork counts the best base that the rules allow, which Foundry's may fall short of.
    is_deliberate = (foundry.calc == "custom" and not formula) or effects.on("attributes.ac.value")
    if abs(shown - counted) > HIGHEST_AC or (shown < counted and not is_deliberate):
        effects.notes.warn(f"Foundry shows AC {shown:,}, but by the rules it is {counted:,}.")
    elif shown != counted:
        make_up(shown - counted, defence, foundry, effects)
    return defence


def feature_bonuses(foundry: FoundrySum, effects: Effects) -> list[Bonus]:
    in_armour = foundry.armour is not None and documents.is_gear(foundry.armour)
    styles = {
        change.name
        for change in effects.on("attributes.ac.bonus")
        if in_armour and is_defense_style(change)
    }
    bonuses = [
        Bonus(name, AC_IN_ARMOUR if name in styles else AC, amount)
        for key in ("bonus", "cover")
        for name, amount in amounts(f"attributes.ac.{key}", "", "AC", effects)
    ]
    return fit_bonuses(bonuses, effects.notes)


def is_defense_style(change: Change) -> bool:
    """Foundry leaves it to the player to turn the effect off when out of armour."""
    return bool(change.item and DEFENSE_STYLE.fullmatch(documents.original_name(change.item)))


def ware_of(item: ReadItem) -> Ware:
    plain = find_ware(item.name) or find_ware(item.base)
    usual = plain.as_traits() if plain else {"name": item.name} | item.homebrew
    return Ware.from_traits(usual | item.traits)


def make_up(gap: int, defence: Defence, foundry: FoundrySum, effects: Effects) -> None:
    """Give what no formula of Legwork's can say as a bonus, on the item that causes it if any."""
    keys = ("value", "min", "armor", "shield")
    causes = [change for key in keys for change in effects.on(f"attributes.ac.{key}")]
    cause = causes[0] if causes else foundry.setter
    for index, item in enumerate(defence.gear):
        if cause and cause.from_gear and item.worn and item.name == cause.name:
            held = ware_of(item).ac_bonus
            traits: dict[str, object] = {"ac_bonus": max(-MOST_BONUS, min(MOST_BONUS, held + gap))}
            if cause is foundry.setter and not (held or foundry.armour or foundry.shield):
                traits["unarmoured_only"] = True
            defence.gear[index] = replace(item, traits=item.traits | traits)
            return
    defence.bonuses.append(Bonus(cause.name if cause else foundry.name, AC, gap))
