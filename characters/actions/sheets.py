from typing import Any

from django.core.exceptions import PermissionDenied
from django.urls import reverse
from rest_framework import serializers

from campaigns.engine.action import Action, Reach
from campaigns.fields import Choice, Money, Name, Notes, Number, RowId, Several, notes_as_they_were
from campaigns.limits import LONGEST_LIST
from campaigns.models import Member
from campaigns.models.journal import depends_on
from characters.fields import (
    MOST_BONUS,
    AcFormula,
    Class,
    DeathTally,
    HitDice,
    HitDie,
    ProficiencyName,
    Scores,
    Skills,
    StandingBonus,
    checked_classes,
    list_of,
    sheet_number,
)
from characters.models import Character, Entry, Home
from characters.serializers import CharacterSerializer
from characters.services import effects, ledger, receiving, sheets
from characters.services.classes import follow_again, on_offer, take_up
from rules.abilities import Ability
from rules.advancement import HIGHEST_LEVEL
from rules.classes import ClassLevel
from rules.dice import Dice
from rules.emblems import Colour, Emblem
from rules.health import HIT_DIE_SIZES, HitDicePool
from rules.kits import KITS
from rules.refusal import Refusal
from rules.words import sentences


class SheetAction(Action):
    """The values of a sheet that can be set by hand."""

    reply = CharacterSerializer

    name = Name()
    owner = RowId(Member.visible_to, required=False, allow_null=True, help_text="For a DM to set.")
    class_name = Name(required=False, allow_blank=True)
    background = Name(required=False, allow_blank=True)
    emblem = Choice(Emblem, required=False, allow_null=True, help_text="Null: their class’s.")
    colour = Choice(Colour, required=False, allow_null=True, help_text="Null: their class’s.")
    classes = list_of(Class(), HIGHEST_LEVEL, help_text="They set the level, slots and features.")
    level = sheet_number("level", required=False)
    xp = sheet_number("xp", required=False)
    scores = Scores(required=False)
    skills = Skills(required=False)
    saves = Several(Choice(Ability), required=False)
    tools = Several(ProficiencyName(), required=False)
    weapons = Several(ProficiencyName(), required=False, help_text="`simple`, `martial`, or names.")
    forager = serializers.BooleanField(required=False)
    unarmoured_ac = sheet_number(
        "unarmoured_ac", required=False, allow_null=True, help_text="Null: 10 + DEX."
    )
    ac_bonus = sheet_number("ac_bonus", required=False)
    ac_formulas = list_of(AcFormula(), LONGEST_LIST)
    bonuses = list_of(StandingBonus(), LONGEST_LIST)
    hp = sheet_number("hp", required=False)
    hp_max = sheet_number("hp_max", required=False)
    hit_die = HitDie(required=False)
    hit_dice = list_of(HitDice(), len(HIT_DIE_SIZES))
    copper = Money(required=False)
    notes = Notes()

    def validate_classes(self, taken: list[ClassLevel]) -> list[ClassLevel]:
        return checked_classes(taken)

    def validate_hit_dice(self, pools: list[HitDicePool]) -> list[HitDicePool]:
        pools = [pool for pool in pools if pool.total]
        if len({pool.sides for pool in pools}) < len(pools):
            raise serializers.ValidationError("Give one pool for each size of die.")
        if not 1 <= sum(pool.total for pool in pools) <= HIGHEST_LEVEL:
            raise serializers.ValidationError(f"There is one a level: 1 to {HIGHEST_LEVEL} in all.")
        return pools

    def validate_owner(self, owner: Member | None) -> Member | None:
        if not (self.member.is_dm or owner == self.member):
            raise PermissionDenied("Only a DM can hand a character over.")
        return owner


class CreateCharacter(SheetAction):
    """Make a character. A name is enough; a starter kit fills in a sheet of any level."""

    route = "POST characters"
    creates = True

    kit = Choice(KITS, required=False)

    def perform(self, dice: Dice, kit: str = "", **values: Any) -> str:
        values.setdefault("owner", None if self.member.is_dm else self.member)
        self.subject = character = sheets.new_character(self.campaign, values, KITS.get(kit))
        return f"{character} joins the roster."

    @classmethod
    def next_page(cls, member: Member, subject: Any) -> str | None:
        return subject.get_absolute_url() if subject else None


class EditCharacter(SheetAction):
    """Set values on a sheet by hand. Send only those that change; scores and skills are merged."""

    route = "PATCH characters/{character}"
    by_hand = True

    notes_was = notes_as_they_were()
    temp_hp = sheet_number("temp_hp")
    temp_hp_timed = serializers.BooleanField(help_text="They outlast the leg.")
    exhaustion = sheet_number("exhaustion")
    death_saves = DeathTally()
    debt = Money()
    job_credit = Number()
    retrieval_spent = Number(0, MOST_BONUS)
    crafting_spent = Number(0, MOST_BONUS)
    days_hungry = Number()
    days_on_iron = Number()
    eats_iron_first = serializers.BooleanField()

    def perform(self, dice: Dice, character: Character, **changes: Any) -> str:
        self.refuse_stale_text(changes, "notes", character.notes)
        if "owner" in changes:
            depends_on(character)  # or the player who had them could still undo what they did
        name, level = character.name, character.level
        followed = sheets.set_by_hand(character, changes)
        if character.level != level:
            changes["level"] = character.level  # Hit Dice set it too
            if "hp_max" not in changes:
                followed.append(sheets.hp_reminder(character))
        return sentences(
            f"{name}’s sheet is changed: {sheets.describe_changes(changes)}.", *followed
        )


class FollowClasses(Action):
    """Give a sheet the slots and features of its classes, and make edited ones follow again.

    A sheet with no `classes` takes those in its `classes_on_offer`. What was spent stays spent.
    """

    route = "POST characters/{character}/follow-classes"
    reply = CharacterSerializer

    def perform(self, dice: Dice, character: Character) -> str:
        depends_on(character, "class_name", "level")
        if offered := on_offer(character):
            take_up(character, offered)
        if not character.class_levels:
            raise Refusal(f"Name {character}’s classes first.")
        gained = follow_again(character)
        return sentences(f"{character}’s slots and features follow {character.calling}.", *gained)


class DeleteCharacter(Action):
    """Delete a character. Their items go to the stash, and their coin and carriers to the party."""

    route = "DELETE characters/{character}"
    reach = Reach.TABLE

    def perform(self, dice: Dice, character: Character) -> str:
        goods = [item for item in character.items.all() if item.amount]
        receiving.stash_all(self.campaign, goods)
        for carrier in character.carriers.all():
            carrier.change(employer=None)
        left = (
            " What they had goes to the stash and the party purse."
            if goods or character.copper
            else ""
        )
        ledger.transfer(character, Home.of(self.campaign), character.copper)
        ledger.book(character, Entry.BY_HAND, "Written off", debt=-character.debt)
        effects.break_concentration(character)
        character.delete()
        return f"{character} leaves the roster.{left}"

    @classmethod
    def next_page(cls, member: Member, subject: Any) -> str | None:
        return reverse("roster", args=[member.campaign_id])
