"""Editing a campaign and its house rules, which reaches into every room."""

from contextlib import nullcontext
from typing import Any

from campaigns.actions.table import TableAction
from campaigns.fields import Choice, HouseRulesSerializer, Name
from campaigns.models import Fight
from campaigns.models.journal import depends_on, too_much_to_undo
from characters.services import classes, switching
from characters.services.crowds import in_batches
from legwork.services.house_rules import differences
from rules.dice import Dice
from rules.house import PRESETS, HouseRules
from rules.refusal import Refusal
from rules.words import counted, listed, sentences


class EditCampaign(TableAction):
    """Rename a campaign or change its house rules. Changing `inventory` converts every item."""

    route = "PATCH "

    name = Name()
    preset = Choice(PRESETS, help_text="Sets every house rule, before `house_rules` is applied.")
    house_rules = HouseRulesSerializer(help_text="Only those to change.")

    def perform(
        self,
        dice: Dice,
        name: str = "",
        preset: str = "",
        house_rules: dict[str, Any] | None = None,
    ) -> str:
        old = self.house
        new = switching.rules_after(self.campaign, preset, house_rules or {})
        self.refuse_to_strand_a_party(old, new)
        converted = self.convert_items(new) if new.inventory != old.inventory else []
        self.campaign.name = name or self.campaign.name
        self.campaign.before_switch = switching.to_restore(self.campaign, new, house_rules or ())
        self.campaign.adopt(new)
        if new.edition != old.edition:
            depends_on(self.campaign, "character")
            for character in self.campaign.characters.exclude(class_levels=[]):
                classes.follow_edition(character, old.edition)
        told = listed(switch.told(value) for switch, value in differences(old, new))
        said = [name and f"The campaign is now {name}.", told and f"House rules: {told}."]
        return sentences(*said, *converted) or "The house rules stay as they were."

    def refuse_to_strand_a_party(self, old: HouseRules, new: HouseRules) -> None:
        out, is_closing = self.campaign.parties_out, old.open_table and not new.open_table
        if is_closing or not new.job_cycle:
            depends_on(self.campaign, "job_id")
        if out and not new.job_cycle:
            raise Refusal("A job is under way. Bring the party home before leaving the job cycle.")
        if not is_closing:
            return
        if out[1:]:
            raise Refusal(f"{listed(out)} are under way. Only an open table has several at once.")
        depends_on(self.campaign, "fighting", "fight")
        if out and self.campaign.at_home.fighting:
            raise Refusal("A party is out, so end the fight at home before closing the table.")
        if out and Fight.latest_in(self.campaign.at_home):
            raise Refusal("A party is out, so put away the last fight at home first.")

    def convert_items(self, house: HouseRules) -> list[str]:
        depends_on(self.campaign, "job_id", "fighting", "item")
        if self.campaign.parties_out or self.campaign.at_home.fighting:
            self.refuse_unless_overridden("The inventory is switched at home, in peace.")
        batches = in_batches(self.campaign.characters.all())
        converted, warnings = 0, []
        for holders in batches:
            with too_much_to_undo() if batches[1:] else nullcontext():
                batch = switching.Batch(self.campaign, house, holders, first=holders is batches[0])
                batch.apply()
            converted += len(batch.planned)
            warnings += batch.warnings
        return [f"{counted(converted, 'item')} converted.", *warnings]
