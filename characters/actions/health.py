from rest_framework import serializers

from campaigns.engine.access import Who
from campaigns.engine.action import Action, PartyAction, Reach
from campaigns.engine.lateness import Span
from campaigns.fields import Choice, Number
from campaigns.serializers import CampaignSerializer
from characters.fields import HitDie
from characters.models import Character, Period
from characters.serializers import CharacterSerializer
from characters.services import chores, health, rests
from rules.abilities import Ability
from rules.advancement import HIGHEST_LEVEL
from rules.dice import Dice
from rules.health import MOST_HP, hit_dice, spend_hit_dice
from rules.words import sentences


class Damage(Action):
    """Take damage, from temporary HP first."""

    route = "POST characters/{character}/damage"
    reply = CharacterSerializer
    span = Span.JOB

    amount = Number(1, MOST_HP)
    critical = serializers.BooleanField(
        default=False, help_text="For someone who is down, it is two failed death saves."
    )

    def perform(self, dice: Dice, character: Character, amount: int, critical: bool) -> str:
        said = health.damage(character, amount, critical=critical)
        self.event.notable = not character.hp
        return said


class Heal(Action):
    """Regain HP, up to the maximum."""

    route = "POST characters/{character}/heal"
    reply = CharacterSerializer

    amount = Number(1, MOST_HP)

    def perform(self, dice: Dice, character: Character, amount: int) -> str:
        return health.heal(character, amount)


class GainTempHp(Action):
    """Gain temporary HP. They never add up: the larger number is kept, unless you `replace` it."""

    route = "POST characters/{character}/gain-temp-hp"
    reply = CharacterSerializer
    span = Span.LEG

    amount = Number(1, MOST_HP)
    timed = serializers.BooleanField(default=False, help_text="They outlast the leg.")
    replace = serializers.BooleanField(default=False)

    def perform(self, dice: Dice, character: Character, amount: int, **choices: bool) -> str:
        return health.grant_temp_hp(character, amount, **choices)


def no_rest(character: Character, length: str) -> list[str]:
    """With the job cycle, the only rests are the interlude and the homecoming."""
    if character.house.job_cycle and not character.on_job:
        return ["Time at home gives no further rest. To get more, sit a job out."]
    if character.house.job_cycle and length == "long":
        return ["No long rest can be taken on a job."]
    if character.house.job_cycle:
        return ["A job’s only short rest is the interlude."]
    return ["Nobody can rest in a fight."] if character.in_fight else []


class SpendHitDice(Action):
    """Spend Hit Dice in a short rest: those of one size, or else the largest first."""

    route = "POST characters/{character}/spend-hit-dice"
    reply = CharacterSerializer

    count = Number(1, HIGHEST_LEVEL, default=1)
    sides = HitDie(required=False)

    def perform(
        self, dice: Dice, character: Character, count: int, sides: int | None = None
    ) -> str:
        character.refuse_if_dead()
        if character.rest_dice_spent is None:
            self.refuse_unless_overridden(*no_rest(character, "short"))
        else:
            character.rest_dice_spent += count
        con, edition = character.modifier(Ability.CON), self.house.edition
        character.pools, healing = spend_hit_dice(character.pools, count, sides, con, dice, edition)
        return f"{hit_dice(count)} spent. {health.heal(character, healing)}"


class RestAction(Action):
    length = Choice(["short", "long"])

    def rest(self, party: list[Character], length: str) -> list[str]:
        for character in party:
            character.refuse_if_dead()
            self.refuse_unless_overridden(*no_rest(character, length))
        if length == "long":
            chores.end_tries_on_items(party, Period.REST)
        take = rests.long_rest if length == "long" else rests.short_rest
        with chores.for_a_crowd(party):
            return [line for character in party for line in take(character)]


class Rest(RestAction):
    """Take a short or a long rest, at a table that plays without the job cycle."""

    route = "POST characters/{character}/rest"
    reply = CharacterSerializer

    def perform(self, dice: Dice, character: Character, length: str) -> str:
        return sentences(f"{character} takes a {length} rest.", *self.rest([character], length))


class RestParty(RestAction, PartyAction):
    """Give everyone present a short or a long rest."""

    route = "POST rest"
    reply = CampaignSerializer
    who = Who.DM
    reach = Reach.TABLE
    notable = True

    def perform(self, dice: Dice, length: str) -> str:
        said = self.rest(chores.present(self.party), length)
        return sentences(f"The party takes a {length} rest.", *said)
