"""The base of every change to a campaign."""

import re
from collections.abc import Callable
from enum import Enum, auto
from typing import Any, ClassVar

from rest_framework import serializers

from campaigns.engine.access import Who
from campaigns.engine.lateness import Span
from campaigns.engine.parties import JobChoice, choose_party
from campaigns.engine.problems import Conflict
from campaigns.fields import Number, StrictSerializer, as_stored
from campaigns.models import Campaign, Event, Member, Party, Row
from rules.checks import Result
from rules.dice import MOST_SIDES
from rules.house import HouseRules
from rules.refusal import Limit

MOST_TYPED_ROLLS = 500


class Reach(Enum):
    """Whose pages follow an event."""

    ROWS = auto()  # those of the rows that it wrote or named
    TABLE = auto()
    NOTHING = auto()  # a plain roll, which changes nothing and is never in the way of an undo


class TypedRoll(StrictSerializer):
    sides = Number(1, MOST_SIDES)
    face = Number(-MOST_SIDES, 10 * MOST_SIDES)


class Action(StrictSerializer):
    """A validator for the page and the API, with a `perform()` that returns a sentence.

    `perform` takes the dice, the row that the path names, and the validated fields, by name.
    """

    route: ClassVar[str]
    reply: ClassVar[type[serializers.BaseSerializer[Any]] | None] = None
    who: ClassVar[Who] = Who.OWNER
    reach = Reach.ROWS  # which `perform` may widen
    creates: ClassVar[bool] = False
    undoable: ClassVar[bool] = True
    notable: ClassVar[bool] = False
    by_hand: ClassVar[bool] = False
    span: ClassVar[Span | None] = None  # a tap that waits until this is over is refused
    fragment: ClassVar[str] = ""  # a template of the `subject`, which a page is sent at once
    perform: Callable[..., str]
    # Slow work on one field, done before the table is locked. `perform` is given the outcome.
    slow_field: ClassVar[str] = "file"
    read_ahead: ClassVar[Callable[[Any], Any] | None] = None

    rolls: "serializers.ListSerializer[Any]" = serializers.ListSerializer(
        child=TypedRoll(),
        required=False,
        max_length=MOST_TYPED_ROLLS,
        help_text="The faces of real dice, in order. Left out, the server rolls.",
    )
    override = serializers.BooleanField(
        required=False, help_text="A DM's way past a limit of time, place, tries or cost."
    )

    # What the reply shows: the path's row, or else the campaign, unless `perform` sets another.
    subject: Row

    @classmethod
    def slug(cls) -> str:
        return re.sub(r"(?<!^)(?=[A-Z])", "-", cls.__name__).lower()

    @classmethod
    def method(cls) -> str:
        return cls.route.partition(" ")[0]

    @classmethod
    def path(cls) -> str:
        return cls.route.partition(" ")[2]

    @classmethod
    def next_page(cls, member: Member, subject: Any) -> str | None:
        """Return where a page should go afterwards, if it should not stay."""
        return None

    @classmethod
    def follow_up(cls, event: Event) -> str:
        """Return a template of the `subject`, if a page's result should offer a next step."""
        return ""

    @classmethod
    def span_for(cls, subject: Any) -> Span | None:
        return cls.span

    @property
    def member(self) -> Member:
        member: Member = self.context["member"]
        return member

    @property
    def event(self) -> Event:
        """Return the event that is being written, for `perform` to add to."""
        event: Event = self.context["event"]
        return event

    @property
    def campaign(self) -> Campaign:
        return self.member.campaign

    @property
    def house(self) -> HouseRules:
        return self.campaign.house

    @property
    def party(self) -> Party:
        """Return the party that it acts on. The event is then that party's."""
        party = self.member.party
        party.rely_on("job_id")
        self.event.job_id = party.job_id
        return party

    def to_internal_value(self, data: Any) -> Any:
        values = super().to_internal_value(data)
        if "member" in self.context:
            choose_party(self.member, values.pop("job", None), self.context["named"])
        return values

    def refuse_unless_overridden(self, *reasons: str) -> None:
        """Refuse for the first of these reasons, unless a DM said to do it anyway."""
        if reasons and not self.validated_data.get("override"):
            raise Limit(reasons[0])
        self.event.overridden |= bool(reasons)

    def record(self, result: Result, dc: int | None = None) -> None:
        self.event.total = result.total
        self.event.success = None if dc is None else result.meets(dc)
        self.event.detail = str(result) + ("" if dc is None else f", against DC {dc}")

    def refuse_stale_text(self, changes: dict[str, Any], name: str, current: str) -> None:
        """Take `NAME_was` out of the changes, and refuse if the text has moved on from it."""
        was = changes.pop(f"{name}_was", None)
        if was is None or name not in changes or as_stored(current) in (was, changes[name]):
            return
        if changes.pop(name) != was:  # a text sent back untouched is no edit, and gives way
            raise Conflict(current)


class PartyAction(Action):
    """An action on "the party", for which no row need be named."""

    job = JobChoice()
