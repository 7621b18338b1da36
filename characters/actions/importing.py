"""Making a character from a file, and bringing one up to date from a newer file."""

from dataclasses import replace
from typing import IO, Any

from django.urls import reverse
from rest_framework import serializers

from campaigns.engine.action import Action
from campaigns.fields import Upload
from campaigns.limits import LARGEST_CHARACTER_FILE
from campaigns.models import Member
from campaigns.models.journal import depends_on
from characters.importers.convert import Goods, guesses_about, naming, read_file
from characters.models import Character, Item
from characters.serializers import ImportedCharacterSerializer
from characters.services import sheets
from rules.abilities import Skill, Training
from rules.dice import Dice
from rules.money import format_money
from rules.wares import Group

# What a level can change. The rest of a sheet is kept at the table, and a file knows less of it.
NUMBERS = (
    *("class_name", "background", "scores", "saves", "tools", "weapons"),
    *("hp", "hp_max", "hit_dice", "unarmoured_ac"),
)


class FileAction(Action):
    reply = ImportedCharacterSerializer

    file = Upload(
        LARGEST_CHARACTER_FILE,
        help_text="JSON: a Foundry dnd5e actor, a D&D Beyond character or a Legwork character.",
    )

    def unpack(self, character: Character, goods: list[Goods], warnings: list[str]) -> None:
        for each in goods:
            each.item.change(character=character)
        warnings = warnings + guesses_about(goods)
        if self.house.supply and character.boxes > character.supply_score:
            boxes, score = character.boxes, character.supply_score
            warnings.append(f"That makes {boxes} boxes, above a Supply score of {score}.")
        character.change(import_warnings=warnings)

    @classmethod
    def next_page(cls, member: Member, subject: Any) -> str | None:
        return reverse("review", args=[member.campaign_id, subject.id]) if subject else None


class ImportCharacter(FileAction):
    """Make a character from a file. Counted consumables become dice or boxes."""

    route = "POST characters/import"
    creates = True

    def perform(self, dice: Dice, file: IO[bytes]) -> str:
        arrival = read_file(file.read(), self.campaign)
        owner = None if self.member.is_dm else self.member
        self.subject = character = sheets.new_character(
            self.campaign, arrival.values | {"owner": owner}
        )
        for tracker in arrival.trackers:
            character.trackers.create(**tracker)
        for effect in arrival.effects:
            character.effects.create(**effect)
        self.unpack(character, arrival.goods, arrival.warnings)
        return f"{character} joins the roster, from a {arrival.format} file."


class ReimportCharacter(FileAction):
    """Update a character's numbers from a newer file. The items on the sheet stay as they are."""

    route = "POST characters/{character}/import"
    by_hand = True

    new_items = serializers.BooleanField(default=True, help_text="Add what the sheet lacks.")
    purse = serializers.BooleanField(default=False, help_text="Set the purse to the file's.")

    def perform(
        self, dice: Dice, character: Character, file: IO[bytes], new_items: bool, purse: bool
    ) -> str:
        character.refuse_if_dead()
        arrival = read_file(file.read(), self.campaign)
        read, warnings = arrival.values, arrival.warnings
        wanted = (*NUMBERS, "copper") if purse else NUMBERS
        changes = {name: read[name] for name in wanted if name in read}
        changes["skills"] = dict.fromkeys(Skill, Training.NONE) | read["skills"]
        changes["xp"] = max(character.xp, read.get("xp", 0))
        changes["forager"] = character.forager or read.get("forager", False)
        if character.on_job:
            changes |= with_wounds_kept(character, changes)
            warnings.append(f"{character} is on a job, so wounds and spent Hit Dice stay.")
        while character.level < read["level"]:
            sheets.spend_due_level(character)
            character.level += 1
        sheets.set_by_hand(character, changes, "From a file")

        if read["name"] != character.name:
            warnings.append(f"The file is of “{read['name']}”, and the name was not changed.")
        if (copper := read.get("copper", 0)) != character.copper:
            kept, filed = format_money(character.copper), format_money(copper)
            warnings.append(f"The purse stays at {kept}. The file has {filed}.")
        depends_on(character, "item")
        held = {sort_of(item) for item in character.items.all()}
        lacking = [each for each in arrival.goods if sort_of(each.item) not in held]
        names = [each.item.name for each in lacking]
        warnings += naming("Added" if new_items else "Left out", names)
        self.unpack(character, lacking if new_items else [], warnings)
        return (
            f"{character} is updated from a {arrival.format} file: "
            f"level {character.level}, with {character.hp} of {character.hp_max} HP."
        )


def with_wounds_kept(character: Character, changes: dict[str, Any]) -> dict[str, Any]:
    """A file from a rested sheet must not be a free rest."""
    spent = {pool.sides: pool.total - pool.left for pool in character.pools}
    return {
        "hp": max(0, changes["hp_max"] - (character.hp_max - character.hp)),
        "hit_dice": [
            replace(pool, left=max(0, pool.total - spent.get(pool.sides, 0)))
            for pool in changes["hit_dice"]
        ],
    }


def sort_of(item: Item) -> str:
    """Rations change their name with the inventory, and are not new for that."""
    return Group.RATIONS if item.is_food else item.ware.key
