"""The one write path: every action runs through `play()`."""

import json
from dataclasses import asdict, dataclass, field
from datetime import datetime
from hashlib import sha256
from typing import Any
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.core.files import File
from django.http import Http404

from accounts.models import User, digest_of
from campaigns.engine.access import NO_SUCH_CAMPAIGN, find_member, find_targets, model_named
from campaigns.engine.action import Action, Reach
from campaigns.engine.announce import announce
from campaigns.engine.changes import differences_to_keep
from campaigns.engine.dependencies import newcomers, parts_changed, parts_relied_on
from campaigns.engine.lateness import refuse_if_over
from campaigns.engine.locking import locked
from campaigns.engine.parties import PartyQuery, choose_party
from campaigns.limits import LONGEST_SUMMARY
from campaigns.models import Campaign, Event, GameRow, Member, Row
from campaigns.models.event import CHANGES_SCHEMA
from campaigns.models.fight import ORDER_SCOPE
from campaigns.models.journal import Journal, keeping_a_journal
from campaigns.models.rows import WHOLE_TABLE
from rules.dice import Dice
from rules.refusal import Refusal
from rules.words import cut_short

CHARACTER_SCOPE = "character:"
NARROW_SCOPES = (CHARACTER_SCOPE, ORDER_SCOPE)


class KeyReused(Refusal):
    code = "key_reused"


@dataclass(frozen=True)
class Move:
    """A request to play an action."""

    action: type[Action]
    user: User
    campaign_id: UUID
    target_ids: dict[str, UUID] = field(default_factory=dict)
    values: Any = field(default_factory=dict)
    retry_key: str = ""
    acting_for: UUID | None = None
    made: datetime | None = None  # of a tap that had to wait

    def digest(self) -> str:
        request = [self.action.slug(), self.target_ids, self.values]
        return digest_of(json.dumps(request, sort_keys=True, default=fingerprint))


def fingerprint(value: object) -> str:
    if not isinstance(value, File):
        return str(value)
    contents = sha256(b"".join(value.chunks())).hexdigest()
    value.seek(0)
    return contents


@dataclass(frozen=True)
class Played:
    member: Member
    event: Event
    subject: Row | None  # None where a retry finds that it has gone


def read_ahead(move: Move) -> dict[str, Any]:
    """Only for someone who may make the move, so that a stranger's file costs nothing."""
    if move.action.read_ahead is None:
        return {}
    find_targets(find_member(move.user, move.campaign_id), move.target_ids, move.action.who)
    form = move.action(data=move.values)
    form.is_valid(raise_exception=True)
    value = form.validated_data[move.action.slow_field]
    read = move.action.read_ahead(value)
    if isinstance(value, File):
        value.seek(0)
    return {move.action.slow_field: read}


def play(move: Move) -> Played:
    ahead = read_ahead(move)
    with keeping_a_journal() as journal, locked(move.campaign_id) as campaign:
        sender, member = seats_for(move, campaign)
        event = Event(campaign=campaign, action=move.action.slug())
        event.actor_id, event.actor_name, event.by_dm = member.id, member.name, member.is_dm
        event.via_name = "" if sender is member else sender.name
        if move.retry_key:
            event.retry_key = stored_key(member, move.retry_key)
            event.request_digest = move.digest()
            # This comes before validating, since a retried delete names a row that is gone.
            if repeat := find_repeat(move, member, event):
                return repeat
        subject = perform(move, member, event, journal, ahead)
        event.save()
        announce(campaign.id)
    return Played(member, event, subject)


def seats_for(move: Move, campaign: Campaign) -> tuple[Member, Member]:
    """Return the member who sent the move, and the one whom it is made as."""
    seats = Member.raw_where("campaign_id = %s AND user_id = %s", campaign.id, move.user.pk)
    if not seats or seats[0].gone:
        raise Http404(NO_SUCH_CAMPAIGN)
    sender = seats[0]
    sender.campaign = campaign
    if move.acting_for in (None, sender.id):
        return sender, sender
    if not sender.is_dm:
        raise PermissionDenied("Only a DM can act as another member.")
    return sender, Member.find(sender, move.acting_for or sender.id)


def stored_key(member: Member, retry_key: str) -> str:
    return digest_of(f"{member.id} {retry_key}")


def event_with_key(member: Member, retry_key: str) -> Event | None:
    # The second condition is the partial index's own, which SQLite needs to see.
    keyed = Event.raw_where("retry_key = %s AND retry_key > ''", stored_key(member, retry_key))
    event = next(iter(keyed), None)
    if event and event.dm_only and not member.is_dm:
        raise PermissionDenied("Only a DM can do that.")
    return event


def find_repeat(move: Move, member: Member, event: Event) -> Played | None:
    first = event_with_key(member, move.retry_key)
    if first is None:
        return None
    if first.request_digest != event.request_digest:
        raise KeyReused("That retry key was already used for a different request.")
    kind, _, subject_id = first.subject.partition(":")
    if member.campaign.is_open:
        member.chosen_party = member.campaign.party_around(first.job_id)
    return Played(member, first, model_named(kind).visible_to(member).filter(id=subject_id).first())


def perform(
    move: Move, member: Member, event: Event, journal: Journal, ahead: dict[str, Any]
) -> Row:
    targets = find_targets(member, move.target_ids, move.action.who)
    named = list(targets.values())
    context = {"member": member, "event": event, "named": named}
    action = move.action(data=move.values, context=context, partial=move.action.method() == "PATCH")
    action.subject = named[0] if named else member.campaign
    if move.made and (span := action.span_for(action.subject)):
        choose_party(member, PartyQuery.asked_in(move.values), named)
        refuse_if_over(span, member, action.subject, move.made)
    action.is_valid(raise_exception=True)
    party = member.chosen_party if member.campaign.is_open else member.campaign.first_party
    event.job_id = party.job_id if party else event.job_id
    values = dict(action.validated_data) | ahead
    if values.pop("override", False) and not member.is_dm:
        raise PermissionDenied("Only a DM can override the rules.")
    dice = dice_for(member, values.pop("rolls", None))
    event.notable, event.by_hand = action.notable, action.by_hand

    journal.relied.clear()  # of what it took to let the member in
    event.summary = cut_short(action.perform(dice, **targets, **values), LONGEST_SUMMARY)
    event.secret = cut_short(event.secret, LONGEST_SUMMARY)

    dice.refuse_surplus()
    event.rolls = [asdict(roll) for roll in dice.rolls]
    if journal.deeds or event.notable:
        event.deeds = [deed._asdict() for deed in journal.deeds]
    event.subject = f"{action.subject._meta.model_name}:{action.subject.id}"
    note_changes(event, action, journal, named)
    return action.subject


def dice_for(member: Member, rolls: list[dict[str, int]] | None) -> Dice:
    may_type = member.is_dm or member.campaign.house.typed_rolls
    if rolls and not may_type:
        raise Refusal("At this table the app rolls the players’ dice.")
    if rolls is None or not may_type:
        return Dice()
    return Dice((roll["sides"], roll["face"]) for roll in rolls)


def refuse_past_limits(new_rows: list[GameRow]) -> None:
    for row in {row.room: row for row in new_rows}.values():
        row.refuse_without_room(more=0)


def reaches_another_party(event: Event, journal: Journal) -> bool:
    """A party's pages pass over the narrow events of every other."""
    if not event.campaign.is_open:
        return False
    sheets = (journal.rows.get(UUID(each)) for each in event.characters)
    parties = (sheet.party_in(event.campaign) for sheet in sheets if sheet)
    return any(party and party.job_id != event.job_id for party in parties)


def note_changes(event: Event, action: Action, journal: Journal, named: list[Row]) -> None:
    changes = journal.changes()
    refuse_past_limits(newcomers(journal, changes))
    scopes = {scope for change in changes for scope in journal.scopes_of(change)}
    scopes |= {row.scope for row in named if isinstance(row, GameRow)}
    if action.reach is Reach.TABLE:
        scopes.add(WHOLE_TABLE)
    for scope in sorted(scopes):
        if scope.startswith(CHARACTER_SCOPE):
            character_id = scope.removeprefix(CHARACTER_SCOPE)
            event.characters[character_id] = str(journal.rows.get(UUID(character_id), ""))
    event.wide = not action.undoable or any(not s.startswith(NARROW_SCOPES) for s in scopes)
    event.wide |= reaches_another_party(event, journal)
    event.changed = {}
    if action.undoable and journal.is_whole:
        event.changes, event.changes_schema = changes, CHANGES_SCHEMA
    if action.undoable and action.reach is not Reach.NOTHING:
        event.scopes, event.changed = sorted(scopes), parts_changed(journal, changes)
        event.relied_on = parts_relied_on(journal, changes, named)
    # Last, since the action did not rely on what this reads.
    event.differences = differences_to_keep(event.campaign, journal, changes)
