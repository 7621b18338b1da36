"""Whom a job is for, and how hard its fights are for them."""

from collections.abc import Sequence
from functools import cached_property

from campaigns.models import Campaign
from characters.models import Character
from fights.services.mustering import Band, Bestiary
from jobs.models import Encounter, Job, SecretNote
from rules import bestiary
from rules.difficulty import Weighing, weigh
from rules.legs import UNDER_WAY
from rules.making.casting import LARGEST_PARTY, LineUp, Party
from rules.monsters import Monster
from rules.scenes import vigorous, with_vigour

USUAL_PARTY = Party.of(4, level=1)


def likely_party(campaign: Campaign, living: Sequence[Character]) -> list[Character]:
    """Return each player's first character, and all that are nobody's or a DM's."""
    dms = campaign.members.filter(role="dm").values_list("id", flat=True)
    firsts = {each.owner_id: each for each in reversed(living)}
    return [e for e in living if e.owner_id in (None, *dms) or firsts[e.owner_id] == e]


class Scales:
    """Loads the monsters and the characters once, and only if they are needed."""

    def __init__(self, campaign: Campaign, everyone: list[Character] | None = None) -> None:
        self.campaign, self.everyone = campaign, everyone

    @cached_property
    def bestiary(self) -> Bestiary:
        return Bestiary(self.campaign)

    @cached_property
    def living(self) -> list[Character]:
        everyone = self.everyone or Character.raw_by("campaign_id", [self.campaign.id])
        return [each for each in everyone if not each.dead]

    @cached_property
    def usual_party(self) -> Party:
        levels = [each.level for each in likely_party(self.campaign, self.living)]
        return Party(levels[:LARGEST_PARTY]) if levels else USUAL_PARTY

    def party_for(self, job: Job) -> Party:
        """Go by those who are on it or, failing them, by whom it was made for."""
        is_out = job.phase in UNDER_WAY
        if is_out and (levels := [e.level for e in self.living if e.job_id == job.id]):
            return Party(levels)
        note = SecretNote.on(job)
        if note.level and note.party_size:
            return Party.of(note.party_size, note.level)
        return self.usual_party

    def monster(self, name: str, field: str = "") -> Monster:
        return self.bestiary.find(name) or bestiary.named(name, self.bestiary.monsters, field)

    def line_up(self, encounter: Encounter) -> LineUp:
        return LineUp([(self.monster(each.name), each.count) for each in encounter.enemies])

    def bands(self, encounter: Encounter) -> list[Band]:
        return [
            Band(e.name, vigorous(e, encounter.vigour), count, notes=self.bestiary.notes_on(e))
            for e, count in self.line_up(encounter).roles
        ]

    def weighing(self, encounter: Encounter) -> Weighing | None:
        """A monster that has left the bestiary counts for nothing."""
        if not encounter.foes:
            return None
        known = ((self.bestiary.find(each.name), each.count) for each in encounter.enemies)
        xp = sum(monster.xp * count for monster, count in known if monster)
        return weigh(with_vigour(xp, encounter.vigour), self.party_for(encounter.job).levels)
