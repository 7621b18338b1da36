"""Gathering what one member may see of a campaign, in the shape of its file."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any
from uuid import UUID

from django.db.models import QuerySet

from campaigns.engine.locking import locked
from campaigns.models import Event, Member
from characters.models import Carrier, CatalogueEntry, Character, Home, Item, LedgerLine
from characters.records.base import CAMPAIGN_FORMAT, CHARACTER_FORMAT, VERSION
from characters.records.sheet import CharacterFile
from exports.records.campaign import CampaignFile
from exports.records.fields import Naming
from jobs.models import Client, Encounter, Finding, Job, Prize, Prompt, SecretNote
from rules.legs import Table

Values = dict[str, Any]


def campaign_as_file(member: Member) -> Values:
    # The lock makes every part of one moment. The log, which only grows, is read after it.
    with locked(member.campaign_id) as campaign:
        member.campaign = campaign
        parts = vars(campaign) | sheets_seen_by(member) | jobs_seen_by(member)
        last = campaign.events.values_list("number", flat=True).last() or 0
    parts |= {"format": CAMPAIGN_FORMAT, "version": VERSION, "house_rules": campaign.house}
    parts["log"] = log_seen_by(member, last)
    return CampaignFile(parts, context={"naming": Naming()}).data


def character_as_file(character: Character) -> Values:
    parts = {"inventory": character.house.inventory, "character": character}
    return CharacterFile({"format": CHARACTER_FORMAT, "version": VERSION, **parts}).data


def sheets_seen_by(member: Member) -> Values:
    characters = list(Character.visible_to(member).prefetch_related("items", "trackers", "effects"))
    seen, home = {each.id for each in characters}, Home.of(member.campaign)
    flashbacks = sorted(home.own_flashbacks.items())
    return {
        "catalogue": [entry.traits for entry in CatalogueEntry.visible_to(member)],
        "characters": characters,
        "carriers": [
            vars(each) | ({} if each.employer_id in seen else {"employer_id": None})
            for each in Carrier.visible_to(member)
        ],
        "home": vars(home)
        | {
            "flashbacks": [{"class_name": name, "objects": each} for name, each in flashbacks],
            "stash": list(Item.visible_to(member).filter(character=None)),
        },
        "ledger": list(LedgerLine.visible_to(member)),
    }


def jobs_seen_by(member: Member) -> Values:
    notes: dict[UUID, SecretNote] = defaultdict(SecretNote)
    notes |= {note.job_id or note.client_id: note for note in SecretNote.visible_to(member)}
    encounters, prizes, findings = (
        by_job(model.visible_to(member)) for model in (Encounter, Prize, Finding)
    )
    hidden = {} if member.is_dm else {"prize_id": None}
    jobs = [
        vars(job)
        | legs_of(job, encounters[job.id])
        | {"dm_notes": notes[job.id].text, "planned_checks": notes[job.id].open_checks}
        | {"prizes": prizes[job.id]}
        | {"findings": [vars(each) | hidden for each in findings[job.id]]}
        for job in Job.visible_to(member)
    ]
    clients = [vars(c) | {"dm_notes": notes[c.id].text} for c in Client.visible_to(member)]
    return {"clients": clients, "jobs": jobs, "prompts": list(Prompt.visible_to(member))}


def by_job(rows: QuerySet[Any]) -> dict[UUID, list[Any]]:
    grouped = defaultdict(list)
    for row in rows:
        grouped[row.job_id].append(row)
    return grouped


def legs_of(job: Job, encounters: list[Encounter]) -> Values:
    """A player loads no encounter, and has only what was revealed."""
    known = encounters or [Encounter(**asdict(each), revealed=True) for each in job.story]
    legs = {each.number: each for each in known if each.table == Table.LEG}
    return {
        "legs": [legs.get(number) or Encounter() for number in range(1, job.leg_count + 1)],
        "complications": [each for each in known if each.table == Table.COMPLICATION],
    }


def log_seen_by(member: Member, last: int) -> Iterator[Values]:
    for event in Event.visible_to(member).filter(number__lte=last).iterator():
        # The two databases give an object's keys in different orders.
        named = sorted(event.characters.items(), key=lambda pair: pair[1])
        yield vars(event) | {
            "characters": [{"id": row_id, "name": name} for row_id, name in named],
            "secret": event.secret if member.is_dm else "",
            "rolls": event.rolls_seen(by_dm=member.is_dm),
        }
