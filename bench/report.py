"""Figures against their targets, as the rows of a Markdown table."""

from statistics import quantiles
from typing import NamedTuple

HEADING = "| Measure | Figure | Target | Holds |\n|---|---|---|---|"


class Row(NamedTuple):
    measure: str
    figure: str
    target: str = ""
    holds: bool | None = None

    def __str__(self) -> str:
        verdict = {True: "yes", False: "**no**", None: ""}[self.holds]
        return f"| {self.measure} | {self.figure} | {self.target} | {verdict} |"


def at_most(measure: str, figure: float, target: float | None, unit: str, detail: str = "") -> Row:
    told = f"{figure:.3g} {unit}{detail}"
    if target is None:
        return Row(measure, told)
    return Row(measure, told, f"at most {target} {unit}", figure <= target)


def percentile(samples: list[float], which: int) -> float:
    return quantiles(samples, n=100, method="inclusive")[which - 1]


def ms(seconds: float) -> str:
    return f"{seconds * 1000:,.1f} ms"
