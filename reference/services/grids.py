"""The reference's tables, worked out from `rules` and from the campaign's own catalogue."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from rules import advancement, classes, days, improvising, legs, odds, resources, scavenging, supply
from rules.abilities import SKILLS_BY_ABILITY, proficiency_bonus
from rules.capacity import die_weight
from rules.conditions import Condition
from rules.difficulty import BUDGETS
from rules.house import HouseRules
from rules.money import format_money
from rules.wares import Group, Kind, Ware
from rules.words import listed

Key = TypeVar("Key")
LEVELS = range(1, advancement.HIGHEST_LEVEL + 1)


@dataclass(frozen=True)
class Grid:
    """The first cell of each row is its heading."""

    head: Sequence[object]
    rows: Sequence[Sequence[object]]


def grouped(pairs: Iterable[tuple[Key, object]]) -> dict[Key, list[str]]:
    groups = defaultdict(list)
    for key, member in pairs:
        groups[key].append(str(member))
    return groups


def across(heading: str, columns: Iterable[object], label: str, cells: Iterable[object]) -> Grid:
    return Grid([heading, *columns], [[label, *cells]])


def skills() -> Grid:
    rows = [
        (ability.label, ", ".join(skill.label for skill in its_skills))
        for ability, its_skills in SKILLS_BY_ABILITY.items()
    ]
    return Grid(["Ability", "Skills"], rows)


def proficiency() -> Grid:
    tiers = grouped((proficiency_bonus(level), level) for level in LEVELS)
    spans = (f"{levels[0]}–{levels[-1]}" for levels in tiers.values())
    return across("Level", spans, "Bonus", (f"+{bonus}" for bonus in tiers))


def xp() -> Grid:
    rows = zip(LEVELS, advancement.XP_FOR_LEVEL, strict=True)
    return Grid(["Level", "XP"], [(level, f"{needed:,}") for level, needed in rows])


def jobs_a_level(house: HouseRules) -> Grid:
    tiers = grouped((advancement.jobs_for_next_level(level, house), level) for level in LEVELS[:-1])
    spans = (f"{levels[0]}–{levels[-1]}" for levels in tiers.values())
    return across("At level", spans, "Jobs", tiers)


def uses(house: HouseRules) -> Grid:
    if house.supply:
        stocks = {str(boxes): odds.uses_in_boxes(boxes) for boxes in supply.BOX_COUNTS}
    else:
        stocks = {
            die.label: odds.uses_on_die(die, last_use=house.last_use)
            for die in resources.ladder(house)[:-1]
        }
    rows = [(name, each.mean, each.median, each.nine_in_ten) for name, each in stocks.items()]
    return Grid(["Boxes" if house.supply else "Die", "Mean", "Median", "Nine times in ten"], rows)


def rates(uses_a_leg: dict[Group, float]) -> Grid:
    rows = [(group.capitalize(), f"{rate:g}") for group, rate in uses_a_leg.items()]
    return Grid(["Resource", "Uses a leg"], rows)


def boxes() -> Grid:
    return across("Boxes", supply.BOX_COUNTS, "Die", map(supply.die_for, supply.BOX_COUNTS))


def die_weights(house: HouseRules) -> Grid:
    steps = resources.ladder(house)[:-1]
    return across("Die", (die.label for die in steps), "Load", map(die_weight, steps))


def retrieval_dcs(house: HouseRules) -> Grid:
    rungs = resources.ladder(house)[-2::-1]
    sought = [die for die in rungs if die.rank <= resources.BEST_RETRIEVED.rank]
    return across("To", (die.label for die in sought), "DC", map(resources.retrieval_dc, sought))


def prices(wares: Iterable[Ware], house: HouseRules) -> Grid:
    if house.supply:
        rows = [(w.name, format_money(w.box_price)) for w in wares if w.box_price is not None]
        return Grid(["Resource", "A box"], rows)
    head = ["Resource", "Price", *(["Tool"] if house.uses_tools else [])]
    on_dice = [(w.name, format_money(w.price), w.tool or "none") for w in wares if w.on_die]
    return Grid(head, [row[: len(head)] for row in on_dice])


def weights(wares: Iterable[Ware], house: HouseRules) -> Grid:
    weighed = grouped(
        ((ware.weight, not ware.first_free), ware.name)
        for ware in wares
        if not (ware.held_in_boxes(house) or ware.held_on_a_die(house))
    )
    rows = [
        (weight if always else f"First free, then {weight}", ", ".join(sorted(names)))
        for (weight, always), names in sorted(weighed.items())
    ]
    return Grid(["Weight", "Gear"], rows)


def containers(wares: Iterable[Ware]) -> Grid:
    rows = [
        (ware.name, f"{ware.holds}{', ammunition only' if ware.ammunition_only else ''}")
        for ware in wares
        if ware.kind is Kind.CONTAINER
    ]
    return Grid(["Container", "Holds"], rows)


def carriers(wares: Iterable[Ware]) -> Grid:
    rows = []
    for ware in wares:
        costs = [format_money(ware.price)] if ware.price else []
        costs += [f"{format_money(ware.wage)} a day"] if ware.wage else []
        rows.append((ware.name, ware.holds, listed(costs) or "nothing"))
    return Grid(["Carrier", "Carries", "Costs"], rows)


def weapons() -> Grid:
    rows = []
    for damage, row in improvising.WEAPON_TABLE.items():
        details = {
            improvising.THROWN: f" ({row.thrown_range})",
            improvising.VERSATILE: f" ({row.versatile_damage})",
        }
        named = {each: each.label + details.get(each, "") for each in row.choices}
        freely = ", ".join(named[each] for each in row.may_add)
        either = listed((named[each] for each in row.one_of), "or")
        kind = ["martial" if row.martial else "simple", *(each.label for each in row.compulsory)]
        rows.append(
            (damage, ", ".join(kind), "; ".join(filter(None, [freely, either])) or "nothing")
        )
    return Grid(["Damage", "Is always", "May add"], rows)


def armour() -> Grid:
    ranges = improvising.ARMOUR_ACS
    return Grid(
        ["Armour", *ranges],
        [["Least AC", *map(min, ranges.values())], ["Most AC", *map(max, ranges.values())]],
    )


def ammunition() -> Grid:
    builds = improvising.ammunition_builds()
    return across("Die", builds, "DC", (build.dc(in_fight=True) for build in builds))


def proximities() -> Grid:
    rows = [(each.capitalize(), each.formula, each.typical) for each in legs.Proximity]
    return Grid(["Proximity", "Legs", "Typical"], rows)


def results(table: legs.Table) -> Grid:
    rows = legs.TABLES[table]
    return Grid(
        [f"d{len(rows)}", "Result", "At stake"],
        [(row.face, row.name, row.stake) for row in rows.values()],
    )


def finds() -> Grid:
    by_find = grouped((found, skill.label) for skill, found in scavenging.SKILL_FINDS.items())
    rows = [(", ".join(checks), found) for found, checks in by_find.items()]
    return Grid(["Check", "Turns up"], [*rows, ("A tool", scavenging.TOOL_FINDS)])


def foraging() -> Grid:
    rows = []
    for country in days.Country:
        dcs = (days.foraging_dc(country, others) for others in days.PARTY_SIZES)
        rows.append([country.capitalize(), *(f"DC {dc}" if dc else "no check" for dc in dcs)])
    return Grid(["Others fed", *(f"up to {others}" for others in days.PARTY_SIZES)], rows)


def spell_slots() -> Grid:
    slots = (classes.spell_slots([classes.ClassLevel("Wizard", each)], "2014") for each in LEVELS)
    rows = zip(LEVELS, (", ".join(map(str, each)) for each in slots), strict=True)
    return Grid(["Caster level", "Slots, from the 1st level up"], list(rows))


def conditions() -> Grid:
    return Grid(["Condition", "In short"], [(each.label, each.gist) for each in Condition])


def budgets() -> Grid:
    rows = [(level, *(f"{row[level - 1]:,}" for row in BUDGETS.values())) for level in LEVELS]
    return Grid(["Level", *(name.capitalize() for name in BUDGETS)], rows)
