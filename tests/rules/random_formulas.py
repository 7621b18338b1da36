"""Random rolls, each with a second and simpler way of working out its total."""

import operator
from dataclasses import dataclass
from random import Random

from rules.dice import Dice
from rules.formulas import parse_formula
from rules.refusal import BadInput

COMPARISONS = {
    "": operator.eq,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
LABELS = ["Fire", "sneaking past", "Khopesh", "dégâts", "rêve", "half-orc", "隠密", "Ann’s axe"]
SCRAPS = [
    *("d6", "d20", "2d4", "4d6", "d1", "d2", "99d2", "d00", "d%", "d1000", "0", "1", "2", "999999"),
    *("k", "kh", "kl", "d", "dl", "dh", "pl", "r", "ro", "rr", "x", "!", "<", ">", "=", "≤"),
    *"+-*/×÷−()[]#,:.'@%²½٣Ｄİßé🔥\u200b\u0301\u00a0\n",
    *("adv", "dis", "with", "no", "advantage", "/r", "fire", "Cold", "[a]", "(b)", "<b>", "half"),
    *" " * 14,
]
WORD_SCRAPS = [
    *"adkrx_%-*/,:.()#]!é×   ",
    "kh",
    "dl",
    "at",
    "with",
    "adv",
    "dis",
    "no",
    "Fire",
    " - ",
]


class LoadedDice(Dice):
    """Favours the lowest and highest faces, which are those that reroll, explode and overflow."""

    def __init__(self, seed):
        super().__init__()
        self.random, self.thrown = Random(seed), []
        self.weights = self.random.choice([(1, 1, 4), (1, 1, 4), (1, 0, 0), (0, 1, 0), (1, 1, 0)])

    def roll(self, sides, reason, *, secret=False):
        [face] = self.random.choices([1, sides, self.random.randint(1, sides)], self.weights)
        self.thrown.append((sides, face))
        return face


@dataclass
class Handful:
    count: int
    sides: int
    rerolled: set
    once: bool
    explodes: bool
    kept: slice  # of the scores, from the lowest up


class RandomRoll:
    """`text` is what a person might type. `python` is the same sum, with a {} for each handful."""

    def __init__(self, random):
        self.random, self.handfuls = random, []
        self.text, self.python = self.sum(depth=0)
        self.text = random.choice(["", "", "/r ", "/roll "]) + self.text
        self.text = "".join(random.choice([each, each.upper()]) for each in self.text)
        self.label = random.choice(["", random.choice(LABELS)])
        self.text += f" {self.label}"

    def spaced(self, *parts):
        return "".join(f"{self.random.choice(['', '', ' ', '  '])}{part}" for part in parts)

    def sum(self, depth):
        text, python = self.operand(depth)
        for _ in range(self.random.randint(0, 3 - depth)):
            sign = self.random.choice("++--*×x/")
            more_text, more_python = self.operand(depth)
            if sign == "x" and more_text.lstrip().startswith(("-", "d")):
                sign = "*"  # `d6x-1` and `d6xd1` explode
            text += self.spaced(sign, more_text)
            python += {"×": "*", "x": "*", "/": "//"}.get(sign, sign) + more_python
        return text, python

    def operand(self, depth):
        minus, kind = self.random.choice(["", "", "", "", "-"]), self.random.random()
        if kind < 0.2 and depth < 3:
            text, python = self.sum(depth + 1)
            return self.spaced(minus, "(", text, ")"), f"{minus}({python})"
        if kind < 0.55:
            number = self.random.choice([0, 1, 2, 2, 3, 7, 10, 1000])
            return self.spaced(minus, number), f"{minus}{number}"
        return self.spaced(minus, self.handful()), minus + "{}"

    def handful(self):
        choice = self.random.choice
        count, sides = choice([1, 1, 2, 3, 4, 30]), choice([2, 4, 6, 20, 100])
        handful, marks = Handful(count, sides, set(), True, False, slice(None)), []
        if choice([True, False, False]):
            letters, sign = choice(["r", "ro", "rr"]), choice(list(COMPARISONS))
            number = {"<": 2, ">": sides - 1, ">=": sides}.get(
                sign, self.random.randint(1, sides - 1)
            )
            handful.rerolled = {n for n in range(1, sides + 1) if COMPARISONS[sign](n, number)}
            handful.once = letters != "rr"
            marks.append(self.spaced(letters, sign, number))
        if count > 1 and choice([True, False]):
            n = self.random.randint(1, count - 1)
            ends = {"k": slice(-n, None), "kh": slice(-n, None), "kl": slice(n), "dh": slice(-n)}
            letters = choice([*ends, "dl", "pl"])
            handful.kept = ends.get(letters, slice(n, None))
            marks.append(self.spaced(letters, n))
        if choice([True, False, False]):
            handful.explodes = True
            marks.append(self.spaced(choice("!x") if marks else "!"))
        self.random.shuffle(marks)
        self.handfuls.append(handful)
        size = choice(["100", "00", "%"]) if sides == 100 else sides
        return self.spaced(choice(["", 1]) if count == 1 else count, "d", size, *marks)

    def total(self, dice):
        spare, scores = 100 - sum(each.count for each in self.handfuls), []
        for each in self.handfuls:
            faces = [dice.roll(each.sides, "") for _ in range(each.count)]
            for place in range(each.count):
                for _ in range(1 if each.once else 100):
                    if spare and faces[place] in each.rerolled:
                        faces[place], spare = dice.roll(each.sides, ""), spare - 1
            chains = [[face] for face in faces]
            for chain in chains:
                while spare and each.explodes and chain[-1] == each.sides:
                    chain.append(dice.roll(each.sides, ""))
                    spare -= 1
            scores.append(sum(sorted(map(sum, chains))[each.kept]))
        return eval(self.python.format(*scores))


def scraps(random):
    start = random.choice(["", "d20", "d20", "4d6", "(d6", "2d6+3 "])
    return start + "".join(random.choices(SCRAPS, k=random.randint(0, 7)))


def odd_label(random):
    """A label may be typed in one place and printed in another, or without its marks."""
    words = "".join(random.choices(WORD_SCRAPS, k=random.randint(1, 5)))
    return random.choice(["d20 # {}", "d20+0[{}]", "d20+0 {}", "3 {}+d20", "(d20 {})*2"]).format(
        words
    )


def mistyped(random):
    text = RandomRoll(random).text
    place = random.randrange(len(text))
    return text[:place] + random.choice(["", *SCRAPS]) + text[place + random.randint(0, 2) :]


def check_against_the_simple_way(seed):
    """Return whether the roll was taken."""
    roll = RandomRoll(Random(seed))
    try:
        formula = parse_formula(roll.text)
    except BadInput as refusal:
        limits = ("divide by zero", "at most", "largest total", "too much in it")
        if not any(limit in str(refusal) for limit in limits):
            raise
        return False
    ours, theirs = LoadedDice(seed), LoadedDice(seed)
    assert formula.roll(ours, "luck") == roll.total(theirs), roll.text
    assert (ours.thrown, formula.label) == (theirs.thrown, roll.label), roll.text
    return check_any_text(roll.text, seed)


def check_any_text(text, seed):
    """Return whether the text was taken."""
    try:
        formula = parse_formula(text)
    except BadInput:
        return False
    assert parse_formula(str(formula)) == formula, text
    assert parse_formula(str(formula.unlabelled())).label == "", text
    dice = LoadedDice(seed)
    total, (least, most) = formula.roll(dice, "luck"), formula.bounds()
    assert -(10**8) <= least <= total <= most <= 10**8, text
    assert len(dice.thrown) <= 100, text
    assert formula.unlabelled().roll(Dice(dice.thrown), "luck") == total, text
    assert abs(formula.with_dice_times(4).doubled().plus(9).roll(dice, "luck")) <= 10**8, text
    assert len(formula.reading(100)) < 4000, text
    return True
