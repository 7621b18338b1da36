from collections import Counter
from typing import Any

from django.utils import timezone
from rest_framework import serializers

from campaigns import limits
from campaigns.engine.action import Action
from campaigns.fields import Money, Name, Number, Several
from campaigns.models.journal import depends_on
from characters.actions.d20 import D20Action, situated
from characters.fields import HIGHEST_DC, Amounts
from characters.models import Character, Entry
from characters.models.catalogue import Catalogue
from characters.serializers import CharacterSerializer
from characters.services import checks, ledger
from characters.services.loot import LootFields, award
from jobs.actions.planning import JobAction
from jobs.fields import CheckName
from jobs.models import Finding, Job, Prize, SecretNote
from jobs.models.job import check_fact
from jobs.serializers import PrizeSerializer
from jobs.services import finds, scavenging
from rules.dice import MOST_DICE, Dice
from rules.legs import Phase
from rules.money import MOST_COPPER
from rules.refusal import Refusal
from rules.scavenging import check_label
from rules.words import counted, match_key, sentences


def refuse_if_off(action: Action) -> None:
    if not action.house.scavenging:
        raise Refusal("This table plays without scavenging.")


class OpenChecks(JobAction):
    """Say which skills and tools have something to find. It is a secret until scavenging begins."""

    route = "POST jobs/{job}/open-checks"

    open = Several(CheckName(), default=list)
    close = Several(CheckName(), default=list, help_text="Until then, one with a prize stays open.")

    def perform(self, dice: Dice, job: Job, open: list[str], close: list[str]) -> str:
        refuse_if_off(self)
        self.concerns(job, secretly=not job.has_scavenged)
        scavenging.change_checks(job, open, close)
        kept = [] if job.has_scavenged else [e for e in close if scavenging.prizes_on(job, e)]
        why = [f"{check_label(name)} has a prize, so it stays open." for name in kept]
        return sentences(scavenging.told(job), *why)


class AddPrize(JobAction, LootFields):
    """Set a secret DC on a check, and what the first success wins. That opens the check."""

    route = "POST jobs/{job}/prizes"
    reply = PrizeSerializer
    creates = True

    check = CheckName()
    dc = Number(1, HIGHEST_DC)
    copper = Money(required=False)

    def perform(self, dice: Dice, job: Job, check: str, **values: Any) -> str:
        refuse_if_off(self)
        depends_on(job, check_fact(check))
        is_open = match_key(check) in map(match_key, scavenging.open_checks(job))
        is_news = job.has_scavenged and not is_open
        self.concerns(job, secretly=not is_news)
        if not is_open:
            scavenging.change_checks(job, opening=[check])
        self.subject = prize = job.prizes.create(attempt=check, **values)
        if prize.item:
            prize.loot.check(Catalogue(self.campaign))
        said = f"{check_label(check)} has DC {prize.dc}, for {prize.goods or 'no set prize'}."
        self.event.secret = said if is_news else ""
        return scavenging.told(job) if is_news else said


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
        job = Job.of(character.party)
        if job is None or job.phase is not Phase.SCAVENGING or character.scavenging_spent is None:
            raise Refusal("Scavenging comes after the job site, for those who are there.")
        if character.in_fight:
            self.refuse_unless_overridden("Scavenging needs peace.")
        if actions > character.scavenging_actions:
            self.refuse_unless_overridden(
                f"{character} has {counted(character.scavenging_actions, 'action')} left."
            )
        character.change(scavenging_spent=character.scavenging_spent + actions)
        return job


class Scavenge(ScavengingAction, D20Action):
    """Spend scavenging actions on checks. One with nothing to find is refused, at no cost."""

    route = "POST characters/{character}/scavenge"

    checks = Amounts(help_text='How many of each skill or tool: `{"survival": 2}`.')

    def validate_checks(self, asked: dict[str, int]) -> dict[str, int]:
        if not any(asked.values()):
            raise serializers.ValidationError("Put an action on at least one skill.")
        if sum(asked.values()) > MOST_DICE:
            raise serializers.ValidationError(f"Roll at most {MOST_DICE} at a time.")
        return {name: count for name, count in asked.items() if count}

    def perform(
        self, dice: Dice, character: Character, checks: dict[str, int], **situation: Any
    ) -> str:
        job = self.spend(character, sum(checks.values()))
        plan: Counter[str] = Counter()
        for name, count in checks.items():
            plan[open_check(job, name)] += count
        room = limits.MOST_ITEMS - character.items.count()
        if room < sum(checks.values()):
            raise Refusal(f"The limit is {limits.MOST_ITEMS} items on a sheet. Make room first.")
        said, spent = [], []
        for name, count in plan.items():
            findings = [self.search(job, character, name, dice, situation) for _ in range(count)]
            if not self.share_out(job, character, findings):
                spent.append(name)
            said.append(f"{check_label(name)} {', '.join(map(told, findings))}")
        if SecretNote.on(job).site:  # so it has finds to run out of, besides its prizes
            spent = finds.picked_clean(job, plan)
        return sentences(f"{character} scavenges: {'; '.join(said)}.", finds.close(job, spent))

    def search(
        self, job: Job, character: Character, name: str, dice: Dice, situation: dict[str, Any]
    ) -> Finding:
        result = situated(checks.named_check(character, name), **situation).roll(dice)
        self.event.detail = result.check.reasons or self.event.detail
        return Finding(
            job=job,
            character_id=character.id,
            character_name=character.name,
            attempt=name,
            total=result.total,
        )

    def share_out(self, job: Job, character: Character, findings: list[Finding]) -> bool:
        """The best check picks first. Say whether its skill's prizes, if any, are not all won."""
        prizes = scavenging.prizes_on(job, findings[0].attempt)
        left = scavenging.unwon(job, prizes)
        for finding in sorted(findings, key=lambda each: -(each.total or 0)):
            met = [each for each in prizes if (finding.total or 0) >= each.dc]
            finding.success = bool(met) if prizes else None
            finding.created = timezone.now()  # finds are drawn in this order too
            if prize := next((each for each in met if each.goods and each in left), None):
                left.remove(prize)
                finding.prize_id, finding.found = prize.id, self.hand_over(prize, character)
                self.event.notable = True
            finding.save()
        return bool(left or not prizes)

    def hand_over(self, prize: Prize, character: Character) -> str:
        room = MOST_COPPER - character.copper  # the dice are rolled, so it is too late to refuse
        ledger.book(character, Entry.LOOT, "Scavenged", min(prize.copper, room))
        if prize.item:
            award([character], prize.loot, Catalogue(self.campaign))
        return prize.goods


def open_check(job: Job, typed: str) -> str:
    name = CheckName().run_validation(typed)
    depends_on(job, check_fact(name))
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
