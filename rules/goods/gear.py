"""Counted gear, and the containers and carriers that take it along."""

from rules.goods import GP, SP
from rules.wares import Kind, Ware


def gear(name: str, price: int, weight: int) -> Ware:
    return Ware(name, price=price, weight=weight)


def first_free(name: str, price: int) -> Ware:
    return Ware(name, price=price, weight=1, first_free=True)


def container(name: str, price: int, holds: int, *, ammunition_only: bool = False) -> Ware:
    return Ware(name, Kind.CONTAINER, price, holds=holds, ammunition_only=ammunition_only)


GEAR = (
    gear("Abacus", 2 * GP, 1),
    gear("Bedroll", GP, 1),
    gear("Bell", GP, 0),
    gear("Blanket", 5 * SP, 1),
    gear("Block and tackle", GP, 1),
    gear("Book", 25 * GP, 1),
    gear("Bottle", 2 * GP, 0),
    gear("Bucket", 5, 1),
    gear("Bullseye lantern", 10 * GP, 1),
    gear("Chain", 5 * GP, 2),
    gear("Climber's kit", 25 * GP, 2),
    gear("Common clothes", 5 * SP, 0),
    first_free("Component pouch", 25 * GP),
    gear("Costume", 5 * GP, 0),
    gear("Crowbar", 2 * GP, 1),
    first_free("Druidic focus", GP),
    gear("Fine clothes", 15 * GP, 0),
    gear("Fishing tackle", GP, 1),
    gear("Flask", 2, 0),
    gear("Grappling hook", 2 * GP, 1),
    gear("Hammer", GP, 1),
    first_free("Holy symbol", 5 * GP),
    gear("Hooded lantern", 5 * GP, 1),
    gear("Hourglass", 25 * GP, 0),
    gear("Hunting trap", 5 * GP, 2),
    gear("Ink", 10 * GP, 0),
    gear("Ink pen", 2, 0),
    gear("Iron pot", 2 * GP, 1),
    gear("Jug", 2, 1),
    gear("Ladder", SP, 3),
    gear("Lamp", 5 * SP, 1),
    gear("Lock", 10 * GP, 0),
    gear("Magnifying glass", 100 * GP, 0),
    gear("Manacles", 2 * GP, 1),
    gear("Map case", GP, 0),
    gear("Merchant's scale", 5 * GP, 1),
    first_free("Mess kit", 2 * SP),
    gear("Miner's pick", 2 * GP, 2),
    gear("Paper", 2 * SP, 0),
    gear("Parchment", SP, 0),
    gear("Perfume", 5 * GP, 0),
    gear("Pitons", 5, 0),
    gear("Pole", 5, 2),
    gear("Portable ram", 4 * GP, 4),
    gear("Robes", GP, 0),
    gear("Sealing wax", 5 * SP, 0),
    gear("Shovel", 2 * GP, 2),
    gear("Signal whistle", 5, 0),
    gear("Signet ring", 5 * GP, 0),
    gear("Sledgehammer", 2 * GP, 2),
    # Twenty cost 4 cp, but a price is for one piece and is whole copper.
    gear("Sling bullets", 1, 0),
    gear("Soap", 2, 0),
    first_free("Spell focus", 10 * GP),
    first_free("Spellbook", 50 * GP),
    gear("Spyglass", 1000 * GP, 0),
    gear("Steel mirror", 5 * GP, 0),
    gear("Tent", 2 * GP, 2),
    first_free("Tinderbox", 5 * SP),
    gear("Traveller's clothes", 2 * GP, 0),
    gear("Vial", GP, 0),
    first_free("Waterskin", 2 * SP),
    gear("Whetstone", 1, 0),
)

# The SRD gives these potions a rarity and no price; each is within its rarity's range.
TREASURE = (
    Ware("Potion of greater healing", price=150 * GP, heals="4d4+4"),
    Ware("Potion of superior healing", price=1000 * GP, heals="8d4+8"),
    Ware("Potion of supreme healing", price=10_000 * GP, heals="10d4+20"),
    Ware("Gem", Kind.GEM, 10 * GP),
)

CONTAINERS = (
    container("Backpack", 2 * GP, 6),
    container("Large satchel", 15 * SP, 4),
    container("Sack", 1, 4),
    container("Quiver", GP, 3, ammunition_only=True),
    container("Small satchel", 8 * SP, 2),
    container("Bandolier", GP, 2),
    container("Belt pouch", 5 * SP, 1),
)

CARRIERS = (
    Ware("Hireling", Kind.CARRIER, holds=5, wage=2 * SP),
    Ware("Mule", Kind.CARRIER, 8 * GP, holds=14),
    Ware("Cart", Kind.CARRIER, 15 * GP, holds=40),
)
