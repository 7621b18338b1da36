"""A file's slots, feature uses and charges, as trackers beside those that its classes bring."""

from dataclasses import asdict
from typing import Any

from campaigns.limits import LARGEST_COUNT, MOST_OF_ANYTHING_ELSE
from characters.importers.notes import naming
from characters.importers.sheet import ReadSheet, ReadSlots
from rules.features import PACT, class_trackers, feature_named, slots_feature
from rules.trackers import Refresh
from rules.words import match_key, ordinal

Values = dict[str, Any]


def trackers_of(sheet: ReadSheet, edition: str) -> tuple[list[Values], list[str]]:
    """Return their fields, and warnings. A maximum that is not the class's own is kept as set."""
    due = class_trackers(sheet.classes, sheet.scores, edition)
    rows: dict[str, Values] = {
        key: asdict(each) | {"value": each.maximum, "follows": True} for key, each in due.items()
    }
    same_edition = sheet.edition in ("", edition)
    unknown = [name for each in sheet.slots if (name := add_slots(rows, each))]
    for read in sheet.trackers:
        if row := rows.get(feature_named(read.name)):
            set_uses(row, read.maximum if same_edition else None, read.spent)
        elif read.maximum:
            row = {"name": read.name, "refresh": read.refresh, "refresh_by": read.refresh_by}
            set_uses(rows.setdefault(f"own {match_key(read.name)}", row), read.maximum, read.spent)
        elif read.maximum is None:
            unknown.append(read.name)
    every = list(rows.values())
    kept, surplus = every[:MOST_OF_ANYTHING_ELSE], every[MOST_OF_ANYTHING_ELSE:]
    return kept, [
        *naming("Not tracked, as the file does not say how many uses there are", unknown),
        *naming("Not tracked, as the sheet has no more room", [row["name"] for row in surplus]),
    ]


def add_slots(rows: dict[str, Values], read: ReadSlots) -> str:
    """Return their name, if they can be given no maximum."""
    key = slots_feature(read.level) if read.level else PACT
    name = f"{ordinal(read.level)}-level slots" if read.level else "Pact slots"
    if read.maximum == 0:
        rows.pop(key, None)
        return ""
    if key not in rows and not read.maximum:
        return name if read.left or read.spent else ""
    refresh = Refresh.LONG_REST if read.level else Refresh.SHORT_REST
    own = {"name": name, "feature": key, "slot_level": read.level, "pact": not read.level}
    row = rows.setdefault(key, own | {"refresh": refresh})
    maximum = read.maximum or row["maximum"]
    set_uses(row, maximum, (read.spent or 0) if read.left is None else maximum - read.left)
    return ""


def set_uses(row: Values, maximum: int | None, spent: int) -> None:
    if maximum and maximum != row.get("maximum"):
        row |= {"maximum": min(maximum, LARGEST_COUNT), "follows": False}
    row["value"] = max(0, row["maximum"] - max(0, spent))
