"""A campaign's catalogue: the usual one, under whatever its DM has added or changed."""

from campaigns.limits import LONGEST_NAME
from campaigns.models import Campaign
from campaigns.models.journal import depends_on
from characters.models import CatalogueEntry
from characters.models.home import ware_fact
from rules.arms import split_bonus
from rules.catalogue import CATALOGUE, catalogue_key, is_alias
from rules.refusal import BadInput
from rules.wares import Kind, Ware
from rules.words import match_key


class Catalogue:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.entries = {entry.ware.key: entry for entry in campaign.catalogue_entries.all()}
        self.wares = CATALOGUE | {key: entry.ware for key, entry in self.entries.items()}

    def find(self, name: str) -> Ware | None:
        """An exact name wins over another spelling, and that over an alias."""
        return self.at(match_key(name)) or self.at(catalogue_key(name))

    def find_or_enchant(self, name: str) -> Ware | None:
        """Find "Longsword +1" too, which a sheet can hold and the shop does not sell."""
        if ware := self.find(name):
            return ware
        plain_name, bonus = split_bonus(name)
        plain = self.find(plain_name) if bonus else None
        if plain and plain.takes_a_bonus:
            return plain.variant(f"{plain.name} +{bonus}"[:LONGEST_NAME]).enchanted(bonus)
        return None

    def named(self, name: str) -> Ware | None:
        """Find a ware by its own name, however it is spelt, and never by an alias."""
        return self.at(match_key(name)) if is_alias(name) else self.find(name)

    def at(self, key: str) -> Ware | None:
        depends_on(self.campaign, ware_fact(key))
        return self.wares.get(key)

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
            self.entries[ware.key] = CatalogueEntry(campaign=self.campaign)
        entry = self.entries[ware.key]
        entry.ware = self.wares[ware.key] = ware
        entry.change(traits=ware.as_traits())
        return entry
