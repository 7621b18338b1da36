"""A campaign's catalogue: the usual one, under whatever its DM has added or changed."""

from campaigns import limits
from campaigns.models import Campaign
from characters.models import CatalogueEntry
from rules.catalogue import CATALOGUE, catalogue_key
from rules.refusal import BadInput
from rules.wares import Kind, Ware
from rules.words import match_key

MOST_ENTRIES = 1000


class Catalogue:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.entries = {entry.ware.key: entry for entry in campaign.catalogue_entries.all()}
        self.wares = CATALOGUE | {key: entry.ware for key, entry in self.entries.items()}

    def find(self, name: str) -> Ware | None:
        return self.wares.get(match_key(name)) or self.wares.get(catalogue_key(name))

    def require(self, name: str) -> Ware:
        if ware := self.find(name):
            return ware
        raise BadInput(f"The catalogue has no “{name}”. A DM can add it.")

    def goods(self) -> list[Ware]:
        """Return what a character can hold."""
        return [ware for ware in self.wares.values() if ware.kind is not Kind.CARRIER]

    def carriers(self) -> list[Ware]:
        return [ware for ware in self.wares.values() if ware.kind is Kind.CARRIER]

    def store(self, ware: Ware) -> CatalogueEntry:
        if ware.key not in self.entries:
            rows = self.campaign.catalogue_entries
            limits.refuse_past(MOST_ENTRIES, rows, "additions and changes to the catalogue")
            self.entries[ware.key] = CatalogueEntry(campaign=self.campaign)
        entry = self.entries[ware.key]
        entry.ware = self.wares[ware.key] = ware
        entry.change(traits=ware.as_traits())
        return entry
