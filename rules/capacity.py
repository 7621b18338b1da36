"""Capacity: what a load weighs, and whether it fits."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.money import fewest_coins
from rules.resources import ResourceDie
from rules.wares import Group, Kind, Ware

COINS_TO_A_POINT = 1000
STRAIN_FROM = 5
STRAIN_BASE_DC = 10


@dataclass(frozen=True)
class Burden:
    """An item as it weighs: `amount` is its boxes (or its die's weight), or else its pieces."""

    ware: Ware
    amount: int
    in_boxes: bool = False
    worn: bool = False


@dataclass(frozen=True)
class Load:
    boxes: int
    gear: int
    coin: int
    capacity: int
    packed: int
    room: int

    @property
    def total(self) -> int:
        return self.boxes + self.gear + self.coin

    @property
    def excess(self) -> int:
        return max(0, self.total - self.capacity)

    @property
    def strain_dc(self) -> int | None:
        """Return the DC of the Strength check to move, where there is one."""
        return STRAIN_BASE_DC + self.excess if self.excess >= STRAIN_FROM else None

    @property
    def loose(self) -> int:
        """Return how much is neither worn, in hand nor in a container."""
        return max(0, self.packed - self.room)


def die_weight(die: ResourceDie) -> int:
    return max(0, die.rank - ResourceDie.LAST_USE.rank)


def weigh(burdens: Sequence[Burden], copper: int, capacity: int) -> Load:
    pieces = [burden for burden in burdens if burden.amount and not burden.in_boxes]
    boxes = sum(burden.amount for burden in burdens if burden.in_boxes)
    gems = sum(piece.amount for piece in pieces if piece.ware.kind is Kind.GEM)
    coin = (sum(fewest_coins(copper).values()) + gems) // COINS_TO_A_POINT
    gear = gear_weight(pieces)
    packed = boxes + coin + gear - gear_weight([piece for piece in pieces if piece.worn])
    return Load(boxes, gear, coin, capacity, packed, container_room(burdens))


def gear_weight(pieces: Sequence[Burden]) -> int:
    free = {piece.ware.key: piece.ware.weight for piece in pieces if piece.ware.first_free}
    return sum(piece.ware.weight * piece.amount for piece in pieces) - sum(free.values())


def container_room(burdens: Sequence[Burden]) -> int:
    containers = [burden for burden in burdens if burden.ware.kind is Kind.CONTAINER]
    room = sum(each.ware.holds * each.amount for each in containers)
    quivers = sum(each.ware.holds * each.amount for each in containers if each.ware.ammunition_only)
    ammunition = sum(
        each.amount for each in burdens if each.in_boxes and each.ware.group is Group.AMMUNITION
    )
    return room - max(0, quivers - ammunition)
