"""The armour of SRD 5.1, and the shield."""

from functools import partial

from rules.goods import GP
from rules.wares import Armour, Kind, Ware

light = partial(Ware, kind=Kind.ARMOUR, armour=Armour.LIGHT, weight=1)
medium = partial(Ware, kind=Kind.ARMOUR, armour=Armour.MEDIUM, weight=3)
heavy = partial(Ware, kind=Kind.ARMOUR, armour=Armour.HEAVY, noisy=True)

ARMOUR = (
    light("Padded armour", price=5 * GP, ac=11, noisy=True),
    light("Leather armour", price=10 * GP, ac=11),
    light("Studded leather armour", price=45 * GP, ac=12),
    medium("Hide armour", price=10 * GP, ac=12),
    medium("Chain shirt", price=50 * GP, ac=13),
    medium("Scale mail", price=50 * GP, ac=14, noisy=True),
    medium("Breastplate", price=400 * GP, ac=14),
    medium("Half plate armour", price=750 * GP, ac=15, noisy=True),
    heavy("Ring mail", price=30 * GP, ac=14, weight=4),
    heavy("Chain mail", price=75 * GP, ac=16, weight=4),
    heavy("Splint armour", price=200 * GP, ac=17, weight=5),
    heavy("Plate armour", price=1500 * GP, ac=18, weight=5),
    Ware("Shield", Kind.SHIELD, price=10 * GP, ac=2, weight=3),
)
