from enum import StrEnum

from django.db import models

from campaigns.limits import LONGEST_LIST, LONGEST_NAME, Room
from campaigns.models import Campaign, Party
from campaigns.models.rows import enum_field
from jobs.models.secrets import OfAJob
from rules.legs import TABLES, Phase, Table, TableRow
from rules.scenes import (
    MOST_SITE_SCENES,
    USUAL_VIGOUR,
    Foes,
    Goods,
    Scene,
    SceneCheck,
    SceneKind,
    haul_told,
)
from rules.words import listed

IN_ORDER = tuple(SceneKind)
ROOM_ON_A_JOB = {
    SceneKind.SITE: (MOST_SITE_SCENES, "scenes at a site"),
    SceneKind.COMPLICATION: (LONGEST_LIST, "complications on a job"),
}


class Done(StrEnum):
    CHECK = "check"
    FIGHT = "fight"
    LOOT = "loot"


class Encounter(OfAJob):
    """A scene: a leg, a part of the site, or a complication. Revealing copies some to the job."""

    belongs_to_one_party = True

    table = enum_field(SceneKind)
    number = models.IntegerField()
    result = models.IntegerField(null=True)
    rolled = models.BooleanField(default=False)
    notes = models.TextField(blank=True)
    picture_id = models.UUIDField(null=True)

    # What a draw from the stock replaces.
    drawn = models.CharField(max_length=LONGEST_NAME, blank=True)  # its title there
    title = models.CharField(max_length=LONGEST_NAME, blank=True)
    prompt = models.TextField(blank=True)
    guide = models.TextField(blank=True)
    foes = models.JSONField(default=list)
    vigour = models.IntegerField(default=USUAL_VIGOUR)
    trial = models.JSONField(null=True)  # its check
    copper = models.BigIntegerField(default=0)
    loot = models.JSONField(default=list)

    # What has been done with it at the table.
    revealed = models.BooleanField(default=False)
    text_only = models.BooleanField(default=False)  # its result is kept back until the job ends
    picture_shown = models.BooleanField(default=False)
    done = models.JSONField(default=list)
    recency = models.IntegerField(default=0)  # the job's highest is the one last played

    def party_in(self, campaign: Campaign) -> Party | None:
        return campaign.party_on(self.job_id)

    class Meta:
        ordering = [
            models.Case(*(models.When(table=e.value, then=n) for n, e in enumerate(IN_ORDER))),
            "number",
        ]

    def __str__(self) -> str:
        return f"{self.noun.capitalize()} {self.number}"

    @property
    def noun(self) -> str:
        return "scene" if self.is_of_the_site else self.table.value

    @property
    def place(self) -> tuple[int, int]:
        """In play, complications are met between the way in and the rest of the site."""
        is_within = self.is_of_the_site and self.number > 1
        return len(IN_ORDER) if is_within else IN_ORDER.index(self.table), self.number

    @property
    def row(self) -> TableRow | None:
        return TABLES[Table(self.table)][self.result] if self.result else None

    @property
    def name(self) -> str:
        return self.title or (self.row.name if self.row else "")

    @property
    def room(self) -> Room | None:
        if self.is_leg:
            return None
        most, what = ROOM_ON_A_JOB[self.table]
        return Room(most, models.Q(job=self.job_id, table=self.table), what)

    @property
    def is_leg(self) -> bool:
        return self.table is SceneKind.LEG

    @property
    def is_of_the_site(self) -> bool:
        return self.table is SceneKind.SITE

    @property
    def is_skipped(self) -> bool:
        return self.is_leg and self.number in self.job.interludes

    @property
    def is_here(self) -> bool:
        return self.number == self.job.leg if self.is_leg else self.job.phase is Phase.SITE

    @property
    def is_behind(self) -> bool:
        stop = self.number if self.is_leg else self.job.leg_count + 1
        return stop < self.job.leg or self.is_skipped or self.job.phase is Phase.ENDED

    @property
    def is_blank(self) -> bool:
        return not any((self.title, self.prompt, self.guide, self.foes, self.trial, self.haul))

    @property
    def is_untouched(self) -> bool:
        return not (self.revealed or self.picture_shown or self.done)

    @property
    def enemies(self) -> list[Foes]:
        return [Foes(**each) for each in self.foes]

    @property
    def foes_told(self) -> str:
        vigour = "" if self.vigour == USUAL_VIGOUR else f", at {self.vigour}% of their HP"
        return listed(self.enemies) + vigour

    @property
    def scene_check(self) -> SceneCheck | None:
        return SceneCheck.from_values(self.trial) if self.trial else None

    @property
    def goods(self) -> list[Goods]:
        return [Goods.from_values(each) for each in self.loot]

    @property
    def haul(self) -> str:
        return haul_told(self.copper, self.goods)

    def take_back_the_text(self) -> None:
        """A result that was revealed stays so."""
        if self.text_only:
            self.change(revealed=False, text_only=False)

    def become(self, scene: Scene) -> None:
        self.take_back_the_text()
        self.change(
            drawn=scene.title,
            title=scene.title,
            prompt=scene.prompt,
            guide=scene.guide,
            foes=[each.as_values() for each in scene.foes],
            vigour=USUAL_VIGOUR,
            trial=scene.check and scene.check.as_values(),
            copper=scene.copper,
            loot=[each.as_values() for each in scene.loot],
            done=[],
        )
