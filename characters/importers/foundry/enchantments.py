"""An enchantment is an effect on an item, which Foundry also saves unapplied."""

import re
from dataclasses import replace

from campaigns.limits import LONGEST_LIST
from characters.importers.fields import LARGEST_FIGURE, Field
from characters.importers.foundry import effects
from characters.importers.foundry.documents import each, peek, properties, system_of, word, written
from characters.importers.foundry.effects import Change
from characters.importers.foundry.formulas import LONGEST
from characters.importers.notes import Notes, quoted

TEXTS = {
    *("name", "attunement", "price.denomination", "type.value", "type.baseItem", "ability"),
    "damage.base.custom.formula",
}
FORMULAS = {
    *("magicalBonus", "armor.magicalBonus", "armor.value", "armor.dex", "attackBonus", "uses.max"),
    *("damageBonus", "damage.base.bonus", "damage.base.number", "damage.base.denomination"),
    *("damage.versatile.number", "damage.versatile.denomination"),
}
# Whatever is aimed at an attack is kept where older files have it, for the weapon to find.
SAME_AS = {
    "attack.bonus": "attackBonus",
    "activities[attack].attack.bonus": "attackBonus",
    "activities[attack].attack.ability": "ability",
    "damage.bonus": "damageBonus",
}
JOINED = {"add": "{} + {}", "multiply": "({}) * ({})", "upgrade": "max({}, {})"}
JOINED |= {"subtract": "{} - ({})", "downgrade": "min({}, {})", "override": "{1}"}
FIGURES = re.compile(r"damage|armor|attack|uses|activities\[attack\]\.(attack|damage)")


def enchanted(item: Field, notes: Notes) -> Field:
    """Return the item as its enchantments leave it."""
    if item["type"].value == "spell":  # of which Legwork keeps no figures
        return item
    changes = [change for effect in applied(item) for change in effects.read_changes(effect)]
    if len(changes) > LONGEST_LIST:
        notes.warn(f"The enchantments on {quoted(item['name'].text())} are too many to be read.")
        return item
    for change in sorted(changes, key=lambda change: change.priority):
        key = SAME_AS.get(change.key, change.key)
        path = key if key == "name" else f"system.{key}"
        value = new_value(item, peek(item, path), replace(change, key=key))
        if value is not None:
            item = replace(item, value=with_value(item.value, path.split("."), value))
        elif FIGURES.match(key):
            name = quoted(item["name"].text())
            notes.warn(f"Part of the enchantment {quoted(change.name)} on {name} was left out.")
    return item


def applied(item: Field) -> list[Field]:
    """Leave out those that are only on offer, as on an oil that has not been used yet."""
    found = [effect for effect in item["effects"].entries() if effects.is_enchantment(effect)]
    if not found:
        return []
    activities = each(system_of(item)["activities"])
    offers = [offer for activity in activities for offer in each(peek(activity, "effects"))]
    offered = {word(peek(offer, "_id")) for offer in offers} - {""}
    return [
        effect
        for effect in found
        if effects.is_enabled(effect)
        and effects.origin_id(effect) not in ("", word(item["_id"]))
        and word(effect["_id"]) not in offered
    ]


def new_value(item: Field, old: Field, change: Change) -> object:
    if change.key in TEXTS and change.mode == "override":
        return change.value[:LONGEST].replace("{}", word(old))
    if change.key == "name" and change.mode == "add":
        return f"{word(old)} {change.value[:LONGEST]}".replace(" ,", ",")
    if change.key == "properties" and change.mode == "add":
        ticked, name = properties(item) or set(), change.value.removeprefix("-")
        return sorted(ticked | {name} if name == change.value else ticked - {name})
    if change.key == "price.value" and not old.blank:
        return effects.changed(round(old.number(0, LARGEST_FIGURE)), change, {})
    if change.key in FORMULAS and change.mode in JOINED:
        formula = JOINED[change.mode].format(written(old) or "0", change.value)
        return formula if len(formula) <= LONGEST else None
    return None


def with_value(document: object, keys: list[str], value: object) -> object:
    if not keys:
        return value
    members = document if isinstance(document, dict) else {}
    return members | {keys[0]: with_value(members.get(keys[0]), keys[1:], value)}
