"""The fields whose changes an event tells to programs. One that is not listed here is private.

Prose is left out, since the log would keep what was later struck from it. So is a figure such as
AC, which many rows go to make.
"""

from campaigns.engine.changes import Public, dms, everyone
from campaigns.models import Campaign, Fight, Party
from campaigns.serializers import CampaignSerializer, PartySerializer, ReplySerializer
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
from fights.models import Ask, Combatant, Creature
from jobs import serializers as jobs
from jobs.models import Client, Encounter, Finding, Job, Prize, Prompt, StoryLine
from legwork.public_fields import shown, touched
from legwork.public_fields.readers import (
    if_an_ally,
    its_sheet,
    once_met,
    once_offered,
    the_sheet,
    unless_hidden,
)

OF_A_PARTY = "job fighting day country shop_open lacks_materials"


class Revealed(jobs.RevealedSerializer):
    prompt = None  # type: ignore[assignment]


class Shown(jobs.ShownSerializer):
    prompt = None  # type: ignore[assignment]


class ScenesWithoutProse(ReplySerializer):
    revealed = Revealed(many=True, source="revealed_scenes")
    shown = Shown(many=True)


# In the order in which an event lists them.
PUBLIC_FIELDS = [
    Public("campaign", Campaign, CampaignSerializer, "name house_rules use_rates", everyone),
    Public(
        "campaign",
        Campaign,
        PartySerializer,
        OF_A_PARTY,
        everyone,
        shown.first_party,
        touched.campaigns,
    ),
    Public("party", Party, PartySerializer, f"id {OF_A_PARTY}", everyone),
    Public(
        "job",
        Job,
        jobs.JobSerializer,
        "id title client proximity leg_count pay unpaid haggled_percent starts_at seats min_level "
        "max_level dm phase leg interlude_leg outcome",
        once_offered,
        shown.with_its_client,
    ),
    Public(
        "job",
        Job,
        jobs.JobSerializer,
        "signed_up waiting",
        once_offered,
        shown.seating,
        touched.seatings,
    ),
    Public("job", Job, ScenesWithoutProse, "revealed shown", once_offered),
    Public("fight", Fight, fights.FightSerializer, "id round turn", everyone, shown.under_way),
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
        "id name side character initiative damage skips hidden state",
        unless_hidden,
        shown.place,
        touched.places,
    ),
    Public(
        "combatant",
        Combatant,
        fights.CombatantSerializer,
        "effects",
        unless_hidden,
        shown.monsters_effects,
        touched.spellbound,
    ),
    Public(
        "combatant",
        Combatant,
        fights.CombatantSerializer,
        "hp hp_max ac",
        if_an_ally,
        shown.monsters_figures,
        touched.foes,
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
        touched=touched.clients,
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
