"""The figures of a weapon. From 4.0 its attack is one of its activities."""

from collections import ChainMap

from characters.importers.fields import Field
from characters.importers.foundry import documents
from characters.importers.foundry.documents import each, name_of, peek, system_of, word, written
from characters.importers.foundry.effects import Effects
from characters.importers.foundry.formulas import split_dice, work_out
from characters.importers.foundry.keys import PROPERTIES
from characters.importers.notes import quoted
from rules.abilities import Ability
from rules.arms import DamageType
from rules.formulas import parse_formula
from rules.refusal import BadInput
from rules.wares import Property, Ware

LONGEST_DAMAGE = 40
HARD_DAMAGE = "has damage that could not be worked out, which was left out"


class Weapon:
    def __init__(self, item: Field, plain: Ware | None, effects: Effects) -> None:
        self.item, self.plain, self.effects = item, plain, effects
        self.name, self.system = name_of(item), system_of(item)
        activities = each(self.system["activities"])
        attacks = [entry for entry in activities if peek(entry, "type").value == "attack"]
        self.attack = attacks[0] if attacks else self.system.child("activities", None)
        self.ranged = plain.ranged if plain else documents.subtype(item).endswith("R")
        self.parts = self.damage_parts()

    def figures(self) -> dict[str, object]:
        """Return those that the file gives, but for bonuses."""
        figures: dict[str, object] = {}
        if damage := self.roll([formula for formula, _ in self.parts])[0]:
            figures["damage"] = damage
            if self.parts[0][1] in tuple(DamageType):
                figures["damage_type"] = self.parts[0][1]
            if versatile := self.versatile():
                extras = [formula for formula, _ in self.parts[1:]]
                figures["versatile_damage"] = self.roll([versatile, *extras])[0] or damage
        if (ticked := self.properties()) is not None:
            figures["properties"] = [name.value for name in Property if name in ticked]
        return figures

    def homebrew(self) -> dict[str, object]:
        martial = documents.subtype(self.item).startswith("martial")
        figures: dict[str, object] = {"kind": "weapon", "martial": martial, "ranged": self.ranged}
        reach = [written(peek(self.system, f"range.{key}")) for key in ("value", "long")]
        near, far = (work_out(formula, {}) for formula in reach)
        if near and far and word(peek(self.system, "range.units")) in ("", "ft"):
            figures["range"] = f"{near}/{far}"
        return figures

    def bonuses(self) -> dict[str, int]:
        bonus = self.effects.bonus
        magic = bonus(documents.magical_bonus(self.item, "magicalBonus"), self.name, "attacks")
        fields = [self.system["attackBonus"], peek(self.system, "attack.bonus")]
        fields.append(peek(self.attack, "attack.bonus"))
        if any(peek(holder, "attack.flat").value is True for holder in (self.system, self.attack)):
            self.warn("has a fixed bonus to hit, which was left out")
            fields = []
        to_hit = sum(bonus(written(field), self.name, "attacks") for field in fields)
        damage = self.roll([formula for formula, _ in self.parts])[1]
        return {"attack_bonus": magic + to_hit, "damage_bonus": magic + damage}

    def damage_parts(self) -> list[tuple[str, str]]:
        """Return each formula with its type of damage, the weapon's own first."""
        base = peek(self.system, "damage.base")
        if base.is_object:
            own = [] if peek(self.attack, "damage.includeBase").value is False else [base]
            fields = own + each(peek(self.attack, "damage.parts"))
            parts = [
                (formula_of(field), first_word(each(peek(field, "types")))) for field in fields
            ]
        else:
            pairs = [each(part) for part in each(peek(self.system, "damage.parts"))]
            parts = [(written(pair[0]), first_word(pair[1:])) for pair in pairs if pair]
            if parts and not any("@mod" in formula for formula, _ in parts):
                parts.append((self.less_modifier(parts[0][0]), ""))
        parts.append((written(self.system["damageBonus"]) if parts else "", ""))
        return [(formula, kind) for formula, kind in parts if formula]

    def less_modifier(self, formula: str) -> str:
        """Legwork always adds the modifier, so take it from a figure that was typed with it."""
        dice, added = split_dice(formula, self.effects.figures) or ([], 0)
        if dice and added:
            return str(-self.modifier(self.properties()))
        if dice:
            self.warn("adds no ability modifier to its damage, but here it will")
        return ""

    def modifier(self, ticked: set[Property] | None) -> int:
        """Return the one that Legwork attacks with."""
        strength, dex = (self.effects.figures[f"@abilities.{key}.mod"] for key in ("str", "dex"))
        if Property.FINESSE in self.held(ticked):
            return max(strength, dex)
        return dex if self.ranged else strength

    def held(self, ticked: set[Property] | None) -> set[Property]:
        return set(self.plain.properties if self.plain else ()) if ticked is None else ticked

    def versatile(self) -> str:
        field = peek(self.system, "damage.versatile")
        if not field.is_object:
            return written(field)
        if "ver" not in (documents.properties(self.item) or ()):
            return ""
        # Left blank, it is the next die up.
        base = peek(self.system, "damage.base")
        count, sides = (work_out(written(peek(base, e)), {}) for e in ("number", "denomination"))
        return formula_of(field) or (f"{count or 1}d{min(12, sides + 2)}" if sides else "")

    def roll(self, formulas: list[str]) -> tuple[str, int]:
        """Return the dice, and what is added to them beyond the ability modifier."""
        dice, added = [], 0
        for formula in formulas:
            if split := split_dice(formula, ChainMap({"@mod": 0}, self.effects.figures)):
                dice += [f"{count}d{sides}" for count, sides in split[0]]
                added += split[1]
            else:
                self.warn(HARD_DAMAGE)
                if formula is formulas[0]:
                    return "", 0
        if not dice:  # a blowgun's is a plain 1
            return (str(added) if added > 0 else ""), 0
        if is_a_roll(roll := "+".join(dice)):
            return roll, added
        self.warn(HARD_DAMAGE)
        return "", 0

    def properties(self) -> set[Property] | None:
        keys = documents.properties(self.item)
        ticked = None if keys is None else {PROPERTIES[key] for key in keys & PROPERTIES.keys()}
        key = word(self.system["ability"]) or word(peek(self.attack, "attack.ability"))
        figures = self.effects.figures
        named = "@attributes.spell.mod" if key == "spellcasting" else f"@abilities.{key}.mod"
        usual = self.modifier(ticked)
        if figures.get(named, usual) == usual:
            return ticked
        if key == Ability.DEX and figures[named] > usual:  # as a monk's staff does
            return self.held(ticked) | {Property.FINESSE}
        self.warn("attacks with an ability of its own, which was left out")
        return ticked

    def warn(self, what: str) -> None:
        self.effects.notes.warn(f"{quoted(self.name)} {what}.")


def formula_of(damage: Field) -> str:
    if peek(damage, "custom.enabled").value is True:
        return written(peek(damage, "custom.formula"))
    count, sides = (work_out(written(peek(damage, key)), {}) for key in ("number", "denomination"))
    terms = [f"{count or 1}d{sides}" if sides else "", written(peek(damage, "bonus"))]
    return " + ".join(filter(None, terms))


def first_word(fields: list[Field]) -> str:
    return word(fields[0]) if fields else ""


def is_a_roll(damage: str) -> bool:
    try:
        parse_formula(damage)
    except BadInput:
        return False
    return len(damage) <= LONGEST_DAMAGE
