from typing import Any

from django.utils import timezone
from rest_framework import serializers

from campaigns.engine.action import Reach
from campaigns.fields import Choice, Money, Number, RowId, Several
from campaigns.limits import MOST_CHARACTERS
from campaigns.models.journal import depends_on, saved_together
from characters.models import Character, Period
from characters.services import cards, chores, projects, rests
from jobs.actions.planning import JobAction
from jobs.actions.road import refuse_unless_under_way
from jobs.fields import FindFields
from jobs.models import Job
from jobs.services import finds, homecoming, pacing, parties, presence, road, sequels, showing
from rules.advancement import MOST_XP
from rules.dice import Dice
from rules.home import Outcome, standing_after
from rules.legs import Phase
from rules.words import sentences

IF_COMPLETED = "Left out, only for a completed job."


class Finish(JobAction, FindFields):
    """End the job and come home, in one event. Each part can be left out."""

    route = "POST jobs/{job}/finish"
    reach = Reach.TABLE
    notable = True

    outcome = Choice(Outcome)
    party = Several(  # type: ignore[assignment]  # DRF takes a field off its class
        RowId(Character.known_to),
        MOST_CHARACTERS,
        required=False,
        help_text="Who counts as having gone. Left out, all who were ever in the party.",
    )
    pay = Money(required=False, allow_null=True, help_text="Left out, the job's. Never null.")
    xp = Number(0, MOST_XP, default=0, help_text="For each who went.")
    split_pay = serializers.BooleanField(required=False, help_text=IF_COMPLETED)
    credit = serializers.BooleanField(required=False, help_text=f"Towards a level. {IF_COMPLETED}")
    long_rest = serializers.BooleanField(default=True)
    refill_points = serializers.BooleanField(default=True)
    interest = serializers.BooleanField(default=True)
    wages = serializers.BooleanField(default=True)
    upkeep = serializers.BooleanField(default=True)
    give_finds = serializers.BooleanField(
        default=False, help_text="Those that wait, as `finds` says."
    )

    def validate_pay(self, pay: int | None) -> int:
        """A cleared box must not pass for the full sum."""
        if pay is None:
            raise serializers.ValidationError("Say what was paid, even if it is 0.")
        return pay

    def perform(self, dice: Dice, job: Job, outcome: Outcome, **parts: Any) -> str:
        refuse_unless_under_way(job)
        self.concerns(job)
        for each in parts.get("party", ()):
            if each.job_id != job.id:
                presence.refuse_if_away(each)
        everyone = list(
            homecoming.touched_by(job).prefetch_related("trackers", "effects", "projects")
        )
        living = [each for each in everyone if not each.dead]
        for each in everyone:
            depends_on(each, "job_id", "dead")
        travellers = list(job.travellers)
        earners = [each for each in parts.pop("party", travellers) if not each.dead]
        stayed = homecoming.sat_it_out(job, living, earners)
        before = {each: cards.figures(each) for each in living}
        asked = parts.get("finds", {})
        choices = finds.choices(job, asked, of_all=True) if parts["give_finds"] else {}
        said = finds.give(job, choices) if choices else []
        said += self.close(job, outcome, dice)
        went = list(dict.fromkeys([*travellers, *earners]))
        for character in went:
            homecoming.leave_the_road_behind(character)
            character.change(last_job_id=job.id)
        completed = outcome is Outcome.COMPLETED
        parts = {"split_pay": completed, "credit": completed, "pay": job.pay} | parts
        job.change(pay=parts["pay"], unpaid=not parts["split_pay"])
        said += homecoming.forget_flashback_items(self.campaign.at_home, everyone)
        said += self.settle_up(
            job, earners, earners if self.campaign.is_open else living, went, parts
        )
        ended = timezone.now().isoformat()  # tells this card from one that was undone
        with chores.for_a_crowd(living):
            said += self.recover(living, stayed, parts)
            said += homecoming.give_credit(earners, parts["xp"], job=parts["credit"])
        said += projects.advance(stayed)
        with saved_together():
            for each in (e for e in living if self.has_news(e, before[e], went)):
                cards.write(
                    each, before[each], job=job.title, outcome=outcome, at=ended, went=each in went
                )
        self.event.secret = sequels.reminder(job)
        return sentences(f"Home again: {job} is {outcome}.", *said)

    def has_news(self, character: Character, before: cards.Figures, went: list[Character]) -> bool:
        """At a club, another party's homecoming should not wipe a card for nothing."""
        return not self.campaign.is_open or character in went or cards.figures(character) != before

    def close(self, job: Job, outcome: Outcome, dice: Dice) -> list[str]:
        pacing.record(job)
        said = road.leave(job, dice)
        company = list(job.company)
        said += parties.come_home(job)
        for character in company:
            presence.send_home(character)
        job.change(phase=Phase.ENDED, outcome=outcome, ended=timezone.now())
        showing.retell(job)  # which names the results that were kept back
        if client := job.client:
            client.change(standing=standing_after(client.standing, outcome))
            said.append(client.standing_told)
        return said

    def settle_up(
        self,
        job: Job,
        earners: list[Character],
        payers: list[Character],
        went: list[Character],
        parts: dict[str, Any],
    ) -> list[str]:
        return [
            *(homecoming.split_pay(job, parts["pay"], earners) if parts["split_pay"] else []),
            *(homecoming.add_interest(payers) if parts["interest"] else []),
            *(homecoming.pay_carriers(self.campaign, went) if parts["wages"] else []),
            *(homecoming.pay_upkeep(self.campaign, payers) if parts["upkeep"] else []),
        ]

    def recover(
        self, living: list[Character], stayed: list[Character], parts: dict[str, Any]
    ) -> list[str]:
        if parts["long_rest"]:
            chores.end_tries_on_items(living, Period.REST)
        said = []
        for character in living:
            if character in stayed:
                said += chores.sit_out(character)
            if parts["long_rest"]:
                said += rests.long_rest(character)
            if parts["refill_points"]:
                rests.refill_points(character)
        return said
