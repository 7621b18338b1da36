"""What a D&D Beyond character's modifiers add to their figures, and what cannot be added."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import ceil

from campaigns.limits import LONGEST_LIST
from characters.importers.dndbeyond.modifiers import Modifier, Modifiers
from characters.importers.dndbeyond.proficiencies import HALF, HALF_ROUNDED_UP, covering
from characters.importers.dndbeyond.scores import ADDS_PROFICIENCY, Figures, bonus_types
from characters.importers.notes import Notes, quoted
from rules import bonuses as to
from rules.abilities import SKILLS_BY_ABILITY, Ability, Skill, Training
from rules.bonuses import Bonus
from rules.catalogue import find_ware
from rules.classes import ClassLevel, level_in
from rules.wares import Kind

LARGEST_BONUS = 50
AC_TARGETS = {
    "armor-class": (to.AC,),
    "armored-armor-class": (to.AC_IN_ARMOUR,),
    "unarmored-armor-class": (to.AC_UNARMOURED,),
}
ONE_ABILITY = {f"{each.label.lower()}-ability-checks": each for each in Ability}
TARGETS: dict[str, tuple[str, ...]] = {
    **AC_TARGETS,
    "saving-throws": (to.SAVES,),
    **{f"{each.label.lower()}-saving-throws": (to.save_of(each),) for each in Ability},
    "ability-checks": (to.CHECKS,),
    **{slug: tuple(map(str, SKILLS_BY_ABILITY.get(a, ()))) for slug, a in ONE_ABILITY.items()},
    **{each.replace("_", "-"): (each.value,) for each in Skill},
    "initiative": (to.INITIATIVE,),
    "passive-perception": (to.PASSIVE,),
    "weapon-attacks": (to.MELEE_ATTACKS, to.RANGED_ATTACKS),
    **dict.fromkeys(("melee-attacks", "melee-weapon-attacks"), (to.MELEE_ATTACKS,)),
    **dict.fromkeys(("ranged-attacks", "ranged-weapon-attacks"), (to.RANGED_ATTACKS,)),
}
# The figure that a subtype is about, by a part of its name. The first that fits is taken.
FIGURES = {
    "armor-class": "AC",
    "saving-throws": "saves",
    "ability-checks": "checks",
    "spell-save-dc": "spell save DC",
    "spell-attacks": "spell attacks",
    "attack": "attacks",
    "proficiency-bonus": "proficiency",
}
# A sheet has no figures for these, or another module reads them.
NOT_HERE = ("unarmed", "natural", "extra-attacks", "range-multiplier", "dual-wield")


def figure_changed(modifier: Modifier) -> str:
    """Return what a modifier adds to, in words, or nothing if a sheet keeps no such figure."""
    kind, subtype = modifier.kind, modifier.subtype
    is_a_formula = (kind, subtype) == ("set", "unarmored-armor-class") and not modifier.has_dice
    if is_a_formula or any(part in subtype for part in NOT_HERE):
        return ""
    if kind == "damage":
        return "" if "spell" in subtype or "cantrip" in subtype else "damage"
    if kind not in ("bonus", "stacking-bonus", "set", "twice-proficiency"):
        return ""
    if figure := next((words for part, words in FIGURES.items() if part in subtype), ""):
        return figure
    if subtype in TARGETS:
        return to.TARGETS[TARGETS[subtype][0]]
    ware = find_ware(subtype)
    if subtype == "magic" or (ware and ware.damage):
        return "attacks"
    return "tool checks" if ware and ware.kind is Kind.TOOL else ""


def note_left_out(modifier: Modifier, notes: Notes) -> None:
    if figure := figure_changed(modifier):
        why = ""
        if modifier.has_dice:
            why = ": it is rolled"
        elif modifier.restricted:
            why = ": it has a condition"
        notes.warn(f"What {quoted(modifier.origin.name)} adds to {figure} was left out{why}.")


def always_adds(modifier: Modifier) -> bool:
    # D&D Beyond counts a bonus to AC whatever its restriction says.
    conditional = modifier.restricted and modifier.subtype not in AC_TARGETS
    plain = modifier.kind == "bonus" and modifier.subtype in TARGETS
    return plain and not (conditional or modifier.has_dice)


def feature_bonuses(
    modifiers: Modifiers,
    figures: Figures,
    classes: Sequence[ClassLevel],
    skills: Mapping[Skill, Training],
    notes: Notes,
) -> Iterator[Bonus]:
    """Return those of features, and those of items in use that no trait of an item can hold."""
    # Initiative is a check here, but D&D Beyond needs to be told of it a second time.
    to_all_checks = {
        (each.origin, figures.worth(each))
        for each in filter(always_adds, modifiers.find("bonus", "ability-checks"))
    }
    for modifier in (each for each in modifiers.all if not each.trait):
        if not always_adds(modifier):
            note_left_out(modifier, notes)
            continue
        name, amount = modifier.origin.name, figures.worth(modifier)
        if modifier.subtype == "initiative" and (modifier.origin, amount) in to_all_checks:
            continue
        if amount and modifier.subtype in ONE_ABILITY:
            note_skills_only(modifier, notes)
        yield from (Bonus(name, target, amount) for target in TARGETS[modifier.subtype])
    dabbles = level_in(classes, "Bard") >= 2
    yield from half_for_initiative(modifiers, figures, dabbles)
    yield from halves_rounded_up(modifiers, figures, skills)
    for half in modifiers.find(HALF_ROUNDED_UP, "ability-checks", *ONE_ABILITY):
        note_skills_only(half, notes)
    for half in [] if dabbles else modifiers.find(HALF, "ability-checks", *ONE_ABILITY):
        note_skills_only(half, notes)


def note_skills_only(modifier: Modifier, notes: Notes) -> None:
    notes.warn(f"{quoted(modifier.origin.name)} adds to skills, but not to a plain ability check.")


def half_for_initiative(modifiers: Modifiers, figures: Figures, dabbles: bool) -> Iterator[Bonus]:
    """Proficiency counts once. A bard's half comes with the class, so it is taken off here."""
    up, down = (modifiers.find(kind, "initiative") for kind in (HALF_ROUNDED_UP, HALF))
    if not (up or down):
        return
    amount = ceil(figures.proficiency / 2) if up else figures.proficiency // 2
    if any(ADDS_PROFICIENCY in bonus_types(each) for each in modifiers.find("bonus", "initiative")):
        amount = 0
    if dabbles and down:
        amount -= figures.proficiency // 2
    yield Bonus((up or down)[0].origin.name, to.INITIATIVE, amount)


def halves_rounded_up(
    modifiers: Modifiers, figures: Figures, skills: Mapping[Skill, Training]
) -> Iterator[Bonus]:
    """A sheet's half proficiency rounds down."""
    for skill, training in skills.items():
        found = modifiers.find(HALF_ROUNDED_UP, *covering(skill))
        if found and training is Training.HALF:
            yield Bonus(found[0].origin.name, skill.value, figures.proficiency % 2)


def fits(name: str, amount: int, notes: Notes) -> bool:
    if abs(amount) > LARGEST_BONUS:
        notes.warn(f"A figure from {quoted(name)} is out of range, so it was left out.")
    return abs(amount) <= LARGEST_BONUS


def fit_bonuses(bonuses: Iterable[Bonus], notes: Notes) -> list[Bonus]:
    kept = [each for each in bonuses if each.amount and fits(each.name, each.amount, notes)]
    if len(kept) > LONGEST_LIST:
        notes.warn(f"Only the first {LONGEST_LIST} bonuses were read.")
    return kept[:LONGEST_LIST]
