"""Which checks are open, and who wins which prize.

The list is kept with the DM's notes until scavenging begins, and is then copied to the job.
"""

from collections.abc import Iterable

from campaigns import limits
from campaigns.models.journal import depends_on
from jobs.models import Job, Prize, SecretNote
from rules.refusal import Refusal
from rules.scavenging import check_label
from rules.words import listed, match_key


def open_checks(job: Job) -> list[str]:
    """Return the skills' values and tools' names, as the DM knows them."""
    return list(job.open_checks) if job.has_scavenged else as_planned(job)


def as_planned(job: Job) -> list[str]:
    planned = SecretNote.on(job).open_checks
    with_prizes = [prize.attempt for prize in job.prizes.all()]
    return joined(job.open_checks if planned is None else planned, with_prizes)


def joined(names: Iterable[str], more: Iterable[str]) -> list[str]:
    by_key: dict[str, str] = {}
    for name in (*names, *more):
        by_key.setdefault(match_key(name), name)
    return list(by_key.values())


def change_checks(job: Job, opening: Iterable[str] = (), closing: Iterable[str] = ()) -> None:
    closed = set(map(match_key, closing))
    kept = [name for name in joined(open_checks(job), opening) if match_key(name) not in closed]
    if len(kept) > limits.LONGEST_LIST:
        raise Refusal(f"The limit is {limits.LONGEST_LIST} open checks.")
    (job if job.has_scavenged else SecretNote.on(job)).change(open_checks=kept)


def told(job: Job) -> str:
    return f"Worth scavenging with: {listed(map(check_label, open_checks(job))) or 'nothing'}."


def begin(job: Job) -> str:
    """Tell the players what is open, as the job enters scavenging."""
    depends_on(SecretNote.on(job), "open_checks")
    depends_on(job, "prize")
    job.change(open_checks=as_planned(job)[: limits.LONGEST_LIST])
    return told(job)


def prizes_on(job: Job, check: str) -> list[Prize]:
    """Return them hardest first."""
    return [each for each in job.prizes.all() if match_key(each.attempt) == match_key(check)]


def unwon(job: Job, prizes: list[Prize]) -> list[Prize]:
    """A DC with no goods is never used up."""
    winners = list(job.findings.filter(prize_id__in=[prize.id for prize in prizes]))
    for row in (*prizes, *winners):
        depends_on(row)
    return [prize for prize in prizes if prize.id not in {each.prize_id for each in winners}]
