"""Reading dice, and the letters that follow them: `4d6dl1`, `2d6ro<3`, `3d6!`."""

import re
from dataclasses import replace

from rules.dice import MOST_SIDES
from rules.formulas.cursor import Cursor
from rules.formulas.labels import LETTERS
from rules.formulas.pools import Pool, Reroll
from rules.refusal import BadInput
from rules.words import counted

DICE = r"(?P<count>\d*) ?d ?(?P<sides>\d+|%)"
# Letters are notation only if a word does not go on from them: `2d6 kh`, but `2d6 khopesh`.
ENDS = rf"(?={LETTERS}{{0,2}}(?:[×÷≤≥]|(?![a-z\x80-\U0010ffff])))"
KEEP = rf"(?P<letters>k[hl]?|[dp][hl]){ENDS}(?: ?(?P<number>\d+))?"
SHORT_DROP = r"(?P<letters>d) ?(?P<number>\d+)"
REROLL = r"(?P<letters>r[ro]?) ?(?P<comparison>[<>] ?=|[<>=≤≥]|) ?(?P<number>\d+)"
OPERAND = r"(?:[\d(]|d ?[\d%])"
EXPLODE = rf"!|x(?! ?{OPERAND}){ENDS}"
COMPARISONS = {"=": "", "≤": "<=", "≥": ">=", "< =": "<=", "> =": ">="}


def read_pool(cursor: Cursor, dice: re.Match[str]) -> Pool:
    count = int(dice["count"] or 1)
    sides = 100 if dice["sides"] in ("%", "00") else int(dice["sides"])
    if not 1 <= sides <= MOST_SIDES:
        raise BadInput(f"A die has 1 to {MOST_SIDES:,} sides.")
    if count == 0:
        raise BadInput("Roll at least one die.")
    pool, has_chosen = Pool(1, count, sides, keep=count), False
    while True:
        if found := cursor.take(KEEP) or take_short_drop(cursor):
            if has_chosen:
                raise BadInput("Keep or drop only once for the same dice.")
            pool, has_chosen = with_keep(pool, found["letters"], int(found["number"] or 1)), True
        elif found := cursor.take(REROLL):
            pool = with_reroll(pool, found)
        elif cursor.take(EXPLODE):
            pool = exploding(pool)
        elif cursor.sees(r"xd\d"):
            raise cursor.not_a_roll("write * to multiply by a die, or ! to explode and then drop")
        else:
            return pool


def take_short_drop(cursor: Cursor) -> re.Match[str] | None:
    """After a space, `d4` is more likely a die that has lost its plus. Nobody owns a d1."""
    found = cursor.sees(SHORT_DROP)
    if found and found[0].startswith(" ") and int(found["number"]) != 1:
        die = f"d{found['number']}"
        raise cursor.not_a_roll(f"write +{die} to add a die, or dl{found['number']} to drop some")
    return cursor.take(SHORT_DROP)


def with_keep(pool: Pool, letters: str, number: int) -> Pool:
    if letters.startswith("k"):
        verb, keep, highest = "keep", number, letters != "kl"
    else:
        verb, keep, highest = "drop", pool.count - number, not letters.endswith("h")
    if number == 0 or not 1 <= keep <= pool.count:
        raise BadInput(f"You cannot {verb} {number} of {counted(pool.count, 'die', 'dice')}.")
    return replace(pool, keep=keep, highest=highest or keep == pool.count)


def with_reroll(pool: Pool, found: re.Match[str]) -> Pool:
    if pool.reroll:
        raise BadInput("Give one reroll for the same dice. For 1s and 2s, write r<3.")
    comparison = COMPARISONS.get(found["comparison"], found["comparison"])
    reroll = Reroll(comparison, int(found["number"]), once=found["letters"] != "rr")
    faces = reroll.faces(pool.sides)
    if not faces:
        raise BadInput(f"No face of a d{pool.sides} would be rerolled by {reroll}.")
    if len(faces) == pool.sides and not reroll.once:
        raise BadInput(f"Every face of a d{pool.sides} would be rerolled by {reroll}, for ever.")
    return replace(pool, reroll=reroll)


def exploding(pool: Pool) -> Pool:
    if pool.explodes:
        raise BadInput("Write ! only once for the same dice.")
    if pool.sides == 1:
        raise BadInput("A d1 would explode for ever.")
    return replace(pool, explodes=True)
