"""The finds that scavenging draws, for the DM to give.

A suggestion is worked out whenever it is read, so that a player's roll writes no secret row.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from campaigns.models.journal import depends_on
from characters.models import Character, Entry
from characters.models.catalogue import Catalogue
from characters.services import ledger
from characters.services.loot import Loot, award
from jobs.models import Finding, Job, SecretNote
from jobs.services import scavenging
from jobs.services.weighing import Scales
from rules.legs import Phase
from rules.making.finds import PLAIN, Find, Hoard, holding_of
from rules.money import format_money
from rules.refusal import BadInput
from rules.scavenging import check_label
from rules.words import listed, match_key

DROP = "drop"


class Suggestion(NamedTuple):
    finding: Finding
    find: Find
    others: list[Find]  # that nobody has been given, and that the DM may swap it for

    def option(self, find_id: str) -> Find | None:
        options = {DROP: None} | {each.id: each for each in (self.find, *self.others)}
        if find_id.lower() not in options:
            raise BadInput("That find has gone, or was never here. Choose again.", field="finds")
        return options[find_id.lower()]


def draws_one(finding: Finding) -> bool:
    """Where the DM set no DC, a success is a total of 10."""
    is_success = (finding.total or 0) >= PLAIN if finding.success is None else finding.success
    return is_success and finding.prize_id is None


def successes_by_check(job: Job) -> dict[str, list[Finding]]:
    successes = defaultdict(list)
    for each in filter(draws_one, job.findings.all()):
        successes[match_key(each.attempt)].append(each)
    return successes


def hoard_at(job: Job, check: str, level: int) -> Hoard:
    return Hoard(SecretNote.on(job).site, check, level, seed=str(job.id))


def suggestions(job: Job, scales: Scales | None = None) -> list[Suggestion]:
    if job.phase is not Phase.SCAVENGING:
        return []
    waiting = []
    level = (scales or Scales(job.campaign)).party_for(job).level
    for successes in successes_by_check(job).values():
        hoard = hoard_at(job, successes[0].attempt, level)
        given = [each.story for each in successes]
        dealt = hoard.deal([each.total or 0 for each in successes], given)
        left = [each for each in hoard.finds if each.text not in given]
        waiting += [
            Suggestion(finding, find, [each for each in left if each != find])
            for finding, find in zip(successes, dealt, strict=False)
            if not finding.settled
        ]
    return waiting


def choices(job: Job, asked: Mapping[str, str], *, of_all: bool) -> dict[Finding, Find | None]:
    """Return the DM's answer to those that are asked about, and to the rest if it is `of_all`.

    One that was settled meanwhile is passed over, so that the rest of a page's form counts.
    Taking another's find leaves them one's own.
    """
    waiting = [each for each in suggestions(job) if of_all or str(each.finding.id) in asked]
    picks = [(e, e.option(asked.get(str(e.finding.id), e.find.id))) for e in waiting]
    swaps = {pick: each.find for each, pick in picks if pick not in (None, each.find)}
    return {e.finding: swaps.get(pick, pick) if pick == e.find else pick for e, pick in picks}


def picked_clean(job: Job, checks: Iterable[str]) -> list[str]:
    """Return those of the checks that have neither a find nor a prize left."""
    successes = successes_by_check(job)
    return [
        name
        for name in checks
        if len(successes[match_key(name)]) >= holding_of(name).in_all
        and not any(e.goods for e in scavenging.unwon(job, scavenging.prizes_on(job, name)))
    ]


def close(job: Job, checks: list[str]) -> str:
    if not checks:
        return ""
    scavenging.change_checks(job, closing=checks)
    return f"There is no more to find with {listed(map(check_label, checks))}."


def give(job: Job, choices: Mapping[Finding, Find | None]) -> list[str]:
    """None drops a find, as does its finder's having left the roster."""
    catalogue, gains = Catalogue(job.campaign), defaultdict(list)
    characters = {each.id: each for each in job.travellers}
    for finding, find in choices.items():
        depends_on(finding)
        finder = characters.get(finding.character_id)
        if find and finder:
            gains[finder].append(hand_over(find, finder, catalogue))
            finding.change(story=find.text, found=str(find))
        finding.change(settled=True)
    return [f"{finder} finds {listed(found)}." for finder, found in gains.items()]


def hand_over(find: Find, finder: Character, catalogue: Catalogue) -> str:
    if find.goods is None:
        ledger.book(finder, Entry.LOOT, "Scavenged", find.copper)
        return format_money(find.copper)
    return award([finder], Loot.of(find.goods), catalogue)[finder]
