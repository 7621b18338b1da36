"""The catalogue's tables. Prices are in copper, and weights in points of Capacity."""

from rules.money import COINS

SP = COINS["sp"]
GP = COINS["gp"]
