from characters.models.character import Character
from characters.models.home import CatalogueEntry, Entry, Home, LedgerLine
from characters.models.item import Carrier, Item
from characters.models.power import Power
from characters.models.project import Project
from characters.models.trackers import Effect, Tracker
from characters.models.tries import Period, Try

__all__ = [
    "Carrier",
    "CatalogueEntry",
    "Character",
    "Effect",
    "Entry",
    "Home",
    "Item",
    "LedgerLine",
    "Period",
    "Power",
    "Project",
    "Tracker",
    "Try",
]
