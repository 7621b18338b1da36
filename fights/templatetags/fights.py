"""What a sheet and the dashboard show of fights. They ask through these, and need know no more."""

from functools import cached_property
from typing import Any, NamedTuple

from django import template
from django.db.models import Q
from django.utils.safestring import SafeString

from campaigns.models import Fight, Member
from campaigns.models.fight import ORDER_SCOPE, TURN_SCOPE
from campaigns.templatetags.icons import badge
from characters.models import Character, Item, Period, Power
from characters.services import checks, damage, using
from characters.templatetags.drawings import emblem
from characters.templatetags.item_rows import ItemRow, item_rows, mark
from characters.templatetags.powers import power_figures
from fights.models import Ask, Combatant
from fights.services import asks, reacting
from fights.services.conditions import distance_matters, held_by
from fights.services.order import Order
from fights.services.striking import ammunition_for
from rules.dying import Life
from rules.powers import PowerKind
from rules.turns import Side, State
from rules.wares import Group
from rules.words import dotted, listed, signed

register = template.Library()
register.filter("check", asks.check_for)
register.filter("open_hits", reacting.open_hits)
BADGES = {Side.FOE: ("skull", "red"), Side.ALLY: ("paw", "blue"), Side.LINE: ("hazard", "grey")}


class Seen(NamedTuple):
    """A combatant as any player may know it."""

    id: str
    name: str
    initiative: int | None
    state: str
    dealt: int
    takes_turns: bool
    is_a_target: bool


def seen(order: Order, each: Combatant) -> Seen:
    held = held_by(order, each) if each.is_monster else []
    labels = dict.fromkeys(e.condition.label if e.condition else e.name for e in held)
    state = dotted(*labels, each.state)
    is_a_target = each.side is Side.FOE and each.state is not State.DOWN
    return Seen(
        str(each.id), str(each), each.initiative, state, each.damage, each.takes_turns, is_a_target
    )


def badge_of(combatant: Combatant) -> SafeString:
    if combatant.character:
        return emblem(combatant.character)
    if combatant.hidden:
        return badge("hidden", "unrevealed")
    return badge(*BADGES.get(combatant.side, BADGES[Side.LINE]))


class AttackRow(NamedTuple):
    id: str
    kind: str  # "item", "power", "cantrip" or "spell"
    name: str
    mark: SafeString
    figures: str
    warning: str = ""
    improvised: bool = False

    @property
    def icon(self) -> str:
        return "sword" if self.kind == "item" else "spell"


class Turn:
    """One character's view of a fight with turns. It holds nothing that a player may not see."""

    def __init__(self, fight: Fight, character: Character, sheet: Any) -> None:
        self.fight, self.character, self.sheet = fight, character, sheet

    @cached_property
    def order(self) -> Order:
        return Order(self.fight)

    @cached_property
    def place(self) -> Combatant | None:
        return self.order.place_of(self.character)

    @cached_property
    def everyone(self) -> list[Seen]:
        return [seen(self.order, each) for each in self.order.in_sight]

    @cached_property
    def targets(self) -> list[Seen]:
        return [each for each in self.everyone if each.is_a_target]

    def distance_matters(self) -> bool:
        foes = (e for e in self.order.combatants if e.side is Side.FOE and e.takes_turns)
        return distance_matters(self.order, foes)

    def has_foes(self) -> bool:
        return any(each.side is Side.FOE and not each.hidden for each in self.order.combatants)

    @property
    def present_id(self) -> str:
        return str(self.fight.turn_id or "")

    @property
    def is_theirs(self) -> bool:
        return self.place is not None and self.place.id == self.fight.turn_id

    @property
    def must_roll(self) -> bool:
        return not self.character.dead and (self.place is None or self.place.initiative is None)

    def first_up(self) -> Seen | None:
        return next((each for each in self.everyone if each.takes_turns), None)

    def next_up(self) -> Combatant | None:
        this_round, every_round = self.order.following()
        return next(iter([*this_round, *every_round]), None)

    @cached_property
    def hits(self) -> list[reacting.Hit]:
        return reacting.open_hits(self.place) if self.place and not self.character.dead else []

    @cached_property
    def owed(self) -> reacting.Hit | None:
        owed = reacting.owed_by(self.place) if self.place else None
        return owed if owed and owed["target"] in (e.id for e in self.everyone) else None

    def follows(self) -> str:
        """Others' turns only move a mark in the order, which the page does by itself."""
        subjects = [ORDER_SCOPE, str(self.character.id)]
        if self.hits:
            subjects.append(TURN_SCOPE)  # which may put them out of reach
        if self.place:
            subjects += [f"{TURN_SCOPE}:{way}:{self.place.id}" for way in ("from", "to")]
        return " ".join(subjects)

    def owes_a_death_save(self) -> bool:
        """The log tells: they have made none since their turn began."""
        if self.character.life is not Life.DYING:
            return False
        events = self.character.campaign.events.filter(job_id=self.fight.job_id, undone_by="")
        theirs = Q(action="death-save", characters__has_key=str(self.character.id))
        latest = (
            events.filter(theirs | Q(action="next-turn")).values_list("action", flat=True).last()
        )
        return bool(latest != "death-save")

    def dice_due(self) -> str:
        due = (e for e in self.sheet.items if using.is_due(e) and using.period_of(e) is Period.TURN)
        return listed(f"{each} {each.state}" for each in due)

    def attacks(self) -> list[AttackRow]:
        weapons = [each for each in self.sheet.items if each.ware.damage and each.amount]
        return [*map(self.weapon_row, weapons), *map(power_row, self.sheet.attacks())]

    def weapon_row(self, weapon: Item) -> AttackRow:
        shot = ammunition_for(weapon, self.sheet.items)
        worn = shot or weapon
        to_hit = signed(checks.attack_bonus(self.character, weapon))
        return AttackRow(
            id=str(weapon.id),
            kind="item",
            name=weapon.name,
            mark=mark(worn),
            figures=dotted(
                to_hit,
                damage.of_weapon(self.character, weapon),
                "used" if using.is_due(worn) or worn.marked else "",
            ),
            warning=f"no {shot} left" if shot and not shot.amount else "",
            improvised=weapon.improvised,
        )

    def has_two_hands(self) -> bool:
        return any(each.ware.versatile_damage and each.amount for each in self.sheet.items)

    @cached_property
    def resources(self) -> dict[str, list[ItemRow]]:
        """Divide the sheet's resources into what a fight calls for, and the rest."""
        items = [each for each in self.sheet.items if each.runs_out]
        rows: dict[str, list[ItemRow]] = {"at_hand": [], "packed": []}
        for item, row in zip(items, item_rows(self.character, items), strict=True):
            if not (item.improvised and item.ware.damage and item.amount):
                rows["at_hand" if is_at_hand(item) else "packed"].append(row)
        return rows


def is_at_hand(item: Item) -> bool:
    is_a_potion = bool(item.ware.heals) or item.ware.group is Group.POTIONS
    return bool(item.amount and (is_a_potion or item.improvised)) or item.recoverable


def power_row(power: Power) -> AttackRow:
    kind = "power" if power.kind is PowerKind.ATTACK else "cantrip" if power.grows else "spell"
    return AttackRow(str(power.id), kind, power.name, SafeString(), power_figures(power))


@register.filter
def turn_of(sheet: Any) -> Turn | None:
    """The sheet keeps it, so that its parts load the order once."""
    if sheet.turn is None and sheet.fight:
        sheet.turn = Turn(sheet.fight, sheet.character, sheet)
    turn: Turn | None = sheet.turn
    return turn


@register.filter
def rolls_owed(character: Character) -> list[Ask]:
    return asks.owed_by([character])


@register.simple_tag
def turn_takers(member: Member) -> dict[str, str]:
    """Return, by id, those until whose turn an effect may last."""
    order = Order.of(member.party)
    return {str(each.id): str(each) for each in order.in_sight} if order else {}
