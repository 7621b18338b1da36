"""What a character attacks with, a weapon or a power, and what using it wears or spends."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from characters.models import Character, Item, Power, Try
from characters.services import checks, damage, using
from characters.services.damage import Blow
from characters.services.resources import use_up
from rules import harm
from rules.arms import SHOOTS_FREELY, DamageType
from rules.checks import Check
from rules.dice import Dice
from rules.refusal import Refusal
from rules.wares import Kind
from rules.words import match_key


def ammunition_for(weapon: Item, items: Sequence[Item]) -> Item | None:
    """Return the row that a shot comes from. Darts and the like are their own."""
    if weapon.ware.kind is Kind.RESOURCE:
        return weapon
    key = match_key(weapon.ware.shoots)
    if not key or key == match_key(SHOOTS_FREELY):
        return None
    rows = [e for e in items if key in (match_key(e.name), e.ware.key, match_key(e.ware.base))]
    return max(rows, key=lambda each: (each.amount > 0, match_key(each.name) == key), default=None)


@dataclass(frozen=True)
class Means:
    attacker: Character
    row: Item | Power

    def __str__(self) -> str:
        return self.row.name

    @classmethod
    def weapon(cls, item: Item) -> "Means":
        if not item.ware.damage:
            raise Refusal(f"{item} deals no damage.")
        if not item.amount:
            raise Refusal(f"{item.living_holder()} has no {item} left.")
        return cls(item.living_holder(), item)

    @classmethod
    def power(cls, power: Power) -> "Means":
        power.character.refuse_if_dead()
        return cls(power.character, power)

    @property
    def improvised(self) -> Item | None:
        return self.row if isinstance(self.row, Item) and self.row.improvised else None

    @cached_property
    def ammunition(self) -> Item | None:
        if isinstance(self.row, Power):
            return None
        return ammunition_for(
            self.row, list(self.attacker.items.all()) if self.row.ware.shoots else []
        )

    @property
    def usual_type(self) -> DamageType | None:
        """Most of what comes to hand is something to club with."""
        return DamageType.BLUDGEONING if self.improvised else None

    @property
    def qualities(self) -> frozenset[str]:
        """A power is a spell, unless it is a monk's own fist."""
        if isinstance(self.row, Power):
            return harm.PLAIN_WEAPON if self.row.feature == "martial-arts" else harm.MAGIC
        ware = self.row.ware
        return harm.qualities_of(
            self.row.name, magical=max(ware.attack_bonus, ware.damage_bonus) > 0
        )

    def to_hit(self) -> Check:
        if isinstance(self.row, Power):
            return checks.power_roll(self.row)
        return checks.attack_roll(self.attacker, self.row)

    def blows(self, extras: Sequence[Power], *, two_handed: bool = False) -> list[Blow]:
        if isinstance(self.row, Power):
            own = damage.of_power(self.row)
        else:
            own = damage.of_weapon(self.attacker, self.row, two_handed=two_handed)
        return [*([own] if own else []), *damage.of_extras(self.attacker, extras)]

    def out_of_ammunition(self, *, is_in_flight: bool = False) -> list[str]:
        """A die that Use emptied still covers its turn, and a last counted arrow its own hit."""
        shot = self.ammunition
        if shot is None or shot.amount or (using.was_rolled(shot) and (shot.die or is_in_flight)):
            return []
        return [f"{self.attacker} has no {shot} left for {self}."]

    def shoot(self, dice: Dice) -> str:
        """What is counted goes a piece at a time. A die or boxes wait to be rolled."""
        shot = self.ammunition
        if shot and shot.quantity:
            shot.note_try(Try.ROLLED_THIS_TURN)
            return use_up(shot, dice)
        self.note_shot()
        return ""

    def note_shot(self) -> None:
        if shot := self.ammunition:
            using.put_off(shot)
