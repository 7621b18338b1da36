"""The figures that an entry takes on for a party: DCs, damage, loot and pay."""

from math import ceil
from random import Random

from rules.abilities import proficiency_bonus
from rules.goods import GP
from rules.making.casting import LineUp, Party
from rules.making.entries import Entry, Hardness, Purse, StockCheck, StockLoot
from rules.scenes import Goods, Scene, SceneCheck

DCS = {Hardness.EASY: 10, Hardness.MEDIUM: 13, Hardness.HARD: 15}  # at levels 1 to 4
WEIGHT, LEVELS_A_DIE = {"light": 1, "heavy": 2}, 3
WAGES_IN = {Purse.SMALL: 1, Purse.FAIR: 2, Purse.RICH: 4}
WAGES_IN_A_TREASURE = 3
STOPS_BEYOND_THE_LEGS = 2  # the site is paid as two
USUAL_STOPS = 6
TIER_STARTS = (5, 11, 17)
POTIONS = (
    "Potion of healing",
    "Potion of greater healing",
    "Potion of greater healing",
    "Potion of superior healing",
)


def tier_of(level: int) -> int:
    """Return 0 to 3."""
    return sum(level >= start for start in TIER_STARTS)


def wage(level: int) -> int:
    """Return, in gold, what one character earns for one stop."""
    return 5 * (level + level**3 // 40)


def pay_for(party: Party, legs: int) -> int:
    return party.size * wage(party.level) * (legs + STOPS_BEYOND_THE_LEGS) * GP


def rounded(gold: float) -> int:
    """Return it in copper, to two significant figures."""
    whole = max(1, round(gold))
    return round(whole, 2 - len(str(whole))) * GP


def damage_at(level: int, written: str) -> str:
    if not written:
        return ""
    severity, kind = written.split()
    dice = WEIGHT[severity] * ceil(level / LEVELS_A_DIE)
    return f"{dice}d{6 if level > 1 else 4} {kind}"


def check_at(level: int, check: StockCheck) -> SceneCheck:
    return SceneCheck(
        dc=DCS[check.dc] + proficiency_bonus(level) - proficiency_bonus(1),
        skill=check.skill,
        saving_throw=check.save,
        one_rolls=check.who == "one",
        cost=check.cost,
        damage=damage_at(level, check.damage),
        half=check.half,
        condition=check.condition,
        resource=check.resource,
        success_resource=check.success_resource,
    )


def ware_at(level: int, name: str) -> str:
    return POTIONS[tier_of(level)] if name == POTIONS[0] else name


def goods_at(level: int, loot: StockLoot) -> list[Goods]:
    price = rounded(WAGES_IN_A_TREASURE * wage(level))
    return [
        *(Goods(ware_at(level, name), count) for name, count in loot.goods.items()),
        *([Goods(loot.treasure, price=price)] if loot.treasure else []),
        *(Goods(name, price=gold * GP) for name, gold in loot.curios.items()),
    ]


def scene_from(
    entry: Entry, line_up: LineUp, party: Party, luck: Random, legs: int | None = None
) -> Scene:
    """Given `legs`, its coin is a hoard that grows with them."""
    loot, level = entry.loot or StockLoot(), party.level
    share = 1 if legs is None else 2 * (legs + STOPS_BEYOND_THE_LEGS) / USUAL_STOPS
    gold = loot.coin and WAGES_IN[loot.coin] * wage(level) * share * luck.uniform(0.9, 1.1)
    return Scene(
        title=entry.title,
        prompt=entry.text,
        guide=entry.notes,
        foes=line_up.foes,
        check=check_at(level, entry.check) if entry.check else None,
        copper=rounded(gold) if gold else 0,
        loot=goods_at(level, loot),
    )
