from typing import Any

from campaigns.engine.access import Who
from campaigns.engine.action import PartyAction
from campaigns.fields import Choice, Money, Name, Number, RowId, Several
from campaigns.limits import MOST_CHARACTERS
from campaigns.models.journal import remember
from campaigns.serializers import CampaignSerializer
from characters.models import Character, Entry
from characters.models.catalogue import Catalogue
from characters.services import effects, health, ledger
from characters.services.loot import LootFields, award, take_loot
from rules.advancement import HIGHEST_LEVEL, MOST_XP
from rules.conditions import Condition
from rules.dice import Dice
from rules.health import MOST_HP
from rules.money import format_money
from rules.recap import DeedKind
from rules.refusal import BadInput
from rules.trackers import Ending
from rules.words import counted, listed, sentences


class HandOut(PartyAction, LootFields):
    """Give each of several characters the same damage, healing, loot or effect, as one event."""

    route = "POST hand-out"
    reply = CampaignSerializer
    who = Who.DM

    characters = Several(RowId(Character.known_to), MOST_CHARACTERS, allow_empty=False)
    damage = Number(0, MOST_HP, required=False)
    healing = Number(0, MOST_HP, required=False)
    temp_hp = Number(0, MOST_HP, required=False)
    copper = Money(required=False)
    xp = Number(0, MOST_XP, required=False)
    levels = Number(0, HIGHEST_LEVEL, required=False, help_text="For the player to take.")
    effect = Name(required=False)
    condition = Choice(Condition, required=False, help_text="`effect`, if given, is its name.")
    ends = Choice(Ending, required=False, help_text="Of the effect.")

    def perform(self, dice: Dice, characters: list[Character], **what: Any) -> str:
        said, gains, looted = [], "", {}
        catalogue, loot = Catalogue(self.campaign), take_loot(what)
        if loot.item:
            loot.check(catalogue)
            looted = award(characters, loot, catalogue)
        for character in characters:
            said += hurt_or_heal(character, what)
            if gains := listed(reward(character, what, looted.get(character))):
                said.append(f"{character} gains {gains}.")
        if not said:
            raise BadInput("Name something to hand out.")
        self.event.notable = bool(gains)
        if finders := [each for each in characters if each.job_id]:
            found = [what.get("copper") and format_money(what["copper"]), loot.item and loot]
            apiece = " each" if finders[1:] else ""
            remember(DeedKind.FOUND, *(f"{each}{apiece}" for each in found if each))
        return sentences(*said)


def hurt_or_heal(character: Character, what: dict[str, Any]) -> list[str]:
    said = []
    if amount := what.get("damage"):
        said.append(health.damage(character, amount))
    if amount := what.get("healing"):
        said.append(health.heal(character, amount))
    if amount := what.get("temp_hp"):
        said.append(health.grant_temp_hp(character, amount, timed=False, replace=False))
    if "effect" in what or "condition" in what:
        given = {name: what[name] for name in ("ends", "condition") if name in what}
        effect = effects.add_effect(
            character, what.get("effect") or what["condition"].label, **given
        )
        said += effects.gained(effect)
    return said


def reward(character: Character, what: dict[str, Any], loot: str | None) -> list[str]:
    gains = []
    if copper := what.get("copper"):
        ledger.book(character, Entry.LOOT, "From the DM", copper)
        gains.append(format_money(copper))
    if xp := what.get("xp"):
        character.change(xp=min(MOST_XP, character.xp + xp))
        gains.append(f"{xp:,} XP")
    if levels := what.get("levels"):
        character.change(levels_granted=min(HIGHEST_LEVEL, character.levels_granted + levels))
        gains.append(counted(levels, "level"))
    if loot:
        gains.append(loot)
    return gains
