"""Dice as people type them: `2d4+2`, `4d6r1k3`, `(1d8+3)*2`, `d20+5 adv sneaking past`."""

from rules.formulas.arithmetic import Formula
from rules.formulas.parsing import parse_formula

__all__ = ["Formula", "parse_formula"]
