"""The tools of SRD 5.1. Each is also a proficiency of the same name."""

from rules.goods import GP, SP
from rules.wares import Kind, Ware


def tool(name: str, price: int, *, weight: int = 1, first_free: bool = False) -> Ware:
    return Ware(name, Kind.TOOL, price, weight=weight, first_free=first_free)


TOOLS = (
    tool("Alchemist's supplies", 50 * GP),
    tool("Brewer's supplies", 20 * GP),
    tool("Calligrapher's supplies", 10 * GP),
    tool("Carpenter's tools", 8 * GP),
    tool("Cartographer's tools", 15 * GP),
    tool("Cobbler's tools", 5 * GP),
    tool("Cook's utensils", GP),
    tool("Glassblower's tools", 30 * GP),
    tool("Jeweller's tools", 25 * GP),
    tool("Leatherworker's tools", 5 * GP),
    tool("Mason's tools", 10 * GP),
    tool("Painter's supplies", 10 * GP),
    tool("Potter's tools", 10 * GP),
    tool("Smith's tools", 20 * GP),
    tool("Tinker's tools", 50 * GP),
    tool("Weaver's tools", GP),
    tool("Woodcarver's tools", GP),
    tool("Disguise kit", 25 * GP),
    tool("Forgery kit", 15 * GP),
    tool("Herbalism kit", 5 * GP),
    tool("Navigator's tools", 25 * GP),
    tool("Poisoner's kit", 50 * GP),
    tool("Thieves' tools", 25 * GP, first_free=True),
    # Games fit in a pocket, so they weigh as trinkets.
    tool("Dice set", SP, weight=0),
    tool("Playing card set", 5 * SP, weight=0),
    tool("Bagpipes", 30 * GP),
    tool("Drum", 6 * GP),
    tool("Dulcimer", 25 * GP),
    tool("Flute", 2 * GP),
    tool("Horn", 3 * GP),
    tool("Lute", 35 * GP),
    tool("Lyre", 30 * GP),
    tool("Pan flute", 12 * GP),
    tool("Shawm", 2 * GP),
    tool("Viol", 30 * GP),
)
