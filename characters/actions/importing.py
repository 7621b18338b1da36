"""Making a character from a file, and bringing one up to date from a newer file."""

from typing import IO, Any

from django.urls import reverse
from rest_framework import serializers

from campaigns.engine.action import Action
from campaigns.engine.problems import Preview
from campaigns.fields import Upload
from campaigns.limits import LARGEST_CHARACTER_FILE
from campaigns.models import Member
from characters.importers import arriving
from characters.importers.convert import read_file
from characters.models import Character
from characters.serializers import ImportedCharacterSerializer
from characters.services import review
from rules.dice import Dice
from rules.words import sentences


class FileAction(Action):
    reply = ImportedCharacterSerializer

    file = Upload(
        LARGEST_CHARACTER_FILE,
        help_text="JSON: a Foundry dnd5e actor, a D&D Beyond character or a Legwork character.",
    )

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
        self.subject = character = arriving.make_character(self.campaign, arrival, owner)
        return f"{character} joins the roster, from a {arrival.format} file."


class ReimportCharacter(FileAction):
    """Update a character's numbers from a newer file. Wounds, what is spent, and items stay."""

    route = "POST characters/{character}/import"
    by_hand = True

    new_items = serializers.BooleanField(
        default=True, help_text="Add what is new in the file since the last import."
    )
    purse = serializers.BooleanField(default=False, help_text="Set the purse to the file's.")
    preview = serializers.BooleanField(
        default=False, help_text="Change nothing, and answer 409 `preview` with the `changes`."
    )

    def perform(
        self, dice: Dice, character: Character, file: IO[bytes], preview: bool, **choices: bool
    ) -> str:
        character.refuse_if_dead()
        arrival = read_file(file.read(), self.campaign)
        before = review.everything(character) if preview else {}
        arriving.update_character(character, arrival, **choices)
        if preview:
            name = arrival.values["name"]
            other = f"This file is of “{name}”, not {character}." if name != character.name else ""
            changes = review.differences(before, review.everything(character))
            outcome = "It would change these." if changes else "It would change nothing."
            raise Preview(sentences(other, outcome), changes)
        return (
            f"{character} is updated from a {arrival.format} file: "
            f"level {character.level}, with {character.hp} of {character.hp_max} HP."
        )
