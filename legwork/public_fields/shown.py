"""What a reply would be made from at one moment, where that takes more than the one row."""

from types import SimpleNamespace
from typing import Any
from uuid import UUID

from campaigns.engine.changes import Moment
from campaigns.models import Campaign, Fight, Party
from characters.models import Character, Effect
from fights.models import Combatant, Foe
from fights.services.conditions import Held, once_each
from jobs.models import Client, Job, SignUp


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


def as_a_monster(combatant: Combatant, at: Moment) -> Combatant:
    its_own = (Foe, "combatant_id", [combatant.id])
    (combatant.foe,) = at.met(*its_own) or at.all(*its_own)
    return combatant


def place(combatant: Combatant, at: Moment) -> dict[str, Any] | None:
    """A character who has left the party is out of the order, once their turn is over."""
    if combatant.is_monster:
        as_a_monster(combatant, at)
    elif combatant.character_id:
        fight = at.row(Fight, combatant.fight_id)
        character = at.row(Character, combatant.character_id)
        is_here = character and fight and character.job_id == fight.job_id
        if not (is_here or (fight and fight.turn_id == combatant.id)):
            return None
        combatant.character = character if is_here else None
    return vars(combatant) | {"name": str(combatant), "state": combatant.state}


def monsters_effects(combatant: Combatant, at: Moment) -> dict[str, Any] | None:
    if not combatant.is_monster:
        return None
    held, fight = list(map(Held.from_values, combatant.effects)), at.row(Fight, combatant.fight_id)
    casters = at.all(Character, "id", {UUID(each.caster) for each in held if each.caster})
    here = [each.id for each in casters if fight and each.job_id == fight.job_id]
    of_casters = at.all(Effect, "character_id", here)
    return {"effects": once_each(each for each in held if each.is_kept_up_by(of_casters))}


def monsters_figures(combatant: Combatant, at: Moment) -> dict[str, Any] | None:
    if not combatant.is_monster:
        return None
    ac = as_a_monster(combatant, at).monster.ac
    return {"hp": combatant.hp, "hp_max": combatant.hp_max, "ac": ac}
