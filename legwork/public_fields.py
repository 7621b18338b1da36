"""The fields whose changes an event tells to programs. One that is not listed here is private.

Prose is left out, since the log would keep what was later struck from it. So is a figure such as
AC, which many rows go to make.
"""

from collections.abc import Iterable
from types import SimpleNamespace
from typing import Any
from uuid import UUID

from campaigns.engine.changes import Moment, Public, dms, everyone
from campaigns.models import Campaign, Fight, GameRow, Party
from campaigns.models.event import DMS, EVERYONE
from campaigns.models.journal import Change
from campaigns.serializers import CampaignSerializer, PartySerializer
from characters import serializers as sheets
from characters.models import (
    Carrier,
    Character,
    Effect,
    Home,
    Item,
    LedgerLine,
    Power,
    Project,
    Tracker,
)
from fights import serializers as fights
from fights.models import Ask, Combatant, Creature, Foe
from fights.services.conditions import Held
from jobs import serializers as jobs
from jobs.models import Client, Encounter, Finding, Job, Prize, Prompt, SignUp, StoryLine
from rules.legs import Phase
from rules.turns import Side

OF_A_PARTY = "job fighting day country shop_open lacks_materials"


def readers_of(character_id: UUID | None, at: Moment) -> str:
    if character_id is None:
        return EVERYONE
    is_deleted = character_id in at.journal.rows and not at.journal.stored[character_id]
    last_seen = at.row(Character, character_id) if is_deleted else None
    return str(last_seen.owner_id if last_seen and last_seen.owner_id else character_id)


def the_sheet(character: Character, at: Moment) -> str:
    return readers_of(character.id, at)


def its_sheet(row: Any, at: Moment) -> str:
    return readers_of(row.character_id, at)


def once_offered(job: Job, at: Moment) -> str:
    return DMS if job.is_secret else EVERYONE


def once_met(client: Client, at: Moment) -> str:
    if client.at_home or not all(job.is_secret for job in at.all(Job, "client_id", [client.id])):
        return EVERYONE
    return DMS


def unless_hidden(combatant: Combatant, at: Moment) -> str:
    return DMS if combatant.hidden else EVERYONE


def if_an_ally(combatant: Combatant, at: Moment) -> str:
    return unless_hidden(combatant, at) if combatant.side is Side.ALLY else DMS


def first_party(campaign: Campaign, at: Moment) -> Party:
    parties = at.all(Party, "campaign_id", [campaign.id])
    return min(parties, key=lambda each: (each.job_id is None, each.created))


def with_its_client(job: Job, at: Moment) -> Job:
    job.client = at.row(Client, job.client_id) if job.client_id else None
    return job


def seating(job: Job, at: Moment) -> Any:
    campaign = at.row(Campaign, job.campaign_id)
    signed = at.all(SignUp, "job_id", [job.id]) if campaign and campaign.is_open else []
    ids = [each.character_id for each in sorted(signed, key=lambda each: each.created)]
    characters = {each.id: each for each in at.all(Character, "id", ids)}
    return SimpleNamespace(seating=job.seat([characters[each] for each in ids]))


def under_way(fight: Fight, at: Moment) -> dict[str, Any] | None:
    return None if fight.over else {"id": fight.id, "round": fight.round, "turn": fight.turn_id}


def with_its_foe(combatant: Combatant, at: Moment) -> Combatant | None:
    if not combatant.is_monster:
        return None
    its_own = (Foe, "combatant_id", [combatant.id])
    (combatant.foe,) = at.met(*its_own) or at.all(*its_own)
    return combatant


def monster_in_sight(combatant: Combatant, at: Moment) -> dict[str, Any] | None:
    if not with_its_foe(combatant, at):
        return None
    held = list(map(Held.from_values, combatant.effects))
    of_casters = at.all(Effect, "character_id", {UUID(e.caster) for e in held if e.caster})
    return {"state": combatant.state, "effects": [e for e in held if e.is_kept_up_by(of_casters)]}


def monsters_figures(combatant: Combatant, at: Moment) -> dict[str, Any] | None:
    if not with_its_foe(combatant, at):
        return None
    return {"hp": combatant.hp, "hp_max": combatant.hp_max, "ac": combatant.monster.ac}


def a_party(row: GameRow, change: Change) -> Iterable[UUID]:
    return [row.campaign_id] if isinstance(row, Party) else []


def a_sign_up(row: GameRow, change: Change) -> Iterable[UUID]:
    return [row.job_id] if isinstance(row, SignUp) else []


def an_offer(row: GameRow, change: Change) -> Iterable[UUID]:
    """Players come to know of a client with that client's first job."""
    sides = [change["before"] or {}, change["after"] or {}]
    matters = any("client_id" in each or each.get("phase") == Phase.PLANNED for each in sides)
    if not (isinstance(row, Job) and matters):
        return []
    return [UUID(str(each)) for each in (row.client_id, sides[0].get("client_id")) if each]


def a_foe(row: GameRow, change: Change) -> Iterable[UUID]:
    return [row.combatant_id] if isinstance(row, Foe) else []


def a_foe_or_a_spell(row: GameRow, change: Change) -> Iterable[UUID]:
    """A spell on a monster lapses with its caster's concentration, and no combatant is written."""
    if not (isinstance(row, Effect) and row.concentration):
        return a_foe(row, change)
    its_fights = Fight.objects.filter(campaign__characters=row.character_id)
    return [e.id for e in Combatant.objects.filter(fight__in=its_fights).exclude(effects=[])]


# In the order in which an event lists them.
PUBLIC_FIELDS = [
    Public("campaign", Campaign, CampaignSerializer, "name house_rules use_rates", everyone),
    Public("campaign", Campaign, PartySerializer, OF_A_PARTY, everyone, first_party, a_party),
    Public("party", Party, PartySerializer, f"id {OF_A_PARTY}", everyone),
    Public(
        "job",
        Job,
        jobs.JobSerializer,
        "id title client proximity leg_count pay unpaid haggled_percent starts_at seats min_level "
        "max_level dm phase leg interlude_leg outcome",
        once_offered,
        with_its_client,
    ),
    Public("job", Job, jobs.JobSerializer, "signed_up waiting", once_offered, seating, a_sign_up),
    Public("fight", Fight, fights.FightSerializer, "id round turn", everyone, under_way),
    Public(
        "character",
        Character,
        sheets.CharacterSerializer,
        "id owner name class_name classes level xp job_credit scores hp hp_max temp_hp hit_dice "
        "exhaustion dead life death_saves copper debt job resting fed_today days_hungry "
        "flashback flashback_used",
        the_sheet,
    ),
    Public(
        "combatant",
        Combatant,
        fights.CombatantSerializer,
        "id name side character initiative damage skips hidden",
        unless_hidden,
    ),
    Public(
        "combatant",
        Combatant,
        fights.CombatantSerializer,
        "state effects",
        unless_hidden,
        monster_in_sight,
        a_foe_or_a_spell,
    ),
    Public(
        "combatant",
        Combatant,
        fights.CombatantSerializer,
        "hp hp_max ac",
        if_an_ally,
        monsters_figures,
        a_foe,
    ),
    Public(
        "item",
        Item,
        sheets.ItemSerializer,
        "id character name die boxes quantity improvised equipped marked can_recover "
        "carrier carried",
        its_sheet,
    ),
    Public(
        "tracker",
        Tracker,
        sheets.TrackerSerializer,
        "id character name value maximum refresh slot_level",
        its_sheet,
    ),
    Public(
        "effect",
        Effect,
        sheets.EffectSerializer,
        "id character name ends jobs_left condition concentration saves_due caster until",
        its_sheet,
    ),
    Public("power", Power, sheets.PowerSerializer, "id character name kind damage", its_sheet),
    Public(
        "project", Project, sheets.ProjectSerializer, "id character name jobs jobs_done", its_sheet
    ),
    Public(
        "ask",
        Ask,
        fights.AskSerializer,
        "id character skill saving_throw ability against",
        everyone,
    ),
    Public(
        "carrier",
        Carrier,
        sheets.CarrierSerializer,
        "id name kind employer capacity wage owed",
        everyone,
    ),
    Public("home", Home, sheets.HomeSerializer, "name copper upkeep", everyone, has_defaults=True),
    Public(
        "ledger_line",
        LedgerLine,
        sheets.LedgerLineSerializer,
        "id character kind copper debt",
        its_sheet,
    ),
    Public(
        "finding",
        Finding,
        jobs.FindingSerializer,
        "id character check total success settled",
        everyone,
    ),
    Public("story_line", StoryLine, jobs.StoryLineSerializer, "id job character", everyone),
    Public(
        "client",
        Client,
        jobs.ClientSerializer,
        "id name picture at_home standing",
        once_met,
        touched_by=an_offer,
    ),
    Public(
        "encounter",
        Encounter,
        jobs.EncounterSerializer,
        "id job table number result revealed picture picture_shown done",
        dms,
    ),
    Public("prize", Prize, jobs.PrizeSerializer, "id check dc item copper", dms),
    Public("prompt", Prompt, jobs.PromptSerializer, "id table result", dms),
    Public("monster", Creature, fights.MonsterSerializer, "id name", dms),
]
