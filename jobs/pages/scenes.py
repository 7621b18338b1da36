"""Scenes as a DM's pages show them."""

from functools import cached_property
from typing import NamedTuple

from django.utils.safestring import SafeString

from campaigns.templatetags.icons import badge
from jobs.models import Encounter, Job, SecretNote
from jobs.models.encounter import Done
from jobs.services import drawing, finds, showing
from jobs.services.weighing import Scales
from rules.difficulty import Weighing
from rules.legs import Phase
from rules.scenes import SceneKind
from rules.words import dotted

MOST_TABS = 5

BADGES = {"fortunate": ("fortunate", "green"), "hazard": ("hazard", "yellow")}


class SceneCard(NamedTuple):
    encounter: Encounter
    weighing: Weighing | None

    @property
    def mood(self) -> str:
        """Say in a word what kind of scene it is."""
        each = self.encounter
        if self.weighing:
            return f"{self.weighing.difficulty} fight"
        if each.is_leg and each.result:
            return "hazard" if each.result % 2 else "fortunate"
        return ""

    @property
    def badge(self) -> SafeString:
        if self.weighing:
            return badge("fight", "red")
        return badge(*BADGES.get(self.mood, ("job" if self.encounter.is_leg else "site", "grey")))

    @property
    def heading(self) -> str:
        each = self.encounter
        return dotted(f"{each} (skipped)" if each.is_skipped else each, each.name)

    @property
    def tab(self) -> str:
        each = self.encounter
        if each.table is SceneKind.COMPLICATION:
            return "Trouble"
        return str(each) if each.is_leg else str(each.number) if each.is_here else "The site"

    @property
    def gist(self) -> str:
        each = self.encounter
        return dotted(each.foes_told or each.scene_check, each.haul)

    @property
    def is_the_story(self) -> bool:
        return bool(drawing.plot_in([self.encounter]))

    @property
    def can_be_redrawn(self) -> bool:
        each = self.encounter
        if each.is_behind or not each.is_untouched:
            return False
        if each.is_of_the_site:
            return each.job.is_secret if self.is_the_story else bool(each.drawn)
        return True

    @property
    def reroll(self) -> str:
        if self.is_the_story:
            return "New story"
        return "Reroll" if self.encounter.result or self.encounter.drawn else "Roll"


def card_of(encounter: Encounter, scales: Scales) -> SceneCard:
    return SceneCard(encounter, scales.weighing(encounter))


def cards_of(job: Job, scales: Scales) -> list[SceneCard]:
    return [card_of(each, scales) for each in sorted(job.encounters.all(), key=lambda e: e.place)]


class Stage:
    """The scenes of the job under way, each worked out only if it is asked for."""

    def __init__(self, job: Job, scales: Scales) -> None:
        self.job, self.scales = job, scales

    @cached_property
    def scenes(self) -> list[Encounter]:
        scenes = Encounter.raw_where("job_id = %s", self.job.id)
        for each in scenes:
            each.job = self.job
        return sorted(scenes, key=lambda each: each.place)

    @cached_property
    def notes(self) -> str:
        return "".join(each.text for each in SecretNote.raw_where("job_id = %s", self.job.id))

    @cached_property
    def present(self) -> SceneCard | None:
        scene = showing.present_scene(self.scenes)
        return card_of(scene, self.scales) if scene else None

    def at_hand(self) -> list[SceneCard]:
        """Return this leg and the next stop or, at the site, the scenes around the present one."""
        job, site = self.job, [each for each in self.scenes if not each.is_leg]
        if job.phase is Phase.SITE:
            at = site.index(self.present.encounter) if self.present else 0
            first = max(0, min(at - 1, len(site) - MOST_TABS))
            near = site[first : first + MOST_TABS]
        else:
            legs = [e for e in self.scenes if e.is_leg and job.leg <= e.number <= job.leg + 1]
            near = legs + (site[:1] if job.leg == job.leg_count else [])
        return [card_of(each, self.scales) for each in near]

    @cached_property
    def fight_due(self) -> Encounter | None:
        """Return the first scene here whose foes have not been fought."""
        here = (each for each in self.scenes if each.is_here and each.foes)
        return next((each for each in here if Done.FIGHT not in each.done), None)

    def fought(self) -> Encounter | None:
        """Return the scene here whose fight was the last."""
        return showing.present_scene(each for each in self.scenes if Done.FIGHT in each.done)

    def suggestions(self) -> list[finds.Suggestion]:
        return finds.suggestions(self.job, self.scales)
