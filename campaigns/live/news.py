"""What a campaign's streams have not been sent yet, and who may still have it."""

import json
from dataclasses import dataclass
from itertools import starmap
from typing import Any, NamedTuple, Self
from uuid import UUID

from django.contrib.sessions.models import Session

from accounts.services.database import give_back_connection
from campaigns.models import Campaign, Event, Member, Screen, Token
from campaigns.models.fight import ORDER_SCOPE, TURN_SCOPE
from campaigns.models.plain_sql import columns_of
from campaigns.serializers import EventSerializer
from campaigns.templatetags.cached_include import drawn
from campaigns.templatetags.formatting import log_line

EVENTS_AT_ONCE = 200
NUDGE = b"data: {}\n\n"
SEATS_WITH_PASSWORDS = f"""
    SELECT {columns_of(Member)}, (SELECT password FROM accounts_user WHERE id = user_id) AS password
    FROM campaigns_member WHERE campaign_id = %s AND NOT gone
"""


class SignIn(NamedTuple):
    """It holds while its session is stored, and its user has the password that they had."""

    session_key: str
    password: str


class Watching(NamedTuple):
    """It holds until the screen is revoked, or is turned to another party."""

    screen_id: UUID
    follows: str


Credential = UUID | SignIn | Watching  # the first is a token's id


@dataclass(eq=False, slots=True)
class Listener:
    """One open stream. A page gets pings, a token whole events, and a table screen a bare nudge."""

    campaign_id: UUID
    member_id: UUID
    sender_id: UUID  # differs from the member where a DM's token acts for them
    user_id: UUID
    credential: Credential
    after: int

    @classmethod
    def of_a_screen(cls, screen: Screen, after: int) -> Self:
        """It has no seat or user, so its own id stands for them."""
        watching = Watching(screen.id, screen.follows)
        return cls(screen.campaign_id, screen.id, screen.id, screen.id, watching, after)

    @property
    def is_a_program(self) -> bool:
        return isinstance(self.credential, UUID)


@dataclass(frozen=True)
class News:
    events: list[Event]
    members: dict[UUID, Member]
    credentials: set[Credential]  # those that still hold

    @property
    def is_all(self) -> bool:
        return len(self.events) < EVENTS_AT_ONCE

    def admits(self, listener: Listener) -> bool:
        if isinstance(listener.credential, Watching):
            return listener.credential in self.credentials
        sender = self.members.get(listener.sender_id)
        if sender is None or listener.member_id not in self.members:
            return False
        may_act = sender.is_dm or sender.id == listener.member_id
        return may_act and listener.credential in self.credentials

    def frames_for(self, listener: Listener) -> bytes:
        if isinstance(listener.credential, Watching):
            return NUDGE if any(not event.dm_only for event in self.events) else b""
        member = self.members[listener.member_id]
        seen = [event for event in self.events if member.is_dm or not event.dm_only]
        if listener.is_a_program:
            told = list(map(EventSerializer(context={"member": member}).to_representation, seen))
        else:
            told = pings(seen, member)
        return "".join(f"id: {each['id']}\ndata: {json.dumps(each)}\n\n" for each in told).encode()


def ping(event: Event) -> dict[str, Any]:
    """Most events are a check or a die that held, and change nothing but the log."""
    of_the_fight = {each for each in event.scopes if each.startswith(ORDER_SCOPE)}
    if of_the_fight:
        of_the_fight.add(TURN_SCOPE)  # secret rows have it, so it must say nothing by being there
    changed = [*event.characters, *sorted(of_the_fight)] if event.changes else []
    whose = {"job": str(event.job_id)} if event.job_id else {}
    return {"id": str(event.id), "changed": changed, "wide": event.wide, **whose}


def pings(events: list[Event], member: Member) -> list[dict[str, Any]]:
    """A lone, narrow event brings its line of the log, which saves most viewers a request."""
    if len(events) != 1 or events[0].wide:
        return [ping(event) for event in events]
    line = drawn("campaigns/log_line.html", member.campaign_id, line=log_line(events[0], member))
    return [ping(events[0]) | {"line": line}]


def read_news(campaign_id: UUID, after: int, listeners: set[Listener]) -> News:
    """Read the events first: whoever is admitted after that was admitted when they happened."""
    try:
        later = f"campaign_id = %s AND number > %s ORDER BY number LIMIT {EVENTS_AT_ONCE}"
        programs = {each.member_id for each in listeners if each.is_a_program}
        unused = ("changed", "relied_on") if programs else ("changed", "relied_on", "differences")
        events = Event.raw_where(later, campaign_id, after, without=unused)
        members: Any = list(Member.objects.raw(SEATS_WITH_PASSWORDS, [campaign_id.hex]))
        for campaign in Campaign.raw_where("id = %s", campaign_id):
            for member in members:
                member.campaign = campaign
                if member.id in programs and not member.reads_every_sheet:
                    member.load_sheets_in_sight()  # frames are made where no query can be
        credentials = {each.credential for each in listeners}
        holding = still_holding(credentials, {member.password for member in members})
        return News(events, {member.id: member for member in members}, holding)
    finally:
        give_back_connection()


def still_holding(credentials: set[Credential], passwords: set[str]) -> set[Credential]:
    """Stored passwords are salted, so each is one user's alone."""
    token_ids = [each for each in credentials if isinstance(each, UUID)]
    sign_ins = {
        each.session_key: each
        for each in credentials
        if isinstance(each, SignIn) and each.password in passwords
    }
    tokens = (
        Token.objects.filter(id__in=token_ids).values_list("id", flat=True) if token_ids else ()
    )
    sessions = Session.objects.filter(pk__in=sign_ins).values_list("pk", flat=True)
    screen_ids = [each.screen_id for each in credentials if isinstance(each, Watching)]
    screens = (
        Screen.objects.filter(id__in=screen_ids).values_list("id", "follows") if screen_ids else ()
    )
    return {*tokens, *(sign_ins[key] for key in sessions), *starmap(Watching, screens)}
