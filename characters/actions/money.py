from rest_framework import serializers

from campaigns.engine.access import Who
from campaigns.engine.action import Action
from campaigns.fields import Money, Name, RowId
from characters.actions.items import refuse_theft
from characters.models import Character, Entry, Home
from characters.serializers import CharacterSerializer
from characters.services import inventory, ledger
from rules.dice import Dice
from rules.money import format_money
from rules.recap import DeedKind
from rules.refusal import Refusal


class MoneyAction(Action):
    reply = CharacterSerializer

    copper = Money()

    def validate_copper(self, copper: int) -> int:
        if not copper:
            raise serializers.ValidationError("Name a sum above nothing.")
        return copper


class GiveMoney(MoneyAction):
    """Give money to a character or to the party purse, or take it from the dead."""

    route = "POST characters/{character}/give-money"
    who = Who.ANYONE

    to = RowId(
        Character.known_to, required=False, allow_null=True, help_text="Null: the party purse."
    )

    def perform(
        self, dice: Dice, character: Character, copper: int, to: Character | None = None
    ) -> str:
        refuse_theft(self.member, character, to)
        if to == character:
            raise Refusal(f"{character} has that already.")
        receiver = to or Home.of(self.campaign)
        self.refuse_unless_overridden(*inventory.apart(character, to, str(receiver)))
        ledger.transfer(character, receiver, copper)
        if character.dead and to:
            return f"{to} takes {format_money(copper)} from {character}."
        return f"{character} gives {format_money(copper)} to {receiver}."


class DrawMoney(MoneyAction):
    """Take money from the party purse, at home."""

    route = "POST characters/{character}/draw-money"

    def perform(self, dice: Dice, character: Character, copper: int) -> str:
        character.refuse_if_dead()
        home = Home.of(self.campaign)
        self.refuse_unless_overridden(*inventory.apart(character, None, str(home)))
        ledger.transfer(home, character, copper)
        return f"{character} draws {format_money(copper)} from the party purse."


class GainMoney(MoneyAction):
    """Add money that was found or earned in play."""

    route = "POST characters/{character}/gain-money"

    memo = Name(required=False, allow_blank=True)

    def perform(self, dice: Dice, character: Character, copper: int, memo: str = "") -> str:
        ledger.book(character, Entry.LOOT, memo or "Found", copper)
        character.remember(DeedKind.FOUND, format_money(copper))
        return f"{character} gains {format_money(copper)}{memo and f' ({memo})'}."


class SpendMoney(MoneyAction):
    """Spend money on something that is not in the shop."""

    route = "POST characters/{character}/spend-money"

    memo = Name(required=False, allow_blank=True)

    def perform(self, dice: Dice, character: Character, copper: int, memo: str = "") -> str:
        ledger.book(character, Entry.PURCHASE, memo or "Spent", -copper)
        return f"{character} spends {format_money(copper)}{memo and f' ({memo})'}."


class RepayDebt(MoneyAction):
    """Repay a debt: the sum given, or else as much as the purse can."""

    route = "POST characters/{character}/repay-debt"

    copper = Money(required=False)

    def perform(self, dice: Dice, character: Character, copper: int = 0) -> str:
        repaid = min(character.debt, copper or character.copper)
        if not repaid:
            raise Refusal(f"{character} has {'no money' if character.debt else 'no debt'}.")
        ledger.book(character, Entry.REPAYMENT, "Repayment", -repaid, -repaid)
        return (
            f"{character} repays {format_money(repaid)}, and owes {format_money(character.debt)}."
        )
