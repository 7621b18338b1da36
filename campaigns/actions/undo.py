from uuid import UUID

from rest_framework import serializers

from campaigns.engine.action import Action
from campaigns.engine.undo import MOST_UNDONE_TOGETHER, InTheWay, in_the_way_of, put_back
from campaigns.models import Event
from campaigns.serializers import EventSerializer
from rules.dice import Dice
from rules.refusal import Refusal
from rules.words import counted


class Undo(Action):
    """Put back what an event changed. It stays in the log, struck through, with its rolls."""

    route = "POST events/{event}/undo"
    reply = EventSerializer
    undoable = False

    through = serializers.UUIDField(
        required=False,
        help_text="For a DM: undo the events in the way too. Give the id of the newest of them.",
    )

    def perform(self, dice: Dice, event: Event, through: UUID | None = None) -> str:
        if event.undone:
            raise Refusal(f"{event.undone_by} has undone that already.")
        if event.stands_for(self.member):
            raise Refusal("At this table a roll stands. Only a DM can undo it.")
        if self.campaign.is_open:
            self.event.job_id = event.job_id
        events = [*self.taken_with(event, through), event] if event.can_be_undone else [event]
        for each in events:
            if not each.can_be_undone:
                raise Refusal(f"This cannot be undone: “{each.summary}”")
            put_back(each.changes)
            each.undone_by = self.member.name
            each.save(update_fields=["undone_by"])
            self.event.characters |= each.characters
        return self.describe(events)

    def taken_with(self, event: Event, through: UUID | None) -> list[Event]:
        later = in_the_way_of(event, self.member)
        if len(later) > MOST_UNDONE_TOGETHER:
            raise Refusal(f"Over {MOST_UNDONE_TOGETHER} later events build on that, so it stands.")
        if later and not (self.member.is_dm and through == later[0].id):
            many = f"{len(later)} later events are in the way, and the last is"
            which = many if later[1:] else "A later event is in the way"
            raise InTheWay(f"{which}: “{later[0].summary}”")
        return later

    def describe(self, events: list[Event]) -> str:
        """Speak only of the public events, unless all of them are secret."""
        public = [each for each in events if not each.dm_only]
        *others, first = public or events
        self.event.dm_only, self.event.undoes = not public, first.id
        if public and len(public) < len(events):
            self.event.secret = f"With {counted(len(events) - len(public), 'secret event')}."
        more = f" (with {counted(len(others), 'later event')})" if others else ""
        return f"Undone{more}: {first.summary}"
