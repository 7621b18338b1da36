"""What runs out: goods that are kept as a die, as boxes, or as either."""

from functools import partial

from rules.arms import DamageType
from rules.goods import GP, SP
from rules.wares import Group, Kind, Property, Ware

ALCHEMIST = "Alchemist's supplies"
CARPENTER = "Carpenter's tools"
COOK = "Cook's utensils"
HERBALIST = "Herbalism kit"
MASON = "Mason's tools"
POISONER = "Poisoner's kit"
SMITH = "Smith's tools"
WEAVER = "Weaver's tools"

die = partial(Ware, kind=Kind.RESOURCE, on_die=True)
ammunition = partial(die, group=Group.AMMUNITION)
food = partial(die, group=Group.RATIONS, tool=COOK)
precious = partial(die, precious=True)
potion = partial(precious, group=Group.POTIONS, tool=HERBALIST)


def boxes_only(name: str, price: int, tool: str = "", group: Group = Group.OTHER) -> Ware:
    return Ware(name, Kind.RESOURCE, price, box_price=price, tool=tool, group=group)


DARTS = ammunition(
    "Darts",
    damage_type=DamageType.PIERCING,
    price=5,
    tool=SMITH,
    damage="1d4",
    range="20/60",
    properties=(Property.FINESSE, Property.THROWN),
    ranged=True,
)
RATIONS = food("Rations", price=5 * SP, box_price=5 * SP, perishable=True)
IRON_RATIONS = food("Iron rations", price=5 * SP, box_price=2 * GP)

RESOURCES = (
    ammunition("Arrows", price=GP, box_price=GP, tool=CARPENTER, recoverable=True),
    ammunition("Bolts", price=GP, box_price=GP, tool=CARPENTER, recoverable=True),
    ammunition("Needles", price=GP, tool=SMITH),
    DARTS,
    die("Torches", price=1, box_price=SP, tool=CARPENTER, group=Group.TORCHES),
    die("Candles", price=1, tool=ALCHEMIST),
    die("Chalk", price=1, tool=MASON),
    die("Oil", price=SP, box_price=5 * SP, tool=ALCHEMIST),
    RATIONS,
    IRON_RATIONS,
    die("Rope", price=GP, box_price=GP, tool=WEAVER, recoverable=True),
    die("Caltrops", price=GP, tool=SMITH),
    die("Ball bearings", price=GP, tool=SMITH),
    die("Healer's kit", price=5 * GP, tool=HERBALIST, group=Group.MEDICINE),
    precious("Acid", price=25 * GP, tool=ALCHEMIST),
    die("Holy water", price=25 * GP, tool=ALCHEMIST),
    precious("Alchemist's fire", price=50 * GP, tool=ALCHEMIST),
    die("Antitoxin", price=50 * GP, tool=HERBALIST),
    potion("Potion of healing", price=50 * GP, heals="2d4+2"),
    precious("Basic poison", price=100 * GP, tool=POISONER),
    boxes_only("Bandages", GP, HERBALIST, Group.MEDICINE),
    boxes_only("Clothing", 5 * SP, WEAVER),
    boxes_only("Spikes", 5 * SP, SMITH),
    boxes_only("Spell components", 5 * GP),
)
