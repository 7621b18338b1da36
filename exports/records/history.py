"""The ledger and the log in a campaign file."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain
from typing import Any
from uuid import UUID

from rest_framework.fields import BooleanField, SlugField

from campaigns.fields import Choice, Moment, Name, Number
from characters.models import Entry
from characters.records.base import Copper, Many, Record, insist
from characters.services.ledger import PARTY_PURSE
from exports.records.fields import Key, Mention, Sentences
from exports.records.jobs import MOST_WHO_WENT, Named
from rules.dice import MOST_SIDES
from rules.formulas.arithmetic import LARGEST_TOTAL
from rules.money import MOST_COPPER
from rules.recap import DeedKind

Values = dict[str, Any]
COLUMNS = ("copper", "debt")
LONGEST_ACTION = 50
MOST_LINES = 1_000_000
MOST_ROLLS = 100_000  # the end of a fight can roll every item at the table


class LedgerRecord(Record):
    needs = ("at", "holder", "kind")

    at = Moment()
    character = Mention("character", source="character_id", allow_null=True)
    holder = Name()
    job = Mention("job", source="job_id", allow_null=True)
    kind = Choice(Entry)
    memo = Sentences()
    copper = Copper(-MOST_COPPER)
    debt = Copper(-MOST_COPPER)


def corrections(
    ledger: Iterable[Values], characters: Iterable[Values], home: Values
) -> list[Values]:
    """Return the lines that a ledger lacks to sum to every purse and debt, if changed by hand."""
    sums: Counter[tuple[UUID | None, str]] = Counter()
    for line in ledger:
        for column in COLUMNS:
            sums[line.get("character_id"), column] += line.get(column, 0)
    added = []
    for purse in chain(characters, [home | {"id": None, "name": PARTY_PURSE}]):
        gaps = {column: purse.get(column, 0) - sums[purse["id"], column] for column in COLUMNS}
        widest = max(map(abs, gaps.values()))
        insist(widest <= MOST_COPPER, f"The ledger is too far from the purse of “{purse['name']}”.")
        if widest:
            holder = {"character_id": purse["id"], "holder": purse["name"]}
            added.append(holder | gaps | {"kind": Entry.BY_HAND, "memo": "From a file"})
    return added


class RollRecord(Record):
    needs = ("sides", "face")

    sides = Number(1, MOST_SIDES)
    face = Number(1, MOST_SIDES)
    reason = Sentences()
    typed = BooleanField()
    secret = BooleanField()

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        insist(attrs["face"] <= attrs["sides"], "The face is higher than the die has sides.")
        return {"reason": "", "typed": False, "secret": False} | attrs


class DeedRecord(Record):
    needs = ("kind", "what")

    kind = Choice(DeedKind)
    what = Sentences()


class EventRecord(Record):
    needs = ("at", "actor", "action", "summary")

    key = Key("event")
    at = Moment()
    actor = Name(source="actor_name", allow_blank=True)
    by_dm = BooleanField()
    via = Name(source="via_name", allow_blank=True)
    action = SlugField(max_length=LONGEST_ACTION)
    job = Mention("job", source="job_id", allow_null=True)
    characters = Many(Named(), MOST_WHO_WENT)
    summary = Sentences()
    detail = Sentences()
    secret = Sentences()
    dm_only = BooleanField()
    rolls = Many(RollRecord(), MOST_ROLLS)
    total = Number(-LARGEST_TOTAL, LARGEST_TOTAL, allow_null=True)
    success = BooleanField(allow_null=True)
    notable = BooleanField()
    deeds = Many(DeedRecord(), MOST_ROLLS, allow_null=True)
    by_hand = BooleanField()
    overridden = BooleanField()
    undone_by = Name(allow_blank=True)
    undoes = Mention("event", allow_null=True)

    def to_representation(self, instance: Any) -> dict[str, Any]:
        """The log is most of a file, so what is blank is left out."""
        # A notable event with no list of deeds is retold in its own sentence.
        unless_null = ("total", "success", *(["deeds"] if instance["notable"] else []))
        return {
            name: value
            for name, value in super().to_representation(instance).items()
            if value or name in self.needs or (name in unless_null and value is not None)
        }

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if target := attrs.get("undoes"):
            earlier = target in self.context["minting"].defined and target != attrs.get("id")
            insist(earlier, "It undoes an event that does not come before it.")
        names = {each["id"]: each["name"] for each in attrs.get("characters", ())}
        return attrs | {"characters": names}
