from django.db import models

from campaigns.limits import LONGEST_LINE, LONGEST_NAME
from characters.models.trackers import OnASheet
from rules.projects import Yield


class Project(OnASheet):
    """Work that has been paid for. It is gone once it has given its yield."""

    jobs = models.IntegerField(default=0)  # to sit out, in all
    jobs_done = models.IntegerField(default=0)

    item = models.CharField(max_length=LONGEST_NAME, blank=True)
    quantity = models.IntegerField(default=1)
    copper = models.BigIntegerField(default=0)
    note = models.CharField(max_length=LONGEST_LINE, blank=True)

    @property
    def gives(self) -> Yield:
        return Yield(self.item, self.quantity, self.copper, self.note)

    @property
    def is_done(self) -> bool:
        return self.jobs_done >= self.jobs
