"""Things that may be tried once a turn, a round, a fight, a leg, a scene, a day or a rest."""

from enum import StrEnum

from django.db import models

from campaigns.models import GameRow


class Period(StrEnum):
    TURN = "turn"
    ROUND = "round"
    FIGHT = "fight"
    SCENE = "scene"
    LEG = "leg"
    DAY = "day"
    REST = "rest"


class Try(StrEnum):
    DUE_THIS_TURN = "turn:due"  # an item's die, which the turn's end rolls
    ROLLED_THIS_TURN = "turn:rolled"
    DUE_THIS_ROUND = "round:due"
    ROLLED_THIS_ROUND = "round:rolled"
    WEAPON = "fight:weapon"  # or ammunition
    SHIELD = "fight:shield"
    STRAIN = "scene:strain"
    IMPROVISING = "leg:improvising"
    CAMP_ACTION = "leg:camp_action"
    WORK = "leg:work"  # through the interlude
    SITE = "leg:site"  # arriving there
    RETRIEVAL_THIS_LEG = "leg:retrieval"
    RETRIEVAL_THIS_REST = "rest:retrieval"
    FORAGING = "day:foraging"


class Trying(GameRow):
    tries = models.JSONField(default=list)

    class Meta:
        abstract = True

    def note_try(self, attempt: Try) -> None:
        self.tries = sorted({*self.tries, attempt})

    def forget_tries(self, *periods: Period) -> None:
        self.tries = [each for each in self.tries if each.partition(":")[0] not in periods]
