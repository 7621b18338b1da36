"""Gathering what one member may see of a campaign, in the shape of its file."""

from collections.abc import Iterable, Iterator
from typing import Any
from uuid import UUID

from campaigns.models import Campaign, Event, Fight, Member, Party
from characters.models import Carrier, CatalogueEntry, Character, Home, Item, LedgerLine
from characters.records.base import CAMPAIGN_FORMAT, CHARACTER_FORMAT, VERSION, Many
from characters.records.sheet import CharacterFile
from characters.services.crowds import one_by_one
from exports.records.campaign import CampaignFile
from exports.records.fields import Naming
from fights.models import Ask, Combatant, Creature
from fights.services.order import Order
from jobs.models import Client, Encounter, Finding, Job, Picture, Prize, Prompt, SecretNote
from jobs.models.seen import Shown
from rules.scenes import SceneKind
from rules.turns import Side

Values = dict[str, Any]
ROWS_AT_ONCE = 200


def campaign_as_file(member: Member) -> Iterator[tuple[str, object]]:
    """Yield the file's members in order. Each list is an iterator, which loads as it goes."""
    member = Member.find(member, member.id)  # they may have lost their seat or role meanwhile
    member.campaign = campaign = Campaign.find(member, member.campaign_id)
    parts = vars(campaign) | sheets_seen_by(member)
    parts |= {"format": CAMPAIGN_FORMAT, "version": VERSION, "house_rules": campaign.house}
    parts |= {"clients": clients_seen_by(member), "jobs": jobs_seen_by(member)}
    parts |= {"prompts": Prompt.visible_to(member), "log": log_seen_by(member)}
    parts |= {"monsters": Creature.visible_to(member)}
    first, *others = (party_seen_by(member, e) for e in (*campaign.parties_out, campaign.at_home))
    parts = first | parts | {"other_parties": others}
    parts["pictures"] = Picture.visible_to(member).defer(None).iterator(1)
    parts["asks"] = Ask.visible_to(member) if member.is_dm else []
    for name, field in CampaignFile(context={"naming": naming_for(member)}).fields.items():
        value: Any = field.get_attribute(parts)
        if isinstance(field, Many):
            yield name, map(field.child.to_representation, value)
        else:
            yield name, None if value is None else field.to_representation(value)


def naming_for(member: Member) -> Naming:
    campaign = member.campaign
    undone = campaign.events.exclude(undoes=None).order_by().values_list("undoes", flat=True)
    worked_on = campaign.characters.values_list("working_on", flat=True)
    naming = Naming(event=set(undone.iterator()), item=set(worked_on))
    for job_id in Job.visible_to(member).values_list("id", flat=True):
        naming.key_of("job", job_id)  # in their own order, though a character names one first
    return naming


def character_as_file(character: Character) -> Values:
    house = character.house
    edition = house.edition if character.class_levels else None
    parts = {"inventory": house.inventory, "edition": edition, "character": character}
    return CharacterFile({"format": CHARACTER_FORMAT, "version": VERSION, **parts}).data


def sheets_seen_by(member: Member) -> Values:
    characters, home = Character.visible_to(member), Home.of(member.campaign)
    seen = set(characters.values_list("id", flat=True))
    flashbacks = sorted(home.own_flashbacks.items())
    return {
        "catalogue": [entry.traits for entry in CatalogueEntry.visible_to(member)],
        "characters": one_by_one(characters),
        "carriers": [
            vars(each) | ({} if each.employer_id in seen else {"employer_id": None})
            for each in Carrier.visible_to(member)
        ],
        "home": vars(home)
        | {
            "flashbacks": [{"class_name": name, "objects": each} for name, each in flashbacks],
            "stash": list(Item.visible_to(member).filter(character=None)),
        },
        "ledger": LedgerLine.visible_to(member).iterator(ROWS_AT_ONCE),
    }


def notes_on(member: Member, **subject: Job | Client) -> SecretNote:
    return SecretNote.visible_to(member).filter(**subject).first() or SecretNote()


def clients_seen_by(member: Member) -> Iterator[Values]:
    kept = kept_pictures(member.campaign)
    for client in Client.visible_to(member):
        picture_id = client.picture_id if client.picture_id in kept else None
        notes = notes_on(member, client=client)
        yield vars(client) | {"dm_notes": notes.text, "picture_id": picture_id}


def jobs_seen_by(member: Member) -> Iterator[Values]:
    hidden = {} if member.is_dm else {"prize_id": None}
    for job in Job.visible_to(member).iterator(ROWS_AT_ONCE):
        notes = notes_on(member, job=job)
        encounters = job.encounters.all() if member.is_dm else map(as_a_scene, job.seen)
        prizes = list(Prize.visible_to(member).filter(job=job))
        findings = Finding.visible_to(member).filter(job=job)
        yield (
            vars(job)
            | scenes_of(job, with_kept_pictures(member.campaign, encounters))
            | {"setting": notes, "follows_id": notes.follows_id, "story": job.story_lines}
            | {
                "sign_ups": [
                    e.character_id
                    for e in job.sign_ups.filter(character__in=Character.visible_to(member))
                ]
            }
            | {"dm_notes": notes.text, "planned_checks": notes.open_checks, "prizes": prizes}
            | {"findings": [vars(each) | hidden for each in findings]}
        )


def as_a_scene(seen: Shown) -> Encounter:
    """A player loads no encounter, and has only what was shown."""
    scene = Encounter(number=seen.number, result=seen.result, prompt=seen.prompt)
    scene.table = SceneKind(seen.table)
    scene.revealed = bool(seen.prompt or seen.result)
    scene.text_only = scene.revealed and not seen.result
    if seen.picture:
        scene.picture_id, scene.picture_shown = UUID(seen.picture), True
    return scene


def kept_pictures(campaign: Campaign) -> set[UUID]:
    """An undo can give a scene or a person back a picture that has since made way for others."""
    return set(campaign.pictures.values_list("id", flat=True))


def with_kept_pictures(campaign: Campaign, encounters: Iterable[Encounter]) -> list[Encounter]:
    scenes = list(encounters)
    named = [each for each in scenes if each.picture_id]
    kept = kept_pictures(campaign) if named else set()
    for each in named:
        if each.picture_id not in kept:
            each.picture_id, each.picture_shown = None, False
    return scenes


def scenes_of(job: Job, known: list[Encounter]) -> Values:
    legs = {each.number: each for each in known if each.table == SceneKind.LEG}
    return {
        "legs": [legs.get(number) or Encounter() for number in range(1, job.leg_count + 1)],
        "site": [each for each in known if each.table == SceneKind.SITE],
        "complications": [each for each in known if each.table == SceneKind.COMPLICATION],
    }


def party_seen_by(member: Member, party: Party) -> Values:
    set_out = party.created if party.job_id else None
    return vars(party) | {"set_out": set_out, "fight": fight_seen_by(member, party)}


def fight_seen_by(member: Member, party: Party) -> Values | None:
    fight = Fight.latest_in(party)
    if fight is None:
        return None
    in_order = [each for each in Order(fight).in_order if member.is_dm or not each.hidden]
    combatants = [combatant_seen_by(member, each, at) for at, each in enumerate(in_order)]
    withheld = {} if member.is_dm else {"moved_from": None, "xp": fight.xp_seen_by(member) or 0}
    return vars(fight) | {"combatants": combatants} | withheld


def combatant_seen_by(member: Member, combatant: Combatant, place: int) -> Values:
    """A player has a foe as a line. Ties would tell of Dexterity, so they go by place."""
    if member.is_dm:
        return vars(combatant) | {"foe": combatant.foe if combatant.is_monster else None}
    hits = combatant.hits if combatant.playable_by(member) else []
    side = Side.LINE if combatant.is_monster else combatant.side
    return vars(combatant) | {"side": side, "precedence": -place, "hits": hits}


def log_seen_by(member: Member) -> Iterator[Values]:
    for event in Event.visible_to(member).iterator(ROWS_AT_ONCE):
        # The two databases give an object's keys in different orders.
        named = sorted(event.characters.items(), key=lambda pair: pair[1])
        yield vars(event) | {
            "characters": [{"id": row_id, "name": name} for row_id, name in named],
            "secret": event.secret if member.is_dm else "",
            "rolls": event.rolls_seen(by_dm=member.is_dm),
        }
