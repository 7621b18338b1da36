from dataclasses import dataclass, field

from campaigns.models import Event
from fights.models import Combatant
from rules.words import sentences


@dataclass
class Telling:
    """An event's sentences, each for everyone or for the DM alone."""

    event: Event
    public: list[str] = field(default_factory=list)
    secret: list[str] = field(default_factory=list)

    def say(self, *lines: str) -> None:
        self.public += filter(None, lines)

    def confide(self, *lines: str) -> None:
        self.secret += filter(None, lines)

    def of(self, combatant: Combatant, *lines: str) -> None:
        (self.confide if combatant.hidden else self.say)(*lines)

    def summary(self) -> str:
        """Finish the event. With nothing for players, they never learn that it happened."""
        if not self.public:
            self.event.dm_only = True
            return sentences(*self.secret)
        self.event.secret = sentences(*self.secret)
        return sentences(*self.public)
