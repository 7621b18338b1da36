from typing import Any

from rest_framework import serializers

from campaigns import limits
from campaigns.action import Action
from campaigns.fields import Money, Name, Number, Several
from characters import checks, inventory, ledger
from characters.catalogue import Catalogue
from characters.fields import HIGHEST_DC, Amounts, D20Action, ProficiencyName, situated
from characters.models import Character, Entry
from characters.serializers import CharacterSerializer
from jobs.actions.planning import JobAction
from jobs.models import Finding, Job, Prize
from jobs.serializers import PrizeSerializer
from rules.dice import MOST_DICE, Dice
from rules.legs import Phase
from rules.money import MOST_COPPER
from rules.refusal import Refusal
from rules.scavenging import check_label, skill_named
from rules.words import counted, listed, match_key


class CheckName(ProficiencyName):
    """A skill, or else a tool."""

    def to_internal_value(self, data: Any) -> str:
        name = super().to_internal_value(data)
        skill = skill_named(name)
        return skill.value if skill else name


def refuse_if_off(action: Action) -> None:
    if not action.house.scavenging:
        raise Refusal("This table plays without scavenging.")


class OpenChecks(JobAction):
    """Say which skills and tools have something to find."""

    route = "POST jobs/{job}/open-checks"

    open = Several(CheckName(), default=list)
    close = Several(CheckName(), default=list)

    def perform(self, dice: Dice, job: Job, open: list[str], close: list[str]) -> str:
        refuse_if_off(self)
        self.concerns(job)
        by_key = {match_key(name): name for name in (*job.open_checks, *open)}
        kept = [name for key, name in by_key.items() if key not in map(match_key, close)]
        if len(kept) > limits.LONGEST_LIST:
            raise Refusal(f"The limit is {limits.LONGEST_LIST} open checks.")
        job.change(open_checks=kept)
        return f"Worth scavenging with: {listed(map(check_label, kept)) or 'nothing'}."


class AddPrize(JobAction):
    """Set a secret DC on a check, and what the first success wins. The check must also be open."""

    route = "POST jobs/{job}/prizes"
    reply = PrizeSerializer
    creates = True

    check = CheckName()
    dc = Number(1, HIGHEST_DC)
    item = Name(required=False, allow_blank=True)
    quantity = Number(1, required=False)
    copper = Money(required=False)

    def perform(self, dice: Dice, job: Job, check: str, **values: Any) -> str:
        refuse_if_off(self)
        self.concerns(job, secretly=True)
        limits.refuse_past(limits.MOST_OF_ANYTHING_ELSE, job.prizes, "prizes on a job")
        self.subject = prize = job.prizes.create(attempt=check, **values)
        if prize.item and (ware := Catalogue(self.campaign).find(prize.item)):
            inventory.empty_item(self.campaign, ware, None)  # refuses what cannot be carried
        return f"{check_label(check)} has DC {prize.dc}, for {prize.goods or 'no set prize'}."


class DeletePrize(JobAction):
    """Take a DC and its prize away."""

    route = "DELETE prizes/{prize}"
    reply = None

    def perform(self, dice: Dice, prize: Prize) -> str:
        self.concerns(prize.job, secretly=True)
        prize.delete()
        return f"{check_label(prize.attempt)} loses its DC of {prize.dc}."


class ScavengingAction(Action):
    reply = CharacterSerializer

    def spend(self, character: Character, actions: int) -> Job:
        refuse_if_off(self)
        character.refuse_if_dead()
        job = Job.under_way_in(self.campaign)
        if job is None or job.phase is not Phase.SCAVENGING or character.scavenging_spent is None:
            raise Refusal("Scavenging comes after the job site, for those who are there.")
        if character.in_fight:
            self.limit("Scavenging needs peace.")
        if actions > character.scavenging_actions:
            self.limit(f"{character} has {counted(character.scavenging_actions, 'action')} left.")
        character.change(scavenging_spent=character.scavenging_spent + actions)
        return job


class Scavenge(ScavengingAction, D20Action):
    """Spend scavenging actions on checks. One with nothing to find is refused, at no cost."""

    route = "POST characters/{character}/scavenge"

    checks = Amounts(help_text='How many of each skill or tool: `{"survival": 2}`.')

    def validate_checks(self, asked: dict[str, int]) -> dict[str, int]:
        if not 1 <= sum(asked.values()) <= MOST_DICE:
            raise serializers.ValidationError(f"Choose 1 to {MOST_DICE} checks.")
        return {name: count for name, count in asked.items() if count}

    def perform(
        self, dice: Dice, character: Character, checks: dict[str, int], **situation: Any
    ) -> str:
        job = self.spend(character, sum(checks.values()))
        plan = [(open_check(job, name), count) for name, count in checks.items()]
        room = limits.MOST_ITEMS - character.items.count()
        if room < sum(checks.values()):
            raise Refusal(f"The limit is {limits.MOST_ITEMS} items on a sheet. Make room first.")
        said = []
        for name, count in plan:
            findings = [self.search(job, character, name, dice, situation) for _ in range(count)]
            said.append(f"{check_label(name)} {', '.join(map(told, findings))}")
        return f"{character} scavenges: {'; '.join(said)}."

    def search(
        self, job: Job, character: Character, name: str, dice: Dice, situation: dict[str, Any]
    ) -> Finding:
        result = situated(checks.named_check(character, name), **situation).roll(dice)
        self.event.detail = result.check.reasons or self.event.detail
        finding = Finding(job=job, character_id=character.id, character_name=character.name)
        finding.attempt, finding.total = name, result.total
        prizes = [each for each in job.prizes.all() if match_key(each.attempt) == match_key(name)]
        met = [each for each in prizes if result.meets(each.dc)]
        finding.success = bool(met) if prizes else None
        taken = set(job.findings.values_list("prize_id", flat=True))
        goods = [each for each in met if each.goods]
        if goods:
            self.depends_on(job)  # who has a prize depends on who searched first
        if prize := next((each for each in goods if each.id not in taken), None):
            finding.prize_id, finding.found = prize.id, self.hand_over(prize, character)
            self.event.notable = True
        finding.save()
        return finding

    def hand_over(self, prize: Prize, character: Character) -> str:
        room = MOST_COPPER - character.copper  # the dice are rolled, so it is too late to refuse
        ledger.book(character, Entry.LOOT, "Scavenged", min(prize.copper, room))
        if prize.item:
            inventory.award(character, prize.item, prize.quantity, Catalogue(self.campaign))
        return prize.goods


def open_check(job: Job, typed: str) -> str:
    name = CheckName().run_validation(typed)
    for each in job.open_checks:
        if match_key(each) == match_key(name):
            return str(each)
    raise Refusal(f"There is nothing to find here with {check_label(name)}. That cost no action.")


def told(finding: Finding) -> str:
    if finding.found:
        return f"{finding.total} (finds {finding.found})"
    if finding.success is None:
        return str(finding.total)
    return f"{finding.total} ({'a success' if finding.success else 'nothing'})"


class ScavengeRitual(ScavengingAction):
    """Spend one scavenging action on a spell or ritual that the place makes possible."""

    route = "POST characters/{character}/scavenge-ritual"

    name = Name()

    def perform(self, dice: Dice, character: Character, name: str) -> str:
        job = self.spend(character, 1)
        job.findings.create(character_id=character.id, character_name=character.name, attempt=name)
        return f"{character} spends a scavenging action on {name}."
