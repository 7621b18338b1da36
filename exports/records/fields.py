"""How one part of a campaign file names another, and its times and generated text."""

from collections import Counter
from collections.abc import Container
from typing import Any
from uuid import UUID, uuid4, uuid5

from rest_framework import serializers

from campaigns.fields import Name
from characters.records.base import insist
from characters.records.spools import IdsOnDisk

LONGEST_SENTENCES = 2_000_000  # release 1.0 never cut a summary short


class Naming:
    """Names rows `job-1`, `job-2`… as they are met, so no id leaves and no gap tells a secret."""

    def __init__(self, **mentioned: Container[object]) -> None:
        """Of a kind that is given, only those rows are named twice, and need to be remembered."""
        self.mentioned = mentioned
        self.keys: dict[tuple[str, str], str] = {}
        self.counts: Counter[str] = Counter()

    def key_of(self, kind: str, row_id: UUID | str) -> str:
        if known := self.keys.get((kind, str(row_id))):
            return known
        self.counts[kind] += 1
        key = f"{kind}-{self.counts[kind]}"
        if kind not in self.mentioned or row_id in self.mentioned[kind]:
            self.keys[kind, str(row_id)] = key
        return key


class Minting:
    """Gives each key a new id, so that nothing in a file can name a row that already exists."""

    def __init__(self) -> None:
        self.salt = uuid4()
        self.defined = IdsOnDisk()
        self.wanted: dict[UUID, str] = {}

    def id_of(self, kind: str, key: str) -> UUID:
        return uuid5(self.salt, f"{kind} {key}")

    def refuse_dangling(self) -> None:
        for row_id, named in self.wanted.items():
            insist(row_id in self.defined, f"The file names the {named}, but does not hold it.")


class Mention(Name):
    """The key of something that may since have been deleted, as the log and the ledger hold."""

    def __init__(self, kind: str, **options: Any) -> None:
        self.kind = kind
        super().__init__(**options)

    def to_representation(self, value: Any) -> str:
        naming: Naming = self.context["naming"]
        return naming.key_of(self.kind, value)

    def run_validation(self, *data: Any) -> UUID | None:
        key = super().run_validation(*data)
        return self.identify(key, self.context["minting"]) if key else None

    def identify(self, key: str, minting: Minting) -> UUID:
        return minting.id_of(self.kind, key)


class Reference(Mention):
    """The key of something that the file must hold."""

    def identify(self, key: str, minting: Minting) -> UUID:
        row_id = super().identify(key, minting)
        minting.wanted[row_id] = f"{self.kind} “{key}”"
        return row_id


class Key(Mention):
    """A thing's own key."""

    def __init__(self, kind: str) -> None:
        super().__init__(kind, source="id")

    def identify(self, key: str, minting: Minting) -> UUID:
        row_id = super().identify(key, minting)
        insist(row_id not in minting.defined, f"Another {self.kind} has the key “{key}”.")
        minting.defined.add(row_id)
        return row_id


class Sentences(serializers.CharField):
    """Text that Legwork wrote, kept to the letter. One event can speak of every character."""

    def __init__(self, **options: Any) -> None:
        super().__init__(
            max_length=LONGEST_SENTENCES, allow_blank=True, trim_whitespace=False, **options
        )
