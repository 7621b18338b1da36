"""A DM's table screens."""

from typing import Any

from campaigns.engine.access import Who
from campaigns.engine.action import Action
from campaigns.engine.parties import JobChoice
from campaigns.fields import Name
from campaigns.limits import MOST_SCREENS, refuse_past
from campaigns.models import Screen
from campaigns.serializers import ScreenSerializer
from rules.dice import Dice


class ScreenAction(Action):
    who = Who.DM
    undoable = False

    def told_to_dms(self, screen: Screen, what: str) -> str:
        self.subject, self.event.dm_only = screen, True
        return f"{screen} {what}."


class SetUpScreen(ScreenAction):
    reply = ScreenSerializer

    name = Name(required=False, help_text="To tell it from the others.")
    job = JobChoice(
        "The party to follow: its job’s id, `home`, or null for the first that is out. "
        "Without `open_table` there is one party, and this stays null.",
        allow_null=True,
    )

    def to_internal_value(self, data: Any) -> Any:
        """Store the party that `job` chose. Only an open table has more than one to choose."""
        values = super().to_internal_value(data)
        party = self.member.chosen_party
        return values | {"follows": party.key if party else ""} if "job" in data else values

    def set_up(self, screen: Screen) -> str:
        party = screen.party if screen.follows else "the party"
        return self.told_to_dms(screen, f"follows {party}")


class AddScreen(SetUpScreen):
    """Make a link, and a short code, that show what every player may see, with no account."""

    route = "POST screens"
    creates = True

    def perform(self, dice: Dice, name: str = "", follows: str = "") -> str:
        screens = self.campaign.screens
        refuse_past(MOST_SCREENS, screens, "screens in a campaign")
        taken = set(screens.values_list("name", flat=True))
        numbered = (f"Screen {number}" for number in range(1, MOST_SCREENS + 1))
        name = name or next(each for each in numbered if each not in taken)
        screen = Screen(campaign=self.campaign, name=name, follows=follows)
        screen.draw_a_code()
        screen.save()
        return self.set_up(screen)


class EditScreen(SetUpScreen):
    """Rename a screen, or have it follow another party."""

    route = "PATCH screens/{screen}"

    def perform(self, dice: Dice, screen: Screen, **changes: str) -> str:
        for name, value in changes.items():
            setattr(screen, name, value)
        screen.save(update_fields=changes)  # a television may be spending its code
        return self.set_up(screen)


class RenewScreenCode(ScreenAction):
    """Give a screen a new short code, in place of the last. It works once, for ten minutes."""

    route = "POST screens/{screen}/code"
    reply = ScreenSerializer

    def perform(self, dice: Dice, screen: Screen) -> str:
        screen.draw_a_code()
        screen.save()
        return self.told_to_dms(screen, "has a new code")


class RevokeScreen(ScreenAction):
    """End a screen's link and its code. Whatever shows it goes blank."""

    route = "DELETE screens/{screen}"

    def perform(self, dice: Dice, screen: Screen) -> str:
        self.campaign.screens.filter(id=screen.id).delete()  # the reply still needs its id
        return self.told_to_dms(screen, "is revoked")
