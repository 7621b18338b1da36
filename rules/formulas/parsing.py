"""Reading a whole roll. Whatever could go wrong with it is refused here, before a die is rolled."""

import re
import unicodedata
from dataclasses import replace

from rules.dice import MOST_DICE
from rules.formulas import labels
from rules.formulas.arithmetic import DIVIDED_BY, LARGEST_TOTAL, TIMES, Formula, Product
from rules.formulas.cursor import Cursor
from rules.formulas.pool_parsing import DICE, OPERAND, read_pool
from rules.refusal import BadInput

LONGEST_FORMULA = 200
LARGEST_BONUS = 999_999
DEEPEST_BRACKETS = 10
# These would reorder the total that follows a label.
DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}

# Words run until the arithmetic goes on. A hyphen is no minus: `level-3` must not take off 3.
MINUS = r"(?: |(?<=[^a-z]adv|[^a-z]dis)|(?<=advantage))-"
ARITHMETIC = rf"(?:[+*/×÷]|{MINUS})[ (+-]*(?:\d|d ?[\d%])"
WORDS = rf"(?![-+*/×÷ ]|x ?{OPERAND})(?:\([^()\[#]*\)|(?!{ARITHMETIC})[^()\[#])+"
# Hard against a number, a letter or two is a slip (`d2o`), unless it is an emoji or a CJK word.
WORDS_APART = r"(?<=[ \]])|[(,:]|[^\d ,:]{4}|adv|dis|[^\x00-\u25ff]"


def parse_formula(typed: str) -> Formula:
    if len(typed) > LONGEST_FORMULA:
        raise BadInput(f"A roll is at most {LONGEST_FORMULA} characters long.")
    if any(is_control(each) for each in typed):
        raise BadInput("A roll cannot hold control characters.")
    formula = Parser(typed).whole()
    if formula.dice_count > MOST_DICE:
        raise BadInput(f"A roll has at most {MOST_DICE} dice.")
    if max(map(abs, formula.bounds())) > LARGEST_TOTAL:
        raise BadInput(f"That roll could pass {LARGEST_TOTAL:,}, which is the largest total.")
    # A formula is stored as it prints, which may be longer, or have more brackets.
    printed = str(formula)
    if len(printed) > LONGEST_FORMULA:
        raise BadInput("That roll has too much in it. Split it in two.")
    if printed != typed:
        Parser(printed).whole()
    return formula


def is_control(character: str) -> bool:
    if unicodedata.category(character) in ("Cc", "Cs"):
        return not character.isspace()
    return unicodedata.bidirectional(character) in DIRECTION_CONTROLS


class Parser(Cursor):
    """A sum is made of products, a product of factors, and a factor may be a sum in brackets."""

    def __init__(self, typed: str) -> None:
        super().__init__(typed)
        self.captions: list[str] = []
        self.edges: set[str] = set()  # "adv" and "dis"

    def whole(self) -> Formula:
        self.take("/ ?r(?:oll)?")
        formula = self.sum(depth=0)
        if comment := self.take("#(.*)"):
            self.captions.append(self.marked_label(comment))
        if self.rest:
            raise self.unexpected()
        return replace(with_edges(formula, self.edges), caption=labels.joined(*self.captions))

    def sum(self, depth: int) -> Formula:
        if depth > DEEPEST_BRACKETS:
            raise BadInput(f"Brackets go at most {DEEPEST_BRACKETS} deep.")
        total = self.product(depth)
        while sign := self.take("([+-])"):
            part = self.product(depth) if sign[1] == "+" else self.product(depth).negated()
            total = Formula(total.terms + part.terms, total.bonus + part.bonus)
        refuse_large(total.bonus)
        return total

    def product(self, depth: int) -> Formula:
        first, steps = self.factor(depth), []
        while operator := self.take(rf"([/÷])|[*×]|x(?= ?{OPERAND})"):
            steps.append((DIVIDED_BY if operator[1] else TIMES, self.factor(depth)))
        if not steps:
            return first
        for factor in (first, *(factor for _, factor in steps)):
            refuse_large(factor.bonus)
        return Formula((Product(1, first, tuple(steps)),))

    def factor(self, depth: int) -> Formula:
        sign = self.take("([+-])")
        if dice := self.take(DICE):
            pool = read_pool(self, dice)
            factor = Formula((replace(pool, label=self.label()),))
        else:
            factor = self.number_or_brackets(depth)
            self.captions.append(self.label())
        return factor.negated() if sign and sign[1] == "-" else factor

    def number_or_brackets(self, depth: int) -> Formula:
        if number := self.take(r"\d+"):
            return Formula((), int(number[0]))
        if not self.take(r"\("):
            place = f"before “{self.rest}”" if self.rest else "at the end"
            raise self.not_a_roll(f"dice or a number should come {place}. Try d20+5 or 4d6kh3")
        inside = self.sum(depth + 1)
        if not self.take(r"\)"):
            raise self.unexpected()
        return inside

    def label(self) -> str:
        """Read the labels of one factor. Unmarked words that end the roll are its caption."""
        found = []
        while True:
            if marked := self.take(r"\[([^\]]*)\]"):
                found.append(self.marked_label(marked))
            elif words := self.take(f"({WORDS})"):
                label = self.unmarked_label(words)
                (self.captions if self.sees("#|$") else found).append(label)
            else:
                return labels.joined(*found)

    def marked_label(self, found: re.Match[str]) -> str:
        if edge := labels.ONLY_AN_EDGE.fullmatch(found[1].strip()):
            self.edges.add(edge["edge"][:3])
            return ""
        return self.as_typed(found, 1)

    def unmarked_label(self, found: re.Match[str]) -> str:
        words = self.as_typed(found)
        label, edges = labels.without_edges(words)
        self.edges |= edges
        if edges and not label:
            return ""
        label = re.sub(r"^[,:] ?(?=.)", "", label)
        label = re.sub(r"^\( ?([^()]*[^() ]) ?\)$", r"\1", label)
        doubt = labels.doubt_about(label)
        if not doubt and not re.compile(WORDS_APART).match(self.plain, found.start(1)):
            doubt = f"“{words}” is not understood there"
        if doubt:
            raise self.not_a_roll(f"{doubt}. If it is a label, put it in [square brackets]")
        return label

    def unexpected(self) -> BadInput:
        if not self.rest or self.sees(r"[\[#]|\([^)]*$"):
            return self.not_a_roll("a bracket is not closed")
        if self.sees(r"\)"):
            return self.not_a_roll("a bracket is closed that was never opened")
        return self.not_a_roll(f"“{self.rest}” is not understood there")


def refuse_large(number: int) -> None:
    if abs(number) > LARGEST_BONUS:
        raise BadInput(f"A roll adds, multiplies or divides by at most {LARGEST_BONUS:,}.")


def with_edges(formula: Formula, edges: set[str]) -> Formula:
    """Roll the first d20 twice. As in any check, advantage and disadvantage cancel out."""
    if not edges:
        return formula
    first = next((pool for pool in formula.pools if pool.sides == 20), None)
    if first is None or first.count > 1:
        raise BadInput("Advantage and disadvantage need a single d20, as in d20+5 adv.")
    if len(edges) > 1:
        return formula
    twice = replace(first, count=2, highest="adv" in edges)
    return formula.with_pools(lambda pool: (twice if pool is first else pool,))
