"""Reading fights and the bestiary through the API."""

from django.db.models import QuerySet

from campaigns.engine.access import Who
from campaigns.engine.parties import PartyQuery, choose_party
from campaigns.engine.reads import read
from campaigns.models import Member, Party
from fights.models import Ask, Combatant, Creature
from fights.serializers import (
    AskSerializer,
    CombatantSerializer,
    FightSerializer,
    MonsterSerializer,
)


@read("fight", FightSerializer, query=PartyQuery)
def get_fight(member: Member, job: str | None = None) -> Party:
    """Show the fight: its round, whose turn it is, and the order."""
    choose_party(member, job)
    return member.party


@read("combatants/{combatant}", CombatantSerializer)
def get_combatant(member: Member, combatant: Combatant) -> Combatant:
    """Show one of those in the fight."""
    return combatant


@read("asks", AskSerializer, many=True)
def list_asks(member: Member) -> list[Ask]:
    """List the rolls that have been asked for, and not yet made."""
    return list(Ask.visible_to(member))


@read("monsters", MonsterSerializer, many=True, who=Who.DM)
def list_monsters(member: Member) -> QuerySet[Creature]:
    """List the campaign's own monsters. The SRD's are at `/rules/monsters`."""
    return Creature.visible_to(member)


@read("monsters/{creature}", MonsterSerializer, who=Who.DM)
def get_monster(member: Member, creature: Creature) -> Creature:
    """Show one of the campaign's own monsters."""
    return creature
