"""The figures of a piece of armour or a shield."""

from characters.importers.fields import Field
from characters.importers.foundry import documents
from characters.importers.foundry.documents import name_of, peek, subtype, system_of, written
from characters.importers.foundry.effects import Effects
from characters.importers.foundry.formulas import work_out
from characters.importers.foundry.kinds import kind_of
from characters.importers.notes import quoted
from rules.combat import ac_in
from rules.wares import Armour, Kind, Ware

HIGHEST_ARMOUR = 30


def armour_figures(item: Field, effects: Effects) -> dict[str, object]:
    kind, system = kind_of(item), system_of(item)
    figures: dict[str, object] = {"kind": kind.value}
    ac = armour_value(item, effects)
    if kind is Kind.ARMOUR:
        figures["armour"] = subtype(item)
        ticked = documents.properties(item)
        if ticked is not None or not system["stealth"].blank:
            noisy = "stealthDisadvantage" in (ticked or ()) or system["stealth"].value is True
            figures["noisy"] = noisy
        if ac is not None:
            # Legwork goes by the weight of armour, so a limit of the piece's own joins its AC.
            ac += dex_in(item, effects) - usual_dex(item, effects)
    return figures if ac is None else figures | {"ac": max(0, min(HIGHEST_ARMOUR, ac))}


def armour_value(item: Field, effects: Effects) -> int | None:
    """Return the AC before magic, though before 3.1 a "+1" was simply part of it."""
    formula = written(peek(system_of(item), "armor.value"))
    value = work_out(formula, effects.figures)
    if value is None or not 0 <= value <= HIGHEST_ARMOUR:
        effects.notes.warn(f"The AC of {quoted(name_of(item))} could not be read.")
        return None
    return value if formula else None


def armour_bonus(item: Field, effects: Effects) -> int:
    return effects.bonus(documents.magical_bonus(item, "armor.magicalBonus"), name_of(item), "AC")


def usual_dex(item: Field, effects: Effects) -> int:
    weight = Armour(subtype(item)) if subtype(item) in tuple(Armour) else Armour.LIGHT
    return ac_in(Ware("", armour=weight), effects.figures["@abilities.dex.mod"])


def dex_in(item: Field, effects: Effects) -> int:
    """Return what Foundry adds for Dexterity in this armour. A blank limit is no limit."""
    armour, dex = system_of(item)["armor"], effects.figures["@abilities.dex.mod"]
    if subtype(item) == Armour.HEAVY or not armour.is_object or "dex" not in armour.members():
        return usual_dex(item, effects)
    limit = work_out(written(armour["dex"]) or "?", effects.figures)
    return dex if limit is None else min(dex, limit)
