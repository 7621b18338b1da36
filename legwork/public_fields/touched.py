"""The rows that are shown otherwise because of what was written to others."""

from uuid import UUID

from campaigns.engine.changes import Moment, Written
from campaigns.models import Fight, GameRow, Party
from characters.models import Character, Effect
from fights.models import Combatant, Foe
from jobs.models import Job, SignUp


def ids_in(written: Written, model: type[GameRow], column: str, *watched: str) -> list[UUID]:
    """Return that column of the rows that came, went, or changed in a watched field or in any."""
    return [
        UUID(side[column])
        for before, after in written[model].values()
        if not (watched and before and after) or any(before[e] != after[e] for e in watched)
        for side in (before, after)
        if side.get(column)
    ]


def campaigns(written: Written, at: Moment) -> list[UUID]:
    return ids_in(written, Party, "campaign_id")


def seatings(written: Written, at: Moment) -> list[UUID]:
    of_the_dead = at.all(SignUp, "character_id", ids_in(written, Character, "id", "dead"))
    return [*ids_in(written, SignUp, "job_id"), *(each.job_id for each in of_the_dead)]


def clients(written: Written, at: Moment) -> list[UUID]:
    """Players come to know of a client with that client's first job."""
    return ids_in(written, Job, "client_id", "client_id", "phase")


def foes(written: Written, at: Moment) -> list[UUID]:
    return ids_in(written, Foe, "combatant_id")


def in_fights(at: Moment) -> list[Combatant]:
    """Return the combatants themselves, and not copies, since only their ids are wanted."""
    if not any(party.fighting for party in at.campaign.parties):
        return []
    its_fights = "fight_id IN (SELECT id FROM campaigns_fight WHERE campaign_id = %s)"
    return Combatant.raw_where(its_fights, at.campaign.id)


def places(written: Written, at: Moment) -> list[UUID]:
    moved_on = ids_in(written, Fight, "turn_id", "turn_id")
    characters = set(ids_in(written, Character, "id", "name", "hp", "hp_max", "job_id"))
    everyone = in_fights(at) if characters else []
    theirs = [each.id for each in everyone if each.character_id in characters]
    return [*foes(written, at), *moved_on, *theirs]


def spellbound(written: Written, at: Moment) -> list[UUID]:
    """A spell on a monster lapses with its caster's concentration, and no combatant is written."""
    spells = ids_in(written, Effect, "id", "name", "concentration")
    if not (spells or ids_in(written, Character, "id", "job_id")):
        return []
    return [each.id for each in in_fights(at) if each.effects]
