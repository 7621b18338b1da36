"""Standing bonuses to rolls: those typed on the sheet, and those of effects and special traits."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from math import ceil

from campaigns.limits import LONGEST_LIST
from characters.fields import MOST_BONUS
from characters.importers.fields import Field, tidy
from characters.importers.foundry.documents import peek, word, written
from characters.importers.foundry.effects import Effects
from characters.importers.foundry.formulas import work_out
from characters.importers.foundry.keys import SKILLS
from characters.importers.notes import Notes, quoted
from rules.abilities import SKILLS_BY_ABILITY, Ability, Skill, Training
from rules.bonuses import (
    CHECKS,
    INITIATIVE,
    MELEE_ATTACKS,
    PASSIVE,
    RANGED_ATTACKS,
    SAVES,
    Bonus,
    save_of,
)

TYPED = "Foundry sheet"
ALERT = OBSERVANT = PASSIVE_ADVANTAGE = 5


def checks_of(ability: Ability) -> tuple[str, ...]:
    skills = tuple(skill.value for skill in SKILLS_BY_ABILITY.get(ability, ()))
    return (*skills, INITIATIVE) if ability is Ability.DEX else skills


# By key: what a warning calls it, and what it adds to.
KEPT: dict[str, tuple[str, tuple[str, ...]]] = {
    "bonuses.abilities.check": ("checks", (CHECKS,)),
    "bonuses.abilities.save": ("saves", (SAVES,)),
    "attributes.init.bonus": ("initiative", (INITIATIVE,)),
    "attributes.init.value": ("initiative", (INITIATIVE,)),
    "skills.prc.bonuses.passive": ("passive Perception", (PASSIVE,)),
    "bonuses.mwak.attack": ("melee attacks", (MELEE_ATTACKS,)),
    "bonuses.rwak.attack": ("ranged attacks", (RANGED_ATTACKS,)),
    # These two are the Dynamic Active Effects module's.
    "bonuses.weapon.attack": ("attacks", (MELEE_ATTACKS, RANGED_ATTACKS)),
    "bonuses.All-Attacks": ("attacks", (MELEE_ATTACKS, RANGED_ATTACKS)),
    **{f"abilities.{e}.bonuses.save": (f"{e.label} saves", (save_of(e),)) for e in Ability},
    **{f"skills.{key}.bonuses.check": (e.label, (e.value,)) for key, e in SKILLS.items()},
    **{f"abilities.{e}.bonuses.check": (f"{e.label} checks", checks_of(e)) for e in Ability},
    "bonuses.abilities.skill": ("skills", tuple(skill.value for skill in Skill)),
}
# Rolls that Legwork makes, but for which it has no bonus of their own.
NO_PLACE_FOR = {
    "bonuses.mwak.damage": "melee damage",
    "bonuses.rwak.damage": "ranged damage",
    "bonuses.msak.attack": "spell attacks",
    "bonuses.rsak.attack": "spell attacks",
    "bonuses.spell.dc": "the spell save DC",
    "attributes.death.bonuses.save": "death saves",
    "attributes.concentration.bonuses.save": "concentration saves",
}
NOT_KEPT = {
    **{re.escape(key): subject for key, subject in NO_PLACE_FOR.items()},
    r"bonuses\.(weapon\.damage|All-Damage)": "damage",
    r"bonuses\.spell\.attack": "spell attacks",
    r"tools\.\w+\.bonuses\.check": "tool checks",
    r"attributes\.prof": "the proficiency bonus",
    r"attributes\.ac\.(base|dex)": "AC",
    r"attributes\.init\.(mod|prof|total)": "initiative",
    r"abilities\.\w+\.(mod|checkBonus)": "checks",
    r"abilities\.\w+\.(save|save\.value|saveBonus)": "saves",
    r"skills\.\w+\.(mod|bonus|total)|skills\.prc\.passive": "skills",
    r"spells\.\w+\.(max|level)": "spell slots",
}
READ_ELSEWHERE = re.compile(
    r"(abilities|skills)\.\w+\.(value|proficient)|attributes\.(ac\.|hp\.(max|bonuses))"
)


def changes_a_figure(key: str) -> bool:
    return key in KEPT or bool(READ_ELSEWHERE.match(key))


def roll_bonuses(system: Field, effects: Effects) -> Iterator[Bonus]:
    for key, (subject, targets) in KEPT.items():
        for name, amount in amounts(key, typed(system, key), subject, effects):
            yield from (Bonus(name, target, amount) for target in targets)
            if key.startswith("abilities.") and key.endswith(".check"):
                note_plain_checks(name, effects.notes)
    yield from other_abilities(system, effects)
    yield from passive_advantage(system, effects)
    note_the_rest(system, effects)


def typed(system: Field, key: str) -> str:
    # Before 2.1 the player typed initiative's `value`, and its `bonus` was a sum that held it.
    if key.startswith("attributes.init."):
        init = system["attributes.init"]
        is_old = "value" in init.members() and not isinstance(init["bonus"].value, str)
        if is_old != key.endswith(".value"):
            return ""
    return written(peek(system, key))


def amounts(key: str, formula: str, subject: str, effects: Effects) -> Iterator[tuple[str, int]]:
    """Yield what each source adds, but for what an item holds as a trait of its own."""
    total = work_out(formula, effects.figures)
    if total is None:
        effects.notes.warn(f"The bonus {quoted(tidy(formula))} to {subject} was left out.")
    total = total or 0
    if total:
        yield TYPED, total
    for change in effects.on(key):
        before, total = total, effects.step(change, total, subject)
        if total != before and not change.trait:
            yield change.name, total - before


def other_abilities(system: Field, effects: Effects) -> Iterator[Bonus]:
    """Where a roll goes by another ability than its usual one, the difference is a bonus."""
    rolls = [(f"skills.{key}.ability", skill.value, skill.ability) for key, skill in SKILLS.items()]
    for key, target, usual in (*rolls, ("attributes.init.ability", INITIATIVE, Ability.DEX)):
        change = effects.override(key)
        chosen = change.value if change else word(peek(system, key))
        if chosen in tuple(Ability):
            new, old = (effects.figures[f"@abilities.{each}.mod"] for each in (chosen, usual))
            yield Bonus(f"{chosen.upper()} in place of {usual.upper()}", target, new - old)


def passive_advantage(system: Field, effects: Effects) -> Iterator[Bonus]:
    """Advantage and disadvantage count once each, however many things give them."""
    keys = ("skills.prc.roll.mode", "abilities.wis.check.roll.mode")
    sources = [(TYPED, written(peek(system, key))) for key in keys]
    sources += [(change.name, change.value) for key in keys for change in effects.on(key)]
    names = {work_out(mode, {}): name for name, mode in sources}
    for sign in (1, -1):
        if sign in names:
            yield Bonus(names[sign], PASSIVE, sign * PASSIVE_ADVANTAGE)


def special_traits(
    effects: Effects, skills: Mapping[Skill, Training], edition: str, *, dabbles: bool
) -> Iterator[Bonus]:
    """Yield what the ticks under Special Traits give."""
    proficiency = effects.figures["@prof"]
    if effects.has_flag("initiativeAlert"):
        yield Bonus("Alert", INITIATIVE, proficiency if edition == "2024" else ALERT)
    if effects.has_flag("observantFeat"):
        yield Bonus("Observant", PASSIVE, OBSERVANT)
    if edition == "2024":
        return
    if effects.has_flag("remarkableAthlete"):
        trained = {skill.value for skill in skills}
        for target in (*checks_of(Ability.STR), *checks_of(Ability.DEX)):
            if target not in trained:
                yield Bonus("Remarkable Athlete", target, ceil(proficiency / 2))
        note_plain_checks("Remarkable Athlete", effects.notes)
    elif dabbles:
        yield Bonus("Jack of All Trades", INITIATIVE, proficiency // 2)
        note_plain_checks("Jack of All Trades", effects.notes)


def note_plain_checks(name: str, notes: Notes) -> None:
    notes.warn(f"The bonus of {quoted(name)} to checks that use no skill was left out.")


def note_the_rest(system: Field, effects: Effects) -> None:
    fields = [(peek(system, key), subject) for key, subject in NO_PLACE_FOR.items()]
    tools = system["tools"].pairs().values()
    fields += [(peek(tool, "bonuses.check"), "tool checks") for tool in tools]
    for field, subject in fields:
        if work_out(formula := written(field), effects.figures) != 0:
            effects.notes.warn(f"The bonus {quoted(tidy(formula))} to {subject} was left out.")
    for key, changes in effects.changes.items():
        for pattern, subject in NOT_KEPT.items():
            for change in changes if re.fullmatch(pattern, key) else ():
                effects.leave_out(change, subject)


def fit_bonuses(bonuses: Iterable[Bonus], notes: Notes) -> list[Bonus]:
    totals: Counter[tuple[str, str]] = Counter()
    for bonus in bonuses:
        totals[bonus.name, bonus.to] += bonus.amount
    kept: list[Bonus] = []
    for (name, target), amount in totals.items():
        if abs(amount) > MOST_BONUS:
            notes.warn(f"A bonus of {quoted(name)} is too large, and was left out.")
        elif amount and len(kept) == LONGEST_LIST:
            notes.warn(f"A bonus of {quoted(name)} was left out, as the limit is {LONGEST_LIST}.")
        elif amount:
            kept.append(Bonus(name, target, amount))
    return kept
