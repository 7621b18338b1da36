"""Hit points, Hit Dice and what a rest gives back."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rules.dice import Dice
from rules.house import Edition, HouseRules
from rules.refusal import Refusal
from rules.words import counted

HIT_DIE_SIZES = (4, 6, 8, 10, 12, 20)
DEFAULT_HIT_DIE = 8
MOST_HP = 9999


@dataclass(frozen=True)
class HitDicePool:
    sides: int
    total: int
    left: int


def take_damage(hp: int, temp_hp: int, damage: int) -> tuple[int, int]:
    """Return the HP and temporary HP that are left."""
    absorbed = min(temp_hp, damage)
    return max(0, hp - (damage - absorbed)), temp_hp - absorbed


def heal(hp: int, hp_max: int, healing: int) -> int:
    return min(hp_max, hp + max(0, healing))


def hit_dice(number: int) -> str:
    return counted(number, "Hit Die", "Hit Dice")


def largest_first(pools: Sequence[HitDicePool]) -> list[HitDicePool]:
    return sorted(pools, key=lambda pool: -pool.sides)


def spend_hit_dice(
    pools: Sequence[HitDicePool],
    count: int,
    sides: int | None,
    con: int,
    dice: Dice,
    edition: Edition = "2014",
) -> tuple[list[HitDicePool], int]:
    """Spend dice of one size, or the largest first. Return the pools and the healing."""
    left = sum(pool.left for pool in pools if sides in (None, pool.sides))
    if count > left:
        size = f" of size d{sides}" if sides else ""
        raise Refusal(f"That takes {hit_dice(count)}{size}, and the sheet has {left or 'none'}.")
    after, healing, least = [], 0, 1 if edition == "2024" else 0
    for pool in largest_first(pools):
        spent = min(count, pool.left) if sides in (None, pool.sides) else 0
        healing += sum(max(least, dice.roll(pool.sides, "a Hit Die") + con) for _ in range(spent))
        after.append(replace(pool, left=pool.left - spent))
        count -= spent
    return after, healing


def regain_hit_dice(pools: Sequence[HitDicePool], house: HouseRules) -> list[HitDicePool]:
    total = sum(pool.total for pool in pools)
    due = total if house.hit_dice_regained == "all" else max(1, total // 2)
    after = []
    for pool in largest_first(pools):
        regained = min(due, pool.total - pool.left)
        after.append(replace(pool, left=pool.left + regained))
        due -= regained
    return after


def add_hit_die(pools: Sequence[HitDicePool], sides: int) -> list[HitDicePool]:
    pool = next((pool for pool in pools if pool.sides == sides), HitDicePool(sides, 0, 0))
    others = [other for other in pools if other is not pool]
    return largest_first([*others, HitDicePool(sides, pool.total + 1, pool.left + 1)])


def single_pool(pools: Sequence[HitDicePool], sides: int, level: int) -> list[HitDicePool]:
    """Return one die of one size a level, with as many spent as before."""
    spent = sum(pool.total - pool.left for pool in pools)
    return [HitDicePool(sides, level, max(0, level - spent))]


def main_pool(pools: Sequence[HitDicePool]) -> HitDicePool:
    return max(pools, key=lambda pool: (pool.total, pool.sides))


def fit_to_level(pools: Sequence[HitDicePool], level: int) -> list[HitDicePool]:
    """Grow or shrink the main pool until there is one die a level."""
    main = main_pool(pools)
    others = [pool for pool in pools if pool is not main]
    share = level - sum(pool.total for pool in others)
    if share < 1:
        return single_pool(pools, main.sides, level)
    return largest_first([*others, *single_pool([main], main.sides, share)])


def average_face(sides: int) -> int:
    return sides // 2 + 1


def hp_for_a_level(face: int, con: int) -> int:
    return max(1, face + con)


def usual_hp(level: int, sides: int, con: int) -> int:
    """Return the whole die at first level, and the rounded-up average after it."""
    return hp_for_a_level(sides, con) + (level - 1) * hp_for_a_level(average_face(sides), con)
