"""The table in docs/house-rules.md says what the code does."""

from dataclasses import asdict
from pathlib import Path
from typing import get_args, get_type_hints

import pytest

from rules.house import PERCENT_RANGES, PRESETS, HouseRules

MANUAL = Path(__file__).parents[2] / "docs" / "house-rules.md"


def column(heading):
    lines = MANUAL.read_text(encoding="utf-8").splitlines()
    headings, *rows = (
        [cell.strip(" `") for cell in line.strip("|").split("|")]
        for line in lines
        if line.startswith(("| Key ", "| `"))
    )
    return [(row[0], row[headings.index(heading)]) for row in rows]


def written(value):
    return ("on" if value else "off") if isinstance(value, bool) else str(value)


def values_of(key, kind):
    if key in PERCENT_RANGES:
        return " to ".join(map(str, PERCENT_RANGES[key]))
    return ", ".join(map(written, get_args(kind) or (True, False)))


def test_every_house_rule_is_listed_once_with_its_values():
    kinds = get_type_hints(HouseRules)
    assert column("Values") == [(key, values_of(key, kind)) for key, kind in kinds.items()]


@pytest.mark.parametrize("preset", PRESETS)
def test_each_presets_column_holds_its_settings(preset):
    settings = asdict(PRESETS[preset]).items()
    assert column(preset.capitalize()) == [(key, written(value)) for key, value in settings]
